"""The habit `basking`: swimming where no net can reach, and sleeping on a quiet bank (I24)."""

import math
from collections.abc import Iterator
from functools import partial

from attrs import frozen

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.tuning import Seconds, Share
from jurassic_potions.island.dinosaurs.movement import (
    follow_route,
    is_by_water,
    is_free,
    is_still,
    noticed,
    set_mood,
    stand,
    stride,
    way_to,
)
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FLAT, RIVER, ROAD, WATER
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood


@frozen(kw_only=True)
class Basking(Habit):
    key = "basking"
    only_if_wary = False
    marks_haunt = True

    shy_cells: Reach
    swim_cells: Reach
    swim_seconds: Seconds
    swim_variety: Share
    bask_seconds: Seconds
    sleep_seconds: Seconds
    dive_seconds: Seconds
    exposed: bool | None = None  # nets reach it in the water

    def figures(self) -> Iterator[Message]:
        yield say("figure.fears", n=self.shy_cells)

    def alert_distance(self, world: Island) -> int:
        return 3 * self.shy_cells // 2

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        return "ashore" if terrain in WATER and not self.exposed else None

    def would_live_at(self, world: Island, cell: Cell) -> bool:
        return is_by_water(world, cell)

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if is_still(world, dinosaur, Mood.ASLEEP) or is_still(world, dinosaur, Mood.STARTLED):
            return stand(world, dinosaur)
        if dinosaur.mood is Mood.ROAMING and (again := follow_route(world, dinosaur)):
            return again
        close = [
            member for member in near if distance(member.cell, dinosaur.cell) <= self.shy_cells
        ]
        is_driven = any(
            member.tuning.is_person and world.terrain(member.cell) == RIVER for member in close
        )
        if world.terrain(dinosaur.cell) in WATER:
            return self._swim(world, dinosaur, is_driven=is_driven)
        if is_driven:
            set_mood(world, dinosaur, Mood.CORNERED)
        elif dinosaur.mood is not Mood.BASKING:
            return self._dive(world, dinosaur)
        elif any(member.is_machine for member in close):
            set_mood(world, dinosaur, Mood.STARTLED, self.dive_seconds)
        elif not is_still(world, dinosaur, Mood.BASKING):
            set_mood(world, dinosaur, Mood.ASLEEP, self.sleep_seconds)
        return stand(world, dinosaur)

    def _dive(self, world: Island, dinosaur: Dinosaur) -> int | None:
        if not (way := way_to(world, dinosaur, lambda cell: world.terrain(cell) == RIVER)):
            return None
        if len(way) > 1:
            set_mood(world, dinosaur, Mood.ROAMING)
        else:
            seconds = dinosaur.chance.vary(self.swim_seconds, self.swim_variety)
            set_mood(world, dinosaur, Mood.SWIMMING, seconds)
            world.tell("dived", dinosaur, seen=dinosaur.watched, at=dinosaur.cell)
        return world.tick + stride(world, dinosaur, way[0])

    def _swim(self, world: Island, dinosaur: Dinosaur, *, is_driven: bool) -> int:
        if dinosaur.mood is not Mood.SWIMMING:  # it began the game here, or a flood has risen
            set_mood(world, dinosaur, Mood.SWIMMING, self.swim_seconds)
        wants_the_bank = not is_still(world, dinosaur, Mood.SWIMMING)
        comes_out = is_driven or (wants_the_bank and self._is_quiet(world, dinosaur.haunt))
        if comes_out and (again := self._come_ashore(world, dinosaur)):
            return again
        water = [cell for cell in around(dinosaur.cell) if world.terrain(cell) == RIVER]
        reach = max(self.swim_cells, distance(dinosaur.cell, dinosaur.haunt))
        home_water = [cell for cell in water if distance(cell, dinosaur.haunt) <= reach]
        if free := [cell for cell in home_water if is_free(world, dinosaur, cell)]:
            return world.tick + stride(world, dinosaur, dinosaur.chance.pick(free))
        return stand(world, dinosaur)

    def _is_quiet(self, world: Island, bank: Cell) -> bool:
        near = noticed(world, bank, self.alert_distance(world))
        return not any(
            member.is_machine and distance(member.cell, bank) <= self.shy_cells for member in near
        )

    def _come_ashore(self, world: Island, dinosaur: Dinosaur) -> int | None:
        """Step towards the haunt or the bank beside it. From other water, walk home."""
        haunt = dinosaur.haunt
        for reach in (0, 1):
            is_wanted = partial(_is_a_bank_near, world, haunt, reach)
            if way := way_to(world, dinosaur, is_wanted, through=WATER):
                if len(way) == 1:
                    set_mood(world, dinosaur, Mood.BASKING, self.bask_seconds)
                return world.tick + stride(world, dinosaur, way[0])
        if world.terrain(haunt) in WATER:  # a level has put it there, so it picks a bank
            way = way_to(world, dinosaur, partial(_is_a_bank_near, world, haunt, math.inf))
            dinosaur.haunt = way[-1] if way else haunt
        elif way := way_to(world, dinosaur, partial(_is_a_bank_near, world, haunt, 1)):
            set_mood(world, dinosaur, Mood.ROAMING)
            dinosaur.route = way
            return follow_route(world, dinosaur)
        return None


def _is_a_bank_near(world: Island, haunt: Cell, reach: float, cell: Cell) -> bool:
    return distance(cell, haunt) <= reach and world.terrain(cell) in FLAT + ROAD
