"""The bot's own map: what it can drive to, where a road would go, and where it has not looked."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jurassic_potions import IslandView
from jurassic_potions.bots.island.grids import Grid, downhill, near, spread, steps, summed_nearby
from jurassic_potions.bots.measures import Cell

WORKS_ON = {"bridging": "w", "clearing": "T"}
# What a cell adds to a supply line, in cells of driving. Work is done once, and driven often.
_LINE_COSTS = {".": 2, ",": 2, "=": 2, "?": 4, "T": 10, "w": 24}
# How likely a dinosaur is on each terrain, and so how much a look at it is worth.
_HABITAT = {".": 1.0, ",": 0.5, "?": 1.0, "T": 0.1}
_STALE_SECONDS = 150  # after which ground is as worth a look as if it had never been seen
_FRESH_SECONDS = 1.5  # for which the map is not redrawn
_LOOK = 3  # cells round a spot that a visit is sure to show
_OFF_THE_TRAIL = 0.15  # what other ground is still worth once every dinosaur has been met
_TRAIL = 6  # cells round a last sighting where the dinosaur is likely to be
_FRUITLESS_SECONDS = 45  # of catchers combing a trail, after which the dinosaur is not there
_AHEAD = 4  # cells beyond the last print of a trail at which its maker is looked for
_ON_A_SIGN = 8  # times the worth of other ground, for that which a sign points to


def sightings(view: IslandView, habit: str | None = None) -> dict[str, Cell]:
    """Return where each free dinosaur is, or was last seen; or only each that has this habit."""
    free = [
        (dinosaur.name, dinosaur.at, dinosaur.tuning)
        for dinosaur in view.dinosaurs.values()
        if dinosaur.state == "free"
    ]
    free += [(mark.name, mark.at, mark.tuning) for mark in view.marks.values()]
    return {name: at for name, at, kind in free if not habit or habit in kind.traits}


def leads(view: IslandView, *, harmless: bool = False) -> list[Cell]:
    """List the places that signs point to: the middle of each call, and on from each trail."""
    width, height = len(view.rows[0]), len(view.rows)
    prints = {sign.at for sign in view.signs}
    places = []
    for sign in view.signs:
        if harmless and is_a_predators(view, sign):
            continue
        (x, y), (dx, dy) = sign.at, sign.heading
        if sign.kind == "call" or (x + dx, y + dy) not in prints:
            x, y = x + _AHEAD * dx, y + _AHEAD * dy
            places.append((min(max(x, 0), width - 1), min(max(y, 0), height - 1)))
    return places


def is_a_predators(view: IslandView, sign: Any) -> bool:
    return "preying" in view.tuning.kinds[sign.species].traits


def is_useless(view: IslandView, machine: str) -> bool:
    """Tell whether even a full tank would not take it one cell."""
    member = view.party[machine]
    return member.tank < member.tuning.fuel_per_cell


def earthworkers(view: IslandView) -> list[str]:
    """List the machines that make roads and bridges, and are not needed for the hunt itself."""
    able = [machine for machine in view.able(*WORKS_ON) if not is_useless(view, machine.name)]
    return [
        machine.name for machine in able if not (machine.can("catching") or machine.can("hauling"))
    ]


def works_on(view: IslandView, machine: str) -> str:
    """Return the terrains that a machine can open up."""
    return "".join(
        terrain for ability, terrain in WORKS_ON.items() if view.party[machine].can(ability)
    )


def drivable(view: IslandView) -> str:
    """Return the terrains that every catcher and transporter can cross as they are."""
    speeds = [machine.tuning.speed for machine in view.able("catching", "hauling")]
    rough = (
        symbol
        for symbol, name in (("T", "forest"), ("w", "river"))
        if speeds and all(getattr(speed, name) for speed in speeds)
    )
    return ".,=" + "".join(rough)


def never_seen(view: IslandView) -> int:
    aboard = sum(len(member.aboard) for member in view.party.values())
    met = len(view.dinosaurs) + len(view.marks) + aboard + len(view.delivered)
    met += len(view.rival.caged + view.rival.poached) if view.rival else 0
    return view.dinosaurs_in_all - view.dinosaurs_hidden - met


class KnownTerrain:
    """The grids that follow from the known terrain alone."""

    def __init__(self, view: IslandView) -> None:
        self.view, self.drivable = view, drivable(view)
        codes = np.frombuffer("".join(view.rows).encode(), np.uint8)
        self._codes = codes.reshape(len(view.rows), -1).T.astype(np.intp)
        self._supply_lines: dict[Cell, list[Cell]] = {}

    def by_terrain(self, values: dict[str, float] | dict[str, int]) -> Grid:
        table = np.zeros(128)
        table[[ord(symbol) for symbol in values]] = list(values.values())
        return table[self._codes]

    @cached_property
    def cells_from_base(self) -> Grid:
        """Count the steps from the base over known open ground; infinite where there is no way."""
        return spread(self.by_terrain(dict.fromkeys(self.drivable, 1)), self.view.base)

    @cached_property
    def cells_from_fuel(self) -> Grid:
        """Count the steps from the base or from a barge, whichever is nearer."""
        afloat = (self.cells_from(barge, ()) for barge in self.view.barges)
        fewest: Grid = np.min([self.cells_from_base, *afloat], axis=0)
        return fewest

    def cells_from(self, start: Cell, closed: Iterable[Cell]) -> Grid:
        """Count the steps from any cell over known open ground, without passing through some."""
        costs = self.by_terrain(dict.fromkeys(self.drivable, 1))
        for cell in closed:
            costs[cell] = 0
        return spread(costs, [start])

    @cached_property
    def room(self) -> Grid:
        """Return the share of flat ground on and round each cell."""
        return summed_nearby(self.by_terrain({".": 1}), 1) / 9

    @cached_property
    def habitat(self) -> Grid:
        return self.by_terrain(_HABITAT) - 0.6 * self._forest_guess

    @cached_property
    def _forest_guess(self) -> Grid:
        """Return, for each unknown cell, the share of forest among the known cells round it."""
        forest = summed_nearby(self.by_terrain({"T": 1}), _LOOK)
        known = summed_nearby(self.by_terrain(dict.fromkeys(".Tw^", 1)), _LOOK)
        return self.by_terrain({"?": 1}) * (forest + 1) / (known + 4)

    @cached_property
    def line_costs(self) -> Grid:
        """Return the cost of getting machines to each cell, with the tools that the party has."""
        costs = dict(_LINE_COSTS)
        for ability, terrain in WORKS_ON.items():
            if all(is_useless(self.view, machine.name) for machine in self.view.able(ability)):
                del costs[terrain]
        costs |= dict.fromkeys(self.drivable, _LINE_COSTS["."])
        return spread(self.by_terrain(costs) + 8 * self._forest_guess, self.view.base)

    def supply_line(self, cell: Cell) -> list[Cell]:
        """Find the best way from the base to a cell, through whatever can be cleared or bridged."""
        if cell not in self._supply_lines:
            self._supply_lines[cell] = downhill(self.line_costs, cell)[::-1]
        return self._supply_lines[cell]


class SearchMap:
    def __init__(self, view: IslandView) -> None:
        self.ground = KnownTerrain(view)
        self._looked_at = np.full(self.ground.habitat.shape, -float(_STALE_SECONDS))
        self._haunts: dict[str, Cell] = {}
        # For each lost dinosaur, the seconds that catchers have spent round each of its trails.
        self._combed: dict[str, dict[Cell, float]] = {}
        self._drawn_at = -_FRESH_SECONDS
        self._view = view

    def update(self, view: IslandView) -> None:
        if view is self._view and self._drawn_at >= 0:
            return
        elapsed, self._view = view.seconds - self._view.seconds, view
        for name, at in sightings(view).items():
            self._haunts.setdefault(name, at)
        self._combed = {name: self._comb(name, elapsed) for name in view.marks}
        if view.rows is not self.ground.view.rows:
            self.ground = KnownTerrain(view)
        if view.watched and view.seconds - self._drawn_at >= _FRESH_SECONDS:
            self._drawn_at = view.seconds
            watched = np.fromiter(chain.from_iterable(view.watched), np.intp)
            self._looked_at[watched[::2], watched[1::2]] = view.seconds
        if any(max(combed.values()) >= _FRUITLESS_SECONDS for combed in self._combed.values()):
            # Cells deep in rock or forest never come into sight, and would lure them back for ever.
            for catcher in view.able("catching"):
                is_shut = near(self.ground.cells_from_base, catcher.at, _LOOK + 2) == np.inf
                near(self._looked_at, catcher.at, _LOOK + 2)[is_shut] = view.seconds

    def _comb(self, lost: str, elapsed: float) -> dict[Cell, float]:
        """Count the seconds spent round a lost dinosaur's last sighting, and its haunt."""
        catchers, before = self._view.able("catching"), self._combed.get(lost, {})
        combed = {}
        for cell in (self._view.marks[lost].at, self._haunts[lost]):
            combed[cell] = before.get(cell, 0)
            if any(unit.route and steps(unit.at, cell) <= _TRAIL + _LOOK for unit in catchers):
                combed[cell] += elapsed
        return combed

    def untraced(self) -> int:
        """Count the dinosaurs that could be anywhere: never seen, or on none of their trails."""
        given_up = (min(combed.values()) >= _FRUITLESS_SECONDS for combed in self._combed.values())
        return never_seen(self._view) + sum(given_up)

    def is_open_near(self, cell: Cell, reach: int = 1, start: Cell | None = None) -> bool:
        """Tell whether machines can already drive to within so many cells of this one.

        They start from the base, unless `start` is cut off from that, as by a flood.
        """
        cells = self.ground.cells_from_base
        if start and cells[start] == np.inf:
            cells = self.ground.cells_from(start, ())
        return bool(near(cells, cell, reach).min() < np.inf)

    def cells_home(self, cell: Cell) -> float:
        return float(near(self.ground.cells_from_fuel, cell, 1).min())

    def trails(self, *, harmless: bool = False) -> list[Cell]:
        """List the places where lost dinosaurs are still likely to be."""
        marks = list(self._view.marks.values())
        marks = [mark for mark in marks if not (harmless and "preying" in mark.tuning.habits)]
        trails = [(mark.name, at) for mark in marks for at in (mark.at, self._haunts[mark.name])]
        return [at for name, at in trails if self._combed[name][at] < _FRUITLESS_SECONDS]

    def promise(
        self,
        *,
        trails: Iterable[Cell] = (),
        taken: Iterable[Cell] = (),
        within: NDArray[np.bool_] | bool = True,
    ) -> Grid:
        """Rate a look from each cell. Others are on their way to those `taken`."""
        age = np.minimum(self._view.seconds - self._looked_at, _STALE_SECONDS) / _STALE_SECONDS
        worth = age * age * self.ground.habitat * (1 if self.untraced() else _OFF_THE_TRAIL)
        for cell in trails:
            warmth = np.minimum(near(age, cell, _TRAIL) * 8, 1)
            near(worth, cell, _TRAIL)[:] += warmth * near(self.ground.habitat, cell, _TRAIL)
        for cell in leads(self._view):
            fresh = np.minimum(near(age, cell, _LOOK) * 4, 1) * near(
                self.ground.habitat, cell, _LOOK
            )
            near(worth, cell, _LOOK)[:] = np.maximum(near(worth, cell, _LOOK), _ON_A_SIGN * fresh)
        for cell in taken:
            near(worth, cell, _LOOK + 1)[:] = 0
        return summed_nearby(worth * within, _LOOK)
