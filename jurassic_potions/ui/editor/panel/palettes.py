"""The pages of brushes: the ground, the cast, and the kinds that a level makes for itself."""

import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from attrs import evolve

from jurassic_potions.editor import own_kinds, pictures
from jurassic_potions.editor.board import regions
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.tables import value_at
from jurassic_potions.editor.templates import settings, tidy
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.files.words import printable
from jurassic_potions.ui.board.panels.elements import Line, Tile, button_frames
from jurassic_potions.ui.editor.kits.island import IslandKit
from jurassic_potions.ui.editor.kits.kit import FormOption, label_of
from jurassic_potions.ui.editor.panel.forms import Forms
from jurassic_potions.ui.editor.rows import (
    heading,
    in_rows,
    labelled,
    note,
    option_card,
    picture_of,
)
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.editor.workbench import DRAWING_TOOLS, PanelPage, Workbench
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Panel,
    Row,
    Size,
    Spacer,
    Stepper,
)
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.text import shortened

_CAPTION_WIDTH = 13  # letters
_MOST_PAINTED_AT_ONCE = 6000  # cells; more take long enough to need a sign
_LONG_STEP = 5  # cells
_EDGES = {
    "top": (0, -1, 0, 0),
    "bottom": (0, 0, 0, 1),
    "left": (-1, 0, 0, 0),
    "right": (0, 0, 1, 0),
}


def _swatches(bench: Workbench, options: list[FormOption], across: int) -> Iterator[Element]:
    tiles: list[Element] = []
    for brush, label, sticker, hint in options:
        # A paragraph would break a long word, where a line shrinks it.
        lines = textwrap.wrap(
            label, _CAPTION_WIDTH, max_lines=2, placeholder="…", break_long_words=False
        )
        caption = Column(
            [Line(line, style.TINY, align="centre") for line in lines],
            Gap.NONE,
            pack="centre",
            grow=1,
        )
        face = Column(
            [picture_of(sticker, Size.BADGE), caption, Spacer(grow=0, height=2)], Gap.NONE
        )
        frames = button_frames(chosen=brush == bench.brush and bench.tool in DRAWING_TOOLS)
        name = f"brush:{brush.kind or brush.list or brush.symbol}"
        take = partial(bench.choose_brush, brush)
        tiles.append(
            Tile(Panel(face, None, Gap.NONE), name, take, f"{label}\n{hint}".strip(), *frames)
        )
    return in_rows(tiles, across)


def ground_rows(bench: Workbench) -> Iterator[Element]:
    words = bench.app.words
    yield from _swatches(bench, bench.kit.grounds(), 3)
    yield heading(words("editor.size", across=bench.size[0], down=bench.size[1]))
    for edge in _EDGES:
        steps = (partial(_resize, bench, edge, way) for way in (-1, 1))
        yield Stepper(f"edge:{edge}", words(f"editor.edge.{edge}"), *steps)
    yield note(words("editor.edge.how", n=_LONG_STEP))


def _resize(bench: Workbench, edge: str, way: int) -> None:
    old = bench.size[edge in ("top", "bottom")]
    wanted = old + way * (_LONG_STEP if bench.app.ui.shift else 1)
    cells = max(min(old, regions.SHORTEST_SIDE), min(wanted, LONGEST_SIDE)) - old
    whole = 0, 0, bench.size[0] - 1, bench.size[1] - 1
    region = CellRegion(
        *(side + out * cells for side, out in zip(whole, _EDGES[edge], strict=True))
    )
    if region.size[0] * region.size[1] > _MOST_PAINTED_AT_ONCE:
        bench.app.put_up_sign("editor.opening")
    bench.selection = None
    bench.change(regions.resized(bench.table, region) if cells else bench.table)


def cast_rows(bench: Workbench, forms: Forms, new_jar: Callable[[], Element]) -> Iterator[Element]:
    words, kit = bench.app.words, bench.kit
    yield KindPages(bench, forms, kit).buttons() if isinstance(kit, IslandKit) else new_jar()
    for group, options in bench.kit.cast().items():
        yield heading(label_of(words, "cast", group))
        yield from _swatches(bench, options, 4)


class KindPages:
    """Making a kind from another, and its form."""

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
