"""People: they explore ahead of the machines, leave detectors, and run from predators."""

import math
from functools import partial

import numpy as np

from jurassic_potions.bots.island.grids import Grid, gaps_from, near, steps
from jurassic_potions.bots.island.potions import suits
from jurassic_potions.bots.island.search_map import leads, never_seen, sightings
from jurassic_potions.bots.island.staging import kind_of
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.island.traps import are_armed
from jurassic_potions.bots.measures import Cell

_TOO_NEAR = 10  # cells from a predator at which home is no longer safe
_BAIT_GAP = 5  # cells from a curious dinosaur within which a detector is good bait
_DETECTOR_GAP = 8  # cells between detectors
_ON_THE_LEAD = 3  # steps from where a sign points, within which a detector should find its maker
_BEHIND_A_PACK = 5  # steps, so as to be out of its way
_FOLLOW_SECONDS = 4  # after which one who follows signs looks for fresher ones


async def keep_safe(team: Team, person: str) -> None:
    """Keep a person from being eaten, for which home is the safest place."""
    home = team.homes.get(person) or team.view.whereabouts(person)
    while home and person in team.view.party:
        member = team.view.party[person]
        if member.in_danger:
            await team.order(person, "flee")
            await team.rest(1)
        elif steps(member.at, home) > 1 and _is_safe(team, home):
            await team.order(person, "move", to=home, seconds=2)
        else:
            await team.beat()


def _is_safe(team: Team, cell: Cell) -> bool:
    return all(steps(at, cell) > _TOO_NEAR for at in sightings(team.view, "preying").values())


async def explore(team: Team, person: str) -> None:
    """Explore what has never been seen, and then wherever a dinosaur may have gone since."""
    while person in team.view.party and not await _chart(team, person):
        if person in team.view.party and _is_wanted_by_a_pack(team, person):
            await _keep_with_a_pack(team, person)
        elif person in team.view.party and is_kept_away(team, person):
            await _patrol(team, person, seconds=team.view.tuning.exploring.shun_seconds)
        elif person in team.view.party and not _should_place(team, person):
            while person in team.view.party and _has_a_lead(team, person):
                await _patrol(team, person, seconds=_FOLLOW_SECONDS)
        elif person in team.view.party:
            team.send(person, "place")
            team.send(person, "explore", queued=True)
            await team.rest(2)
    await _patrol(team, person, seconds=math.inf)


async def _chart(team: Team, person: str) -> bool:
    """Explore until there is better to do. Returns whether nothing is left to chart."""

    def has_better_to_do() -> bool:
        member = team.view.party.get(person)
        is_calm = member and not member.in_danger
        reasons = (_should_place, is_kept_away, _has_a_lead, _is_wanted_by_a_pack)
        return bool(is_calm) and any(reason(team, person) for reason in reasons)

    result = await team.order(person, "explore", unless=has_better_to_do, seconds=math.inf)
    return result.reason != "cancelled"


def is_kept_away(team: Team, person: str) -> bool:
    waiting = team.view.party[person].waiting
    return waiting is not None and waiting.code.startswith("waits.predator")


def _has_a_lead(team: Team, person: str) -> bool:
    """Tell whether a sign points to somewhere that a person can get close to."""
    if not (places := leads(team.view, harmless=True)):
        return False
    seconds = team.seconds_from(person)
    return any(near(seconds, place, _ON_THE_LEAD).min() < math.inf for place in places)


def _is_wanted_by_a_pack(team: Team, person: str) -> bool:
    """Tell whether the search is all but over, and a person has a bottle that is of use."""
    view = team.view
    if not (view.party[person].potions and team.packs) or never_seen(view) > 1:
        return False
    potions = [view.tuning.potions[key] for key in view.party[person].potions]
    kinds = [kind_of(team, name) for name in sightings(view)]
    return any(suits(potion, kind) for potion in potions for kind in kinds)


async def _keep_with_a_pack(team: Team, person: str) -> None:
    """Walk after the nearest pack, so that a bottle is at hand when it picks its next quarry."""
    party = team.view.party
    if party[person].in_danger:
        await team.order(person, "flee")
        return
    here = party[person].at
    catcher = min((party[pack[0]] for pack in team.packs), key=lambda unit: steps(unit.at, here))
    ahead = (catcher.at, *catcher.route[:-_BEHIND_A_PACK])[-1]
    if steps(here, ahead) > _BEHIND_A_PACK:
        team.send(person, "move", to=team.view.nearest_reachable(person, ahead))
    await team.rest(_FOLLOW_SECONDS, unless=partial(_is_alarmed, team, person))


def _is_alarmed(team: Team, person: str) -> bool:
    return person not in team.view.party or team.view.party[person].in_danger


async def _patrol(team: Team, person: str, seconds: float) -> None:
    is_alarmed = partial(_is_alarmed, team, person)
    end = team.view.seconds + seconds
    while person in team.view.party and team.view.seconds < end:
        if is_alarmed():
            await team.order(person, "flee")
            await team.rest(1)
        elif _should_place(team, person):
            await team.order(person, "place")
        elif _is_wanted_by_a_pack(team, person):
            await _keep_with_a_pack(team, person)
        elif spot := _next_spot(team, person):
            await team.order(person, "move", to=spot, unless=is_alarmed, seconds=min(10, seconds))
        else:
            await team.rest(3, unless=is_alarmed)
    team.search_spots.pop(person, None)


def _is_unwatched_flat(team: Team, cell: Cell) -> bool:
    lonely = all(steps(cell, detector) >= _DETECTOR_GAP for detector in team.view.detectors)
    return lonely and team.view.terrain(cell) == "."


def _should_place(team: Team, person: str) -> bool:
    """Tell whether to place a detector: as bait, or on wide ground far from base and tramplers."""
    view = team.view
    member = view.party[person]
    if not member.detectors or are_armed(view) or not _is_unwatched_flat(team, member.at):
        return False
    if any(steps(member.at, cell) <= _BAIT_GAP for cell in sightings(view, "curious").values()):
        return bool(team.search_map.ground.room[member.at] > 0.7)
    if member.detectors == 1 and view.score:  # scored islands have species that need bait
        return False
    if any(steps(member.at, place) <= _ON_THE_LEAD for place in leads(view)):
        return True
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
    dangers = sorted({*leads(view)} - {*leads(view, harmless=True)})
    for cell in (*sightings(view, "preying").values(), *dangers):
        liking[(gaps_from(cell, liking) <= berth) & ~shelter] = 0
    trails = team.search_map.trails(harmless=True)
    return team.next_spot(person, [] if never_seen(view) else trails, liking)
