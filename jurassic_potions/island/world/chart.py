"""The island as the player knows it, and the routes that can be planned on that (I9, I13)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import cached_property, lru_cache

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance, size_of
from jurassic_potions.engine.routes import (
    UNREACHABLE,
    Costs,
    costs_of,
    find_route,
    flood,
    reachable,
    route_within,
    without,
)
from jurassic_potions.island.world.geometry import STEPS, gap_squared, gaps_squared, groups_of
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.terrain import FLAT, OCEAN, UNKNOWN

DEAREST_STEP = 20_000  # ticks; with this cap, no route on the largest board overflows 32 bits

_ROUTES_KEPT = 64
_LARGE_BOARD = 2500  # cells
_MARGIN = 4  # cells


class Passable(IntEnum):
    """The cells that a route may use. Each choice allows all that the one before it does."""

    KNOWN = auto()  # those known to be open
    OPEN = auto()  # and the unknown ones, taken for flat
    WORKABLE = auto()  # and those that this kind can clear or bridge
    WORKED = auto()  # the same, as if that work were done already


def entry_ticks(kind: Kind, ground: Passable) -> dict[str, int]:
    """Return how long it takes a kind to enter each terrain that it may use."""
    table = dict(kind.speed.ticks)
    for raw, made in kind.reshapes.items():
        table.pop(raw, None)
        if ground is Passable.WORKABLE and made in table:
            table[raw] = max(table[made], ticks(kind.work_seconds))
        elif ground is Passable.WORKED and made in table:
            table[raw] = table[made]
    if ground is not Passable.KNOWN and table:
        # A kind that cannot cross flat ground may still hope for the terrain that it can cross.
        table[UNKNOWN] = table.get(FLAT, max(table.values()))
    return {symbol: min(cost, DEAREST_STEP) for symbol, cost in table.items()}


@lru_cache(maxsize=4096)
def _sides_of(patch: str, passable: str) -> list[set[Cell]]:
    """Group the open steps from the middle of three rows of three cells by which join up."""
    return groups_of(tuple((dx, dy) for dx, dy in STEPS if patch[3 * dy + dx + 4] in passable))


class Chart:
    """A map and the routes on it. It never changes: when more is known, there is a new chart."""

    def __init__(
        self, rows: Sequence[str], docks: Sequence[Cell], kinds: Mapping[str, Kind]
    ) -> None:
        self.rows = tuple(rows)
        self.size = size_of(rows)
        self.docks = tuple(docks)
        self._kinds = kinds
        self._costs: dict[tuple[str, Passable], Costs] = {}
        self._routes: dict[object, list[Cell] | None] = {}
        self._steps_home: dict[str, Costs] = {}
        self._tables: dict[tuple[str, Passable], dict[str, int]] = {}
        self._last_variant: Chart | None = None

    def with_news(self, rows: Sequence[str], cells: Iterable[Cell]) -> "Chart":
        """Make the next chart, which differs in these cells. It keeps the costs that still hold."""
        chart = Chart(rows, self.docks, self._kinds)
        chart._tables = self._tables
        changes = {(self.terrain(cell), chart.terrain(cell)) for cell in cells}
        for key, costs in self._costs.items():
            ticks_for = self._entry_ticks(*key).get
            if all(ticks_for(was) == ticks_for(now) for was, now in changes):
                chart._costs[key] = costs
        return chart

    def with_work_done(self, kind: str, cells: Iterable[Cell]) -> "Chart":
        """Make the chart as it will be once a kind has cleared or bridged these cells."""
        made = self._kinds[kind].reshapes
        work = (cell for cell in cells if self.terrain(cell) in made)
        return self.with_terrain({cell: made[self.terrain(cell)] for cell in work})

    def with_terrain(self, symbols: Mapping[Cell, str]) -> "Chart":
        """Make the chart as it would be with other terrain on some cells."""
        if not symbols:
            return self
        rows = list(self.rows)
        for (x, y), symbol in symbols.items():
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        if not (self._last_variant and self._last_variant.rows == tuple(rows)):
            self._last_variant = Chart(rows, self.docks, self._kinds)
        return self._last_variant

    def terrain(self, cell: Cell) -> str:
        (x, y), (width, height) = cell, self.size
        return self.rows[y][x] if 0 <= x < width and 0 <= y < height else OCEAN

    def costs(self, kind: str, ground: Passable = Passable.OPEN) -> Costs:
        if (kind, ground) not in self._costs:
            if ground > Passable.OPEN and not self._kinds[kind].reshapes:
                costs = self.costs(kind)  # it does no work, so one grid serves for three
            else:
                costs = costs_of(self.rows, self._entry_ticks(kind, ground))
            self._costs[kind, ground] = costs
        return self._costs[kind, ground]

    def _entry_ticks(self, kind: str, ground: Passable) -> dict[str, int]:
        if (kind, ground) not in self._tables:
            self._tables[kind, ground] = entry_ticks(self._kinds[kind], ground)
        return self._tables[kind, ground]

    def admits(self, kind: str, cell: Cell, ground: Passable = Passable.OPEN) -> bool:
        return self.terrain(cell) in self._entry_ticks(kind, ground)

    def sides(self, kind: str, cell: Cell) -> list[frozenset[Cell]]:
        """List the open cells round a cell, in groups that touch each other only through it."""
        (x, y), (groups,) = cell, self._sides(kind, [cell])
        return [frozenset((x + dx, y + dy) for dx, dy in group) for group in groups]

    def is_narrow(self, kind: str, cell: Cell) -> bool:
        """Tell whether somebody who stood on a cell would shut the way through it."""
        return self.first_narrow(kind, [cell]) is not None

    def first_narrow(self, kind: str, cells: Iterable[Cell]) -> int | None:
        """Count how many of these cells come before the first that is narrow, if any is."""
        for n, sides in enumerate(self._sides(kind, cells)):
            if len(sides) > 1:
                return n
        return None

    def _sides(self, kind: str, cells: Iterable[Cell]) -> Iterator[list[set[Cell]]]:
        rows, passable = self._rows_in_ocean, "".join(self._entry_ticks(kind, Passable.OPEN))
        for x, y in cells:
            patch = rows[y][x : x + 3] + rows[y + 1][x : x + 3] + rows[y + 2][x : x + 3]
            yield _sides_of(patch, passable)

    @cached_property
    def _rows_in_ocean(self) -> list[str]:
        """Return the rows with one more cell of ocean on every side."""
        ocean = OCEAN * self.size[0]
        return [OCEAN + row + OCEAN for row in (ocean, *self.rows, ocean)]

    def needs_work(self, kind: str, cell: Cell) -> bool:
        return self.terrain(cell) in self._kinds[kind].reshapes

    def ticks_along(self, kind: str, route: Iterable[Cell]) -> int:
        return sum(map(self.costs(kind, Passable.WORKABLE).item, route))

    def route(
        self, kind: str, start: Cell, goals: Sequence[Cell], avoid: Sequence[Cell] = ()
    ) -> list[Cell] | None:
        """Find a quickest route to any of the goals that keeps off the cells to avoid."""
        # An order's check, its first step and the window's preview all ask the same question.
        question = (kind, start, tuple(goals), tuple(avoid))
        if question not in self._routes:
            if len(self._routes) == _ROUTES_KEPT:
                del self._routes[next(iter(self._routes))]
            plan = self._route_with_work if self._kinds[kind].reshapes else self._quickest
            self._routes[question] = plan(kind, start, goals, avoid)
        found = self._routes[question]
        return None if found is None else list(found)

    def _quickest(
        self, kind: str, start: Cell, goals: Sequence[Cell], avoid: Sequence[Cell]
    ) -> list[Cell] | None:
        """Find a quickest route as if all work were done, straight through whatever needs it."""
        costs = without(self.costs(kind, Passable.WORKED), avoid)
        return self._route_nearby(kind, costs, start, goals) or find_route(costs, start, goals)

    def _route_nearby(
        self, kind: str, costs: Costs, start: Cell, goals: Sequence[Cell]
    ) -> list[Cell] | None:
        """Search the surroundings of a start on a large board, for a quickest route only."""
        if costs.size < _LARGE_BOARD or not goals:
            return None
        span = max(distance(start, goal) for goal in goals)
        cheapest = min(self._entry_ticks(kind, Passable.WORKED).values(), default=0)
        for reach in (span + _MARGIN, 3 * (span + _MARGIN)):
            route = route_within(costs, start, goals, reach)
            # Any other route has to go out of the square and come back.
            if route and sum(map(costs.item, route)) <= (2 * reach - span) * cheapest:
                return route
        return None

    def route_round(
        self,
        kind: str,
        start: Cell,
        goals: Sequence[Cell],
        stuck: Sequence[Cell],
        avoid: Sequence[Cell] = (),
    ) -> list[Cell] | None:
        """Find a route round the units that cannot give way or, failing that, up to them."""
        route = self.route(kind, start, goals, avoid)
        if route and any(cell in stuck for cell in route):
            # A goal that is taken is no reason to run into the others.
            others = [cell for cell in stuck if [cell] != list(goals)]
            return self.route(kind, start, goals, [*others, *avoid]) or route
        return route

    def _route_with_work(
        self, kind: str, start: Cell, goals: Sequence[Cell], avoid: Sequence[Cell]
    ) -> list[Cell] | None:
        """Find a route that does not turn off into the unknown in the hope of saving work (I13)."""
        straight = self._quickest(kind, start, goals, avoid)
        if not straight or not (work := [cell for cell in straight if self.needs_work(kind, cell)]):
            return straight
        # Of the unknown it may use what lies straight ahead, or nearer the end than the work does.
        end = straight[-1]
        allowed = gaps_squared(end, self.size) < gap_squared(work[-1], end)
        allowed |= self.costs(kind, Passable.KNOWN) == self.costs(kind, Passable.OPEN)
        for cell in straight:
            allowed[cell] = True
        costs = without(self.costs(kind, Passable.WORKABLE) * allowed, avoid)
        return self._sparing_work(kind, start, find_route(costs, start, goals) or straight, avoid)

    def _sparing_work(
        self, kind: str, start: Cell, route: list[Cell], avoid: Sequence[Cell]
    ) -> list[Cell]:
        """Reroute a journey round every obstacle that has a known open way round (I13)."""
        # Who happens to stand in the way round is no reason to fell a forest.
        known = self.costs(kind, Passable.KNOWN)
        reached = reachable(known, start)
        last = max((n for n, cell in enumerate(route) if reached[cell]), default=0)
        if not any(self.needs_work(kind, cell) for cell in route[:last]):
            return route
        for closed in (avoid, ()):
            if way := find_route(without(known, closed), start, [route[last]]):
                return way + route[last + 1 :]
        return route

    def nearest_reachable(self, kind: str, start: Cell, cell: Cell, ground: Passable) -> Cell:
        """Find the cell closest to `cell` that can be reached from `start`."""
        time = flood(self.costs(kind, ground), [start])
        xs, ys = (time != UNREACHABLE).nonzero()
        gaps = (xs - cell[0]) ** 2 + (ys - cell[1]) ** 2
        best = (gaps * 2**31 + time[xs, ys]).argmin()
        return int(xs[best]), int(ys[best])

    def steps_home(self, kind: str, cell: Cell) -> int:
        """Count the steps from a cell to the base over known open ground, or give `UNREACHABLE`."""
        if kind not in self._steps_home:
            docks = [dock for dock in self.docks if self.admits(kind, dock)]
            self._steps_home[kind] = flood(self.costs(kind, Passable.KNOWN).clip(0, 1), docks)
        return self._steps_home[kind].item(cell)
