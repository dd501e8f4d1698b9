"""The habit `following`: walking after the leader, wherever that may take it (I37)."""

from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.grid import distance
from jurassic_potions.files.schema import Between
from jurassic_potions.island.dinosaurs.movement import bound_along, set_mood, stand, way_past
from jurassic_potions.island.world.geometry import square
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood

_HEEL = 2  # steps from the leader at which it stops, so as not to shut them in


@frozen(kw_only=True)
class Following(Habit):
    key = "following"
    only_if_wary = False

    follow_cells: Reach
    follow_pace: Annotated[float, Between(0.01, 1)]

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        leader = world.leader
        if leader.at and not world.is_cloaked(leader):
            gap = distance(dinosaur.cell, leader.at)
            if gap <= self.follow_cells and (again := self._follow(world, dinosaur, gap)):
                return again
        if dinosaur.mood is Mood.FOLLOWING:
            set_mood(world, dinosaur, Mood.GRAZING)
        return None

    def _follow(self, world: Island, dinosaur: Dinosaur, gap: int) -> int | None:
        heel = [cell for cell in square(world.leader.cell, _HEEL) if cell not in world.occupants]
        way = [] if gap <= _HEEL else way_past(world, dinosaur, heel)
        if way is None:
            return None
        set_mood(world, dinosaur, Mood.FOLLOWING)
        dinosaur.haunt = dinosaur.cell  # so that it waits there if the leader goes too far ahead
        dinosaur.route = way
        again = bound_along(world, dinosaur, self.follow_pace)
        if dinosaur.mood is Mood.FOLLOWING:  # and has not been netted on the way
            dinosaur.route.clear()  # the leader will have moved on
        return again or stand(world, dinosaur)
