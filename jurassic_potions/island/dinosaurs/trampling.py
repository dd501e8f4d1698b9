"""The habit `trampling`: making for the nearest detector, to step on it (I7, I16)."""

from attrs import frozen

from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.dinosaurs.movement import route_to_nearest, set_mood, stride
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood


@frozen(kw_only=True)
class Trampling(Habit):
    key = "trampling"
    can_foresee = True

    def quiet_ticks(self, world: Island, dinosaur: Dinosaur) -> int:
        return 0 if _scented(world, dinosaur) else NEVER

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if not (detectors := _scented(world, dinosaur)):
            return None
        sense = world.difficulty_tuning.prey_sense
        if not (route := route_to_nearest(world, dinosaur, detectors, sense)):
            return None
        set_mood(world, dinosaur, Mood.CHASING)
        return world.tick + stride(world, dinosaur, route[0])


def _scented(world: Island, dinosaur: Dinosaur) -> list[Cell]:
    if not world.detectors:
        return []
    return world.detectors_by_place.near(dinosaur.cell, world.difficulty_tuning.prey_sense)
