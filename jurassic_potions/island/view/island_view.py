"""What the player knows of an expedition: all that the window and bots are given (T8)."""

from collections.abc import Iterable, Mapping

import numpy as np
from attrs import field, frozen
from numpy.typing import NDArray

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.routes import UNREACHABLE, flood
from jurassic_potions.engine.views import UnitView, View
from jurassic_potions.island.navigation import journeys
from jurassic_potions.island.navigation.journeys import Plan
from jurassic_potions.island.world.chart import Chart, Passable
from jurassic_potions.island.world.kinds import MACHINES, PEOPLE, Cargo, Kind, Mood, State
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.units import Work


@frozen(kw_only=True)
class MemberView(UnitView):
    """A person or a machine of the party. Its `waiting` tells the whole chain of causes."""

    kind: Kind  # a string too: "catcher"
    fuel: int  # in the tank; 0 for a person
    tank: int  # what the tank holds when full; 0 for a person
    dry: bool  # it cannot move for lack of fuel
    material: int  # a builder's own, for bridges
    most_material: int
    detectors: int  # those that a person carries
    most_detectors: int
    cargo: Cargo | None  # what a transporter carries: "fuel", "material", "detectors", "dinosaurs"
    load: int  # how much of it
    most_load: int  # how much of that cargo would fill it; 0 when empty
    aboard: tuple[str, ...]  # the names of the dinosaurs that it carries
    holds: str | None  # the name of the dinosaur that a catcher holds
    work: Work | None  # the road or bridge that it is making, with `started_at` and `ends_at` ticks
    route: tuple[Cell, ...]  # the cells that it means to enter next

    @property
    def is_person(self) -> bool:
        return self.kind in PEOPLE

    @property
    def is_machine(self) -> bool:
        return self.kind in MACHINES

    @property
    def idle(self) -> bool:
        """It has no orders, and is neither at work nor holding a dinosaur."""
        return not (self.orders or self.work or self.holds)


@frozen(kw_only=True)
class DinosaurView(UnitView):
    """A dinosaur that is being watched."""

    kind: Kind  # "tyrannosaur" or "brontosaur"
    state: State  # "free" or "held"
    # "grazing", "drinking", "roaming", "roaring", "chasing", "fleeing", "cornered" or "resting"
    mood: Mood


@frozen(kw_only=True)
class Mark:
    """Where a dinosaur that is now out of sight was last seen."""

    name: str
    kind: Kind
    at: Cell
    tick: int  # when it was lost


@frozen(kw_only=True)
class IslandView(View):
    """`rows` is the terrain as it is known, with `?` for the unknown."""

    name: str  # the level's; empty for a generated island
    seed: int
    tuning: IslandTuning  # the numbers in force, under the names of the tuning file
    time_limit: int  # the tick at which time is up
    watched: frozenset[Cell]  # the cells in sight now
    party: Mapping[str, MemberView]  # the living, by name
    dinosaurs: Mapping[str, DinosaurView]  # those being watched, by name
    marks: Mapping[str, Mark]  # those that were seen and are free but out of sight, by name
    detectors: tuple[Cell, ...]  # where detectors lie
    base: tuple[Cell, ...]  # the base's cells
    spare_detectors: int  # in stock at the base
    dinosaurs_in_all: int  # on the island at the start
    delivered: tuple[Kind, ...]  # the kinds of those at the base, in the order they came
    people_lost: int
    hopeless: bool  # the game can no longer be won
    _chart: Chart = field(eq=False, repr=False)

    @property
    def seconds_left(self) -> float:
        return max(0, self.time_limit - self.tick) / TICKS_PER_SECOND

    @property
    def docks(self) -> tuple[Cell, ...]:
        """The cells beside the base, where tanks are filled and cargo is loaded."""
        return self._chart.docks

    def terrain(self, cell: Cell) -> str:
        """A cell's symbol in `rows`. Off the board is ocean."""
        return self._chart.terrain(cell)

    def of_kind(self, *kinds: str) -> list[MemberView]:
        return [member for member in self.party.values() if member.kind in kinds]

    def whereabouts(self, name: str) -> Cell | None:
        """Where a member or a dinosaur is, or was last seen."""
        found = self.party.get(name) or self.dinosaurs.get(name) or self.marks.get(name)
        return found.at if found else None

    def needs(self, unit: str) -> Cargo:
        """What `supply` brings a member when the order names no cargo."""
        member = self.party[unit]
        return journeys.obvious_need(self.tuning, member.kind, member.fuel, member.material)

    def preview(self, unit: str, order: Order, queued: bool = False) -> Plan | None:
        """What an order would take, given now or `queued` behind the rest. None if no route."""
        traveller = journeys.Traveller(self, self._chart, self.party[unit])
        if queued:
            traveller.follow_queue()
        return traveller.follow(order)

    def plan(self, unit: str) -> list[Plan | None]:
        """What each of a member's orders will take, in turn. None for one that has no route."""
        return journeys.Traveller(self, self._chart, self.party[unit]).follow_queue()

    def nearest_reachable(self, unit: str, cell: Cell) -> Cell:
        """The cell itself if a member may get there, or else the closest that it may.

        A `move` to a cell that is known to be closed is refused, so aim a click through this.
        """
        member = self.party[unit]
        return self._chart.nearest_reachable(member.kind, member.at, cell, Passable.WORKABLE)

    def travel_seconds(
        self, kind: str, starts: Iterable[Cell], *, known_only: bool = False
    ) -> NDArray[np.float64]:
        """How long a kind needs to reach each cell from the nearest start, as `grid[x, y]`.

        It counts no clearing or bridging, and is infinite where there is no way. The unknown is
        taken for flat, or with `known_only` for closed.
        """
        costs = self._chart.costs(kind, Passable.KNOWN if known_only else Passable.OPEN)
        time = flood(costs, [cell for cell in starts if on_board(cell, costs.shape)])
        return np.where(time == UNREACHABLE, np.inf, time / TICKS_PER_SECOND)
