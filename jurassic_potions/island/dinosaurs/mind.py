"""A dinosaur's mind: it follows the first of its habits that has something to do (I16)."""

from jurassic_potions.engine.clock import NEVER, TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.dinosaurs.curious import Baited, Curious
from jurassic_potions.island.dinosaurs.emerging import Emerging
from jurassic_potions.island.dinosaurs.fleeing import Fleeing
from jurassic_potions.island.dinosaurs.following import Following
from jurassic_potions.island.dinosaurs.grazing import Grazing
from jurassic_potions.island.dinosaurs.great import Great
from jurassic_potions.island.dinosaurs.movement import (
    bound_along,
    follow_route,
    is_free,
    noticed,
    rest,
    set_mood,
    stand,
    step_up_to,
    stride,
    tire,
)
from jurassic_potions.island.dinosaurs.preying import Preying
from jurassic_potions.island.dinosaurs.ramming import Ramming
from jurassic_potions.island.dinosaurs.skulking import Skulking
from jurassic_potions.island.dinosaurs.stamping import Stamping
from jurassic_potions.island.dinosaurs.trampling import Trampling
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import OPEN_GROUND
from jurassic_potions.island.world.traits import Habit, habits_of, meet_the_party
from jurassic_potions.island.world.units import UNDER_A_POTION, Dinosaur, Member, Mood, State

# The most pressing first. What a species is known for comes before fear, fear before appetite,
# and that before idleness.
HABITS: tuple[type[Habit], ...] = (
    Great,
    Emerging,
    Baited,
    Basking,
    Skulking,
    Stamping,
    Ramming,
    Curious,
    Fleeing,
    Preying,
    Trampling,
    Following,
    Grazing,
)

_MARGIN = 3  # cells beyond its senses within which the party keeps a dinosaur alert
_DOZE = TICKS_PER_SECOND  # ticks between its looks round when nobody is that near
_LONGEST_PAUSE = 10 * TICKS_PER_SECOND


def behave(world: Island, dinosaur: Dinosaur) -> int:
    if dinosaur.state is not State.FREE:
        return NEVER
    habits = habits_of(dinosaur.tuning)
    if dinosaur.watched:
        for habit in habits:
            habit.while_watched(world, dinosaur)
    if again := _act_despite_itself(world, dinosaur):
        return again
    if dinosaur.tiredness >= 1:
        rest(world, dinosaur, dinosaur.tuning.rest_seconds)
    if dinosaur.mood is Mood.RESTING and world.tick < dinosaur.mood_until:
        return dinosaur.mood_until
    senses = max([habit.alert_distance(world) for habit in habits], default=0)
    near = noticed(world, dinosaur.cell, senses + _MARGIN)
    wary = world.difficulty_tuning.wary or dinosaur.tuning.has(Great)
    for habit in habits:
        again = habit.act(world, dinosaur, near) if wary or not habit.only_if_wary else None
        if again is not None:
            if not habit.is_idle:
                return max(again, world.tick + 1)
            break
    else:
        set_mood(world, dinosaur, Mood.RESTING)
        again = NEVER
    again = max(min(again, world.tick + _pause(world, dinosaur, near)), dinosaur.busy_until)
    tire(dinosaur, world.tick - again, dinosaur.tuning.recover_seconds)
    return max(again, world.tick + 1)


def _act_despite_itself(world: Island, dinosaur: Dinosaur) -> int | None:
    """Go on with a mood that leaves no room for habits, if the dinosaur is in one."""
    if dinosaur.mood in (*UNDER_A_POTION, Mood.TANGLED):
        return _act_under_potion(world, dinosaur)
    if dinosaur.mood is Mood.ROPED:
        meet_the_party(world, dinosaur)
        return max(stand(world, dinosaur), world.tick + 1)
    if dinosaur.mood is Mood.BOLTING:
        if again := bound_along(world, dinosaur):
            return again
        set_mood(world, dinosaur, Mood.GRAZING)
    return follow_route(world, dinosaur) if dinosaur.mood is Mood.STAMPEDING else None


def _act_under_potion(world: Island, dinosaur: Dinosaur) -> int | None:
    """Act under a potion: heed nothing, but make for the lure if there is one (I27)."""
    if world.tick >= dinosaur.mood_until:
        set_mood(world, dinosaur, Mood.GRAZING)
        return None
    meet_the_party(world, dinosaur)
    if dinosaur.state is not State.FREE:
        return NEVER
    cell = dinosaur.goal and _step_to_the_lure(world, dinosaur, dinosaur.goal)
    if cell and is_free(world, dinosaur, cell):
        return world.tick + stride(world, dinosaur, cell)
    return max(stand(world, dinosaur), world.tick + 1)


def _step_to_the_lure(world: Island, dinosaur: Dinosaur, lure: Cell) -> Cell | None:
    """Choose a step towards a lure. Beside it, step out of any cover, to where a net can reach."""
    if (gap := distance(dinosaur.cell, lure)) > 1:
        return step_up_to(world, dinosaur, lure, gap + _MARGIN)
    if world.terrain(dinosaur.cell) in OPEN_GROUND:
        return None
    sides = (cell for cell in around(dinosaur.cell) if distance(cell, lure) <= 1)
    in_the_open = (cell for cell in sides if world.terrain(cell) in OPEN_GROUND)
    return next((cell for cell in in_the_open if is_free(world, dinosaur, cell)), None)


def _pause(world: Island, dinosaur: Dinosaur, near: list[Member]) -> int:
    """Count the ticks until an idle dinosaur looks round, leaving out looks that can show nothing.

    It keeps the beat of `notice_seconds`, so it reacts as soon as it would with every look.
    """
    beat = max(1, ticks(dinosaur.tuning.notice_seconds))
    usual, quiet = beat if near else _DOZE, _LONGEST_PAUSE
    for habit in habits_of(dinosaur.tuning):
        if (quiet := min(quiet, habit.quiet_ticks(world, dinosaur))) <= usual:
            return usual
    return quiet + -quiet % beat
