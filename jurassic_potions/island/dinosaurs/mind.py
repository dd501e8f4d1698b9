"""A dinosaur's mind: fear first, then appetite, then idleness (I16)."""

import math
from itertools import combinations

from jurassic_potions.engine.clock import NEVER, TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.routes import find_route
from jurassic_potions.island.dinosaurs.grazing import (
    can_enter,
    is_free,
    leave_forest,
    rest,
    roam,
    set_mood,
    stride,
    tire,
)
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import STEPS, are_opposite, around, gap_squared, within
from jurassic_potions.island.world.kinds import Kind, Mood, State
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST
from jurassic_potions.island.world.units import Dinosaur, Member

_MARGIN = 3  # cells beyond its senses within which the party keeps a dinosaur alert
_DOZE = TICKS_PER_SECOND  # ticks between its looks round when nobody is that near
_LOOK_AHEAD = 4  # cells of a dash that it weighs up
_MOST_PREY = 3  # the nearest few are all that it tries to find a way to


def behave(world: Island, dinosaur: Dinosaur) -> int:
    if dinosaur.state is not State.FREE:
        return NEVER
    fog.warn_of(world, dinosaur)
    habits = world.tuning.dinosaur(dinosaur.kind)
    if dinosaur.tiredness >= 1:
        rest(world, dinosaur, habits.rest_seconds)
    if dinosaur.mood is Mood.RESTING and world.tick < dinosaur.mood_until:
        return dinosaur.mood_until
    minds = world.tuning.at(world.difficulty)
    prey_sense = minds.prey_sense if dinosaur.kind is Kind.TYRANNOSAUR else 0
    near = world.party_by_place.near(
        dinosaur.cell, max(3 * habits.machine_sense // 2, prey_sense) + _MARGIN
    )
    again = leave_forest(world, dinosaur)
    if minds.wary and again is None:
        again = _flee(world, dinosaur, near) or _chase(world, dinosaur, near, minds.prey_sense)
    if again is None:
        next_look = world.tick + (ticks(habits.notice_seconds) if near else _DOZE)
        again = max(min(roam(world, dinosaur), next_look), dinosaur.busy_until)
        tire(dinosaur, world.tick - again, habits.recover_seconds)
    return max(again, world.tick + 1)


def _flee(world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
    habits, here = world.tuning.dinosaur(dinosaur.kind), dinosaur.cell
    sensed = _machines_sensed(near, here, habits.machine_sense)
    if sensed:
        dinosaur.threats = sensed
        dinosaur.afraid_until = world.tick + ticks(habits.fright_seconds)
    elif world.tick >= dinosaur.afraid_until or not dinosaur.threats:
        return None
    cell = None if _dithers(world, dinosaur, sensed) else _escape(world, dinosaur)
    if cell is None:
        if dinosaur.mood is not Mood.CORNERED:
            set_mood(world, dinosaur, Mood.CORNERED)
        return world.tick + ticks(habits.notice_seconds)
    if dinosaur.mood is not Mood.FLEEING:
        # One that has made up its mind to bolt does not dither again for a while.
        resolve = habits.fright_seconds if dinosaur.mood is Mood.CORNERED else 0
        set_mood(world, dinosaur, Mood.FLEEING, resolve)
    duration = stride(world, dinosaur, cell)
    tire(dinosaur, duration, habits.run_seconds)
    return world.tick + duration


def _machines_sensed(near: list[Member], here: Cell, sense: int) -> list[Cell]:
    """Counted in steps, as a round range would let a catcher creep up along a diagonal."""
    return [it.cell for it in near if it.is_machine and distance(here, it.cell) <= sense]


def _dithers(world: Island, dinosaur: Dinosaur, machines: list[Cell]) -> bool:
    """With machines on opposite sides, it stands at bay for a moment: hence the flank."""
    if not any(are_opposite(dinosaur.cell, a, b) for a, b in combinations(machines, 2)):
        return False
    if dinosaur.mood is Mood.CORNERED:
        return world.tick < dinosaur.mood_until
    if dinosaur.mood is Mood.FLEEING and world.tick < dinosaur.mood_until:
        return False
    set_mood(world, dinosaur, Mood.CORNERED, world.tuning.dinosaur(dinosaur.kind).dither_seconds)
    return world.tick < dinosaur.mood_until


def _escape(world: Island, dinosaur: Dinosaur) -> Cell | None:
    """The first step of the straight dash that gains most ground. It cannot foresee a dead end."""

    def safety(cell: Cell) -> float:
        return math.sqrt(min(gap_squared(cell, threat) for threat in dinosaur.threats))

    (x, y), now = dinosaur.cell, safety(dinosaur.cell)
    cover = _worth_of_cover(world, dinosaur)
    best, best_gain = None, 0.0
    for dx, dy in STEPS:
        gain, before = 0.0, now
        for n in range(1, _LOOK_AHEAD + 1):
            cell = (x + n * dx, y + n * dy)
            if not is_free(world, dinosaur, cell) or (after := safety(cell)) < before:
                break
            if not (worth := cover if world.terrain(cell) == FOREST else 1):
                break
            gain += (after - before) * worth
            before = after
        if gain and (gain := gain * dinosaur.chance.between(0.8, 1.2)) > best_gain:
            best, best_gain = (x + dx, y + dy), gain
    return best


def _worth_of_cover(world: Island, dinosaur: Dinosaur) -> float:
    """What a cell of forest counts for in a dash, where one of open ground counts for 1."""
    habits = world.tuning.dinosaur(dinosaur.kind)
    long_at_bay = world.tick > dinosaur.mood_until + ticks(habits.rest_seconds)
    is_desperate = dinosaur.mood is Mood.CORNERED and long_at_bay
    if is_desperate or world.terrain(dinosaur.cell) == FOREST:
        return 1
    return 0 if world.tick < dinosaur.shuns_forest_until else habits.cover_liking


def _chase(world: Island, dinosaur: Dinosaur, near: list[Member], sense: int) -> int | None:
    """A tyrannosaur roars and charges the nearest person. A brontosaur makes for a detector."""
    here, is_predator = dinosaur.cell, dinosaur.kind is Kind.TYRANNOSAUR
    if is_predator:
        prey = [it.cell for it in near if _is_prey(world, dinosaur, it, sense)]
    else:
        prey = world.detectors_by_place.near(here, sense)
    route = _route_to_prey(world, dinosaur, prey, sense) if prey else None
    if not route:
        return None
    habits = world.tuning.tyrannosaur
    if is_predator and dinosaur.mood not in (Mood.ROARING, Mood.CHASING):
        set_mood(world, dinosaur, Mood.ROARING, habits.roar_seconds)
        world.tell("roared", dinosaur, seen=dinosaur.watched, at=here)
    if dinosaur.mood is Mood.ROARING and world.tick < dinosaur.mood_until:
        return min(dinosaur.mood_until, world.tick + ticks(habits.notice_seconds))
    set_mood(world, dinosaur, Mood.CHASING)
    duration = stride(world, dinosaur, route[0])
    if is_predator and dinosaur.mood is Mood.CHASING:
        tire(dinosaur, duration, habits.charge_seconds)
    return world.tick + duration


def _is_prey(world: Island, predator: Dinosaur, member: Member, sense: int) -> bool:
    """It hunts on its own ground, so a person can get away, and the base is not ambushed."""
    trespasses = within(predator.haunt, member.cell, world.tuning.tyrannosaur.territory)
    return not member.is_machine and within(predator.cell, member.cell, sense if trespasses else 1)


def _route_to_prey(
    world: Island, dinosaur: Dinosaur, prey: list[Cell], sense: int
) -> list[Cell] | None:
    """To the nearest that it can get at. It looks for a way only as far as it can scent."""
    prey = [cell for cell in prey if can_enter(world, dinosaur, cell)][:_MOST_PREY]
    if not prey:
        return None
    (x, y), reach = dinosaur.cell, sense + 1
    left, top = max(0, x - reach), max(0, y - reach)
    costs = world.true_chart.costs(dinosaur.kind)[left : x + reach + 1, top : y + reach + 1].copy()
    for cell in around(dinosaur.cell):
        if cell in world.occupants and not can_enter(world, dinosaur, cell):
            costs[cell[0] - left, cell[1] - top] = 0
    for cell in prey:
        if route := find_route(costs, (x - left, y - top), [(cell[0] - left, cell[1] - top)]):
            return [(it[0] + left, it[1] + top) for it in route]
    return None
