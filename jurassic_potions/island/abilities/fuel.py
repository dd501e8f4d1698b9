"""The ability `fuel`: a tank that driving drains, and that is filled beside the base (I10)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.tuning import from_next_game
from jurassic_potions.island.world.kinds import Amount, Capacity, Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Member


@frozen(kw_only=True)
class Fuel(Ability):
    key = "fuel"

    tank: Capacity = from_next_game()
    fuel_per_cell: Amount

    def stores(self) -> Mapping[Cargo, int]:
        return {Cargo.FUEL: self.tank}

    def figures(self) -> Iterator[Message]:
        yield say("figure.tank", n=self.tank)

    def after_step(self, world: Island, member: Member) -> None:
        from_tank = min(self.fuel_per_cell, member.fuel)
        member.fuel -= from_tank
        if from_tank < self.fuel_per_cell:
            member.take_out(self.fuel_per_cell - from_tank)
        if member.cell in world.docks:
            member.fuel = self.tank
        if world.is_dry(member):
            world.tell("dry", member, at=member.cell)

    def preview_route(self, traveller: Traveller, route: Sequence[Cell]) -> Mapping[str, Any]:
        if not self.fuel_per_cell:
            return {}
        chart, here, dry_at = traveller.chart, traveller.at, None
        steps_home = traveller.steps_home or chart.steps_home(traveller.kind.key, here)
        for cell in route:
            if dry_at is None and traveller.fuel + traveller.fuel_in_hold < self.fuel_per_cell:
                dry_at = here
            here = cell
            is_filled = dry_at is None and cell in chart.docks
            traveller.fuel = self.tank if is_filled else traveller.fuel - self.fuel_per_cell
            # The way that it came is a way back too, even where that is not on the chart yet.
            steps_home = min(chart.steps_home(traveller.kind.key, cell), steps_home + 1)
        traveller.steps_home = steps_home
        left = traveller.fuel + traveller.fuel_in_hold
        return {
            "fuel": len(route) * self.fuel_per_cell,
            "dry_at": dry_at,
            "can_return": dry_at is None and left >= steps_home * self.fuel_per_cell,
        }

    def report(self, member: Member) -> Mapping[str, Any]:
        return {"fuel": member.fuel}
