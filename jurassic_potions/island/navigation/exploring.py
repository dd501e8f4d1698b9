"""The order `explore`: chart all that can be reached, with no clearing or bridging (I19)."""

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job
from jurassic_potions.engine.routes import (
    UNREACHABLE,
    Costs,
    costs_of,
    find_route,
    flood,
    reachable,
)
from jurassic_potions.island.navigation import errands, escaping, walking
from jurassic_potions.island.navigation.escaping import Area, Threat
from jurassic_potions.island.world.geometry import cell_of, gap_squared, gaps_squared, summed_nearby
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import UNKNOWN
from jurassic_potions.island.world.traits import preys_on
from jurassic_potions.island.world.units import Member, State

_PAUSE = TICKS_PER_SECOND  # after which one that has nowhere to go thinks again
_SETTING_OUT = 3 * TICKS_PER_SECOND  # added to every trip, so that a wide fog beats a near scrap
_SHARED = 0.1  # what fog is still worth at the very spot where another explorer is going
_SAME_PLACE = 2  # steps within which two frights by one predator are remembered as one


def _explore(world: Island, member: Member, job: Job) -> int | None:
    if again := escaping.run(world, member):
        errands.begin(member, "flee")
        _remember_the_fright(world, member)
        return again
    errand = member.errand
    if errand and errand.order.do == "move" and (again := walking.go(world, member, world.docks)):
        return again
    member.last_errand = None
    if not errand and _has_a_good_route(world, member):
        return walking.advance(world, member)
    member.route.clear()
    return _set_out(world, member)


def _remember_the_fright(world: Island, member: Member) -> None:
    """Close the ground that a member flees from to every explorer, until its predator is caught."""
    for predator, place in escaping.threats_at(world, member, member.cell):
        if all(distance(place, known) > _SAME_PLACE for known in predator.dreaded):
            predator.dreaded.append(place)
            for other in world.living():
                other.replan |= other.tuning.is_person


def _old_frights(world: Island, member: Member) -> list[Threat]:
    free = (
        unit for unit in world.dinosaurs_in(State.FREE) if unit.dreaded and preys_on(unit, member)
    )
    return [(predator, place) for predator in free for place in predator.dreaded]


def _has_a_good_route(world: Island, member: Member) -> bool:
    route = member.route
    return (
        walking.is_bound_for(member, route[-1:])
        and world.chart.terrain(route[-1]) == UNKNOWN
        and not escaping.threats_at(world, member, route[0])
    )


def _set_out(world: Island, member: Member) -> int | None:
    costs = world.chart.costs(member.kind)
    unknown = costs_of(world.known, {UNKNOWN: 1}) > 0
    if not (fog := unknown & reachable(costs, member.cell)).any():
        opens_later = unknown & reachable(world.dry_chart.costs(member.kind), member.cell)
        return _wait(world, member, say("waits.flood")) if opens_later.any() else DONE
    if not (in_range := fog & _in_range(world, member, costs)).any():
        return _refuel(world, member)
    threats, frights = list(escaping.threats_to(world, member)), _old_frights(world, member)
    unsafe = escaping.unsafe_ground(world, threats)
    closed = unsafe | escaping.unsafe_ground(world, frights)
    if closed[member.cell] and (way_out := _way_out(member, np.where(unsafe, 0, costs), closed)):
        walking.take_route(member, way_out)
        return walking.advance(world, member)
    for cell in walking.stuck_cells(world, member):
        closed[cell] = True
    if closed.any():
        costs = np.where(closed, 0, costs)
        in_range &= reachable(costs, member.cell) & _in_range(world, member, costs)
    if in_range.any():
        time = flood(costs, [member.cell])
        scores = in_range * _worth(world, member, fog) / (time + float(_SETTING_OUT))
        goal = cell_of(scores.argmax(), world.size)
        walking.take_route(member, find_route(costs, member.cell, [goal]) or [])
        return walking.advance(world, member)
    return _wait(world, member, _kept_away_by(member, threats + frights))


def _way_out(member: Member, costs: Costs, closed: Area) -> list[Cell] | None:
    """Find the quickest way off some closed ground."""
    time = np.where(closed, UNREACHABLE, flood(costs, [member.cell]))
    goal = cell_of(time.argmin(), (closed.shape[0], closed.shape[1]))
    return None if time[goal] == UNREACHABLE else find_route(costs, member.cell, [goal])


def _kept_away_by(member: Member, threats: list[Threat]) -> Message:
    if not threats:
        return say("waits.way")
    predator, _ = min(threats, key=lambda threat: gap_squared(threat[1], member.cell))
    if predator.last_seen is None:
        return say("waits.predator_unseen")
    return say("waits.predator", dinosaur=predator.name)


def _wait(world: Island, member: Member, why: Message) -> int:
    member.waiting = why
    return world.tick + _PAUSE


def _in_range(world: Island, member: Member, costs: Costs) -> Area:
    """Find the cells from which it would still have the fuel to go home the way that it came."""
    if (home := errands.steps_home(world, member)) is None:
        return np.ones(world.size, bool)
    steps = (errands.steps_in(world, member, member.fuel) - home) // 2
    return flood(costs, [member.cell]) <= steps * int(costs[costs > 0].min(initial=UNREACHABLE))


def _refuel(world: Island, member: Member) -> int | None:
    """Drive home for fuel. What is out of range even from the base is left alone."""
    home = errands.steps_home(world, member) or 0
    if not home:
        return DONE
    if member.fuel + member.carrying(Cargo.FUEL) < home * member.tuning.fuel_per_cell:
        return _wait(world, member, say("waits.fuel"))
    errands.begin(member, "move", to=world.base[0])
    return walking.go(world, member, world.docks)


def _worth(world: Island, member: Member, fog: Area) -> NDArray[np.float64]:
    """Return how much fog there is round each cell, less what other explorers will see to."""
    worth = summed_nearby(fog, max(1, member.tuning.sight - 1))
    spread = max(1, world.tuning.exploring.spread_cells)
    for goal in _goals_of_others(world, member):
        worth *= np.clip(gaps_squared(goal, world.size) / spread**2, _SHARED, 1)
    return worth


def _goals_of_others(world: Island, member: Member) -> list[Cell]:
    others = (
        other for other in world.living() if other is not member and other.jobs and other.route
    )
    return [other.route[-1] for other in others if other.jobs[0].order.do == "explore"]


VERBS = {"explore": Verb(_explore, preview=errands.preview)}
