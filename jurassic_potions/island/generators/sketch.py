"""The strokes that the shapes are drawn with. None of them is straight or round."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell, distance, on_board
from jurassic_potions.island.generators.canvas import TerrainCanvas
from jurassic_potions.island.generators.masks import Field, best, grown, highest, joined, steps_from
from jurassic_potions.island.levels.reachability import Mask, neighbours_in
from jurassic_potions.island.world.terrain import FLAT, OCEAN, RIVER

Point = tuple[float, float]  # in cells

_USUAL_CELLS = 1000  # of the board for which the shapes give their sizes


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading(start: Point, end: Point) -> Point:
    """Return the direction from one point to another, of length 1."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return (dx / far, dy / far) if (far := length(dx, dy)) else (1, 0)


class TerrainSketch(TerrainCanvas):
    def __init__(self, chance: Chance, size: tuple[int, int]) -> None:
        super().__init__(chance, size)
        self.scale = math.sqrt(size[0] * size[1] / _USUAL_CELLS)  # of lengths, to the usual board
        self._flips = chance.pick((1, -1)), chance.pick((1, -1))

    def spot(self, across: float, down: float, stray: float = 0) -> Point:
        """Return a place on a board with edges at -1 and 1, which the seed may mirror."""
        x, y = (
            (1 + flip * offset + self.chance.between(-stray, stray)) * (side - 1) / 2
            for offset, flip, side in zip((across, down), self._flips, self.size, strict=True)
        )
        return x, y

    def bearings(self, count: int, stray: float = 0.25) -> list[Point]:
        """Make so many directions all round, unevenly spaced, each of length 1."""
        first = self.chance.between(1, 2)
        directions = []
        for number in range(count):
            # A walk round a diamond stands in for an angle.
            quarters = 4 * (first + (number + self.chance.between(-stray, stray)) / count)
            x, y = abs(quarters % 4 - 2) - 1, abs((quarters + 1) % 4 - 2) - 1
            directions.append(heading((0, 0), (x, y)))
        return directions

    def meander(self, *stops: Point, bend: float = 0.3) -> list[Point]:
        """Make a winding line through some stops, as points less than a cell apart."""
        line = [stops[0]]
        for start, end in pairwise(stops):
            dx, dy = end[0] - start[0], end[1] - start[1]
            if length(dx, dy) < 1:
                line.append(end)
                continue
            # Short stretches bend less, or the line would be a scribble.
            aside = self.chance.pick((1, -1)) * self.chance.between(0.4, 1) * bend
            aside *= min(1, length(dx, dy) / 5, 14 * self.scale / length(dx, dy))
            x, y = towards(start, end, 0.5)
            line += self.meander(start, (x - dy * aside, y + dx * aside), end, bend=bend)[1:]
        return line

    def away(self, points: Iterable[Point]) -> Field:
        """Return each cell's distance from the nearest of some points."""
        least = np.full(self.size, np.inf)
        for x, y in points:
            dx, dy = self.xs[:, :1] - x, self.ys[:1] - y
            least = np.minimum(least, dx * dx + dy * dy)
        distances: Field = np.sqrt(least)
        return distances

    def rough(self, grain: float) -> Field:
        """Make noise that lies mostly between -1 and 1."""
        return 3 * self.noise(grain) - 1.5

    def trace(self, line: Sequence[Point]) -> Mask:
        """Mark the cells under a line, joined by their sides."""
        cells = self.nowhere()
        for (x, y), (next_x, next_y) in pairwise((round(x), round(y)) for x, y in line):
            for cell in ((x, y), (next_x, y), (next_x, next_y)):
                if on_board(cell, self.size):
                    cells[cell] = True
        return cells

    def path(self, start: Cell, end: Cell) -> list[Cell]:
        """List the cells of a winding walk, which takes diagonal steps where it can."""
        cells = [start]
        for x, y in self.meander(start, end, bend=0.35):
            cell = min(max(round(x), 0), self.size[0] - 1), min(max(round(y), 0), self.size[1] - 1)
            while len(cells) > 1 and distance(cells[-2], cell) <= 1:
                cells.pop()
            cells.append(cell)
        return cells

    def raise_land(self, altitude: Field, share: float) -> None:
        """Make one flat island of the highest share of the board. A unit of height is a cell."""
        width, height = self.size
        margin = self.margins()
        # The sea comes in by fits and starts, so that the board's edge rules no coast.
        shelf = np.maximum(0, 2.8 + 2.2 * self.rough(5) + self.rough(3) - margin)
        corners = [(x, y) for x in (0, width - 1) for y in (0, height - 1)]
        shelf += np.maximum(0, 0.3 * min(self.size) - self.away(corners))
        land = highest(altitude - 1.5 * shelf * shelf, margin > 0, round(share * width * height))
        self.keep_land((neighbours_in(land) + land >= 5) & (margin > 0))

    def paint(self, mask: Mask, terrain: str) -> None:
        self.cells[mask & ~self.where(OCEAN)] = terrain

    def cover(self, terrain: str, share: float, liking: Field, over: str = FLAT) -> None:
        """Give a share of the land to a terrain, where it likes it best."""
        cells = round(share * int(self.land.sum()))
        self.cells[highest(liking, self.where(over), cells)] = terrain

    def shore(self, start: Point, bearing: Point) -> Point:
        """Find where a walk from a point first comes to the sea, and a little beyond."""
        x, y = start
        while on_board(cell := (round(x), round(y)), self.size) and self.cells[cell] != OCEAN:
            x, y = x + bearing[0], y + bearing[1]
        return x + bearing[0], y + bearing[1]

    def inland_spot(self) -> Cell:
        return best(steps_from(~self.land) + 2.5 * self.rough(7), self.land)

    def stream(self, source: Point, bearing: Point) -> None:
        """Draw a river that winds down to the sea, and is broader here and there."""
        x, y = self.shore(source, bearing)
        # It runs on out to sea, lest a bend should leave it short of the coast.
        line = self.meander(source, (x, y), (x + bearing[0], y + bearing[1]), bend=0.36)
        broad = self.away(line) < 0.5 + 0.6 * self.rough(6)
        self.paint(self.trace(line) | broad, RIVER)
        self.open_mouths()

    def open_mouths(self) -> None:
        """Turn into sea any river that has the sea for one of its banks."""
        offshore = ~grown(~self.where(OCEAN + RIVER), 2) | (self.margins() == 0)
        exposed = self.where(RIVER) & grown(offshore & ~self.land, 2)
        self.cells[joined(exposed | ~self.land, (0, 0))] = OCEAN

    def drain(self, source: Point, divided: bool) -> None:
        """Draw one stream from a source, or two that cut a part of the island off."""
        for bearing in self.bearings(3, stray=0.3)[: 2 if divided else 1]:
            self.stream(source, bearing)
