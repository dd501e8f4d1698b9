"""Detours for finds: the leader fetches those that are for the leader, and a person each other."""

import asyncio
import math
from typing import Any

from jurassic_potions.bots.island.grids import near, steps
from jurassic_potions.bots.island.search_map import is_a_predators, sightings
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.island.walkers import is_kept_away

Find = Any  # one of `view.finds`

_LONGEST_DETOUR = 45  # seconds of walking
_PATIENCE_SECONDS = 75  # after which a walker gives up for now
_SHY_SECONDS = 25  # for which a find is then left alone
_TOO_NEAR = 8  # steps between a predator and a walker's way


def _latest(team: Team, find: Find) -> Find:
    """Look a find up in the present view, in which a rumour may have become a place."""
    alike = (other for other in team.view.finds if other.kind == find.kind)
    return min(alike, key=lambda other: steps(other.at, find.at))


async def fetch_finds(team: Team, tasks: asyncio.TaskGroup) -> None:
    """Start a task for each find as it becomes known."""
    known: list[Find] = []
    while True:
        if len(team.view.finds) > len(known):
            known = [_latest(team, find) for find in known]
            for find in [find for find in team.view.finds if find not in known]:
                known.append(find)
                tasks.create_task(_fetch(team, find))
        await team.rest(3)


async def _fetch(team: Team, wanted: Find) -> None:
    """Send somebody for a find, whenever that is safe, until it is taken."""
    while not (find := _latest(team, wanted)).taken:
        if not (person := _choose_finder(team, find)):
            await team.rest(3)
            continue
        team.homes.setdefault(person, team.view.party[person].at)
        with team.routines.borrow(person):
            await _walk_to(team, person, wanted)
        await team.rest(_SHY_SECONDS, unless=lambda: _latest(team, wanted).taken)


def _choose_finder(team: Team, find: Find) -> str | None:
    seconds = {
        member.name: near(team.seconds_from(member.name), find.at, find.radius).min()
        for member in team.view.party.values()
        if member.is_person and member.tuning.leads == (find.finder != "person")
        if team.routines.can_lend(member.name) and getattr(member.tuning.speed, find.ground)
        if not _is_risky(team, member.name, find)
    }
    best = min(seconds, key=seconds.__getitem__, default="")
    return best if seconds.get(best, math.inf) < _LONGEST_DETOUR else None


def _is_risky(team: Team, person: str, find: Find) -> bool:
    """Tell whether a predator has been seen or heard near a find, or near the way to it."""
    view = team.view
    member = view.party[person]
    heard = (sign for sign in view.signs if sign.kind == "call")
    predators = [sign.at for sign in heard if is_a_predators(view, sign)]
    predators += sightings(view, "preying").values()
    way = (find.at, *member.route)
    return member.in_danger or any(steps(at, cell) < _TOO_NEAR for at in predators for cell in way)


async def _walk_to(team: Team, person: str, wanted: Find) -> None:
    def is_off() -> bool:
        find = _latest(team, wanted)
        if find.taken or person not in team.view.party:
            return True
        return _is_risky(team, person, find) or is_kept_away(team, person)

    spot = _latest(team, wanted).at
    await team.order(person, "explore", to=spot, unless=is_off, seconds=_PATIENCE_SECONDS)
    team.halt(person)
