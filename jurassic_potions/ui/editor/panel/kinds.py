"""The pages on which a level makes a kind of its own from another, and changes it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from attrs import evolve

from jurassic_potions.editor import own_kinds, pictures
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.tables import value_at
from jurassic_potions.editor.templates import settings, tidy
from jurassic_potions.files.words import printable
from jurassic_potions.ui.editor.kits.island import IslandKit
from jurassic_potions.ui.editor.kits.kit import FormOption, label_of
from jurassic_potions.ui.editor.panel.forms import Forms
from jurassic_potions.ui.editor.rows import labelled, note, option_card, picture_of
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.editor.workbench import PanelPage, Workbench
from jurassic_potions.ui.layout import Button, Element, Gap, Row, Size
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.text import shortened


class KindPages:
    def __init__(self, bench: Workbench, forms: Forms, kit: IslandKit) -> None:
        self._bench, self._forms, self._kit = bench, forms, kit

    def buttons(self) -> Element:
        words, kind = self._bench.app.words, self._bench.brush.kind
        choose = partial(
            self._forms.choose, words("editor.kind.like"), self._kit.kinds(), self._name
        )
        buttons = [Button("new_kind", words("editor.kind.new"), choose, "plus", small=True, grow=1)]
        if own_kinds.is_own(self._bench.table, kind):
            label, edit = words("editor.kind.change"), partial(self.open, kind)
            buttons.append(Button("change_kind", label, edit, "pencil", small=True, grow=1))
        return Row(buttons, Gap.TIGHT)

    def _name(self, like: str) -> None:
        app = self._bench.app
        suggestion = app.words("editor.kind.suggestion", like=like)
        ask_for_text(app, app.words("editor.kind.name_it"), suggestion, partial(self._make, like))

    def _make(self, like: str, name: str) -> None:
        bench, tuning, colours = self._bench, self._kit.tuning, list(settings().colours.values())
        colour = colours[sum(bool(kind.like) for kind in tuning.kinds.values()) % len(colours)]
        table, kind = own_kinds.with_kind(bench.table, tuning, like, name, colour)
        bench.change(table)
        bench.choose_brush(Brush(list="unit", kind=kind))
        self.open(kind)

    def open(self, kind: str) -> None:
        bench = self._bench

        def remove() -> None:
            bench.choose_brush(self._kit.first_brush)
            bench.change(own_kinds.without_kind(bench.table, kind))

        title, rows = lambda: bench.app.words.name(kind), partial(self._rows, kind)
        bench.open(PanelPage(title, rows, own_kinds.key_of(kind), remove))

    def _rows(self, kind: str) -> Iterator[Element | None]:
        bench, forms, words = self._bench, self._forms, self._bench.app.words
        slot, tuned = own_kinds.slot_of(bench.table, kind), self._kit.tuning.kinds.get(kind)
        like = note(words("editor.kind.is_like", like=str(value_at(slot.value, ("like",)))))
        like.grow = 1
        yield Row([picture_of(self._kit.sticker_of(kind), Size.LARGE), like])
        yield from forms.rows_of(slot.child("name"))
        picture, name = slot.child("picture"), "picture"
        is_a_file = picture.value and "<" not in picture.value
        label = printable(str(picture.value)) if is_a_file else words("editor.choose")
        choose = option_card(
            name, FormOption(None, shortened(label, 24)), partial(self._choose_picture, kind)
        )
        yield labelled(forms.label(picture), choose, forms.remove_button(picture))
        yield from forms.rows_of(slot.child("faces" if picture.value else "colour"))
        if tuned:
            usual = {"speed": max(tuned.speed.flat, tuned.speed.road)}
            usual |= {} if tuned.is_dinosaur else {"sight": tuned.sight, "price": tuned.price}
            for key, number in usual.items():
                yield from forms.rows_of(evolve(slot.child(key), default=tidy(number)))

    def _choose_picture(self, kind: str) -> None:
        bench, words = self._bench, self._bench.app.words

        def rows() -> Iterator[Element]:
            yield note(words("editor.kind.drop_a_picture"), style.INK)
            for n, path in enumerate(found):
                option = FormOption(
                    path, shortened(printable(path.name), 40), hint=printable(str(path))
                )
                yield option_card(f"picture:{n}", option, partial(take_picture, bench, kind, path))

        found = pictures.within_reach(bench.document.folder)
        title = partial(label_of, words, "key", "picture")
        bench.open(PanelPage(title, rows, own_kinds.key_of(kind), is_passing=True))


def take_picture(bench: Workbench, kind: str, path: Path) -> None:
    """Give one of the level's own kinds a picture, a copy of which is put beside the level."""
    with bench.app.showing_file_problems():
        name = pictures.copy_into(bench.document.folder, path)
        bench.app.put_up_sign("editor.kind.drawing")
        bench.set((*own_kinds.key_of(kind), "picture"), name)
