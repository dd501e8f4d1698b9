"""The habit `preying`: roaring, charging the nearest person, and eating them (I15, I16)."""

from attrs import frozen

from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.grid import distance
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.dinosaurs import alarms
from jurassic_potions.island.dinosaurs.movement import (
    is_still,
    noticed,
    rest,
    route_to_nearest,
    set_mood,
    stand,
    stride,
    ticks_to_take,
    tire,
)
from jurassic_potions.island.world.geometry import within
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import (
    UNDER_A_POTION,
    Dinosaur,
    Member,
    Mood,
    Occupant,
    State,
)


@frozen(kw_only=True)
class Preying(Habit):
    key = "preying"
    can_foresee = True

    territory: Reach
    roar_seconds: Seconds
    charge_seconds: Seconds
    meal_seconds: Seconds
    pursuit_cells: Reach = 0

    def alert_distance(self, world: Island) -> int:
        return world.difficulty_tuning.prey_sense + self.pursuit_cells

    def quiet_ticks(self, world: Island, dinosaur: Dinosaur) -> int:
        sense, soonest = world.difficulty_tuning.prey_sense, NEVER
        alarm_distance = max(1, world.tuning.danger_distance)
        for member in world.party:
            if member.at and member.tuning.is_person:
                gap = distance(dinosaur.cell, member.at)
                to_be_prey = max(gap - sense, distance(dinosaur.haunt, member.at) - self.territory)
                steps = min(to_be_prey, gap - alarm_distance)
                soonest = min(soonest, ticks_to_take(world, member, steps))
        return soonest

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if not near:
            return None
        begins = dinosaur.mood not in (Mood.ROARING, Mood.CHASING)
        sense = world.difficulty_tuning.prey_sense if begins else self.alert_distance(world)
        prey = [
            member.cell
            for member in near
            if self.may_step_on(member) and self._scents(dinosaur, member, sense)
        ]
        if not (route := route_to_nearest(world, dinosaur, prey, sense)):
            return None
        person = next(member for member in near if member.at == route[-1])
        alarms.warn(world, person, dinosaur)
        if not dinosaur.watched:
            alarms.hear(world, person, dinosaur, roar=begins)
        if begins:
            set_mood(world, dinosaur, Mood.ROARING, self.roar_seconds)
            world.tell("roared", dinosaur, seen=dinosaur.watched, at=dinosaur.cell)
        if is_still(world, dinosaur, Mood.ROARING):
            return stand(world, dinosaur)
        set_mood(world, dinosaur, Mood.CHASING)
        duration = stride(world, dinosaur, route[0])
        if dinosaur.mood is Mood.CHASING and dinosaur.at == route[0]:  # neither eating nor poised
            tire(dinosaur, duration, self.charge_seconds)
        return world.tick + duration

    def _scents(self, dinosaur: Dinosaur, member: Member, sense: int) -> bool:
        """Scent prey only on home ground, so a person can get away and the base is not ambushed."""
        reach = sense if within(dinosaur.haunt, member.cell, self.territory) else 1
        return within(dinosaur.cell, member.cell, reach)

    def may_step_on(self, unit: Occupant) -> bool:
        return isinstance(unit, Member) and unit.tuning.is_person

    def on_stepping_on(self, world: Island, dinosaur: Dinosaur, member: Member) -> None:
        rest(world, dinosaur, self.meal_seconds)
        if not world.tuning.rules.eating:
            world.tell("frightened", member, at=member.cell, by=dinosaur.name)
            return
        world.tell("eaten", member, at=member.cell, by=dinosaur.name)
        world.party_by_place.remove(member.cell)
        world.remove(member)
        member.detectors, member.potions, member.detour = 0, [], None

    def while_watched(self, world: Island, dinosaur: Dinosaur) -> None:
        """Raise the alarm for each person near it."""
        if dinosaur.state is not State.FREE or dinosaur.mood in UNDER_A_POTION:
            return
        for member in noticed(world, dinosaur.cell, world.tuning.danger_distance):
            if self.may_step_on(member):
                alarms.warn_on_sight(world, member, dinosaur)
