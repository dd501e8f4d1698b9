"""What every tactic does: find a helper, take up places, watch for the chance, and pounce."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from jurassic_potions.bots.island.grids import Grid, best_cell, gaps_from, near, steps
from jurassic_potions.bots.island.search_map import sightings
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

PATIENCE_SECONDS = 40  # after which the pack thinks again
POUNCE_STEPS = 7  # that catchers cover while a dinosaur is off its guard

_POUNCE_SECONDS = 10
_COLD_SECONDS = 6  # without a sign, after which a dinosaur is not where its mark is


async def pounce(team: Team, pack: list[str], quarry: str | None) -> bool:
    """Hunt a quarry now. Returns False if there was no chance, or the pack could not get at it."""

    def has_got_away() -> bool:
        if not (dinosaur := team.view.dinosaurs.get(quarry or "")):
            return False
        is_safe = dinosaur.mood in ("swimming", "hiding") or "curious" in dinosaur.tuning.habits
        return is_safe and dinosaur.mood not in ("staring", "entranced", "drugged")

    if quarry is None:
        return False
    orders = [team.send(name, "hunt", target=quarry) for name in pack]
    await team.finish(*orders, unless=has_got_away, seconds=_POUNCE_SECONDS)
    return must_stop(team, pack) or not all(team.view.party[name].waiting for name in pack[:2])


def kind_of(team: Team, quarry: str) -> Any:
    return (team.view.dinosaurs.get(quarry) or team.view.marks[quarry]).tuning


def place_of(team: Team, quarry: str) -> Cell:
    return team.view.whereabouts(quarry) or team.view.base[0]


def people(team: Team) -> list[str]:
    """List the people who can be sent. The leader is risked only when there is nobody else."""
    everybody = [member for member in team.view.party.values() if member.is_person]
    others = [person for person in everybody if not person.tuning.leads]
    return [person.name for person in others or everybody if not person.in_danger]


def swims(team: Team, person: str) -> bool:
    return team.view.party[person].tuning.speed.river > 0


def nearest(
    team: Team,
    names: Iterable[str],
    cell: Cell,
    delay: Callable[[str], float] = lambda _: 0,
    within: float = math.inf,
) -> str | None:
    """Choose the free unit that would be there first, if `within` so many seconds."""
    free = (name for name in names if team.routines.can_lend(name))
    seconds = {name: near(team.seconds_from(name), cell, 2).min() + delay(name) for name in free}
    best = min(seconds, key=seconds.__getitem__, default=None)
    return best if best and seconds[best] < within else None


def open_spot(
    team: Team, units: list[str], centre: Cell, least: int, most: int, seconds: Grid
) -> Cell:
    """Find roomy ground that the units can get to, so many steps from a cell, and soon reached."""
    ground = team.search_map.ground
    xs, ys = np.indices(seconds.shape)
    gaps = np.maximum(abs(xs - centre[0]), abs(ys - centre[1]))
    amiss = np.maximum(2 * (least - gaps), gaps - most).clip(0)
    is_shut = team.seconds_from(units[0], known_only=True) == np.inf
    # A place across a ridge is no nearer for being close, and a bridge has no room for two.
    bridges = [(int(x), int(y)) for x, y in np.argwhere(ground.by_terrain({"=": 1}))]
    onward = np.minimum(ground.cells_from(centre, bridges), gaps + 15)
    cost = (
        20 * amiss + 2 * onward + 0.3 * gaps_from(centre, seconds) + 0.3 * seconds - 3 * ground.room
    )
    return best_cell(np.where(is_shut, -np.inf, -cost))


def take_places(team: Team, units: list[str], centre: Cell, least: int, most: int) -> None:
    """Send each unit to a cell of its own, as a crowd round one cell could spill too near."""
    seconds = team.seconds_from(units[0])
    for member in team.view.party.values():
        if member.name not in units and not member.route:
            seconds[member.at] = np.inf
    for name in units:
        spot = open_spot(team, units, centre, least, most, seconds)
        seconds[spot] = np.inf
        team.send(name, "move", to=spot)


async def go_up_to(
    team: Team, pack: list[str], unit: str, quarry: str, until: Callable[[], object]
) -> None:
    def is_over() -> bool:
        is_gone = team.view.whereabouts(quarry) is None
        return bool(until() or is_gone or must_stop(team, pack, unit))

    end = team.view.seconds + PATIENCE_SECONDS
    while team.view.seconds < end and not is_over():
        at = place_of(team, quarry)
        await team.order(
            unit, "move", to=team.view.nearest_reachable(unit, at), unless=is_over, seconds=3
        )
        mark = team.view.marks.get(quarry)
        is_cold = mark and team.view.tick - mark.tick > _COLD_SECONDS * TICKS_PER_SECOND
        if is_cold and not is_over() and steps(team.view.party[unit].at, at) <= 1:
            return


def off_guard(
    team: Team, pack: list[str], moods: tuple[str, ...], reach: int, only: str | None = None
) -> str | None:
    """Find the nearest dinosaur in one of these moods, if the pack is close enough to use that."""
    here = team.view.party[pack[0]].at
    chances = [
        dinosaur
        for dinosaur in team.view.dinosaurs.values()
        if dinosaur.state == "free" and dinosaur.mood in moods and only in (None, dinosaur.name)
        if are_within(team, pack, dinosaur.at, reach)
        and not team.is_in_a_haulers_way(dinosaur.name)
    ]
    return min(chances, key=lambda dinosaur: steps(dinosaur.at, here)).name if chances else None


def are_within(team: Team, pack: list[str], cell: Cell, reach: int) -> bool:
    return all(steps(team.view.party[name].at, cell) <= reach for name in pack[:2])


def must_stop(team: Team, pack: list[str], helper: str = "") -> bool:
    """Tell whether the pack has a catch, no fuel or other work, or its helper is in danger."""
    party = team.view.party
    if team.off_duty.intersection(pack) or has_gear_done_it(team, pack):
        return True
    is_in_trouble = helper and (helper not in party or party[helper].in_danger)
    return bool(is_in_trouble) or any(party[name].holds or party[name].dry for name in pack[:2])


def has_gear_done_it(team: Team, pack: list[str]) -> bool:
    """Tell whether the pack's quarry is in a net that nobody holds, or a detector has hit it."""
    view, quarry = team.view, team.claims.get(pack[0])
    if quarry is None:
        return False
    if quarry not in sightings(view):
        return view.tuning.detector.snares or view.party[pack[0]].can("staking")
    seen = view.dinosaurs.get(quarry)
    is_hit = seen is not None and seen.mood in ("drugged", "entranced")
    return is_hit and bool(view.tuning.detector.throws)
