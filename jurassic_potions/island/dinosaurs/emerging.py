"""The habit `emerging`: walking out of the forest after a while in it (I16)."""

from attrs import frozen

from jurassic_potions.engine.clock import NEVER, ticks
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.files.tuning import Seconds, Share
from jurassic_potions.island.dinosaurs.fleeing import fear_distance
from jurassic_potions.island.dinosaurs.movement import is_free, set_mood, stride
from jurassic_potions.island.world.geometry import Search
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST, OPEN_GROUND
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood


@frozen(kw_only=True)
class Emerging(Habit):
    key = "emerging"
    can_foresee = True
    only_if_wary = False

    forest_seconds: Seconds
    open_seconds: Seconds
    long_stay: Share

    def quiet_ticks(self, world: Island, dinosaur: Dinosaur) -> int:
        return 0 if world.terrain(dinosaur.cell) == FOREST else NEVER

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if world.terrain(dinosaur.cell) != FOREST:
            dinosaur.in_forest_since = None
            return None
        if dinosaur.in_forest_since is None:
            dinosaur.in_forest_since = world.tick
        stay = world.tick - dinosaur.in_forest_since
        if stay >= self.long_stay * ticks(self.forest_seconds):
            # Or else it could dodge in and out at the forest's edge for as long as it was hunted.
            dinosaur.shuns_forest_until = world.tick + ticks(self.open_seconds)
        return None if stay < ticks(self.forest_seconds) else _walk_out(world, dinosaur)


def _walk_out(world: Island, dinosaur: Dinosaur) -> int | None:
    route = dinosaur.route
    leads_out = (
        route and world.terrain(route[-1]) in OPEN_GROUND and beside(dinosaur.cell, route[0])
    )
    if not (leads_out and is_free(world, dinosaur, route[0])):
        set_mood(world, dinosaur, Mood.ROAMING)
        route += _way_into_the_open(world, dinosaur)
    if not route:
        dinosaur.in_forest_since = world.tick
        return None
    dinosaur.afraid_until = 0
    return world.tick + stride(world, dinosaur, route.pop(0))


def _way_into_the_open(world: Island, dinosaur: Dinosaur) -> list[Cell]:
    """Find a route out of the forest, by choice to a spot away from machines."""
    sense = fear_distance(dinosaur)
    search = Search([dinosaur.cell], lambda cell: is_free(world, dinosaur, cell))
    nearest = None
    for cell in search:
        if world.terrain(cell) in OPEN_GROUND:
            if not any(member.is_machine for member in world.party_by_place.near(cell, sense + 1)):
                return search.route_to(cell)
            nearest = nearest or cell
    return search.route_to(nearest) if nearest else []
