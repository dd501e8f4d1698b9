"""A unit's trip to the place that a goal asks for, and the machine that escorts a person there."""

import math
from collections.abc import Callable

import numpy as np

from jurassic_potions.bots.island.goal_reading import Goal
from jurassic_potions.bots.island.grids import best_cell, downhill, near, spread, steps
from jurassic_potions.bots.island.search_map import earthworkers, sightings, works_on
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import Cell

_TERRAINS = {".": "flat", "?": "flat", ",": "road", "=": "bridge"}
_TERRAINS |= {"T": "forest", "^": "rock", "w": "river"}
_WORK_COST = 12  # cells of walking that it is worth to save one of road or bridge
_THREAT_STEPS = 10  # from a predator, within which a person wants an escort
_ESCORT_STEPS = 2  # within which a machine keeps a predator off a person
_LONGEST_ESCORT_DRIVE = 40  # seconds
_CATCHER_DELAY = 10  # seconds that a catcher counts as further off, as its pack must stop
_ESCORT_PATIENCE = 20  # seconds for which a person waits for an escort


def way_to(team: Team, unit: str, goal: Goal) -> tuple[Cell, float] | None:
    """Find the cell of a goal's place that a unit should make for, and the seconds to it."""
    view, place, within = team.view, goal.when.at, goal.when.within
    member = view.party[unit]
    seconds = team.seconds_from(unit)
    for other in view.party.values():
        if other.name != unit and not other.route:
            seconds[other.at] += _WORK_COST  # it would have to be sent away
    scores = np.full(seconds.shape, -np.inf)
    near(scores, place, within)[:] = -near(seconds, place, within)
    if scores[spot := best_cell(scores)] > -np.inf:
        return spot, float(seconds[spot])
    if works_on(view, unit) and steps(spot := view.nearest_reachable(unit, place), place) <= within:
        return spot, steps(member.at, spot) + _WORK_COST  # it makes its own road or bridge
    return None


def works_for(team: Team, unit: str, goal: Goal) -> list[Cell]:
    """List the cells to clear or bridge, so that a unit can get to a goal, if any would do."""
    view, ground = team.view, team.search_map.ground
    member = view.party[unit]
    workable = "".join(works_on(view, machine) for machine in earthworkers(view))
    walkable = [symbol for symbol, name in _TERRAINS.items() if getattr(member.tuning.speed, name)]
    costs = dict.fromkeys(workable, _WORK_COST) | dict.fromkeys(walkable, 1)
    effort = spread(ground.by_terrain(costs), [member.at])
    scores = np.full(effort.shape, -np.inf)
    near(scores, goal.when.at, goal.when.within)[:] = -near(effort, goal.when.at, goal.when.within)
    if scores[end := best_cell(scores)] == -np.inf:
        return []
    return [cell for cell in downhill(effort, end) if view.terrain(cell) not in walkable]


async def travel(team: Team, unit: str, goal: Goal, is_wanted: Callable[[], bool]) -> None:
    """Take a unit to a goal's place and keep it there, while that is wanted and there is a way."""

    def is_on() -> bool:
        return unit in team.view.party and is_wanted()

    while is_on() and (way := way_to(team, unit, goal)):
        if escort := _choose_escort(team, unit):
            with team.take_off_duty(escort):
                await _travel_with(team, unit, escort, goal, is_on)
        else:
            await _go_on(team, unit, way[0], is_guarded=False)
    team.halt(unit)


async def _go_on(team: Team, unit: str, spot: Cell, *, is_guarded: bool) -> None:
    """Move towards a cell for one beat, or else flee, or send away whoever stands on it."""
    view = team.view
    member = view.party[unit]
    blocker = next((other for other in view.party.values() if other.at == spot), member)
    if member.in_danger and not is_guarded:
        await team.order(unit, "flee", seconds=2)
    elif member.at == spot:
        team.halt(unit)
        await team.beat()
    elif blocker is not member and steps(member.at, spot) <= 2 and team.is_free(blocker.name):
        with team.take_off_duty(blocker.name):
            await team.order(blocker.name, "move", to=team.away_from(spot, blocker.name), seconds=3)
    else:
        team.send(unit, "move", to=spot)
        await team.beat()


def _is_threatened(team: Team, person: str) -> bool:
    member = team.view.party[person]
    way = (member.at, *member.route[:_THREAT_STEPS])
    predators = sightings(team.view, "preying").values()
    is_near = any(steps(at, cell) <= _THREAT_STEPS for at in predators for cell in way)
    return member.is_person and (member.in_danger or is_near)


def _choose_escort(team: Team, person: str) -> str | None:
    """Choose the machine that can be with a threatened person soonest."""
    view, seconds = team.view, {}
    if not (_is_threatened(team, person) and view.tuning.at(view.difficulty).wary):
        return None
    for machine in view.party.values():
        if machine.is_machine and team.is_free(machine.name) and not machine.dry:
            drive = near(team.seconds_from(machine.name), view.party[person].at, 1)
            seconds[machine.name] = drive.min() + (_CATCHER_DELAY if machine.can("catching") else 0)
    best = min(seconds, key=seconds.__getitem__, default="")
    return best if seconds.get(best, math.inf) < _LONGEST_ESCORT_DRIVE else None


async def _travel_with(
    team: Team, person: str, escort: str, goal: Goal, is_on: Callable[[], bool]
) -> None:
    """Keep a person and a machine together, until the machine can no longer follow."""
    together_at = team.view.seconds
    while is_on() and (way := way_to(team, person, goal)):
        view = team.view
        walker, machine = view.party[person], view.party[escort]
        is_guarded = steps(walker.at, machine.at) <= _ESCORT_STEPS
        if is_guarded:
            together_at = view.seconds
        if steps(walker.at, machine.at) > 1:
            team.send(escort, "move", to=view.nearest_reachable(escort, walker.at))
        is_worth_a_wait = view.seconds - together_at < _ESCORT_PATIENCE and not walker.in_danger
        if not is_guarded and is_worth_a_wait and _is_threatened(team, person):
            team.halt(person)
            await team.beat()
        else:
            await _go_on(team, person, way[0], is_guarded=is_guarded)
        if machine.dry or machine.holds:
            break
    team.halt(escort)
