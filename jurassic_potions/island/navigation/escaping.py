"""The order `flee`, and where people are in danger as far as the party knows (I18)."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, on_board, straight_line
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.engine.routes import UNREACHABLE, Costs, find_route, flood, reachable, without
from jurassic_potions.island.dinosaurs.fleeing import fear_distance
from jurassic_potions.island.navigation import errands, walking
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import around, cell_of, gaps_squared, within
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import preys_on
from jurassic_potions.island.world.units import Dinosaur, Member, State

Threat = tuple[Dinosaur, Cell]  # a predator, and where the party takes it to be
Area = NDArray[np.bool_]  # indexed by cell


def threats_to(world: Island, member: Member) -> Iterator[Threat]:
    """List the predators that have been seen or heard lately, near or far."""
    lately = world.tick - ticks(world.tuning.exploring.shun_seconds)
    if not member.tuning.is_person:
        return
    for dinosaur in world.dinosaurs_in(State.FREE):
        heard_at, seen_at, watched = dinosaur.heard_at, dinosaur.last_seen_at, dinosaur.watched
        was_heard = not watched and dinosaur.heard_near and heard_at >= seen_at
        place = dinosaur.heard_near if was_heard else dinosaur.last_seen
        if place and (watched or max(heard_at, seen_at) >= lately) and preys_on(dinosaur, member):
            yield dinosaur, place


def is_alarmed(world: Island, member: Member) -> bool:
    """Tell whether a member has just had an alarm, and the predator is still at large."""
    if not member.alarms:
        return False
    lately = world.tick - ticks(world.tuning.alert_seconds)
    alarms = member.alarms.items()
    return any(
        at and at[-1] >= lately and world.herd[name].state is State.FREE for name, at in alarms
    )


def _safe_distance(world: Island) -> int:
    tuning, difficulty = world.tuning, world.difficulty_tuning
    sense = difficulty.prey_sense if difficulty.wary else 0
    return max(sense, tuning.danger_distance) + tuning.exploring.margin_cells


def unsafe_ground(world: Island, threats: list[Threat]) -> Area:
    """Find the cells that are near one of these predators, and that it has a short way to."""
    safe_distance, unsafe = _safe_distance(world), np.zeros(world.size, bool)
    for predator, place in threats:
        is_near = gaps_squared(place, world.size) <= safe_distance * (safe_distance + 1)
        unsafe |= is_near & _a_short_way_from(world, predator, place)
    return unsafe


def threats_at(world: Island, member: Member, cell: Cell) -> list[Threat]:
    """List the threats that make a cell unsafe for a member."""
    safe_distance = _safe_distance(world)
    near = (
        threat for threat in threats_to(world, member) if within(threat[1], cell, safe_distance)
    )
    return [threat for threat in near if _has_a_short_way(world, *threat, cell)]


def _has_a_short_way(world: Island, predator: Dinosaur, place: Cell, to: Cell) -> bool:
    is_straight = all(map(world.chart.costs(predator.kind).item, straight_line(place, to)))
    return is_straight or bool(_a_short_way_from(world, predator, place)[to])


def _a_short_way_from(world: Island, predator: Dinosaur, place: Cell) -> Area:
    return reachable(world.chart.costs(predator.kind), place, 2 * _safe_distance(world))


def _guarded_cells(world: Island, threats: list[Threat]) -> list[Cell]:
    """List the cells beside machines, which are safe as fear comes before hunger (I16)."""
    wary = world.difficulty_tuning.wary
    if not (wary and all(fear_distance(predator) > 1 for predator, _ in threats)):
        return []
    guards = (member for member in world.living() if member.is_machine and not member.lurking)
    cells = (cell for guard in guards for cell in around(guard.cell))
    return [cell for cell in cells if on_board(cell, world.size)]


def run(world: Island, member: Member) -> int | None:
    """Take a step towards safety. Returns `DONE` if the member is safe where it stands."""
    near = threats_at(world, member, member.cell)
    if not near or member.at in (guarded := _guarded_cells(world, near)):
        return DONE
    # Predators move, so the way is chosen afresh at every step.
    walking.take_route(member, _way_to_safety(world, member, guarded))
    if not member.route:
        return walking.hold(world, member, _cornered_by(near[0][0]))
    return walking.advance(world, member)


def _cornered_by(predator: Dinosaur) -> Message:
    if predator.last_seen is None:
        return say("waits.cornered_unseen")
    return say("waits.cornered", dinosaur=predator.name)


def _way_to_safety(world: Island, member: Member, guarded: list[Cell]) -> list[Cell]:
    """Find a route to the nearest safe cell that the member reaches first, or else far away."""
    here, threats = member.cell, list(threats_to(world, member))
    theirs = np.min(
        [flood(world.chart.costs(predator.kind), [at]) for predator, at in threats], axis=0
    )
    is_safe = ~unsafe_ground(world, threats)
    for cell in guarded:
        is_safe[cell] = True
    for ground in (Passable.KNOWN, Passable.OPEN):  # it runs into the unknown only if it must
        costs = _free_ground(world, member, threats, ground)
        ahead = np.where(flood(costs, [here]) < theirs, costs, 0)
        mine = flood(ahead, [here])
        if (is_safe & (mine != UNREACHABLE)).any():
            best = np.where(is_safe, mine, UNREACHABLE).argmin()
            break
    else:
        best = np.where(mine != UNREACHABLE, theirs, -1).argmax()
    return find_route(ahead, here, [cell_of(best, world.size)]) or []


def _free_ground(world: Island, member: Member, threats: list[Threat], ground: Passable) -> Costs:
    """Close the taken cells next to a member, which has no time to wait for them to clear."""
    taken = [cell for cell in around(member.cell) if cell in world.occupants]
    taken += [place for _, place in threats]
    return without(world.chart.costs(member.kind, ground), taken)


def _check(world: Island, member: Member, order: Order, first: bool) -> None:
    if not member.tuning.is_person:
        raise RefusedError(say("refused.crew_is_safe"))


def _flee(world: Island, member: Member, job: Job) -> int | None:
    return run(world, member)


VERBS = {"flee": Verb(_flee, _check, preview=errands.preview)}
