"""Quickest routes over a grid of costs.

A cost grid is indexed by cell, `costs[x, y]`. It holds what entering each cell costs, and 0 where
the cell is closed.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from threading import get_ident
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, neighbours, on_board, straight_line

if TYPE_CHECKING:
    from tcod.path import Pathfinder, SimpleGraph

Costs = NDArray[np.int32]

UNREACHABLE = int(np.iinfo(np.int32).max)

# Units that stand and wait ask the same questions again and again, so the latest answers are kept.
_ANSWERS_KEPT = 32
_FrozenCosts = tuple[bytes, tuple[int, ...]]  # a grid's cells and shape, as the key of a cache


def costs_of(rows: Sequence[str], cost_by_symbol: Mapping[str, int]) -> Costs:
    """Make the cost grid for a map. Symbols that are not listed are closed."""
    table = np.zeros(128, np.int32)
    for symbol, cost in cost_by_symbol.items():
        table[ord(symbol)] = cost
    codes = np.frombuffer("".join(rows).encode("ascii"), np.uint8)
    return table.take(codes.reshape(len(rows), -1).T)


def flood(costs: Costs, sources: Iterable[Cell], *, diagonals: bool = True) -> Costs:
    """Find the cost of getting to every cell from the nearest source, or `UNREACHABLE`."""
    return _flood(_frozen(costs), tuple(sources), diagonals).copy()


def reachable(
    costs: Costs | NDArray[np.bool_], start: Cell, most_steps: int = UNREACHABLE
) -> NDArray[np.bool_]:
    """Find the start, and the open cells within so many steps of it, whatever those cost.

    It is nine times as quick as a `flood`. A set of cells is an integer with a bit for each, so a
    shift moves the whole frontier by one step.
    """
    return _reachable(_frozen(costs), start, most_steps).copy()


@lru_cache(_ANSWERS_KEPT)
def _reachable(grid: _FrozenCosts, start: Cell, most_steps: int) -> NDArray[np.bool_]:
    costs = _thawed(grid)
    width, height = costs.shape
    column = height + 1  # a closed cell at its foot stops a step from wrapping round
    board = np.zeros((width, column), bool)
    board[:, :height] = costs
    ground = int.from_bytes(np.packbits(board, bitorder="little").tobytes(), "little")
    cells = 1 << int(start[0] * column + start[1])  # numpy's integers would overflow
    for _ in range(most_steps):
        tall = cells | cells << 1 | cells >> 1
        wider = cells | (tall | tall << column | tall >> column) & ground
        if wider == cells:
            break
        cells = wider
    packed = np.frombuffer(cells.to_bytes(board.size // 8 + 1, "little"), np.uint8)
    found = np.unpackbits(packed, count=board.size, bitorder="little").view(bool)
    return found.reshape(board.shape)[:, :height]


def find_route(costs: Costs, start: Cell, goals: Iterable[Cell]) -> list[Cell] | None:
    """Find a cheapest route to any of the goals, without `start` itself. None if there is none."""
    ends = tuple(goal for goal in goals if on_board(goal, costs.shape))
    if start in ends:
        return []
    return list(_find_route(_frozen(costs), start, ends)) or None


def route_within(
    costs: Costs, start: Cell, goals: Iterable[Cell], reach: int, avoid: Iterable[Cell] = ()
) -> list[Cell] | None:
    """Find a cheapest route within so many steps of the start, which is quick to do."""
    left, top = max(0, start[0] - reach), max(0, start[1] - reach)
    window = costs[left : start[0] + reach + 1, top : start[1] + reach + 1]
    window = without(window, [(x - left, y - top) for x, y in avoid])
    ends = [(x - left, y - top) for x, y in goals]
    route = find_route(window, (start[0] - left, start[1] - top), ends)
    return route and [(x + left, y + top) for x, y in route]


def without(costs: Costs, cells: Sequence[Cell]) -> Costs:
    """Return a grid like this one, but with these cells closed."""
    if cells:
        costs = costs.copy()
        for cell in cells:
            if on_board(cell, costs.shape):
                costs[cell] = 0
    return costs


def _frozen(costs: Costs | NDArray[np.bool_]) -> _FrozenCosts:
    return costs.astype(np.int32, copy=False).tobytes(), costs.shape


def _thawed(grid: _FrozenCosts) -> Costs:
    cells, shape = grid
    return np.frombuffer(cells, np.int32).reshape(shape)


@lru_cache(_ANSWERS_KEPT)
def _flood(grid: _FrozenCosts, sources: tuple[Cell, ...], diagonals: bool) -> Costs:
    return _spread(_thawed(grid), dict.fromkeys(sources, 0), diagonals=diagonals)


@lru_cache(_ANSWERS_KEPT)
def _cheapest_step(grid: _FrozenCosts) -> int:
    # Without a sign, one less than a closed cell's 0 is the largest number of all.
    return int((_thawed(grid).view(np.uint32) - 1).min()) + 1


@lru_cache(_ANSWERS_KEPT)
def _find_route(grid: _FrozenCosts, start: Cell, goals: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Find a cheapest route, which is empty if there is none."""
    costs = _thawed(grid)
    ends = {goal: costs.item(goal) for goal in goals if costs.item(goal)}
    if not ends:
        return ()
    cheapest = _cheapest_step(grid)
    if len(ends) == 1:
        line = straight_line(start, *ends)
        if all(costs.item(cell) == cheapest for cell in line[:-1]):
            return tuple(line)

    costs = costs.copy()
    costs[start] = cheapest  # it may be closed
    # Spreading backwards from the goals, each cell's figure includes the cost of entering it.
    # With a guess just under the cheapest step, the search ends only when it has every tie.
    # One cell of a memoryview is read in half the time that numpy takes.
    left = _spread(costs, ends, as_far_as=start, guess=cheapest - 1).data
    if left[start] == UNREACHABLE:
        return ()

    aim_x = sum(x for x, _ in ends) / len(ends)
    aim_y = sum(y for _, y in ends) / len(ends)

    def bent(cell: Cell) -> float:
        # Diagonals cost no more, so many routes tie. The straightest looks the most natural.
        return (cell[0] - aim_x) ** 2 + (cell[1] - aim_y) ** 2

    route, here, size = [], start, costs.shape
    while here not in ends:
        price = left[here] - costs.item(here)
        ties = [cell for cell in neighbours(here, size) if left[cell] == price]
        here = min(ties, key=bent) if len(ties) > 1 else ties[0]
        route.append(here)
    return tuple(route)


def _spread(
    costs: Costs,
    starts: Mapping[Cell, int],
    as_far_as: Cell | None = None,
    guess: int = 0,
    *,
    diagonals: bool = True,
) -> Costs:
    """Spread costs from the starts. With `as_far_as` it is A*, guessing `guess` for each step."""
    width, height = costs.shape
    # Rounded up, with closed cells, so that a few searchers serve grids of every size.
    grid, graph, search = _searcher((width | 7, height | 7), diagonals, get_ident())
    grid[:] = 0
    grid[:width, :height] = costs
    distance = search.distance
    distance[:] = UNREACHABLE
    for cell, cost in starts.items():
        distance[cell] = cost
    search.rebuild_frontier()
    graph.set_heuristic(cardinal=guess, diagonal=guess)
    search.resolve(as_far_as)
    return distance[:width, :height].copy()


@lru_cache(maxsize=128)
def _searcher(
    shape: tuple[int, ...], diagonals: bool, thread: int
) -> tuple[Costs, "SimpleGraph", "Pathfinder"]:
    """Keep each thread's `Pathfinder`, which is slow to set up. `dijkstra2d` leaks 4 kB a call."""
    import tcod.path  # slow to import, and a command may never look for a route

    grid = np.zeros(shape, np.int32)
    graph = tcod.path.SimpleGraph(cost=grid, cardinal=1, diagonal=int(diagonals))
    return grid, graph, tcod.path.Pathfinder(graph)
