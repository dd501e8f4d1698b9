"""Foiling the rival: with the nearest person, with a pack, or with a machine at his boat."""

import math
from contextlib import ExitStack
from typing import Any

from jurassic_potions.bots.island.grids import near, steps
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

_OPEN_TO_FOILING = ("roping", "marching", "asleep")
_WORTH_A_NET = 18  # seconds of driving, for a pack
_IDLE_BONUS = 20  # seconds by which a machine that has nothing to do may be further off


async def foil(team: Team) -> None:
    while (rival := team.view.rival) and rival.stage not in ("gone", "netted"):
        if rival.stage in _OPEN_TO_FOILING and (chasers := _chasers(team, rival)):
            await _chase(team, chasers)
        elif rival.caged and (machine := _raider(team, rival)):
            await _raid(team, machine)
        await team.beat()


def _seconds_to(team: Team, unit: str, cell: Cell) -> float:
    return float(near(team.seconds_from(unit), cell, 1).min())


def _chasers(team: Team, rival: Any) -> list[str]:
    """Choose a pack that is close, if he has more than this catch to lose, or else a person."""
    view, at = team.view, rival.last_seen
    is_worth_a_net = rival.cages > 1 or rival.potions
    for pack in team.packs if is_worth_a_net else ():
        if all(
            team.is_free(name) and _seconds_to(team, name, at) < _WORTH_A_NET for name in pack[:2]
        ):
            return pack[:2]
    march = steps(at, rival.beach) / view.tuning.rival.march_speed
    roping = (rival.until - view.tick) / TICKS_PER_SECOND if rival.until else 0
    seconds = {
        member.name: min(_seconds_to(team, member.name, cell) for cell in (at, rival.beach))
        for member in view.party.values()
        if member.is_person and not (member.tuning.leads or member.in_danger)
        if member.name not in rival.faced and team.routines.can_lend(member.name)
    }
    person = min(seconds, key=seconds.__getitem__, default="")
    return [person] if rival.catch and seconds.get(person, math.inf) < roping + march else []


async def _chase(team: Team, chasers: list[str]) -> None:
    def is_off() -> bool:
        party, rival = team.view.party, team.view.rival
        is_unfit = any(name not in party or party[name].in_danger for name in chasers)
        return is_unfit or not rival or rival.stage not in _OPEN_TO_FOILING

    with ExitStack() as loans:
        for name in chasers:
            loans.enter_context(team.take_off_duty(name))
        await team.beat()  # so that a pack has left off its hunt
        await team.finish(*(team.send(name, "chase") for name in chasers), unless=is_off)
        team.halt(*chasers)


def _raider(team: Team, rival: Any) -> str | None:
    """Choose a machine for the boat: one that has nothing to do or, once it is time, any."""
    view = team.view
    machines = (member for member in view.party.values() if member.is_machine and not member.dry)
    seconds = {
        member.name: _seconds_to(team, member.name, rival.beach)
        for member in machines
        if team.is_free(member.name)
    }
    idle = [name for name in seconds if team.is_idle(name) and not view.party[name].can("catching")]
    best = min(seconds, key=lambda name: seconds[name] - _IDLE_BONUS * (name in idle), default="")
    if seconds.get(best, math.inf) == math.inf:
        return None
    return best if best in idle or rival.stage == "leaving" else None


async def _raid(team: Team, machine: str) -> None:
    def is_off() -> bool:
        member, rival = team.view.party[machine], team.view.rival
        return bool(member.dry or member.holds) or not (rival and rival.caged)

    with team.take_off_duty(machine):
        await team.beat()
        if rival := team.view.rival:
            team.send(machine, "move", to=rival.beach)
        await team.rest(team.view.tuning.rival.sailing_seconds, unless=is_off)
