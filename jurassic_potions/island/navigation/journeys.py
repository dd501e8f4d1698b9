"""What orders will take in cells, time and fuel, worked out from the player's view alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.world.chart import Chart
from jurassic_potions.island.world.geometry import around, ring_round
from jurassic_potions.island.world.kinds import PEOPLE, THE_BASE, Cargo, Kind, State
from jurassic_potions.island.world.terrain import FOREST, RIVER
from jurassic_potions.island.world.tuning import IslandTuning

if TYPE_CHECKING:
    from jurassic_potions.island.view.island_view import IslandView, MemberView

Leg = Sequence[Cell]  # a part of a journey, as the cells at which it may end


@frozen(kw_only=True)
class Plan:
    """One order's journey, if the unknown proves flat and its target stays where it is."""

    order: Order
    route: tuple[Cell, ...]  # the cells to be entered, in turn
    end: Cell  # where the unit will then stand
    seconds: float  # clearing and bridging included
    fuel: int  # burnt on the way
    to_clear: tuple[Cell, ...]  # the forest that will become road
    to_bridge: tuple[Cell, ...]  # the river that will be bridged
    material: int  # used by those bridges
    dry_at: Cell | None  # where the fuel runs out, if it does before the end
    can_return: bool  # whether the fuel will also last back to the base; always so for a person


def obvious_need(tuning: IslandTuning, kind: Kind, fuel: int, material: int) -> Cargo:
    """Detectors for a person. For a builder, whichever it is shorter of. Otherwise fuel."""
    if kind in PEOPLE:
        return Cargo.DETECTORS
    if kind is not Kind.BUILDER or fuel < tuning.fuel_per_cell(kind):
        return Cargo.FUEL
    cannot_build = material < tuning.builder.material_per_bridge
    shorter = material * tuning.tank(kind) < fuel * tuning.most_material(kind)
    return Cargo.MATERIAL if cannot_build or shorter else Cargo.FUEL


def is_worth_the_trip(load: int, room: int, most_load: int) -> bool:
    """Whether `supply` sets out with what is aboard, and does not top it up at the base first."""
    return load > 0 and 2 * load >= min(room, most_load)


class Traveller:
    """A member as it will be after some orders: where, with what fuel and what cargo."""

    def __init__(self, view: IslandView, chart: Chart, member: MemberView) -> None:
        self._view, self._chart, self._member = view, chart, member
        self._thirst = view.tuning.fuel_per_cell(member.kind)
        self._at, self._fuel = member.at, member.fuel
        self._cargo, self._load = member.cargo, member.load
        self._steps_home = chart.steps_home(member.kind, member.at) if self._thirst else 0
        self._stuck = [it.at for it in view.party.values() if it.dry or it.holds]
        self._stuck += [it.at for it in view.dinosaurs.values() if it.state is State.HELD]
        self._worked: dict[Cell, None] = dict.fromkeys([member.at] if member.work else [])

    def follow_queue(self) -> list[Plan | None]:
        orders = self._member.orders
        under_way = self._member.route
        return [self.follow(it, under_way if n == 0 else ()) for n, it in enumerate(orders)]

    def follow(self, order: Order, under_way: tuple[Cell, ...] = ()) -> Plan | None:
        route: list[Cell] = []
        legs = self._legs(order)
        for goals in legs:
            if under_way and not route and under_way[-1] in goals:
                route += under_way
                continue
            start = route[-1] if route else self._at
            leg = self._chart.route_round(self._member.kind, start, goals, self._stuck)
            if leg is None and order.do == "hunt" and under_way:
                leg = list(under_way)  # it is getting as close as it can
            if leg is None:
                return None
            route += leg
        plan = self._travel(order, route)
        self._handle_cargo(order)
        return plan

    def _travel(self, order: Order, route: list[Cell]) -> Plan:
        chart, kind = self._chart, self._member.kind
        work = [it for it in route if chart.needs_work(kind, it) and it not in self._worked]
        self._worked |= dict.fromkeys(work)
        to_bridge = tuple(cell for cell in work if chart.terrain(cell) == RIVER)
        dry_at = None
        for cell in route:
            if self._fuel_aboard() < self._thirst and dry_at is None:
                dry_at = self._at
            self._enter(cell, refuel=dry_at is None)
        return Plan(
            order=order,
            route=tuple(route),
            end=self._at,
            seconds=chart.ticks_along(kind, route) / TICKS_PER_SECOND + (order.seconds or 0),
            fuel=len(route) * self._thirst,
            to_clear=tuple(cell for cell in work if chart.terrain(cell) == FOREST),
            to_bridge=to_bridge,
            material=len(to_bridge) * self._view.tuning.builder.material_per_bridge,
            dry_at=dry_at,
            can_return=dry_at is None and self._fuel_aboard() >= self._steps_home * self._thirst,
        )

    def _fuel_aboard(self) -> int:
        return self._fuel + (self._load if self._cargo is Cargo.FUEL else 0)

    def _enter(self, cell: Cell, *, refuel: bool) -> None:
        self._at = cell
        if not self._thirst:
            return
        self._fuel -= self._thirst
        if refuel and cell in self._chart.docks:
            self._fuel = self._member.tank
        # The way that it came is a way back too, even where that is not on the chart yet.
        charted = self._chart.steps_home(self._member.kind, cell)
        self._steps_home = min(charted, self._steps_home + 1)

    def _legs(self, order: Order) -> list[Leg]:
        docks, target = self._chart.docks, order.target
        if order.to is not None:
            return [[order.to]]
        if order.do == "load" or target == THE_BASE:
            return [docks]
        if target is None:
            return []
        if order.do == "haul":
            return self._haul(target)
        if order.do == "supply" and target in self._view.party and self._must_fetch(order, target):
            return [docks, self._beside(target)]
        return [self._beside(target, or_its_holders=order.do == "collect")]

    def _haul(self, dinosaur: str) -> list[Leg]:
        docks = self._chart.docks
        if dinosaur in self._member.aboard:
            return [docks]
        has_room = self._cargo is None or (
            self._cargo is Cargo.DINOSAURS and self._load < self._most(Cargo.DINOSAURS)
        )
        fetch = [self._beside(dinosaur, or_its_holders=True), docks]
        return fetch if has_room else [docks, *fetch]

    def _must_fetch(self, order: Order, target: str) -> bool:
        cargo = order.cargo or self._view.needs(target)
        if self._cargo is None or self._cargo != cargo:
            return True
        room = self._room_in(self._view.party[target])
        return not is_worth_the_trip(self._load, room, order.amount or self._most(self._cargo))

    def _beside(self, name: str, *, or_its_holders: bool = False) -> Leg:
        at = self._view.whereabouts(name)
        if at is None:
            return []
        holders = [it.at for it in self._view.party.values() if it.holds == name]
        return ring_round([at, *holders]) if or_its_holders else around(at)

    def _most(self, cargo: Cargo) -> int:
        return self._view.tuning.most_cargo(cargo)

    def _room_in(self, member: MemberView) -> int:
        if self._cargo is Cargo.FUEL:
            return member.tank - member.fuel
        if self._cargo is Cargo.MATERIAL:
            return member.most_material - member.material
        return member.most_detectors - member.detectors

    def _handle_cargo(self, order: Order) -> None:
        """Keep track of the cargo, which decides whether later chores go by way of the base."""
        recipient = self._view.party.get(order.target or "")
        if self._member.kind is not Kind.TRANSPORTER:
            return
        if order.do == "load" and order.cargo in tuple(Cargo):
            self._fill(Cargo(order.cargo), order.amount)
        elif order.do == "collect":
            self._cargo, self._load = Cargo.DINOSAURS, self._load + 1
        elif order.do == "haul" or order.target == THE_BASE:
            self._load = 0
        elif recipient:
            if order.do == "supply" and self._must_fetch(order, recipient.name):
                named = Cargo(order.cargo) if order.cargo in tuple(Cargo) else None
                self._fill(named or self._view.needs(recipient.name), order.amount)
            self._load = max(0, self._load - self._room_in(recipient))
        if not self._load:
            self._cargo = None

    def _fill(self, cargo: Cargo, amount: int | None) -> None:
        self._cargo, self._load = cargo, min(self._most(cargo), amount or self._most(cargo))
