"""Arithmetic on grids of numbers, one for each cell."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from jurassic_potions.bots.measures import Cell

Grid = NDArray[np.float64]  # indexed by cell

_FAR = np.iinfo(np.int32).max  # tcod's figure for a cell that it has not reached
# Of two steps that are as good, the earlier here is taken.
_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


def steps(a: Cell, b: Cell) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def square(cell: Cell, reach: int) -> list[Cell]:
    """List a cell and those round it, some of which may be off the board."""
    x, y = cell
    offsets = range(-reach, reach + 1)
    return [(x + dx, y + dy) for dx in offsets for dy in offsets]


def near(grid: Grid, cell: Cell, reach: int) -> Grid:
    """Slice out the part of a grid round a cell. Writing to it writes to the grid."""
    x, y = cell
    return grid[max(0, x - reach) : x + reach + 1, max(0, y - reach) : y + reach + 1]


def best_cell(scores: Grid) -> Cell:
    return divmod(int(scores.argmax()), int(scores.shape[1]))


def gaps_from(cell: Cell, like: Grid) -> Grid:
    """Return every cell's straight distance from one."""
    xs, ys = np.arange(like.shape[0]) - cell[0], np.arange(like.shape[1]) - cell[1]
    gaps: Grid = np.sqrt(np.add.outer(xs**2, ys**2))
    return gaps


def summed_nearby(grid: Grid, reach: int) -> Grid:
    """Sum, for each cell, the square round it."""
    side = 2 * reach + 1
    sums = np.zeros((grid.shape[0] + side, grid.shape[1] + side))
    sums[reach + 1 : -reach, reach + 1 : -reach] = grid
    sums = sums.cumsum(0).cumsum(1)
    strips = sums[side:] - sums[:-side]
    nearby: Grid = strips[:, side:] - strips[:, :-side]
    return nearby


def downhill(heights: Grid, start: Cell) -> list[Cell]:
    """List a cell, its lowest neighbour, and so on for as long as they are lower."""
    (width, height), height_of = heights.shape, heights.item
    line, (x, y) = [start], start
    while True:
        lowest, least = None, height_of(x, y)
        for dx, dy in _WAYS:
            if 0 <= x + dx < width and 0 <= y + dy < height and height_of(x + dx, y + dy) < least:
                lowest, least = (x + dx, y + dy), height_of(x + dx, y + dy)
        if lowest is None:
            return line
        line.append(lowest)
        x, y = lowest


def spread(costs: Grid, starts: Iterable[Cell]) -> Grid:
    """Find the cost of reaching each cell from the nearest start. A cost of 0 closes a cell."""
    grid, search = _searcher(costs.shape)
    grid[:] = costs
    search.distance[:] = _FAR
    for cell in starts:
        search.add_root(cell)
    search.resolve()
    return np.where(search.distance == _FAR, np.inf, search.distance)


@lru_cache(maxsize=1)
def _searcher(shape: tuple[int, ...]) -> tuple[NDArray[np.int32], tcod.path.Pathfinder]:
    """Keep a pathfinder, which is slow to set up. tcod's `dijkstra2d` leaks memory."""
    grid = np.zeros(shape, np.int32)
    return grid, tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=grid, cardinal=1, diagonal=1))
