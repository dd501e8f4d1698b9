"""A member as it would be after some orders. Each order's preview moves it on."""

from collections.abc import Callable, Mapping, Sequence

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.world.chart import Chart
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.tuning import Potion
from jurassic_potions.island.world.unit_views import MemberView


class NoWayError(Exception):
    """An order's preview has found no route."""


class Traveller:
    """A stand-in for a member, who knows only the view and takes it that nobody else moves."""

    def __init__(
        self,
        member: MemberView,
        chart: Chart,
        party: Mapping[str, MemberView],
        whereabouts: Callable[[str], Cell | None],
        stuck: Sequence[Cell],
        potions: Mapping[str, Potion],
        baits: Mapping[Cell, str],
    ) -> None:
        self.member, self.kind, self.chart, self.party = member, member.tuning, chart, party
        self.whereabouts, self.potions, self.baits = whereabouts, potions, baits
        self._stuck = stuck
        self.at, self.fuel = member.at, member.fuel
        self.cargo, self.load = member.cargo, member.load
        self.steps_home: int | None = None
        self.next_order: Order | None = None  # the one after that which is being previewed
        if member.work:
            self.chart = chart.with_work_done(member.kind, [member.at])
        self.begin()

    def begin(self, under_way: Sequence[Cell] = ()) -> None:
        """Start on the next order, for which the member may have a route already."""
        self.route: list[Cell] = []
        self.fuel_in_hold = self.load if self.cargo is Cargo.FUEL else 0
        self._under_way = under_way

    def go(self, goals: Sequence[Cell], *, or_as_near: bool = False) -> None:
        """Add the way to the nearest of these cells to this order's route."""
        if self._under_way and not self.route and self._under_way[-1] in goals:
            self.route += self._under_way
            return
        start = self.route[-1] if self.route else self.at
        leg = self.chart.route_round(self.kind.key, start, goals, self._stuck)
        if leg is None and not (or_as_near and self._under_way):
            raise NoWayError
        self.route += self._under_way if leg is None else leg

    def arrive(self) -> None:
        """Finish this order. The next finds the roads and bridges that it has made."""
        self.at = self.route[-1] if self.route else self.at
        if self.kind.reshapes:
            self.chart = self.chart.with_work_done(self.kind.key, self.route)

    def beside(self, name: str | None) -> list[Cell]:
        at = self.whereabouts(name or "")
        return around(at) if at else []

    def carry(self, cargo: Cargo | None, load: int) -> None:
        self.cargo, self.load = (cargo, load) if load > 0 else (None, 0)
