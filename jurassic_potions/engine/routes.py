"""Quickest routes over a grid of costs.

A cost grid is indexed by cell, `costs[x, y]`. It holds what entering each cell costs, and 0 where
the cell is closed.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, neighbours, on_board, straight_line

Costs = NDArray[np.int32]

UNREACHABLE = int(np.iinfo(np.int32).max)

# Units that stand and wait ask the same questions again and again, so the latest answers are kept.
_ANSWERS_KEPT = 32
_FrozenCosts = tuple[bytes, tuple[int, ...]]  # a grid's cells and shape, as the key of a cache


def costs_of(rows: Sequence[str], cost_by_symbol: Mapping[str, int]) -> Costs:
    """The cost grid for a map. Symbols that are not listed are closed."""
    table = np.zeros(128, np.int32)
    for symbol, cost in cost_by_symbol.items():
        table[ord(symbol)] = cost
    codes = np.frombuffer("".join(rows).encode("ascii"), np.uint8)
    return table.take(codes.reshape(len(rows), -1).T)


def flood(costs: Costs, sources: Iterable[Cell]) -> Costs:
    """The cost of getting to every cell from the nearest source, or `UNREACHABLE`."""
    return _flood(_frozen(costs), tuple(sources)).copy()


def find_route(costs: Costs, start: Cell, goals: Iterable[Cell]) -> list[Cell] | None:
    """A cheapest route to any of the goals, without `start` itself. None if there is none."""
    goals = [goal for goal in goals if on_board(goal, costs.shape)]
    if start in goals:
        return []
    ends = tuple(goal for goal in goals if costs.item(goal))
    if not ends:
        return None
    cheapest = int(costs[costs > 0].min())
    if len(ends) == 1:
        line = straight_line(start, ends[0])
        if all(costs.item(cell) == cheapest for cell in line[:-1]):
            return line
    return list(_find_route(_frozen(costs), start, ends, cheapest)) or None


def route_within(
    costs: Costs, start: Cell, goals: Iterable[Cell], reach: int, avoid: Iterable[Cell] = ()
) -> list[Cell] | None:
    """A cheapest route that keeps within so many steps of the start, and so is cheap to find."""
    left, top = max(0, start[0] - reach), max(0, start[1] - reach)
    window = costs[left : start[0] + reach + 1, top : start[1] + reach + 1]
    window = without(window, [(x - left, y - top) for x, y in avoid])
    ends = [(x - left, y - top) for x, y in goals]
    route = find_route(window, (start[0] - left, start[1] - top), ends)
    return route and [(x + left, y + top) for x, y in route]


def without(costs: Costs, cells: Sequence[Cell]) -> Costs:
    """A grid like this one, but with these cells closed."""
    if cells:
        costs = costs.copy()
        for cell in cells:
            if on_board(cell, costs.shape):
                costs[cell] = 0
    return costs


def _frozen(costs: Costs) -> _FrozenCosts:
    return costs.astype(np.int32, copy=False).tobytes(), costs.shape


@lru_cache(_ANSWERS_KEPT)
def _flood(costs: _FrozenCosts, sources: tuple[Cell, ...]) -> Costs:
    searcher = _searcher_for(costs)
    return searcher.spread(dict.fromkeys(sources, 0)).copy()


@lru_cache(_ANSWERS_KEPT)
def _find_route(
    costs: _FrozenCosts, start: Cell, goals: tuple[Cell, ...], cheapest: int
) -> tuple[Cell, ...]:
    searcher = _searcher_for(costs)
    # Spreading backwards from the goals, each cell's figure includes the cost of entering it.
    ends = {goal: searcher.costs.item(goal) for goal in goals}
    searcher.costs[start] = cheapest  # it may be closed
    # Guessing a little under the cheapest step, it ends only when it has every route that ties.
    left = searcher.spread(ends, as_far_as=start, guess=cheapest - 1)
    aim_x = sum(x for x, _ in ends) / len(ends)
    aim_y = sum(y for _, y in ends) / len(ends)

    def bent(cell: Cell) -> float:
        # Diagonals cost no more, so many routes tie. The straightest looks the most natural.
        return (cell[0] - aim_x) ** 2 + (cell[1] - aim_y) ** 2

    if left.item(start) == UNREACHABLE:
        return ()
    route, here, price_of = [], start, left.item
    while here not in ends:
        price = price_of(here) - searcher.costs.item(here)
        here = min([it for it in neighbours(here, left.shape) if price_of(it) == price], key=bent)
        route.append(here)
    return tuple(route)


class _Searcher:
    """tcod's `dijkstra2d` leaks 4 kB a call. A `Pathfinder` does not, but is slow to set up."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        import tcod.path  # slow to import, and a command may never look for a route

        self.costs = self._room = np.zeros(shape, np.int32)
        self._graph = tcod.path.SimpleGraph(cost=self._room, cardinal=1, diagonal=1)
        self._search = tcod.path.Pathfinder(self._graph)

    def load(self, costs: Costs) -> None:
        """Take a grid that is no larger than this searcher's."""
        self._room[:] = 0
        self.costs = self._room[: costs.shape[0], : costs.shape[1]]
        self.costs[:] = costs

    def spread(
        self, starts: Mapping[Cell, int], as_far_as: Cell | None = None, guess: int = 0
    ) -> Costs:
        """What it costs to get to each cell, until the next search overwrites that.

        With `as_far_as` it is A*, which takes each step that is left to cost `guess`.
        """
        distance = self._search.distance
        distance[:] = UNREACHABLE
        for cell, cost in starts.items():
            distance[cell] = cost
        self._search.rebuild_frontier()
        self._graph.set_heuristic(cardinal=guess, diagonal=guess)
        self._search.resolve(as_far_as)
        return distance[: self.costs.shape[0], : self.costs.shape[1]]


def _searcher_for(costs: _FrozenCosts) -> _Searcher:
    cells, (width, height) = costs
    # Rounded up, with closed cells, so that a few searchers serve grids of every size.
    searcher = _searcher_of_size((width | 7, height | 7))
    searcher.load(np.frombuffer(cells, np.int32).reshape(width, height))
    return searcher


_searcher_of_size = lru_cache(maxsize=128)(_Searcher)
