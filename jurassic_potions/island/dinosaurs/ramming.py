"""The habit `ramming`: stalling a machine, and being catchable only in the daze after (I22)."""

from collections.abc import Iterator

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import beside
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.dinosaurs.movement import is_still, set_mood, stand, step_up_to, stride
from jurassic_potions.island.world.geometry import within
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Habit, meet_the_party
from jurassic_potions.island.world.units import UNDER_A_POTION, Dinosaur, Member, Mood


@frozen(kw_only=True)
class Ramming(Habit):
    key = "ramming"
    only_if_wary = False

    ram_cells: Reach
    paw_seconds: Seconds
    stall_seconds: Seconds
    daze_seconds: Seconds
    truce_seconds: Seconds

    def figures(self) -> Iterator[Message]:
        yield say("figure.stalls", seconds=round(self.stall_seconds, 1))

    def alert_distance(self, world: Island) -> int:
        return self.ram_cells

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        return None if mood in (Mood.DAZED, *UNDER_A_POTION) else "decoy"

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if is_still(world, dinosaur, Mood.DAZED):
            meet_the_party(world, dinosaur)  # a catcher beside it may have started again
            return stand(world, dinosaur)
        for machine in (member for member in near if self._is_provoked_by(world, dinosaur, member)):
            if again := self._go_for(world, dinosaur, machine):
                return again
        if dinosaur.mood in (Mood.PAWING, Mood.CHASING, Mood.DAZED):
            set_mood(world, dinosaur, Mood.GRAZING)
        return None

    def _is_provoked_by(self, world: Island, dinosaur: Dinosaur, member: Member) -> bool:
        """Tell whether to ram a member. Without a truce after a stall it might never move."""
        truce_ends = member.stalled_until + ticks(self.truce_seconds)
        in_truce = member.stalled_until and world.tick < truce_ends
        is_near = within(dinosaur.cell, member.cell, self.ram_cells)
        return member.is_machine and is_near and not in_truce and not world.is_stuck(member)

    def _go_for(self, world: Island, dinosaur: Dinosaur, machine: Member) -> int | None:
        is_there = beside(dinosaur.cell, machine.cell)
        cell = None if is_there else step_up_to(world, dinosaur, machine.cell, self.ram_cells)
        if not (is_there or cell):
            return None
        if dinosaur.mood not in (Mood.PAWING, Mood.CHASING):
            set_mood(world, dinosaur, Mood.PAWING, self.paw_seconds)
        if is_still(world, dinosaur, Mood.PAWING):
            return stand(world, dinosaur)
        if cell:
            set_mood(world, dinosaur, Mood.CHASING)
            return world.tick + stride(world, dinosaur, cell)
        machine.stall(world.tick + ticks(self.stall_seconds))
        world.tell("rammed", machine, at=machine.cell, by=dinosaur.name)
        set_mood(world, dinosaur, Mood.DAZED, self.daze_seconds)
        return stand(world, dinosaur)
