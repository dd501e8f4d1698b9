"""The order `explore`: chart all that can be reached, or search one square for a find (I19)."""

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, distance, on_board
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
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
from jurassic_potions.island.world.finds import RUMOUR_RADIUS, find_kinds
from jurassic_potions.island.world.geometry import (
    cell_of,
    gap_squared,
    gaps_squared,
    square,
    summed_nearby,
)
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import UNKNOWN
from jurassic_potions.island.world.traits import preys_on
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Member, State

_PAUSE = TICKS_PER_SECOND  # after which one that has nowhere to go thinks again
_SETTING_OUT = 3 * TICKS_PER_SECOND  # added to every trip, so that a wide fog beats a near scrap
_SHARED = 0.1  # what fog is still worth at the very spot where another explorer is going
_SAME_PLACE = 2  # steps within which two frights by one predator are remembered as one
# The stages of an order, as to the ground from which a predator has put explorers to flight.
_SHUNNING = 0
_TRYING_AGAIN = 1  # having been sent there, or long had nowhere else to go
_FRIGHTENED_AGAIN = 2


def _square(order: Order) -> list[Cell]:
    return square(order.to, RUMOUR_RADIUS) if order.to else []


def _check(world: Island, member: Member, order: Order, first: bool) -> None:
    if order.to and first:
        walking.require_route(world, member, _square(order))


def _explore(world: Island, member: Member, job: Job) -> int | None:
    find = _find_in_sight(world, member, job)
    if find == member.at:
        return DONE
    if job.order.to and job.stage == _SHUNNING:  # the player has chosen the place, and the risk
        job.stage = _TRYING_AGAIN
    if again := escaping.run(world, member):
        errands.begin(member, "flee")
        _remember_the_fright(world, member)
        job.stage, job.until = _FRIGHTENED_AGAIN if job.stage else _SHUNNING, None
        return again
    errand = member.errand
    if errand and errand.order.do == "move" and (again := walking.go(world, member, world.docks)):
        return again
    member.last_errand = None
    if not errand and _has_a_good_route(world, member, find):
        return walking.advance(world, member)
    member.route.clear()
    return _set_out(world, member, job, find)


def _find_in_sight(world: Island, member: Member, job: Job) -> Cell | None:
    """Choose a charted find in the square that is being searched, if the member can take one."""
    if not (middle := job.order.to):
        return None
    finds = [
        at
        for at, find in world.finds.items()
        if distance(at, middle) <= RUMOUR_RADIUS and world.chart.terrain(at) != UNKNOWN
        if find_kinds()[find.kind].finder.admits(member.tuning)
        if at == member.at or not world.is_taken(find)
    ]
    return min(finds, key=lambda at: gap_squared(at, middle), default=None)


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


def _has_a_good_route(world: Island, member: Member, find: Cell | None) -> bool:
    route = member.route
    return (
        walking.is_bound_for(member, route[-1:])
        and (route[-1] == find if find else world.chart.terrain(route[-1]) == UNKNOWN)
        and not escaping.threats_at(world, member, route[0])
    )


def _wanted(world: Island, order: Order, find: Cell | None) -> Area:
    """Mark the cells to make for: a find, or else the fog, within any square that is searched."""
    unknown: Area = costs_of(world.known, {UNKNOWN: 1}) > 0
    if not order.to:
        return unknown
    wanted = np.zeros_like(unknown)
    for cell in [find] if find else _square(order):
        if on_board(cell, world.size):
            wanted[cell] = cell == find or unknown[cell]
    return wanted


def _set_out(world: Island, member: Member, job: Job, find: Cell | None) -> int | None:
    costs, wanted = world.chart.costs(member.kind), _wanted(world, job.order, find)
    if not (fog := wanted & reachable(costs, member.cell)).any():
        if (wanted & reachable(world.dry_chart.costs(member.kind), member.cell)).any():
            return _wait(world, member, say("waits.flood"))
        if find:
            raise RefusedError(say("refused.no_route"))
        return DONE
    if not (in_range := fog & _in_range(world, member, costs)).any():
        return _refuel(world, member)
    threats = list(escaping.threats_to(world, member))
    frights = [] if job.stage == _TRYING_AGAIN else _old_frights(world, member)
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
        job.until = None
        time = flood(costs, [member.cell])
        scores = in_range * _worth(world, member, fog) / (time + float(_SETTING_OUT))
        goal = cell_of(scores.argmax(), world.size)
        walking.take_route(member, find_route(costs, member.cell, [goal]) or [])
        return walking.advance(world, member)
    if frights and not threats:
        _lose_patience(world, job)
    return _wait(world, member, _kept_away_by(member, threats + frights))


def _lose_patience(world: Island, job: Job) -> None:
    """Wait a while for news of a predator, and then try its ground once more, or give up."""
    if job.until is None:
        job.until = world.tick + ticks(world.tuning.exploring.shun_seconds)
    elif job.until <= world.tick:
        if job.stage == _FRIGHTENED_AGAIN:
            raise RefusedError(say("refused.predators_ground"))
        job.stage = _TRYING_AGAIN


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


def _preview(traveller: Traveller, order: Order) -> None:
    errands.preview(traveller, order)
    if order.to and not traveller.route:
        traveller.go(_square(order))


VERBS = {"explore": Verb(_explore, _check, may=("to",), preview=_preview)}
