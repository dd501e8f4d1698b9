"""The tactics for those phases of a great beast that no common species has."""

from contextlib import ExitStack
from typing import Any

from jurassic_potions.bots.island.grids import steps
from jurassic_potions.bots.island.search_map import sightings
from jurassic_potions.bots.island.staging import (
    PATIENCE_SECONDS,
    POUNCE_STEPS,
    are_within,
    go_up_to,
    kind_of,
    must_stop,
    nearest,
    off_guard,
    people,
    place_of,
    pounce,
    take_places,
)
from jurassic_potions.bots.island.tactics import Tactic
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import Cell

_RING_STEPS = 2  # from the beast, to which its company is sent
_OUT_OF_ITS_SENSES = 5  # steps
_SAFE_STEPS = 8  # between a predator and a person who has no machine by
_LONGEST_LEAD_SECONDS = 120


def beast_named(team: Team, name: str) -> Any:
    return next((beast for beast in team.view.beasts if beast.name == name), None)


def is_any_at_large(team: Team) -> bool:
    return any(beast.state == "free" for beast in team.view.beasts)


def tactic_for(team: Team, quarry: str) -> Tactic | None:
    """Choose a tactic for a beast's phase. None if its habits' own will do."""
    if not (beast := beast_named(team, quarry)):
        return None
    seen, phase = team.view.dinosaurs.get(quarry), beast.phase
    if seen and seen.mood == "bolting":
        return _let_it_settle
    if phase.home_cells:
        return _lead_home
    if phase.company:
        return _ring_in
    if phase.winded:
        return _wind
    return _make_it_stamp if "stamping" in phase.habits else None


async def guard_the_leader(team: Team) -> None:
    """Keep the leader beside a machine for as long as a beast that eats people is coming."""

    def is_hunted() -> bool:
        at_large = (beast for beast in team.view.beasts if beast.state == "free")
        return any({"following", "preying"} <= set(beast.phase.habits) for beast in at_large)

    leader = next(member.name for member in team.view.party.values() if member.tuning.leads)
    while team.view.beasts and leader in team.view.party:
        party = team.view.party
        machines = (name for name in party if party[name].is_machine and not party[name].dry)
        guard = nearest(team, machines, party[leader].at) if is_hunted() else None
        if guard and team.is_free(leader):
            with team.take_off_duty(leader), team.take_off_duty(guard):
                while is_hunted() and leader in (party := team.view.party):
                    _bring_together(team, party[leader], party[guard])
                    await team.rest(2)
        await team.beat()


def _bring_together(team: Team, leader: Any, guard: Any) -> None:
    if steps(leader.at, guard.at) <= 1:
        team.halt(leader.name, guard.name)
        return
    team.send(guard.name, "move", to=team.view.nearest_reachable(guard.name, leader.at))
    if leader.in_danger:
        team.send(leader.name, "flee")
    else:
        team.send(leader.name, "move", to=guard.at)


async def _let_it_settle(team: Team, pack: list[str], quarry: str) -> bool:
    await team.rest(1)
    return True


async def _wind(team: Team, pack: list[str], quarry: str) -> bool:
    """Have a person draw its charge and run. With only the leader to send, run it down."""
    runners = [name for name in people(team) if not team.view.party[name].tuning.leads]
    if not (runner := nearest(team, runners, place_of(team, quarry))):
        return await _run_down(team, pack, quarry)

    def chance() -> str | None:
        return off_guard(team, pack, ("resting",), 2 * POUNCE_STEPS, quarry)

    with team.routines.borrow(runner):
        is_ready = await _close_up(team, pack, quarry, runner, POUNCE_STEPS + 2)
        if is_ready:
            await go_up_to(team, pack, runner, quarry, until=chance)
        if is_charged := runner in team.view.party and team.view.party[runner].in_danger:
            team.send(runner, "flee")
            await team.rest(5, unless=chance)
    if chance():
        return await pounce(team, pack, quarry)
    return await _run_down(team, pack, quarry) if is_ready or is_charged else True


async def _run_down(team: Team, pack: list[str], quarry: str) -> bool:
    """Keep after a beast until it is winded and netted, or stands at bay."""

    def is_at_bay() -> bool:
        seen = team.view.dinosaurs.get(quarry)
        return bool(seen and seen.mood == "cornered" and are_within(team, pack, seen.at, 1))

    orders = [team.send(name, "hunt", target=quarry) for name in pack]
    await team.finish(*orders, unless=is_at_bay, seconds=PATIENCE_SECONDS)
    return not is_at_bay()


async def _make_it_stamp(team: Team, pack: list[str], quarry: str) -> bool:
    """Send anybody else in to be floored, once the catchers stand ready outside its square."""
    at, reach = place_of(team, quarry), kind_of(team, quarry).stamp_cells
    machines = [member.name for member in team.view.party.values() if member.is_machine]
    if not (helper := nearest(team, [*people(team), *machines], at)):
        return False

    def chance() -> str | None:
        return off_guard(team, pack, ("dazed",), POUNCE_STEPS + 1, quarry)

    with team.routines.borrow(helper):
        if await _close_up(team, pack, quarry, helper, reach + 2):
            await go_up_to(team, pack, helper, quarry, until=chance)
    await pounce(team, pack, chance())
    return True


async def _close_up(team: Team, pack: list[str], quarry: str, helper: str, berth: int) -> bool:
    """Bring the pack and its helper near a beast, but not too near. Returns whether it is ready."""
    at = place_of(team, quarry)

    def is_ready() -> bool:
        return are_within(team, pack, place_of(team, quarry), POUNCE_STEPS + 1)

    def is_off() -> bool:
        return must_stop(team, pack, helper) or steps(at, place_of(team, quarry)) > 3

    take_places(team, pack, at, _OUT_OF_ITS_SENSES, _OUT_OF_ITS_SENSES + 1)
    if not is_ready():
        take_places(team, [helper], at, berth, berth + 1)
        await team.rest(PATIENCE_SECONDS, unless=lambda: is_ready() or is_off())
    return is_ready()


async def _ring_in(team: Team, pack: list[str], quarry: str) -> bool:
    """Hunt it with as many others at its heels as the phase takes."""
    nets, helpers = beast_named(team, quarry).nets, list[str]()

    def is_over() -> bool:
        beast = beast_named(team, quarry)
        return beast.nets != nets or beast.state != "free" or must_stop(team, pack)

    def delay(name: str) -> float:
        return _LONGEST_LEAD_SECONDS if team.view.party[name].tuning.leads else 0

    with ExitStack() as loans:
        fit = [member.name for member in team.view.party.values() if not member.dry]
        for _ in range(beast_named(team, quarry).company_needed - len(pack)):
            if helper := nearest(team, fit, place_of(team, quarry), delay):
                loans.enter_context(team.routines.borrow(helper))
                helpers.append(helper)
        end, sent_to = team.view.seconds + PATIENCE_SECONDS, None
        while team.view.seconds < end and not is_over():
            at, party = place_of(team, quarry), team.view.party
            for name in pack:
                team.send(name, "hunt", target=quarry)
            has_moved = sent_to is None or steps(sent_to, at) > 1
            for name in (name for name in helpers if name in party):
                if party[name].in_danger:
                    team.send(name, "flee")
                elif steps(party[name].at, at) > _RING_STEPS and (has_moved or team.is_idle(name)):
                    team.send(name, "move", to=team.view.nearest_reachable(name, at))
            sent_to = at if has_moved else sent_to
            await team.rest(2, unless=is_over)
    return is_over()


async def _lead_home(team: Team, pack: list[str], quarry: str) -> bool:
    """Fetch it with the leader, by whom the catchers keep so as to frighten predators off."""
    leader = next(member.name for member in team.view.party.values() if member.tuning.leads)
    reach, base = kind_of(team, quarry).follow_cells, team.view.base[0]
    if not team.routines.can_lend(leader):
        return False
    with team.routines.borrow(leader):
        is_following, end = False, team.view.seconds + _LONGEST_LEAD_SECONDS
        while (person := team.view.party.get(leader)) and team.view.seconds < end:
            at, beast = place_of(team, quarry), beast_named(team, quarry)
            if beast.state != "free" or must_stop(team, pack):
                return True
            if steps(at, base) <= beast.phase.home_cells:
                return await _net_at_home(team, pack, quarry)
            gap = steps(person.at, at)
            is_following = gap <= reach - 2 or (is_following and gap < reach)
            goal = team.view.nearest_reachable(leader, base if is_following else at)
            _escort(team, pack, person, goal)
            await team.rest(2)
    return False


def _escort(team: Team, pack: list[str], person: Any, goal: Cell) -> None:
    """Send a person on, unless a predator is about and the pack is not."""
    predators = sightings(team.view, "preying").values()
    way = person.route[:_SAFE_STEPS] or (person.at,)
    is_risky = any(steps(at, cell) < _SAFE_STEPS for at in predators for cell in way)
    if are_within(team, pack, person.at, 2) or not (is_risky or person.in_danger):
        team.send(person.name, "move", to=goal)
    else:
        team.send(person.name, "flee" if person.in_danger else "stop")
    for name in pack:
        team.send(name, "move", to=team.view.nearest_reachable(name, way[:2][-1]))


async def _net_at_home(team: Team, pack: list[str], quarry: str) -> bool:
    await pounce(team, pack, quarry)
    return all(team.view.party[name].stalled_until < team.view.tick for name in pack)
