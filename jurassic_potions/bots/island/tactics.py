"""How a pack gets the better of each habit that a plain hunt cannot beat.

Each tactic sets the scene and pounces. It returns False if that quarry is best left for a while.
"""

import math
from collections.abc import Awaitable, Callable

from jurassic_potions.bots.island.grids import square, steps
from jurassic_potions.bots.island.staging import (
    PATIENCE_SECONDS,
    POUNCE_STEPS,
    are_within,
    go_up_to,
    kind_of,
    must_stop,
    nearest,
    off_guard,
    open_spot,
    people,
    place_of,
    pounce,
    swims,
    take_places,
)
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

Tactic = Callable[[Team, list[str], str], Awaitable[bool]]

_NO_DETECTOR = 20  # seconds that a person loses by having to be the bait
_SHORT_SWIM = 15  # seconds


async def lure(team: Team, pack: list[str], quarry: str) -> bool:
    """Lie in ambush for a curious one at a detector, or at a person who stands in for one."""
    if bait := _bait_for(team, quarry):
        return await _lie_in_wait(team, pack, quarry, bait)
    at, party = place_of(team, quarry), team.view.party
    shyness = kind_of(team, quarry).person_seconds or 0

    def delay(name: str) -> float:
        return 0 if party[name].detectors else _NO_DETECTOR + shyness

    if not (person := nearest(team, people(team), at, delay)):
        return False
    seconds = team.seconds_from(person)
    spot = open_spot(team, pack, at, 0, 3 if party[person].detectors else 2, seconds)
    with team.routines.borrow(person):
        team.send(person, "place" if party[person].detectors else "move", to=spot)
        return await _lie_in_wait(team, pack, quarry, spot, person)


def _bait_for(team: Team, quarry: str) -> Cell | None:
    """Find a detector that it will come to, and that machines can get to."""
    view, at = team.view, place_of(team, quarry)
    kind = kind_of(team, quarry)
    close = [cell for cell in view.detectors if math.dist(cell, at) <= kind.detector_cells - 3]
    seconds = view.travel_seconds(kind.key, [at]) if close else None
    usable = [cell for cell in close if seconds is not None and seconds[cell] < 4]
    usable = [cell for cell in usable if team.search_map.is_open_near(cell)]
    return min(usable, key=lambda cell: steps(cell, at), default=None)


async def _lie_in_wait(
    team: Team, pack: list[str], quarry: str, bait: Cell, person: str = ""
) -> bool:
    kind = kind_of(team, quarry)

    def is_the_wrong_place() -> bool:
        """Tell whether the quarry has found other bait, or has been driven too far off."""
        dinosaur, is_a_detector = team.view.dinosaurs.get(quarry), bait in team.view.detectors
        if not (dinosaur and are_within(team, pack, bait, 3)):
            return not (is_a_detector or person)
        reach = kind.detector_cells if is_a_detector else kind.person_cells
        if dinosaur.mood == "staring":
            return bool(steps(dinosaur.at, bait) > team.view.party[pack[0]].tuning.ambush_cells)
        return dinosaur.mood == "cornered" and math.dist(dinosaur.at, bait) > reach

    _set_ambush(team, pack, bait)
    patience = PATIENCE_SECONDS + (kind.person_seconds or 0 if person else 0)
    await team.rest(patience, unless=lambda: is_the_wrong_place() or must_stop(team, pack, person))
    return must_stop(team, pack) or is_the_wrong_place()


def _set_ambush(team: Team, pack: list[str], centre: Cell) -> None:
    for name in pack:
        team.send(name, "ambush", to=centre)


async def decoy(team: Team, pack: list[str], quarry: str) -> bool:
    """Send another machine in to be rammed, once the catchers stand ready."""
    if len(pack) > 2 or not kind_of(team, quarry).stall_seconds:
        return await pounce(team, pack, quarry)
    at, party = place_of(team, quarry), team.view.party
    fit = (
        member for member in party.values() if member.is_machine and not (member.dry or member.work)
    )
    machines = [
        machine.name
        for machine in fit
        if not (machine.aboard and machine.load == machine.most_load)
    ]

    def chance() -> str | None:
        soon = team.view.tick + 2 * TICKS_PER_SECOND
        is_fit = all(team.view.party[name].stalled_until < soon for name in pack)
        return off_guard(team, pack, ("dazed",), POUNCE_STEPS + 1) if is_fit else None

    def is_ready() -> bool:
        return are_within(team, pack, place_of(team, quarry), POUNCE_STEPS + 2)

    def has_moved() -> bool:
        return steps(at, place_of(team, quarry)) > 4 and not is_ready()

    take_places(team, pack, at, 6, POUNCE_STEPS)
    if not (machine := nearest(team, machines, at)):
        return False
    with team.routines.borrow(machine):
        take_places(team, [machine], at, 6, POUNCE_STEPS)
        await team.rest(
            PATIENCE_SECONDS, unless=lambda: is_ready() or has_moved() or must_stop(team, pack)
        )
        await go_up_to(team, pack, machine, quarry, until=lambda: chance() or not is_ready())
        return await pounce(team, pack, chance()) or has_moved()


async def flush(team: Team, pack: list[str], quarry: str) -> bool:
    """Walk a person up to the quarry, once the catchers are at the forest's edge."""

    def in_the_open() -> str | None:
        dinosaur = team.view.dinosaurs.get(quarry)
        return quarry if dinosaur and team.view.terrain(dinosaur.at) != "T" else None

    at = place_of(team, quarry)
    if in_the_open():
        return await pounce(team, pack, quarry)
    take_places(team, pack, at, 0, 4)
    if not (person := nearest(team, people(team), at)):
        return False

    def is_ready() -> bool:
        return are_within(team, pack, at, POUNCE_STEPS + 1) or must_stop(team, pack, person)

    with team.routines.borrow(person):
        if not is_ready():
            take_places(team, [person], at, 3, 4)
            await team.rest(PATIENCE_SECONDS, unless=is_ready)
        await go_up_to(team, pack, person, quarry, until=in_the_open)
    return await pounce(team, pack, in_the_open())


async def wait_on_the_bank(team: Team, pack: list[str], quarry: str) -> bool:
    """Lie in ambush at the wallow, with other machines kept back. A swimmer hurries things on."""
    view = team.view
    bank, shy = view.wallows[quarry], kind_of(team, quarry).shy_cells

    async def wait(person: str = "") -> bool:
        end = team.view.seconds + PATIENCE_SECONDS
        while team.view.seconds < end and not must_stop(team, pack, person):
            if team.view.wallows.get(quarry) != bank:
                return True
            await _move_loiterers_off(team, bank, shy)
            await team.beat()
        return must_stop(team, pack)

    _set_ambush(team, pack, bank)
    water = [cell for cell in square(bank, 1) if view.terrain(cell) == "w"]
    swimmers = [name for name in people(team) if swims(team, name)]
    if not (water and (person := nearest(team, swimmers, bank, within=_SHORT_SWIM))):
        return await wait()
    with team.routines.borrow(person):
        team.send(person, "move", to=water[0])
        return await wait(person)


async def _move_loiterers_off(team: Team, bank: Cell, shy: int) -> None:
    for member in team.view.party.values():
        is_loitering = member.is_machine and not (member.route or member.work or member.dry)
        if is_loitering and steps(member.at, bank) <= shy and team.routines.can_lend(member.name):
            with team.routines.borrow(member.name):
                await team.order(
                    member.name, "move", to=team.away_from(bank, member.name), seconds=6
                )
            return


TACTICS: dict[str, Tactic] = {
    "curious": lure,
    "ramming": decoy,
    "skulking": flush,
    "basking": wait_on_the_bank,
}


def tactic_for(team: Team, quarry: str) -> Tactic | None:
    """Choose a tactic for a quarry's habits. None if a plain hunt will do."""
    kind = kind_of(team, quarry)
    seen, rival = team.view.dinosaurs.get(quarry), team.view.rival
    if (seen and seen.mood == "tangled") or (rival and rival.catch == quarry):
        return None
    if "baited" in kind.habits and _bait_for(team, quarry):
        return lure
    is_in_reach = team.search_map.is_open_near(place_of(team, quarry))
    if getattr(kind, "exposed", False) and is_in_reach:
        return None
    return next((TACTICS[habit] for habit in kind.habits if habit in TACTICS), None)
