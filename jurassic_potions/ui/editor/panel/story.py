"""The pages of a level's name and clock, its goals and its triggers."""

from collections.abc import Iterator
from functools import partial

from jurassic_potions.editor.slots import Slot
from jurassic_potions.editor.tables import Key, entries_at, value_at, with_entry, with_value
from jurassic_potions.editor.templates import settings
from jurassic_potions.files.schema import keys_of
from jurassic_potions.files.tuning import RULES
from jurassic_potions.scenario.script import MOST_GOALS, MOST_TRIGGERS
from jurassic_potions.ui.editor.kits.kit import FormOption, Sticker, label_of
from jurassic_potions.ui.editor.panel.forms import Forms, script_keys
from jurassic_potions.ui.editor.rows import note, option_card, wide_button
from jurassic_potions.ui.editor.wording import title_of
from jurassic_potions.ui.editor.workbench import PanelPage, Workbench
from jurassic_potions.ui.layout import Element

_FIRST = "name", "description"
_ALWAYS = {
    "island": ("shape", "time_limit_seconds", "par_seconds"),
    "lesson": ("look", "target", "par_seconds"),
    "class": ("look", "seconds"),
}
_ELSEWHERE = (
    "game", "map", "ferns", "goal", "trigger", "tuning", "translations", "ingredients", "accidents",
)  # fmt: skip
_NEVER = {"island": (), "lesson": ("potions", "seconds", "blackboard"), "class": ("potions",)}
_MOST = {"goal": MOST_GOALS, "trigger": MOST_TRIGGERS}


def level_rows(bench: Workbench, forms: Forms) -> Iterator[Element]:
    root, sort = bench.slot(()), bench.format.sort(bench.table)
    for name in _FIRST:
        yield from forms.rows_of(root.child(name))
    rules = bench.kit.tuning.rules
    for name in (name for name in keys_of(type(rules)) if type(getattr(rules, name)) is bool):
        key = "tuning", RULES, name
        yield from forms.rows_of(Slot.of(key, bool, value_at(bench.table, key), default=True))
    hidden = [*_FIRST, *_ELSEWHERE, *_NEVER[sort], *bench.format.piece_lists]
    yield from forms.rows(root, _ALWAYS[sort], hidden)


def script_rows(bench: Workbench, forms: Forms, name: str) -> Iterator[Element]:
    """List a level's goals or its triggers."""
    words, count = bench.app.words, len(entries_at(bench.table, (name,)))
    for key in ((name, index) for index in range(count)):
        icon = "star" if value_at(bench.table, (*key, "optional")) else "flag"
        option = FormOption(
            key, forms.summary(key), Sticker(f"icons/{icon if name == 'goal' else 'bell'}")
        )
        yield option_card(f"{name}:{key[1]}", option, partial(open_entry, bench, forms, key))
    sort, label = bench.format.sort(bench.table), words(f"editor.new.{name}")
    options = [
        FormOption(key, label_of(words, f"{name}_pattern", key), Sticker(f"icons/{pattern.icon}"))
        for key, pattern in getattr(settings(), name).items()
        if sort in (pattern.levels or [sort])
    ]
    choose = partial(forms.choose, label, options, partial(_add, bench, forms, name))
    yield wide_button(f"new_{name}", label, choose if count < _MOST[name] else None)
    yield note(words(f"editor.about.{name}"))


def _add(bench: Workbench, forms: Forms, name: str, pattern: str) -> None:
    key = name, len(entries_at(bench.table, (name,)))
    begun = with_entry(bench.table, (name,), getattr(settings(), name)[pattern].table)
    text = label_of(bench.app.words, "pattern_text", pattern)
    forms.fill_in(bench.format.root(begun).at(key), text)
    picking = bench.picking
    open_entry(bench, forms, key)
    bench.picking = picking


def open_entry(bench: Workbench, forms: Forms, key: Key) -> None:
    """Open the form of a goal, a trigger or a piece."""

    def rows() -> Iterator[Element]:
        return forms.rows(bench.slot(key), always=["optional"], never=["id"])

    def remove() -> None:
        table, name = bench.table, value_at(bench.table, (*key, "id"))
        for other in script_keys(table):
            if name and value_at(table, after := (*other, "when", "after")) == name:
                table = with_value(table, after, None)
        bench.close_page()
        bench.change(with_value(table, key, None))

    def title() -> str:
        at = None if key[0] in _MOST else bench.slot((*key, "at")).value
        figures = (figure.label for figure in bench.kit.figures() if list(figure.at) == at)
        return next(figures, title_of(bench.app.words, key))

    bench.open(PanelPage(title, rows, key, remove))
