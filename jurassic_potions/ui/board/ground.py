"""The board's scenery, painted once into a texture and touched up where the map changes."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from arcade import gl

from jurassic_potions.engine.grid import Cell, neighbours, on_board
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.pieces import Piece
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.canvas import Canvas
from jurassic_potions.ui.paint.style import Colour

Scenery = Callable[[Sequence[str], Cell], Iterator[Piece]]

_PATCH = 5  # cells along the side of what is repainted at a time
_PATCHES_A_FRAME = 1  # the fog takes longer than this to lift, so the wait does not show
_PATCHES_WORTH_IT = 24


class GroundTexture:
    def __init__(self, scenery: Scenery, colour: Colour) -> None:
        self._scenery, self._colour = scenery, colour
        self._layer: gl.Framebuffer | None = None
        self._rows: Sequence[str] = ()
        self._pieces: dict[Cell, list[Piece]] = {}
        self._stale: dict[Cell, None] = {}  # patches, oldest first

    @property
    def is_behind(self) -> bool:
        return bool(self._stale)

    def texture(self, canvas: Canvas, board: Board, rows: Sequence[str]) -> gl.Texture2D:
        if rows is not self._rows:
            self._note_changes(rows, board.size)
        size = board.size[0] * board.pixels, board.size[1] * board.pixels
        layer = self._layer
        if layer is None or layer.size != size or len(self._stale) > _PATCHES_WORTH_IT:
            layer = self._layer = canvas.new_layer(size)
            self._stale.clear()
            self._paint(canvas, layer, board, range(board.size[0]), range(board.size[1]))
        for patch in list(self._stale)[:_PATCHES_A_FRAME]:
            del self._stale[patch]
            xs, ys = (range(n * _PATCH, (n + 1) * _PATCH) for n in patch)
            self._paint(canvas, layer, board, xs, ys)
        return layer.color_attachments[0]

    def _note_changes(self, rows: Sequence[str], size: Cell) -> None:
        for y, (old, new) in enumerate(zip(self._rows, rows, strict=False)):
            for x in (x for x in range(len(new)) if old[x] != new[x]) if old != new else ():
                # A cell shapes its neighbours' pieces, and those reach one cell further.
                for cell in [(x, y), *neighbours((x, y), size)]:
                    self._pieces.pop(cell, None)
                for corner in itertools.product((x - 2, x + 2), (y - 2, y + 2)):
                    across, down = (
                        max(0, min(n, most - 1)) for n, most in zip(corner, size, strict=True)
                    )
                    self._stale[across // _PATCH, down // _PATCH] = None
        self._rows = rows

    def _paint(
        self, canvas: Canvas, layer: gl.Framebuffer, board: Board, xs: range, ys: range
    ) -> None:
        pieces: list[Piece] = []
        around = range(xs.start - 1, xs.stop + 1), range(ys.start - 1, ys.stop + 1)
        for cell in itertools.product(*around):
            if on_board(cell, board.size):
                if cell not in self._pieces:
                    self._pieces[cell] = list(self._scenery(self._rows, cell))
                pieces += self._pieces[cell]
        side = board.pixels
        part = Box(xs.start * side, ys.start * side, len(xs) * side, len(ys) * side)
        canvas.touch(board.cells(xs.start, ys.start, len(xs), len(ys)))
        with canvas.painting_on(layer, part):
            canvas.fill(part, self._colour)
            for _, y, x, name, size, turn, mirrored in sorted(pieces):
                canvas.picture(
                    name, (x * side, y * side), size * side, turn=turn, mirrored=mirrored
                )
