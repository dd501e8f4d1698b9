"""The habit `grazing`: grazing, drinking and strolling about the haunt when undisturbed (I16)."""

from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.files.schema import Between
from jurassic_potions.files.tuning import Seconds, Share
from jurassic_potions.island.dinosaurs.movement import (
    can_enter,
    is_by_water,
    is_free,
    set_mood,
    stride,
)
from jurassic_potions.island.world.geometry import around, gap_squared, within
from jurassic_potions.island.world.kinds import Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST, OPEN_GROUND
from jurassic_potions.island.world.traits import Habit
from jurassic_potions.island.world.units import Dinosaur, Member, Mood

_TRIES = 6  # cells that a dinosaur considers for its next stroll


@frozen(kw_only=True)
class Grazing(Habit):
    key = "grazing"
    can_foresee = True
    only_if_wary = False
    is_idle = True

    graze_seconds: Seconds
    graze_variety: Share
    stroll_pace: Annotated[float, Between(0.01, 1)]
    forest_liking: Share
    thirst: Share
    roam: Reach

    def quiet_ticks(self, world: Island, dinosaur: Dinosaur) -> int:
        return NEVER

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int:
        if dinosaur.mood in (Mood.GRAZING, Mood.DRINKING):
            if world.tick < dinosaur.mood_until:
                return dinosaur.mood_until
            set_mood(world, dinosaur, Mood.ROAMING)
            self._set_out(world, dinosaur)
        elif dinosaur.mood is Mood.ROAMING and world.tick < dinosaur.mood_until:
            return dinosaur.mood_until
        if (cell := _next_step(world, dinosaur)) is None:
            mood = Mood.DRINKING if is_by_water(world, dinosaur.cell) else Mood.GRAZING
            seconds = dinosaur.chance.vary(self.graze_seconds, self.graze_variety)
            set_mood(world, dinosaur, mood, seconds)
            return dinosaur.mood_until
        duration = stride(world, dinosaur, cell)
        if dinosaur.mood is Mood.ROAMING:  # a stroll has a pause after each step
            dinosaur.mood_until = world.tick + round(duration / self.stroll_pace)
        return dinosaur.mood_until

    def _set_out(self, world: Island, dinosaur: Dinosaur) -> None:
        """Start a stroll, or the way back for a dinosaur that is off its own ground."""
        here, haunt = dinosaur.cell, dinosaur.haunt
        if within(here, haunt, self.roam + 1):
            dinosaur.goal = self._next_spot(world, dinosaur)
        elif not (way_back := world.true_chart.route(dinosaur.kind, here, [haunt])):
            dinosaur.haunt = haunt if world.flooded else here  # the water will fall
        elif can_enter(world, dinosaur, way_back[0]):
            dinosaur.route += way_back
        elif free := [cell for cell in around(here) if is_free(world, dinosaur, cell)]:
            dinosaur.goal = dinosaur.chance.pick(free)  # or it might hold a bridge for ever

    def _next_spot(self, world: Island, dinosaur: Dinosaur) -> Cell | None:
        """Choose open ground near the haunt, or now and then a bank or a forest's shade."""
        chance, (x, y), reach = dinosaur.chance, dinosaur.haunt, self.roam
        may_hide = world.tick >= dinosaur.shuns_forest_until
        ground = OPEN_GROUND + (FOREST if may_hide and chance.happens(self.forest_liking) else "")
        tried = [
            (x - reach + chance.below(2 * reach + 1), y - reach + chance.below(2 * reach + 1))
            for _ in range(_TRIES)
        ]
        spots = [
            spot for spot in tried if world.terrain(spot) in ground and within(spot, (x, y), reach)
        ]
        if chance.happens(self.thirst):
            spots.sort(key=lambda spot: not is_by_water(world, spot))
        return spots[0] if spots else None


def _next_step(world: Island, dinosaur: Dinosaur) -> Cell | None:
    if dinosaur.route:
        cell = dinosaur.route.pop(0)
        return cell if beside(dinosaur.cell, cell) and can_enter(world, dinosaur, cell) else None
    return dinosaur.goal and _step_towards(world, dinosaur, dinosaur.goal)


def _step_towards(world: Island, dinosaur: Dinosaur, goal: Cell) -> Cell | None:
    """Choose a step that leads nearer. A stroll is not planned, and ends where none does."""
    gap = gap_squared(dinosaur.cell, goal)
    into_shade = FOREST in (world.terrain(goal), world.terrain(dinosaur.cell))
    nearer = sorted((gap_squared(side, goal), side) for side in around(dinosaur.cell))
    for new_gap, cell in nearer:
        if new_gap >= gap:
            break
        if can_enter(world, dinosaur, cell) and (into_shade or world.terrain(cell) != FOREST):
            return cell
    return None
