"""The abilities `clearing` and `bridging`: making roads and bridges on the way (I12, I13)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.tuning import Seconds, from_next_game
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.kinds import Amount, Capacity, Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import BRIDGE, FOREST, RIVER, ROAD
from jurassic_potions.island.world.traits import Ability, Contradiction
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Member, Work


@frozen(kw_only=True)
class Earthworks(Ability):
    event: ClassVar[str]  # for a cell that is finished

    work_seconds: Seconds

    def figures(self) -> Iterator[Message]:
        yield say("figure.work", seconds=round(self.work_seconds, 1))

    @staticmethod
    def contradictions(world: Island) -> Iterator[Contradiction]:
        for member in world.party:
            if member.work and not (
                member.at and world.terrain(member.at) in member.tuning.reshapes
            ):
                yield member, "work"

    def after_step(self, world: Island, member: Member) -> None:
        if world.terrain(member.cell) in self.reshapes:
            member.busy_until = max(member.busy_until, world.tick + ticks(self.work_seconds))
            member.work = Work(world.tick, member.busy_until)

    def before_acting(self, world: Island, member: Member) -> None:
        cell = member.cell
        if member.work and (made := self.reshapes.get(world.terrain(cell))):
            member.work = None
            fog.reshape(world, cell, made)
            world.tell(self.event, member, at=cell)

    def _work_along(self, traveller: Traveller, route: Sequence[Cell]) -> tuple[Cell, ...]:
        raw = (cell for cell in route if traveller.chart.terrain(cell) in self.reshapes)
        return tuple(dict.fromkeys(raw))


@frozen(kw_only=True)
class Clearing(Earthworks):
    key, event = "clearing", "cleared"
    reshapes: ClassVar[Mapping[str, str]] = {FOREST: ROAD}

    def preview_route(self, traveller: Traveller, route: Sequence[Cell]) -> Mapping[str, Any]:
        return {"to_clear": self._work_along(traveller, route)}


@frozen(kw_only=True)
class Bridging(Earthworks):
    key, event = "bridging", "bridged"
    reshapes: ClassVar[Mapping[str, str]] = {RIVER: BRIDGE}

    material: Capacity = from_next_game()
    material_per_bridge: Amount

    def stores(self) -> Mapping[Cargo, int]:
        return {Cargo.MATERIAL: self.material}

    def hindrance(self, world: Island, member: Member, cell: Cell) -> Message | None:
        is_short = member.material < self.material_per_bridge
        return say("waits.material") if is_short and world.chart.terrain(cell) == RIVER else None

    def after_step(self, world: Island, member: Member) -> None:
        super().after_step(world, member)
        if world.terrain(member.cell) == RIVER:
            member.material -= self.material_per_bridge

    def preview_route(self, traveller: Traveller, route: Sequence[Cell]) -> Mapping[str, Any]:
        cells = self._work_along(traveller, route)
        return {"to_bridge": cells, "material": len(cells) * self.material_per_bridge}

    def report(self, member: Member) -> Mapping[str, Any]:
        return {"material": member.material}
