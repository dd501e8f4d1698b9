"""People: they explore ahead of the machines, leave detectors, and run from predators."""

import numpy as np

from jurassic_potions import IslandView
from jurassic_potions.bots.island.grids import Cell, Grid, best_cell, gaps_from, near, steps
from jurassic_potions.bots.island.search_map import never_seen, sightings
from jurassic_potions.bots.island.searching import next_spot
from jurassic_potions.bots.island.team import Team

_ALARM_TICKS = 600  # for which it runs on from a predator that has dropped out of sight
_TOO_NEAR = 10  # cells from a predator at which home is no longer safe
_DETECTOR_GAP = 8  # cells between detectors


async def keep_safe(team: Team, leader: str) -> None:
    """The leader has one job, which is not to be eaten. Home is the safest place for that."""
    home = team.view.party[leader].at
    while leader in team.view.party:
        view = team.view
        here = view.party[leader].at
        beasts = sightings(view, "preying").values()
        if _threat(team, leader):
            await _run(team, leader)
        elif steps(here, home) > 1 and all(steps(at, home) > _TOO_NEAR for at in beasts):
            await team.order(leader, "move", to=home, seconds=2)
        else:
            await team.beat()


async def explore(team: Team, person: str) -> None:
    def is_alarmed() -> bool:
        return person not in team.view.party or _threat(team, person) is not None

    while person in team.view.party:
        if _threat(team, person):
            await _run(team, person)
        elif _should_place(team, person):
            await team.order(person, "place")
        elif spot := _next_spot(team, person):
            await team.order(person, "move", to=spot, unless=is_alarmed, seconds=10)
        else:
            await team.rest(3, unless=is_alarmed)
    team.search_spots.pop(person, None)


def _threat(team: Team, person: str) -> tuple[str, Cell] | None:
    """The kind and the place of a predator that could come for a person."""
    view = team.view
    here, sense = view.party[person].at, view.tuning.at(view.difficulty).prey_sense
    about = [(it.kind, it.at) for it in view.dinosaurs.values() if it.state == "free"]
    about += [(it.kind, it.at) for it in view.marks.values() if view.tick - it.tick < _ALARM_TICKS]
    for kind, at in about:
        is_near = steps(at, here) <= sense + 1 and "preying" in view.tuning.kinds[kind].habits
        if is_near and view.terrain(here) not in _shelter_from(view, kind):
            return kind, at
    return None


def _shelter_from(view: IslandView, kind: str) -> str:
    """The terrains on which a predator cannot follow."""
    speed = view.tuning.kinds[kind].speed
    return "w" * (not speed.river) + "^" * (not speed.rock)


async def _run(team: Team, person: str) -> None:
    view, found = team.view, _threat(team, person)
    assert found is not None
    member, (kind, threat) = view.party[person], found
    mine = view.travel_seconds(member.kind, [member.at], known_only=True)
    its = view.travel_seconds(kind, [threat])
    shelter = team.search_map.ground.by_terrain(dict.fromkeys(_shelter_from(view, kind), 1))
    if view.tuning.at(view.difficulty).wary and "fleeing" in view.tuning.kinds[kind].habits:
        for machine in view.party.values():
            if machine.is_machine:
                near(shelter, machine.at, 1)[:] = 1
    lead = np.minimum(its, 8) - np.minimum(mine, 99)
    scores = lead + 6 * shelter + 0.3 * gaps_from(threat, mine) - 99 * (mine > 4)
    # A detector dropped at its feet keeps the predator in sight for the catchers.
    drops = member.detectors and _is_unwatched_flat(team, member.at)
    if drops:
        team.send(person, "place")
    await team.order(person, "move", to=best_cell(scores), queued=bool(drops), seconds=1.5)


def _is_unwatched_flat(team: Team, cell: Cell) -> bool:
    lonely = all(steps(cell, it) >= _DETECTOR_GAP for it in team.view.detectors)
    return lonely and team.view.terrain(cell) == "."


def _should_place(team: Team, person: str) -> bool:
    """A detector is for wide ground away from the base, and not where it would be trampled."""
    view = team.view
    member = view.party[person]
    if not member.detectors or not _is_unwatched_flat(team, member.at):
        return False
    grazers = sightings(view, "trampling").values()
    if any(steps(member.at, cell) <= _DETECTOR_GAP for cell in (*grazers, view.base[0])):
        return False
    return bool(near(team.search_map.ground.habitat, member.at, 4).mean() > 0.7)


def _next_spot(team: Team, person: str) -> Cell | None:
    view, ground = team.view, team.search_map.ground
    # What the catchers can drive to, they will see for themselves.
    liking: Grid = np.where(ground.cells_from_base < np.inf, 0.5, 1.0)
    shelter = ground.by_terrain({"w": 1, "^": 1}) > 0
    berth = view.tuning.at(view.difficulty).prey_sense + 3
    for cell in sightings(view, "preying").values():
        liking[(gaps_from(cell, liking) <= berth) & ~shelter] = 0
    trails = team.search_map.trails(harmless=True)
    return next_spot(team, person, [] if never_seen(view) else trails, liking)
