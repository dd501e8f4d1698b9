"""The tactics for those phases of a great beast that no common species has."""

from contextlib import ExitStack
from typing import Any

from jurassic_potions.bots.island.grids import steps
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

_RING_STEPS = 2  # from the beast, to which its company is sent
_OUT_OF_ITS_SENSES = 5  # steps


def beast_named(team: Team, name: str) -> Any:
    return next((beast for beast in team.view.beasts if beast.name == name), None)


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
        return await pounce(team, pack, quarry)

    def chance() -> str | None:
        return off_guard(team, pack, ("resting",), 2 * POUNCE_STEPS, quarry)

    with team.routines.borrow(runner):
        if await _close_up(team, pack, quarry, runner, POUNCE_STEPS + 2):
            await go_up_to(team, pack, runner, quarry, until=chance)
        if runner in team.view.party and team.view.party[runner].in_danger:
            team.send(runner, "flee")
            await team.rest(4, unless=chance)
    return await pounce(team, pack, quarry)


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

    with ExitStack() as loans:
        fit = [member.name for member in team.view.party.values() if not member.dry]
        for _ in range(beast_named(team, quarry).company_needed - len(pack)):
            if helper := nearest(team, fit, place_of(team, quarry)):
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
    """Fetch it with the leader, while the catchers drive behind to keep predators off."""
    leader = next(member.name for member in team.view.party.values() if member.tuning.leads)
    reach, base = kind_of(team, quarry).follow_cells, team.view.base[0]
    if not team.routines.can_lend(leader):
        return False

    def is_at_hand() -> bool:
        return (
            leader in team.view.party
            and steps(team.view.party[leader].at, place_of(team, quarry)) < reach
        )

    with team.routines.borrow(leader):
        is_following = False
        while leader in team.view.party and not must_stop(team, pack):
            at, beast = place_of(team, quarry), beast_named(team, quarry)
            if not beast.phase.home_cells or beast.state != "free":
                break
            is_close = steps(team.view.party[leader].at, at) <= reach - 2
            is_following = is_close or (is_following and is_at_hand())
            if team.view.party[leader].in_danger:
                await team.order(leader, "flee", seconds=3)
                continue
            goal = base if is_following else at
            if steps(team.view.party[leader].at, goal) > 1:
                team.send(leader, "move", to=team.view.nearest_reachable(leader, goal))
            is_near_home = steps(at, base) <= beast.phase.home_cells
            for name in pack:
                if is_near_home or quarry not in team.view.dinosaurs:
                    team.send(name, "hunt", target=quarry)
                elif is_following and team.is_idle(name) and not are_within(team, pack, base, 3):
                    team.send(name, "move", to=team.view.nearest_reachable(name, base))
            await team.rest(1.5)
    return True
