"""The habit `skulking`: keeping to the forest, safe from nets, until flushed out (I23)."""

from attrs import frozen

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.dinosaurs.movement import (
    follow_route,
    is_free,
    is_still,
    set_mood,
    stand,
    stride,
    way_to,
)
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import around, within
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST, OPEN_GROUND, UNKNOWN
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood

_ROOM = 4  # open cells round one on which it can be got at


@frozen(kw_only=True)
class Skulking(Habit):
    key = "skulking"
    excludes = ("emerging",)
    only_if_wary = False

    flush_cells: Reach
    bolt_cells: Reach
    lair_cells: Reach
    rustle_cells: Reach
    stir_seconds: Seconds
    startle_seconds: Seconds
    cower_seconds: Seconds
    exposed: bool | None = None  # nets reach it in the forest

    def alert_distance(self, world: Island) -> int:
        return max(self.flush_cells, self.rustle_cells)

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        is_in_cover = terrain in (FOREST, UNKNOWN)  # it may only have been heard
        return "flushing" if is_in_cover and not self.exposed else None

    def would_live_at(self, world: Island, cell: Cell) -> bool:
        return sum(world.terrain(side) == FOREST for side in around(cell)) >= 3

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        if is_still(world, dinosaur, Mood.STARTLED) or is_still(world, dinosaur, Mood.CORNERED):
            return stand(world, dinosaur)
        is_flushed = dinosaur.mood in (Mood.STARTLED, Mood.FLEEING)
        if is_flushed and (again := self._bolt(world, dinosaur)):
            return again
        if world.terrain(dinosaur.cell) != FOREST:
            return _go_back_in(world, dinosaur)
        people = (member for member in near if member.tuning.is_person)
        if any(distance(person.cell, dinosaur.cell) <= self.flush_cells for person in people):
            set_mood(world, dinosaur, Mood.STARTLED, self.startle_seconds)
            world.tell("flushed", dinosaur, seen=dinosaur.watched, at=dinosaur.cell)
        elif not is_still(world, dinosaur, Mood.HIDING):
            self._stir(world, dinosaur, near)
        return max(stand(world, dinosaur), dinosaur.busy_until)

    def _bolt(self, world: Island, dinosaur: Dinosaur) -> int | None:
        if again := follow_route(world, dinosaur):
            return again
        if world.terrain(dinosaur.cell) != FOREST:
            set_mood(world, dinosaur, Mood.CORNERED, self.cower_seconds)
            return stand(world, dinosaur)
        set_mood(world, dinosaur, Mood.FLEEING)
        dinosaur.route = self._way_out(world, dinosaur)
        return follow_route(world, dinosaur)

    def _way_out(self, world: Island, dinosaur: Dinosaur) -> list[Cell]:
        """Find a route into the open, by choice where a machine can come to use the flush."""

        def is_roomy(cell: Cell) -> bool:
            room = sum(world.terrain(side) in OPEN_GROUND for side in around(cell))
            return world.terrain(cell) in OPEN_GROUND and room >= _ROOM

        machines = [member.cell for member in world.living() if member.is_machine]
        drive = flood(costs_of(world.rows, dict.fromkeys(OPEN_GROUND, 1)), machines)
        way = way_to(world, dinosaur, lambda cell: is_roomy(cell) and drive[cell] != UNREACHABLE)
        if 0 < len(way) <= self.bolt_cells:
            return way
        return way_to(world, dinosaur, lambda cell: world.terrain(cell) in OPEN_GROUND)

    def _stir(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> None:
        """Creep about the lair, with a rustling that gives the dinosaur away."""
        set_mood(world, dinosaur, Mood.HIDING, self.stir_seconds)
        trees = [cell for cell in around(dinosaur.cell) if world.terrain(cell) == FOREST]
        reach = max(self.lair_cells, distance(dinosaur.cell, dinosaur.haunt))
        lair = [cell for cell in trees if distance(cell, dinosaur.haunt) <= reach]
        if free := [cell for cell in lair if is_free(world, dinosaur, cell)]:
            stride(world, dinosaur, dinosaur.chance.pick(free))
        is_heard = any(within(dinosaur.cell, member.cell, self.rustle_cells) for member in near)
        if is_heard and not dinosaur.watched:
            fog.give_away(world, dinosaur)
            world.tell("rustled", dinosaur, at=dinosaur.cell)


def _go_back_in(world: Island, dinosaur: Dinosaur) -> int | None:
    way = way_to(world, dinosaur, lambda cell: world.terrain(cell) == FOREST)
    if not way:
        return None
    set_mood(world, dinosaur, Mood.ROAMING)
    return world.tick + stride(world, dinosaur, way[0])
