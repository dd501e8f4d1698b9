"""Quickest routes over a grid of costs.

A cost grid is indexed by cell, `costs[x, y]`. It holds what entering each cell costs, and 0 where
the cell is closed.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import tcod.path
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, neighbours, on_board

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

    def promise(cell: Cell) -> tuple[int, float]:
        # Diagonals cost no more, so many routes tie. The straightest looks the most natural.
        return left(cell), (cell[0] - aim_x) ** 2 + (cell[1] - aim_y) ** 2

    route: list[Cell] = []
    here = start
    while here not in ends:
        here = min(neighbours(here, costs.shape), key=promise)
        if left(here) == UNREACHABLE:
            return None
        route.append(here)
    return route


def _spread(costs: Costs, starts: Mapping[Cell, int]) -> Costs:
    total = np.full(costs.shape, UNREACHABLE, np.int32)
    for cell, cost in starts.items():
        total[cell] = cost
    tcod.path.dijkstra2d(total, costs, cardinal=1, diagonal=1, out=total)
    return total
