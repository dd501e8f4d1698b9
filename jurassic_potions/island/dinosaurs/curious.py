"""The habit `curious`: slipping any net, except while staring at bait (I21)."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.dinosaurs.fleeing import fear_distance
from jurassic_potions.island.dinosaurs.movement import is_still, set_mood, stand, step_up_to, stride
from jurassic_potions.island.world.geometry import within
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import OPEN_GROUND, SYMBOLS
from jurassic_potions.island.world.traits import Habit, meet_the_party
from jurassic_potions.island.world.units import UNDER_A_POTION, Dinosaur, Member, Mood


@frozen(kw_only=True)
class Curious(Habit):
    key = "curious"
    only_if_wary = False
    spares_detectors = True
    outruns_hunters = True
    stares_from: ClassVar[str] = SYMBOLS

    detector_cells: Reach
    person_cells: Reach
    still_seconds: Seconds
    sniff_seconds: Seconds
    stare_seconds: Seconds
    bored_seconds: Seconds
    person_seconds: Seconds | None = None  # in place of `still_seconds`, for a person

    def figures(self) -> Iterator[Message]:
        yield say("figure.lured", n=self.detector_cells)

    def alert_distance(self, world: Island) -> int:
        return self.person_cells

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        return None if mood in (Mood.STARING, *UNDER_A_POTION) else "bait"

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if is_still(world, dinosaur, Mood.STARING):
            meet_the_party(world, dinosaur)
            return stand(world, dinosaur)
        if dinosaur.mood is Mood.STARING:
            dinosaur.bored_until = world.tick + ticks(self.bored_seconds)
        stays_away = world.tick < dinosaur.bored_until or self._is_put_off(world, dinosaur, near)
        for bait in () if stays_away else self._baits(world, dinosaur, near):
            if again := self._come_to(world, dinosaur, bait):
                return again
        if dinosaur.mood in (Mood.SNIFFING, Mood.LURED, Mood.STARING):
            set_mood(world, dinosaur, Mood.GRAZING)
        return None

    def _stands_still(self, world: Island, member: Member) -> bool:
        own = self.person_seconds if member.tuning.is_person else None
        return world.tick - member.arrives_at >= ticks(self.still_seconds if own is None else own)

    def _is_put_off(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> bool:
        """Tell whether a moving machine is near. Still ones are ignored, so a trap can be set."""
        moving = (
            member for member in near if member.is_machine and not self._stands_still(world, member)
        )
        return any(
            distance(machine.cell, dinosaur.cell) <= fear_distance(dinosaur) for machine in moving
        )

    def _baits(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> Iterator[Cell]:
        yield from world.detectors_by_place.near(dinosaur.cell, self.detector_cells)
        for member in near:
            is_near = within(dinosaur.cell, member.cell, self.person_cells)
            if is_near and member.tuning.is_person and self._stands_still(world, member):
                yield member.cell

    def _come_to(self, world: Island, dinosaur: Dinosaur, bait: Cell) -> int | None:
        if beside(dinosaur.cell, bait) and world.terrain(dinosaur.cell) in self.stares_from:
            set_mood(world, dinosaur, Mood.STARING, self.stare_seconds)
            return stand(world, dinosaur)
        reach = max(self.detector_cells, self.person_cells)
        if not (cell := step_up_to(world, dinosaur, bait, reach, self.stares_from)):
            return None
        if dinosaur.mood not in (Mood.SNIFFING, Mood.LURED):
            set_mood(world, dinosaur, Mood.SNIFFING, self.sniff_seconds)
            world.tell("lured", dinosaur, seen=dinosaur.watched, at=dinosaur.cell)
        if is_still(world, dinosaur, Mood.SNIFFING):
            return stand(world, dinosaur)
        set_mood(world, dinosaur, Mood.LURED)
        return world.tick + stride(world, dinosaur, cell)


@frozen(kw_only=True)
class Baited(Curious):
    """It comes to bait as a curious one does, but does not slip a net at other times."""

    key = "baited"
    excludes = ("curious",)  # whose keys it has
    outruns_hunters = False
    stares_from = OPEN_GROUND  # where a net can reach it

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        return None
