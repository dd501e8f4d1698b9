"""The habit `stamping`: flooring all who come close, which leaves it open to a net (I37)."""

from collections.abc import Iterator

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import distance
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.dinosaurs.movement import is_still, set_mood, stand
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Habit, meet_the_party
from jurassic_potions.island.world.units import UNDER_A_POTION, Dinosaur, Member, Mood


@frozen(kw_only=True)
class Stamping(Habit):
    key = "stamping"
    only_if_wary = False

    stamp_cells: Reach
    rear_seconds: Seconds
    stall_seconds: Seconds
    daze_seconds: Seconds
    truce_seconds: Seconds

    def figures(self) -> Iterator[Message]:
        yield say("figure.stalls", seconds=round(self.stall_seconds, 1))

    def alert_distance(self, world: Island) -> int:
        return 3 * self.stamp_cells // 2  # as far as the corner of the square that it shakes

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        return None if mood in (Mood.DAZED, *UNDER_A_POTION) else "stamp"

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if is_still(world, dinosaur, Mood.DAZED) or is_still(world, dinosaur, Mood.REARING):
            meet_the_party(world, dinosaur)
        elif dinosaur.mood is Mood.REARING:
            self._stamp(world, dinosaur)
        elif any(self._is_provoked_by(world, dinosaur, member) for member in near):
            set_mood(world, dinosaur, Mood.REARING, self.rear_seconds)
        else:
            if dinosaur.mood is Mood.DAZED:
                set_mood(world, dinosaur, Mood.GRAZING)
            return None
        return stand(world, dinosaur)

    def _is_provoked_by(self, world: Island, dinosaur: Dinosaur, member: Member) -> bool:
        """Tell whether to rear at a member. Without a truce, one might never get away."""
        truce_ends = member.stalled_until + ticks(self.truce_seconds)
        in_truce = member.stalled_until and world.tick < truce_ends
        is_near = distance(dinosaur.cell, member.cell) <= self.stamp_cells
        return is_near and not in_truce and not world.is_stuck(member)

    def _stamp(self, world: Island, dinosaur: Dinosaur) -> None:
        for member in world.living():
            if distance(dinosaur.cell, member.cell) <= self.stamp_cells:
                member.stall(world.tick + ticks(self.stall_seconds))
        world.tell("stamped", dinosaur, seen=dinosaur.watched, at=dinosaur.cell)
        set_mood(world, dinosaur, Mood.DAZED, self.daze_seconds)
