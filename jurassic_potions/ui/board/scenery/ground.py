"""The board's scenery, painted once into a texture and touched up where the map changes."""

import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from arcade import gl

from jurassic_potions.engine.grid import Cell, neighbours, on_board
from jurassic_potions.ui.board.geometry import Board, clamped
from jurassic_potions.ui.board.scenery.pieces import Piece
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.canvas import Canvas
from jurassic_potions.ui.paint.layers import new_layer
from jurassic_potions.ui.paint.style import Colour

Scenery = Callable[[Sequence[str], Cell], Iterator[Piece]]
Underlay = Callable[[Canvas, Box, Sequence[str], range, range], None]  # fills a box with cells

_PATCH = 5  # cells along the side of what is repainted at a time
_PATCHES_WORTH_IT = 24
_MANY_PATCHES, _SPAN = 200, 3  # with so many to touch up, a frame takes a square of them
_MOST_AT_ONCE = 6000  # cells
# What a frame may spend on a zoomed view that is not yet sharp.
_SHARPENING_PIXELS = 120_000
_SHARPENING_SECONDS = 0.005
_LATE_SECONDS = 0.004  # a frame that has taken so long already leaves any touching up to the next


class _Painting:
    """The scenery at one size of cell."""

    def __init__(self, canvas: Canvas, size: Cell, pixels: int) -> None:
        self.pixels = pixels
        self.layer = new_layer(canvas.context, (size[0] * pixels, size[1] * pixels))
        self.texture = self.layer.color_attachments[0]
        across, down = (range(math.ceil(n / _PATCH)) for n in size)
        self.blank = set(itertools.product(across, down))  # patches that are not fit to be shown
        self.stale: dict[Cell, None] = {}  # and those where the map has changed, oldest first
        self.dated: dict[Cell, None] = {}  # and those that a change further off may have touched

    def give_up_if_far_behind(self) -> None:
        """Blank the stale patches if touching up would show the wrong map for too long."""
        if len(self.stale) > _PATCHES_WORTH_IT:
            self.blank.update(self.stale)
            self.stale.clear()


class GroundTexture:
    """A zoomed view is painted over several frames. Until then the whole one is stretched."""

    def __init__(self, scenery: Scenery, colour: Colour, underlay: Underlay | None = None) -> None:
        self._scenery, self._colour, self._underlay = scenery, colour, underlay
        self._whole: _Painting | None = None
        self._close: _Painting | None = None
        self._pixels, self._is_zooming = 0, False  # as of the last frame
        self._has_put_off = False  # its touching up, in the last frame
        self._rows: Sequence[str] = ()
        self._pieces: dict[Cell, list[Piece]] = {}
        self.is_patient = False  # it goes on touching up, however far behind, and drops no frame
        self.stand_in: Underlay | None = None  # shown for a large area until that has been painted

    @property
    def is_behind(self) -> bool:
        return self._is_zooming or any(
            painting.stale or painting.blank or painting.dated for painting in self._paintings
        )

    @property
    def _paintings(self) -> list[_Painting]:
        return [painting for painting in (self._close, self._whole) if painting]

    def texture(self, canvas: Canvas, board: Board, rows: Sequence[str]) -> gl.Texture2D:
        if rows is not self._rows:
            self._note_changes(rows, board.size)
        if not (self._whole and self._whole.pixels == board.fitted_pixels):
            self._whole = _Painting(canvas, board.size, board.fitted_pixels)
        if not self.is_patient:
            for painting in self._paintings:
                painting.give_up_if_far_behind()
        if self._whole.blank:
            self._paint_the_blanks(canvas, self._whole, board)
        # A wheel that is still turning would soon make a new painting useless.
        self._is_zooming = board.is_zoomed and board.pixels != self._pixels
        self._pixels = board.pixels
        if self._is_zooming or not board.is_zoomed:
            self._close = None
        elif not self._close:
            self._close = _Painting(canvas, board.size, board.pixels)
        is_late = time.perf_counter() - canvas.frame_began_at > _LATE_SECONDS
        self._has_put_off = is_late and not self._has_put_off
        if not self._has_put_off:
            self._touch_up(canvas, board)
        if self._close and self._sharpen(canvas, self._close, board):
            return self._close.texture
        return self._whole.texture

    def repaint_in_time(self, cells: Sequence[Cell]) -> None:
        """Repaint some cells, though they have not changed, in frames that have time to spare."""
        for cell in cells:
            self._pieces.pop(cell, None)
        for painting in self._paintings:
            painting.dated |= dict.fromkeys((x // _PATCH, y // _PATCH) for x, y in cells)

    def release(self) -> None:
        """Free its textures now. A screen is in cycles, which may be collected much later."""
        self._whole = self._close = None
        self._pieces.clear()

    def _note_changes(self, rows: Sequence[str], size: Cell) -> None:
        for y, (old, new) in enumerate(zip(self._rows, rows, strict=False)):
            if old != new:
                for x in range(len(new)):
                    if old[x] != new[x]:
                        self._note_change(x, y, size)
        self._rows = rows

    def _note_change(self, x: int, y: int, size: Cell) -> None:
        """Mark what a cell affects: its neighbours' pieces, which reach one cell further."""
        for cell in [(x, y), *neighbours((x, y), size)]:
            self._pieces.pop(cell, None)
        for corner in itertools.product((x - 2, x + 2), (y - 2, y + 2)):
            across, down = clamped(corner, size)
            for painting in self._paintings:
                painting.stale[across // _PATCH, down // _PATCH] = None

    def _paint_the_blanks(self, canvas: Canvas, painting: _Painting, board: Board) -> None:
        """Paint from the first blank patch to the last, or if that is slow paint the stand-in."""
        xs, ys = (
            range(min(ns) * _PATCH, min((max(ns) + 1) * _PATCH, most))
            for ns, most in zip(zip(*painting.blank, strict=True), board.size, strict=True)
        )
        painting.blank.clear()
        if self.stand_in and len(xs) * len(ys) > _MOST_AT_ONCE:
            with self._painting_on(canvas, painting, board, xs, ys) as part:
                self.stand_in(canvas, part, self._rows, xs, ys)
            corners = itertools.product(ys[::_PATCH], xs[::_PATCH])
            painting.dated |= dict.fromkeys((x // _PATCH, y // _PATCH) for y, x in corners)
            return
        rows_at_once = _MOST_AT_ONCE // len(xs)  # which bounds the memory that it takes
        for n in range(0, len(ys), rows_at_once):
            self._paint(canvas, painting, board, xs, ys[n : n + rows_at_once])

    def _touch_up(self, canvas: Canvas, board: Board) -> None:
        """Repaint a stale patch, or a few. The fog takes longer to lift, so no wait shows."""
        queues = [(painting, painting.stale) for painting in self._paintings]
        queues += ((painting, painting.dated) for painting in self._paintings)
        for painting, queue in [pair for pair in queues if pair[1]][:1]:
            (x, y), span = next(iter(queue)), _SPAN if len(queue) > _MANY_PATCHES else 1
            for patch in itertools.product(range(x, x + span), range(y, y + span)):
                queue.pop(patch, None)
            xs, ys = (
                range(n * _PATCH, min((n + span) * _PATCH, most))
                for n, most in zip((x, y), board.size, strict=True)
            )
            self._paint(canvas, painting, board, xs, ys)

    def _sharpen(self, canvas: Canvas, painting: _Painting, board: Board) -> bool:
        """Paint a few blank patches, those in view first. Returns whether the view has none."""
        if not painting.blank:
            return True
        boxes = {
            (x, y): board.cells(x * _PATCH, y * _PATCH, _PATCH, _PATCH) for x, y in painting.blank
        }
        in_view = {patch for patch, box in boxes.items() if box.overlaps(board.room)}
        queue = sorted(
            boxes,
            key=lambda patch: (
                patch not in in_view,
                math.dist(boxes[patch].centre, board.room.centre),
            ),
        )
        deadline = time.perf_counter() + _SHARPENING_SECONDS
        for patch in queue[: max(1, _SHARPENING_PIXELS // (_PATCH * painting.pixels) ** 2)]:
            if not self._prepare(canvas, board, patch, deadline):
                break
            painting.blank.remove(patch)
            self._paint(canvas, painting, board, *_cells_of(patch))
            if time.perf_counter() > deadline:
                break
        return in_view.isdisjoint(painting.blank)

    def _prepare(self, canvas: Canvas, board: Board, patch: Cell, deadline: float) -> bool:
        """Render a patch's pictures, for as long as there is time. Returns whether all are."""
        pieces = self._pieces_over(board.size, *_cells_of(patch))
        for name, size in {(piece.picture, piece.size * board.cell) for piece in pieces}:
            if not canvas.has_ready(name, size):
                canvas.prepare(name, size)
                if time.perf_counter() > deadline:
                    return False
        return True

    def _pieces_over(self, size: Cell, xs: range, ys: range) -> list[Piece]:
        pieces: list[Piece] = []
        if len(self._pieces) > _MOST_AT_ONCE:
            self._pieces.clear()
        around = range(xs.start - 1, xs.stop + 1), range(ys.start - 1, ys.stop + 1)
        for cell in itertools.product(*around):
            if on_board(cell, size):
                if cell not in self._pieces:
                    self._pieces[cell] = list(self._scenery(self._rows, cell))
                pieces += self._pieces[cell]
        return pieces

    @contextmanager
    def _painting_on(
        self, canvas: Canvas, painting: _Painting, board: Board, xs: range, ys: range
    ) -> Iterator[Box]:
        side = painting.pixels
        part = Box(xs.start * side, ys.start * side, len(xs) * side, len(ys) * side)
        canvas.touch(board.cells(xs.start, ys.start, len(xs), len(ys)))
        with canvas.painting_on(painting.layer, part):
            yield part

    def _paint(
        self, canvas: Canvas, painting: _Painting, board: Board, xs: range, ys: range
    ) -> None:
        pieces, side = self._pieces_over(board.size, xs, ys), painting.pixels
        with self._painting_on(canvas, painting, board, xs, ys) as part:
            canvas.fill(part, self._colour)
            if self._underlay:
                self._underlay(canvas, part, self._rows, xs, ys)
            for _, y, x, name, size, turn, mirrored, tint in sorted(pieces):
                canvas.picture(
                    name, (x * side, y * side), size * side, tint, turn=turn, mirrored=mirrored
                )


def _cells_of(patch: Cell) -> tuple[range, range]:
    xs, ys = (range(n * _PATCH, (n + 1) * _PATCH) for n in patch)
    return xs, ys
