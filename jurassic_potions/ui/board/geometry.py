"""The geometry of the board: where its cells, and the units in them, are on the screen."""

import itertools
import math
from collections.abc import Iterator, Mapping

from attrs import frozen

from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.engine.views import UnitView
from jurassic_potions.ui.paint.box import Box, Point

_LARGEST_CELL = 76  # layout units, so that a tiny level is not comically big


@frozen
class Board:
    box: Box  # all of it, which reaches beyond the room when it is zoomed
    size: Cell
    cell: float  # a cell's side, in layout units
    pixels: int  # and in pixels: a whole number, so that tiles leave no seams
    room: Box  # where it is shown, with any margins
    fitted_pixels: int  # what `pixels` is when all of it is in view

    @classmethod
    def fitted(cls, room: Box, size: Cell, scale: float) -> "Board":
        pixels = max(1, int(min(room.w / size[0], room.h / size[1], _LARGEST_CELL) * scale))
        cell = pixels / scale
        x, y, _, _ = room.centred(cell * size[0], cell * size[1])
        corner = round(x * scale) / scale, round(y * scale) / scale
        return cls(Box(*corner, cell * size[0], cell * size[1]), size, cell, pixels, room, pixels)

    @property
    def is_zoomed(self) -> bool:
        return self.pixels != self.fitted_pixels

    def shows(self, place: Point) -> bool:
        return self.room.contains(self.point(place))

    def point(self, place: Point, dx: float = 0, dy: float = 0) -> Point:
        """Return the middle of a cell, or of a place between cells, shifted by so many cells."""
        return (
            self.box.x + (place[0] + 0.5 + dx) * self.cell,
            self.box.y + (place[1] + 0.5 + dy) * self.cell,
        )

    def cells(self, x: float, y: float, across: float = 1, down: float = 1) -> Box:
        return Box(*self.point((x, y), -0.5, -0.5), across * self.cell, down * self.cell)

    def patch(self, place: Point, shape: Box) -> Box:
        """Return a shape that is measured in cells from the middle of a place."""
        return Box(*self.point(place, shape.x, shape.y), shape.w * self.cell, shape.h * self.cell)

    def place_of(self, point: Point) -> Point:
        return (point[0] - self.box.x) / self.cell - 0.5, (point[1] - self.box.y) / self.cell - 0.5

    def cell_at(self, point: Point) -> Cell | None:
        x, y = self.place_of(point)
        cell = math.floor(x + 0.5), math.floor(y + 0.5)
        return cell if on_board(cell, self.size) and self.room.contains(point) else None

    def nearest_cell(self, point: Point) -> Cell:
        """Find the cell under a point or, if that is off the board, the nearest."""
        x, y = self.place_of(point)
        return clamped((math.floor(x + 0.5), math.floor(y + 0.5)), self.size)


def clamped(cell: Cell, size: Cell) -> Cell:
    return max(0, min(cell[0], size[0] - 1)), max(0, min(cell[1], size[1] - 1))


def runs(cells: Mapping[Cell, str]) -> Iterator[tuple[Box, str]]:
    """Join cells that are side by side and have the same symbol into boxes, measured in cells."""
    in_order = sorted(cells, key=lambda cell: cell[::-1])
    # Along an unbroken run, a cell's column and its place in the list go up together.
    keys = ((x - n, y, cells[x, y]) for n, (x, y) in enumerate(in_order))
    start = 0
    for (_, _, symbol), run in itertools.groupby(keys):
        length = len(list(run))
        yield Box(*in_order[start], length, 1), symbol
        start += length


def stride(unit: UnitView, now: float) -> float:
    """Return how far a unit is through its step, from 0 to 1."""
    if now >= unit.arrives_at:
        return 1
    return max(0, (now - unit.stepped_at) / max(1, unit.arrives_at - unit.stepped_at))


def glide(unit: UnitView, now: float) -> Point:
    """Return where a unit is drawn. The rules put it in its new cell at once (T4)."""
    if now >= unit.arrives_at:
        return unit.at
    (x0, y0), (x1, y1), share = unit.came_from, unit.at, stride(unit, now)
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
