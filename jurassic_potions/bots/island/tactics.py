"""How a pack gets the better of each habit that a plain hunt cannot beat.

Each tactic sets the scene, and returns the dinosaur to pounce on, or None if its chance never came.
"""

import math
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import numpy as np

from jurassic_potions.bots.island.grids import (
    TICKS_PER_SECOND,
    Cell,
    Grid,
    best_cell,
    gaps_from,
    near,
    square,
    steps,
)
from jurassic_potions.bots.island.team import Team

Tactic = Callable[[Team, list[str], str], Awaitable[str | None]]

_PATIENCE_SECONDS = 40  # after which the pack thinks again
_POUNCE_STEPS = 7  # that catchers cover while a dinosaur is off its guard
_LEADERS_RISK = 25  # seconds of walking that it is worth to send somebody else
_NO_DETECTOR = 20  # seconds that a person loses by having to be the bait
_COLD_SECONDS = 6  # without a sign, after which a dinosaur is not where its mark is
_FULL_HOLD = 15  # seconds that a decoy loses by being kept from going home


async def lure(team: Team, pack: list[str], quarry: str) -> str | None:
    """Park by a detector, or by a person who stands in for one, until a curious one stares."""
    if bait := bait_for(team, quarry):
        return await _lie_in_wait(team, pack, bait)
    at, party = _place_of(team, quarry), team.view.party

    def delay(name: str) -> float:
        return 0 if party[name].detectors else _NO_DETECTOR

    if not (person := _nearest(team, _people(team), at, delay)):
        return None
    seconds = team.view.travel_seconds(party[person].kind, [party[person].at])
    spot = _open_spot(team, pack, at, 0, 3 if party[person].detectors else 2, seconds)
    with team.routines.borrow(person):
        team.send(person, "place" if party[person].detectors else "move", to=spot)
        return await _lie_in_wait(team, pack, spot, person)


def bait_for(team: Team, quarry: str) -> Cell | None:
    """A detector that it will come to, and that machines can get to."""
    view, at = team.view, _place_of(team, quarry)
    kind = _kind_of(team, quarry)
    close = [it for it in view.detectors if math.dist(it, at) <= kind.detector_cells - 3]
    seconds = view.travel_seconds(kind.key, [at]) if close else None
    usable = [it for it in close if seconds is not None and seconds[it] < 4]
    usable = [it for it in usable if team.search_map.is_open_near(it)]
    return min(usable, key=lambda it: steps(it, at), default=None)


async def _lie_in_wait(team: Team, pack: list[str], bait: Cell, person: str = "") -> str | None:
    def starer() -> str | None:
        return _off_guard(team, pack, ("staring",), _POUNCE_STEPS - 2)

    _take_places(team, pack, bait, 2, 2)
    await team.rest(_PATIENCE_SECONDS, unless=lambda: starer() or _must_stop(team, pack, person))
    return starer()


async def decoy(team: Team, pack: list[str], quarry: str) -> str | None:
    """Another machine goes in to be rammed, once the catchers stand ready."""
    if len(pack) > 2:
        return quarry
    at, party = _place_of(team, quarry), team.view.party
    machines = [it.name for it in party.values() if it.is_machine and not (it.dry or it.work)]

    def delay(name: str) -> float:
        return _FULL_HOLD if party[name].aboard and party[name].load == party[name].most_load else 0

    def dazed() -> str | None:
        return _off_guard(team, pack, ("dazed",), _POUNCE_STEPS + 1)

    def is_ready() -> bool:
        is_fit = all(team.view.party[it].stalled_until < team.view.tick for it in pack)
        return is_fit and _are_within(team, pack, _place_of(team, quarry), _POUNCE_STEPS + 2)

    _take_places(team, pack, at, 6, _POUNCE_STEPS)
    if not (machine := _nearest(team, machines, at, delay)):
        return None
    with team.routines.borrow(machine):
        _take_places(team, [machine], at, 6, _POUNCE_STEPS)
        await team.rest(_PATIENCE_SECONDS, unless=lambda: is_ready() or _must_stop(team, pack))
        await _go_up_to(team, pack, machine, quarry, until=dazed)
    return dazed()


async def flush(team: Team, pack: list[str], quarry: str) -> str | None:
    """A person walks up to it, once the catchers are at the forest's edge."""

    def in_the_open() -> str | None:
        it = team.view.dinosaurs.get(quarry)
        return quarry if it and team.view.terrain(it.at) != "T" else None

    at = _place_of(team, quarry)
    if in_the_open():
        return quarry
    _take_places(team, pack, at, 0, 4)
    if not (person := _nearest(team, _people(team), at)):
        return None

    def is_ready() -> bool:
        return _are_within(team, pack, at, _POUNCE_STEPS + 1) or _must_stop(team, pack, person)

    with team.routines.borrow(person):
        if not is_ready():
            _take_places(team, [person], at, 3, 4)
            await team.rest(_PATIENCE_SECONDS, unless=is_ready)
        await _go_up_to(team, pack, person, quarry, until=in_the_open)
    return in_the_open()


async def wait_on_the_bank(team: Team, pack: list[str], quarry: str) -> str | None:
    """Every machine keeps back. A person watches the bank, from the water if they can."""
    view = team.view
    bank, shy = (
        view.wallows[quarry],
        _kind_of(team, quarry).shy_cells,
    )

    def sleeper() -> str | None:
        return _off_guard(team, pack, ("asleep", "cornered"), _POUNCE_STEPS, only=quarry)

    async def wait(person: str = "") -> str | None:
        end = team.view.seconds + _PATIENCE_SECONDS
        while team.view.seconds < end and not (sleeper() or _must_stop(team, pack, person)):
            if quarry not in team.view.wallows:
                break
            await _move_loiterers_off(team, bank, shy)
            await team.beat()
        return sleeper()

    _take_places(team, pack, bank, shy + 1, shy + 2)
    if not (person := _nearest(team, _people(team), bank, lambda it: 0 if _swims(team, it) else 8)):
        return await wait()
    water = [it for it in square(bank, 1) if view.terrain(it) == "w"]
    with team.routines.borrow(person):
        if water and _swims(team, person):
            team.send(person, "move", to=water[0])
        else:
            _take_places(team, [person], bank, 2, 2)
        return await wait(person)


async def _move_loiterers_off(team: Team, bank: Cell, shy: int) -> None:
    for it in team.view.party.values():
        is_loitering = it.is_machine and not (it.route or it.work or it.dry)
        if is_loitering and steps(it.at, bank) <= shy and team.routines.can_lend(it.name):
            with team.routines.borrow(it.name):
                await team.order(it.name, "move", to=team.away_from(bank, it.name), seconds=6)
            return


TACTICS: dict[str, Tactic] = {
    "curious": lure,
    "ramming": decoy,
    "skulking": flush,
    "basking": wait_on_the_bank,
}


def tactic_for(team: Team, quarry: str) -> Tactic | None:
    """None if a plain hunt will do."""
    habits = _kind_of(team, quarry).habits
    return next((TACTICS[it] for it in habits if it in TACTICS), None)


def _kind_of(team: Team, quarry: str) -> Any:
    return (team.view.dinosaurs.get(quarry) or team.view.marks[quarry]).tuning


def has_got_away(team: Team, quarry: str) -> bool:
    """Whether a pounce has come too late."""
    it = team.view.dinosaurs.get(quarry)
    return it is not None and it.mood in ("swimming", "hiding")


def _place_of(team: Team, quarry: str) -> Cell:
    return team.view.whereabouts(quarry) or team.view.base[0]


def _people(team: Team) -> list[str]:
    return [it.name for it in team.view.party.values() if it.is_person and not it.in_danger]


def _swims(team: Team, person: str) -> bool:
    return team.view.party[person].tuning.speed.river > 0


def _nearest(
    team: Team, names: Iterable[str], cell: Cell, delay: Callable[[str], float] = lambda _: 0
) -> str | None:
    """Of those who can be spared, the one who would be there first."""
    view, seconds = team.view, {}
    for it in (view.party[name] for name in names if team.routines.can_lend(name)):
        way = near(view.travel_seconds(it.kind, [it.at]), cell, 2).min()
        seconds[it.name] = way + delay(it.name) + _LEADERS_RISK * it.tuning.leads
    best = min(seconds, key=seconds.__getitem__, default=None)
    return best if best and seconds[best] < math.inf else None


def _open_spot(
    team: Team, units: list[str], centre: Cell, least: int, most: int, seconds: Grid
) -> Cell:
    """Roomy ground that the units can get to, so many steps from a cell, and soon reached."""
    ground, first = team.search_map.ground, team.view.party[units[0]]
    xs, ys = np.indices(seconds.shape)
    gaps = np.maximum(abs(xs - centre[0]), abs(ys - centre[1]))
    amiss = np.maximum(2 * (least - gaps), gaps - most).clip(0)
    is_shut = team.view.travel_seconds(first.kind, [first.at], known_only=True) == np.inf
    # A place across a river or a ridge is no nearer for being close.
    onward = np.minimum(ground.cells_from(centre, ()), gaps + 4)
    cost = (
        20 * amiss + 2 * onward + 0.3 * gaps_from(centre, seconds) + 0.3 * seconds - 3 * ground.room
    )
    return best_cell(np.where(is_shut, -np.inf, -cost))


def _take_places(team: Team, units: list[str], centre: Cell, least: int, most: int) -> None:
    """Each has a cell of its own, as a crowd round one cell could spill too near."""
    first = team.view.party[units[0]]
    seconds = team.view.travel_seconds(first.kind, [first.at])
    for it in team.view.party.values():
        if it.name not in units and not it.route:
            seconds[it.at] = np.inf
    for name in units:
        spot = _open_spot(team, units, centre, least, most, seconds)
        seconds[spot] = np.inf
        team.send(name, "move", to=spot)


async def _go_up_to(
    team: Team, pack: list[str], unit: str, quarry: str, until: Callable[[], object]
) -> None:
    def is_over() -> bool:
        is_gone = team.view.whereabouts(quarry) is None
        return bool(until() or is_gone or _must_stop(team, pack, unit))

    end = team.view.seconds + _PATIENCE_SECONDS
    while team.view.seconds < end and not is_over():
        at = _place_of(team, quarry)
        await team.order(
            unit, "move", to=team.view.nearest_reachable(unit, at), unless=is_over, seconds=3
        )
        mark = team.view.marks.get(quarry)
        is_cold = mark and team.view.tick - mark.tick > _COLD_SECONDS * TICKS_PER_SECOND
        if is_cold and not is_over() and steps(team.view.party[unit].at, at) <= 1:
            return


def _off_guard(
    team: Team, pack: list[str], moods: tuple[str, ...], reach: int, only: str | None = None
) -> str | None:
    """The nearest dinosaur in one of these moods, if the pack is close enough to use that."""
    here = team.view.party[pack[0]].at
    chances = [
        it
        for it in team.view.dinosaurs.values()
        if it.state == "free" and it.mood in moods and only in (None, it.name)
        if _are_within(team, pack, it.at, reach)
    ]
    return min(chances, key=lambda it: steps(it.at, here)).name if chances else None


def _are_within(team: Team, pack: list[str], cell: Cell, reach: int) -> bool:
    return all(steps(team.view.party[name].at, cell) <= reach for name in pack[:2])


def _must_stop(team: Team, pack: list[str], helper: str = "") -> bool:
    """The pack has a catch or no fuel, or its helper has a predator to think of."""
    party = team.view.party
    is_in_trouble = helper and (helper not in party or party[helper].in_danger)
    return bool(is_in_trouble) or any(party[it].holds or party[it].dry for it in pack[:2])
