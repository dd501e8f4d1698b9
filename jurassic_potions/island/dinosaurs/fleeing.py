"""The habit `fleeing`: straight dashes away from machines, until cornered or worn out (I16)."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.clock import NEVER, ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.schema import Between
from jurassic_potions.files.tuning import Seconds, Share
from jurassic_potions.island.dinosaurs.movement import (
    is_free,
    set_mood,
    stride,
    ticks_to_take,
    tire,
)
from jurassic_potions.island.world.geometry import STEPS, are_opposite, gap_squared
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood


@frozen(kw_only=True)
class Fleeing(Habit):
    key = "fleeing"
    can_foresee = True

    machine_sense: Reach
    fright_seconds: Seconds
    dither_seconds: Seconds
    run_seconds: Seconds
    cover_liking: Annotated[float, Between(0, 100)]
    dash_cells: Annotated[int, Between(1, 20)]
    dash_variety: Share

    def figures(self) -> Iterator[Message]:
        yield say("figure.fears", n=self.machine_sense)
        yield say("figure.runs", seconds=round(self.run_seconds, 1))

    def alert_distance(self, world: Island) -> int:
        return 3 * self.machine_sense // 2  # as far as the corner of the square that it senses

    def quiet_ticks(self, world: Island, dinosaur: Dinosaur) -> int:
        here, soonest = dinosaur.cell, NEVER
        for member in world.party:
            if member.at and member.is_machine:
                steps = distance(here, member.at) - self.machine_sense
                soonest = min(soonest, ticks_to_take(world, member, steps))
        return soonest

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        # Counted in steps, as a round range would let a catcher creep up along a diagonal.
        machines = [member.cell for member in near if member.is_machine]
        sensed = [cell for cell in machines if distance(dinosaur.cell, cell) <= self.machine_sense]
        if sensed:
            dinosaur.threats = sensed
            dinosaur.afraid_until = world.tick + ticks(self.fright_seconds)
        elif world.tick >= dinosaur.afraid_until or not dinosaur.threats:
            return None
        cell = None if self._dithers(world, dinosaur, sensed) else self._escape(world, dinosaur)
        if cell is None:
            if dinosaur.mood is not Mood.CORNERED:
                set_mood(world, dinosaur, Mood.CORNERED)
            return world.tick + ticks(dinosaur.tuning.notice_seconds)
        if dinosaur.mood is not Mood.FLEEING:
            # One that has made up its mind to bolt does not dither again for a while.
            resolve = self.fright_seconds if dinosaur.mood is Mood.CORNERED else 0
            set_mood(world, dinosaur, Mood.FLEEING, resolve)
        duration = stride(world, dinosaur, cell)
        tire(dinosaur, duration, self.run_seconds)
        return world.tick + duration

    def _dithers(self, world: Island, dinosaur: Dinosaur, machines: list[Cell]) -> bool:
        """Stand at bay for a moment between machines on opposite sides: hence the flank."""
        if not any(are_opposite(dinosaur.cell, a, b) for a, b in combinations(machines, 2)):
            return False
        if dinosaur.mood is Mood.CORNERED:
            return world.tick < dinosaur.mood_until
        if dinosaur.mood is Mood.FLEEING and world.tick < dinosaur.mood_until:
            return False
        set_mood(world, dinosaur, Mood.CORNERED, self.dither_seconds)
        return world.tick < dinosaur.mood_until

    def _escape(self, world: Island, dinosaur: Dinosaur) -> Cell | None:
        """Choose the first step of the straight dash that gains most ground, dead end or not."""

        def safety(cell: Cell) -> float:
            return math.sqrt(min(gap_squared(cell, threat) for threat in dinosaur.threats))

        (x, y), now = dinosaur.cell, safety(dinosaur.cell)
        cover = self._worth_of_cover(world, dinosaur)
        best, best_gain = None, 0.0
        for dx, dy in STEPS:
            gain, before = 0.0, now
            for n in range(1, self.dash_cells + 1):
                cell = (x + n * dx, y + n * dy)
                if not is_free(world, dinosaur, cell) or (after := safety(cell)) < before:
                    break
                if not (worth := cover if world.terrain(cell) == FOREST else 1):
                    break
                gain += (after - before) * worth
                before = after
            if gain and (gain := dinosaur.chance.vary(gain, self.dash_variety)) > best_gain:
                best, best_gain = (x + dx, y + dy), gain
        return best

    def _worth_of_cover(self, world: Island, dinosaur: Dinosaur) -> float:
        """Return a forest cell's worth in a dash, where one of open ground is worth 1."""
        long_at_bay = world.tick > dinosaur.mood_until + ticks(dinosaur.tuning.rest_seconds)
        is_desperate = dinosaur.mood is Mood.CORNERED and long_at_bay
        if is_desperate or world.terrain(dinosaur.cell) == FOREST:
            return 1
        return 0 if world.tick < dinosaur.shuns_forest_until else self.cover_liking


def fear_distance(dinosaur: Dinosaur) -> int:
    """Return the steps within which a machine frightens it: 0 if it never flees."""
    fleeing = dinosaur.tuning.get(Fleeing)
    return fleeing.machine_sense if fleeing else 0
