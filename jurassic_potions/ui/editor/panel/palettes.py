"""The pages of brushes: the ground and the cast."""

import textwrap
from collections.abc import Callable, Iterator
from functools import partial

from jurassic_potions.editor.board import regions
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.ui.board.panels.elements import Line, Tile, button_frames
from jurassic_potions.ui.editor.kits.island import IslandKit
from jurassic_potions.ui.editor.kits.kit import FormOption, label_of
from jurassic_potions.ui.editor.panel.forms import Forms
from jurassic_potions.ui.editor.panel.kinds import KindPages
from jurassic_potions.ui.editor.rows import heading, in_rows, note, picture_of
from jurassic_potions.ui.editor.workbench import DRAWING_TOOLS, Workbench
from jurassic_potions.ui.layout import Column, Element, Gap, Panel, Size, Spacer, Stepper
from jurassic_potions.ui.paint import style

_CAPTION_WIDTH = 13  # letters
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
    bench.selection = None
    bench.change(regions.resized(bench.table, region) if cells else bench.table)


def cast_rows(bench: Workbench, forms: Forms, new_jar: Callable[[], Element]) -> Iterator[Element]:
    words, kit = bench.app.words, bench.kit
    yield KindPages(bench, forms, kit).buttons() if isinstance(kit, IslandKit) else new_jar()
    for group, options in bench.kit.cast().items():
        yield heading(label_of(words, "cast", group))
        yield from _swatches(bench, options, 4)
