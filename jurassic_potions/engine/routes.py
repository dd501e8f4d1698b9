"""Quickest routes over a grid of costs.

A cost grid is indexed by cell, `costs[x, y]`. It holds what entering each cell costs, and 0 where
the cell is closed.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, neighbours, on_board

if TYPE_CHECKING:
    from tcod.path import Pathfinder

Costs = NDArray[np.int32]

UNREACHABLE = int(np.iinfo(np.int32).max)


def costs_of(rows: Sequence[str], cost_by_symbol: Mapping[str, int]) -> Costs:
    """The cost grid for a map. Symbols that are not listed are closed."""
    table = np.zeros(128, np.int32)
    for symbol, cost in cost_by_symbol.items():
        table[ord(symbol)] = cost
    codes = np.frombuffer("".join(rows).encode("ascii"), np.uint8)
    return np.ascontiguousarray(table[codes].reshape(len(rows), -1).T)


def flood(costs: Costs, sources: Iterable[Cell]) -> Costs:
    """The cost of getting to every cell from the nearest source, or `UNREACHABLE`."""
    return _spread(costs, dict.fromkeys(sources, 0))


def find_route(costs: Costs, start: Cell, goals: Iterable[Cell]) -> list[Cell] | None:
    """A cheapest route to any of the goals, without `start` itself. None if there is none."""
    goals = [goal for goal in goals if on_board(goal, costs.shape)]
    if start in goals:
        return []
    # Spreading backwards from the goals, each cell's figure includes the cost of entering it.
    ends = {goal: costs.item(goal) for goal in goals if costs.item(goal)}
    if not ends:
        return None
    left = _spread(costs, ends).item
    aim_x = sum(x for x, _ in ends) / len(ends)
    aim_y = sum(y for _, y in ends) / len(ends)

    def bent(cell: Cell) -> float:
        # Diagonals cost no more, so many routes tie. The straightest looks the most natural.
        return (cell[0] - aim_x) ** 2 + (cell[1] - aim_y) ** 2

    route: list[Cell] = []
    here = start
    while here not in ends:
        near = neighbours(here, costs.shape)
        prices = list(map(left, near))
        if (least := min(prices, default=UNREACHABLE)) == UNREACHABLE:
            return None
        here = min((it for it, price in zip(near, prices, strict=True) if price == least), key=bent)
        route.append(here)
    return route


def _spread(costs: Costs, starts: Mapping[Cell, int]) -> Costs:
    width, height = costs.shape
    # Rounded up, with closed cells, so that a few searchers serve grids of every size.
    grid, search = _searcher((width | 15, height | 15))
    grid[:] = 0
    grid[:width, :height] = costs
    search.distance[:] = UNREACHABLE
    for cell, cost in starts.items():
        search.add_root(cell, cost)
    search.resolve()
    return search.distance[:width, :height].copy()


@lru_cache(maxsize=128)
def _searcher(shape: tuple[int, ...]) -> tuple[Costs, "Pathfinder"]:
    """tcod's `dijkstra2d` leaks 4 kB a call. A `Pathfinder` does not, but is slow to set up."""
    import tcod.path  # slow to import, and a command may never look for a route

    grid = np.zeros(shape, np.int32)
    return grid, tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=grid, cardinal=1, diagonal=1))
