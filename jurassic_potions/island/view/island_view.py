"""What the player knows of an expedition: all that the window and bots are given (T8)."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from attrs import evolve, field, frozen
from numpy.typing import NDArray

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.routes import UNREACHABLE, flood
from jurassic_potions.engine.views import UnitView, View
from jurassic_potions.island.abilities.ambushing import centre_of
from jurassic_potions.island.abilities.supplying import obvious_need
from jurassic_potions.island.rumours import FindView
from jurassic_potions.island.troubles import Alert
from jurassic_potions.island.view import previews
from jurassic_potions.island.view.encounters import BeastView, RivalView
from jurassic_potions.island.view.previews import Plan
from jurassic_potions.island.view.score import Score
from jurassic_potions.island.view.throws import Throw, preview_throw
from jurassic_potions.island.world.chart import Chart, Passable
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.level import Shape, TwistKind
from jurassic_potions.island.world.terrain import FLAT
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.island.world.unit_views import DinosaurView, Mark, MemberView
from jurassic_potions.island.world.units import RIVAL, Cloud, Sign, State


@frozen(kw_only=True)
class TwistView:
    """A turn of events that has been announced."""

    kind: TwistKind  # "film_crew", "flood", "lava" or "nightfall"
    phase: Phase  # "coming", "under_way" or "over"
    cells: tuple[Cell, ...]  # where the crew lands, or what the water or the lava is to cover
    drowned_bridges: tuple[Cell, ...]  # those on the chart that are under a flood now
    begins_at: int  # a tick
    ends_at: int


@frozen(kw_only=True)
class IslandView(View):
    """The player's view of an island. `rows` is the known terrain, with `?` for the unknown."""

    name: str  # the level's; empty for a generated island
    shape: Shape  # such as "classic" or "marsh"
    seed: int
    tuning: IslandTuning  # the numbers in force, under the names of the tuning file
    time_limit: int  # the tick at which time is up
    watched: frozenset[Cell]  # the cells in sight now
    party: Mapping[str, MemberView]  # the living, by name
    dinosaurs: Mapping[str, DinosaurView]  # those being watched, by name
    marks: Mapping[str, Mark]  # those that were seen and are free but out of sight, by name
    wallows: Mapping[str, Cell]  # the bank on which each basker sleeps, once it has been sighted
    detectors: tuple[Cell, ...]  # where detectors lie
    baits: Mapping[Cell, str]  # where an ambush pays: each "lure", "detector" and "wallow"
    base: tuple[Cell, ...]  # the base's cells
    barges: tuple[Cell, ...]  # the cells of ocean where one lies, and serves as the base does
    spare_detectors: int  # in stock at the base
    dinosaurs_in_all: int  # on the island at the start, and spawned since
    delivered: tuple[str, ...]  # the kinds of those at the base, in the order they came
    people_lost: int
    hopeless: bool  # the game can no longer be won
    twist: TwistView | None  # the one that was last announced, if any
    filmers: Mapping[str, UnitView]  # those of the film crew that are being watched
    clouds: tuple[Cloud, ...]  # where potions are at work, each with `potion`, `at` and `until`
    dinosaurs_hidden: int  # those that will come out only when the twist begins
    score: Score | None  # None if the level keeps none
    signs: tuple[Sign, ...]  # the tracks, broken trees and calls that are known, oldest first
    finds: tuple[FindView, ...]  # those that are on the chart, or that the survey told of
    alerts: tuple[Alert, ...]  # the most pressing first
    rival: RivalView | None  # None if he does not land on this island
    beasts: tuple[BeastView, ...]  # the great ones among the dinosaurs, seen or not
    _chart: Chart = field(eq=False, repr=False)
    _drowned: Mapping[Cell, str] = field(eq=False, repr=False)
    _fern_beds: tuple[Cell, ...] = field(eq=False, repr=False)

    @property
    def ferns(self) -> frozenset[Cell]:
        """Return the charted cells of flat ground that have ferns on them."""
        return _ferns_on(self.rows, self._fern_beds)

    @property
    def seconds_left(self) -> float:
        return max(0, self.time_limit - self.tick) / TICKS_PER_SECOND

    @property
    def docks(self) -> tuple[Cell, ...]:
        """List the cells beside the base or a barge, where tanks are filled and cargo is loaded."""
        return self._chart.docks

    def terrain(self, cell: Cell) -> str:
        """Return a cell's symbol in `rows`. Off the board is ocean."""
        return self._chart.terrain(cell)

    def of_kind(self, *kinds: str) -> list[MemberView]:
        return [member for member in self.party.values() if member.kind in kinds]

    def able(self, *abilities: str) -> list[MemberView]:
        """List the members who have any of these abilities, whatever their kinds are called."""
        return [
            member
            for member in self.party.values()
            if not member.tuning.traits.keys().isdisjoint(abilities)
        ]

    def whereabouts(self, name: str) -> Cell | None:
        """Return where a member, a dinosaur or the rival is, or was last seen."""
        if self.rival and name == RIVAL:
            return self.rival.last_seen
        found = self.party.get(name) or self.dinosaurs.get(name) or self.marks.get(name)
        return found.at if found else None

    def needs(self, unit: str) -> Cargo:
        """Return what `supply` brings a member when the order names no cargo."""
        return obvious_need(self.party[unit])

    def preview(self, unit: str, order: Order, queued: bool = False) -> Plan | None:
        """Preview an order, given now or `queued` behind the rest. None if it has no route."""
        traveller = self._traveller(unit)
        if queued:
            previews.follow_queue(traveller, then=order)
        return previews.follow(traveller, order)

    def plan(self, unit: str) -> list[Plan | None]:
        """Preview each of a member's orders in turn, with None for one that has no route."""
        return previews.follow_queue(self._traveller(unit))

    def throw(self, unit: str, order: Order) -> Throw | None:
        """Preview a `use` order that is given now. None if it has no way, aim or bottle."""
        member, plan = self.party[unit], self.preview(unit, order)
        aim = self.whereabouts(order.target) if order.target else order.to or member.at
        if not (plan and aim and order.potion and order.potion in member.potions):
            return None
        lands_at = max(self.tick, member.arrives_at) + ticks(plan.seconds)
        party = {**self.party, unit: evolve(member, at=plan.end, orders=())}
        units: list[MemberView | DinosaurView] = [*party.values(), *self.dinosaurs.values()]
        return preview_throw(self.tuning.potions[order.potion], aim, self.tick, lands_at, units)

    def ambush_centre(self, cell: Cell) -> Cell:
        """Return the cell round which an `ambush` is laid: bait that is close by, or this one."""
        return centre_of(cell, self.baits)

    def opens_later(self, unit: str, cell: Cell) -> bool:
        """Tell whether only a flood keeps a member from a cell, so that an order would wait."""
        question = self.party[unit].kind, self.party[unit].at, [cell]
        if not self._drowned or self._chart.route(*question) is not None:
            return False
        return self._chart.with_terrain(self._drowned).route(*question) is not None

    def _traveller(self, unit: str) -> Traveller:
        stuck = [member.at for member in self.party.values() if member.dry or member.holds]
        stuck += [
            dinosaur.at for dinosaur in self.dinosaurs.values() if dinosaur.state is State.HELD
        ]
        return Traveller(
            self.party[unit],
            self._chart,
            self.party,
            self.whereabouts,
            stuck,
            self.tuning.potions,
            self.baits,
        )

    def nearest_reachable(self, unit: str, cell: Cell) -> Cell:
        """Return the cell itself if a member may get there, or else the closest that it may.

        A `move` to a cell that is known to be closed is refused, so aim a click through this.
        """
        member = self.party[unit]
        return self._chart.nearest_reachable(member.kind, member.at, cell, Passable.WORKABLE)

    def travel_seconds(
        self, kind: str, starts: Iterable[Cell], *, known_only: bool = False
    ) -> NDArray[np.float64]:
        """Return how long a kind needs to reach each cell from the nearest start, as `grid[x, y]`.

        It counts no clearing or bridging, and is infinite where there is no way. The unknown is
        taken for flat, or with `known_only` for closed.
        """
        costs = self._chart.costs(kind, Passable.KNOWN if known_only else Passable.OPEN)
        time = flood(costs, [cell for cell in starts if on_board(cell, costs.shape)])
        return np.where(time == UNREACHABLE, np.inf, time / TICKS_PER_SECOND)


@lru_cache(maxsize=1)  # the window repaints when this is another object than before
def _ferns_on(rows: tuple[str, ...], beds: tuple[Cell, ...]) -> frozenset[Cell]:
    return frozenset((x, y) for x, y in beds if rows[y][x] == FLAT)
