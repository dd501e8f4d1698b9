"""Small geometry: round ranges, local searches, and finding what is near a cell."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell

T = TypeVar("T")

# Sides before corners, so that searches prefer straight steps.
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))

# Clockwise on the screen, whose top is north.
COMPASS = {
    "east": (1, 0), "south-east": (1, 1), "south": (0, 1), "south-west": (-1, 1),
    "west": (-1, 0), "north-west": (-1, -1), "north": (0, -1), "north-east": (1, -1),
}  # fmt: skip

_SECTOR = 16  # cells a side


def around(cell: Cell) -> list[Cell]:
    """List the eight cells that touch this one, on the board or off it."""
    x, y = cell
    west, east, north, south = x - 1, x + 1, y - 1, y + 1
    return [
        (x, north), (east, y), (x, south), (west, y),
        (east, north), (east, south), (west, south), (west, north),
    ]  # fmt: skip


def square(centre: Cell, reach: int) -> list[Cell]:
    """List the cells up to `reach` steps away, on the board or off it."""
    span = range(-reach, reach + 1)
    return [(centre[0] + dx, centre[1] + dy) for dy in span for dx in span]


def ring_round(cells: Iterable[Cell]) -> list[Cell]:
    """List the cells that touch any of these, without these themselves."""
    inside = dict.fromkeys(cells)
    return list(
        dict.fromkeys(side for cell in inside for side in around(cell) if side not in inside)
    )


def gap_squared(a: Cell, b: Cell) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


def gaps_squared(cell: Cell, size: Cell) -> NDArray[np.int_]:
    """Return the square of the distance from one cell to every cell of a board."""
    (x, y), (width, height) = cell, size
    gaps: NDArray[np.int_] = np.add.outer(
        np.arange(-x, width - x) ** 2, np.arange(-y, height - y) ** 2
    )
    return gaps


def cell_of(index: np.integer, size: Cell) -> Cell:
    """Return the cell that a board's `argmin` or `argmax` means."""
    return divmod(int(index), size[1])


def summed_nearby(grid: NDArray[np.bool_], reach: int) -> NDArray[np.float64]:
    """Count, for each cell, how many in the square round it are true."""
    (width, height), side = grid.shape, 2 * reach + 1
    sums = np.zeros((width + side, height + side))
    sums[reach + 1 :, reach + 1 :][:width, :height] = grid
    sums = sums.cumsum(0).cumsum(1)
    strips = sums[side:] - sums[:-side]
    nearby: NDArray[np.float64] = strips[:, side:] - strips[:, :-side]
    return nearby


def within(a: Cell, b: Cell, radius: int) -> bool:
    """Test a round range, as of sight or scent: dx² + dy² <= (r + ½)², in whole numbers (I5)."""
    return gap_squared(a, b) <= radius * (radius + 1)


def bearing(start: Cell, end: Cell) -> str:
    """Return the nearest point of the compass."""
    turns = math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau
    return list(COMPASS)[round(turns * len(COMPASS)) % len(COMPASS)]


def are_opposite(centre: Cell, a: Cell, b: Cell) -> bool:
    """Tell whether two cells lie 120° or more apart, as seen from the centre."""
    dot = (a[0] - centre[0]) * (b[0] - centre[0]) + (a[1] - centre[1]) * (b[1] - centre[1])
    return dot < 0 and 4 * dot * dot >= gap_squared(a, centre) * gap_squared(b, centre)


class Search:
    """A breadth-first search, which yields the cells that can be walked to, nearest first.

    It looks no further than it is asked to, which suits questions about a unit's surroundings.
    """

    def __init__(self, starts: Iterable[Cell], is_open: Callable[[Cell], bool]) -> None:
        self.came_from: dict[Cell, Cell | None] = dict.fromkeys(starts)
        self._is_open = is_open

    def __iter__(self) -> Iterator[Cell]:
        queue = deque(self.came_from)
        while queue:
            here = queue.popleft()
            for cell in around(here):
                if cell not in self.came_from and self._is_open(cell):
                    self.came_from[cell] = here
                    queue.append(cell)
                    yield cell

    def route_to(self, cell: Cell) -> list[Cell]:
        """Return the route to a cell that has been yielded, without the start."""
        route = []
        while (before := self.came_from[cell]) is not None:
            route.append(cell)
            cell = before
        return route[::-1]


@cache
def groups_of(steps: tuple[Cell, ...]) -> list[set[Cell]]:
    """Group some of the eight steps from a cell by which of their ends can reach each other."""
    groups: list[set[Cell]] = []
    for step in steps:
        if not any(step in group for group in groups):
            groups.append({step, *Search([step], steps.__contains__)})
    return groups


class Sectors(Generic[T]):
    """Things by their cell, filed so that finding the near ones costs the same on any board."""

    def __init__(self, things: Iterable[tuple[Cell, T]] = ()) -> None:
        self._sectors: dict[Cell, dict[Cell, T]] = {}
        for cell, thing in things:
            self.add(cell, thing)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._sectors.get((cell[0] // _SECTOR, cell[1] // _SECTOR), ())

    def add(self, cell: Cell, thing: T) -> None:
        self._sectors.setdefault((cell[0] // _SECTOR, cell[1] // _SECTOR), {})[cell] = thing

    def remove(self, cell: Cell) -> None:
        del self._sectors[cell[0] // _SECTOR, cell[1] // _SECTOR][cell]

    def near(self, centre: Cell, radius: int) -> list[T]:
        """List the things in range, nearest first, whatever the order in which they were added."""
        x, y = centre
        limit = radius * (radius + 1)
        found = []
        for column in range((x - radius) // _SECTOR, (x + radius) // _SECTOR + 1):
            for row in range((y - radius) // _SECTOR, (y + radius) // _SECTOR + 1):
                if sector := self._sectors.get((column, row)):
                    for cell, thing in sector.items():
                        dx, dy = cell[0] - x, cell[1] - y
                        if (gap := dx * dx + dy * dy) <= limit:
                            found.append((gap, cell, thing))
        found.sort()  # no two share a cell, so things are never compared
        return [thing for _, _, thing in found] if found else []
