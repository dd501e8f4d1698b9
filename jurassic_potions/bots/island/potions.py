"""The bot's use of potions. It asks what a potion does, and never what it is called."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from jurassic_potions.bots.island.grids import near, steps
from jurassic_potions.bots.island.staging import (
    PATIENCE_SECONDS,
    POUNCE_STEPS,
    are_within,
    kind_of,
    must_stop,
    nearest,
    off_guard,
    open_spot,
    place_of,
    pounce,
    take_places,
)
from jurassic_potions.bots.island.tactics import Tactic
from jurassic_potions.bots.island.team import Team
from jurassic_potions.bots.measures import TICKS_PER_SECOND

_LONGEST_WAIT = 6  # seconds by which a potion may come later than the pack
_LONG_ENOUGH = 12  # seconds for which a potion must hold a quarry, for the pack to get to it
_SHORT_WALK = 9  # steps
_WORTH_A_LOOK = 0.3  # share of fog round a person
_UNDER_A_POTION = ("drugged", "entranced")


async def use_as_they_help(team: Team) -> None:
    """Use the potions for the party itself when their carriers are well placed."""
    while True:
        for person, key in _carriers(team, lambda potion: potion.speed > 1 or potion.sight):
            if target := _who_needs(team, person, key):
                with team.routines.borrow(person):
                    await team.order(person, "use", potion=key, target=target, seconds=8)
                break
        await team.beat()


def _who_needs(team: Team, person: str, key: str) -> str | None:
    """Choose the carrier, if there is much to see, or a nearby machine with others round it."""
    view = team.view
    potion, user = view.tuning.potions[key], view.party[person]
    if potion.sight:
        fog = near(team.search_map.ground.by_terrain({"?": 1}), user.at, potion.sight)
        return person if key not in user.doses and fog.mean() > _WORTH_A_LOOK else None
    slow = [
        member
        for member in view.party.values()
        if member.is_machine and not (key in member.doses or member.dry)
    ]
    reach = max(_SHORT_WALK, potion.reach)
    for machine in (machine for machine in slow if steps(machine.at, user.at) <= reach):
        if sum(steps(machine.at, other.at) < potion.radius for other in slow) >= 3:
            return machine.name
    return None


def _carriers(team: Team, does: Callable[[Any], object]) -> Iterator[tuple[str, str]]:
    for member in team.view.party.values():
        if team.routines.can_lend(member.name) and not member.in_danger:
            yield from (
                (member.name, key) for key in member.potions if does(team.view.tuning.potions[key])
            )


def suits(potion: Any, kind: Any) -> bool:
    """Tell whether a potion would hold a kind of dinosaur long enough, where it can be netted."""
    is_in_cover = "skulking" in kind.habits or "basking" in kind.habits
    return bool(potion.seconds_on(kind) >= _LONG_ENOUGH and (potion.lures or not is_in_cover))


def tactic_for(team: Team, pack: list[str], quarry: str) -> Tactic | None:
    """Find a way to a catch by a potion, if one suits this quarry and can be there in time."""
    view, at, kind = team.view, place_of(team, quarry), kind_of(team, quarry)
    seen, habits = view.dinosaurs.get(quarry), kind.habits
    if seen and seen.mood in _UNDER_A_POTION and view.terrain(seen.at) not in "Tw":
        return pounce
    is_tricky = not {"skulking", "basking", "curious"}.isdisjoint(habits)
    is_wary = view.tuning.at(view.difficulty).wary and "fleeing" in habits
    is_wary = is_wary and not _is_cloaked(team, pack)

    def lures(potion: Any) -> bool:
        return potion.lures and suits(potion, kind)

    choices: list[tuple[object, Callable[[Any], object], Callable[..., Any]]] = [
        (is_tricky, lures, _draw_out),
        (seen or "ramming" in habits, lambda potion: potion.sleeps and suits(potion, kind), _drug),
        (
            (is_wary and "curious" not in habits) or "basking" in habits,
            lambda potion: potion.cloaks,
            _creep_up,
        ),
        (seen and is_wary, lures, _draw_out),
    ]
    for does, tactic in ((does, tactic) for applies, does, tactic in choices if applies):
        if carriers := dict(_carriers(team, does)):
            in_time = near(team.seconds_from(pack[0]), at, 3).min() + _LONGEST_WAIT
            afar = (name for name in carriers if _reaches_anywhere(team, carriers[name]))
            if person := next(afar, None) or nearest(team, carriers, at, within=in_time):
                return partial(tactic, person, carriers[person])
    return None


def _is_cloaked(team: Team, pack: list[str]) -> bool:
    """Tell whether a pack will go unnoticed for long enough to get to its quarry."""
    view = team.view
    until = view.tick + _LONG_ENOUGH * TICKS_PER_SECOND
    cloaks = [key for key, potion in view.tuning.potions.items() if potion.cloaks]
    doses = (view.party[name].doses for name in pack[:2])
    return all(any(own.get(key, 0) > until for key in cloaks) for own in doses)


def _reaches_anywhere(team: Team, key: str) -> bool:
    view = team.view
    return view.tuning.potions[key].reach >= max(len(view.rows), len(view.rows[0]))


async def _use_when_near(
    person: str, key: str, team: Team, pack: list[str], quarry: str, **aim: Any
) -> bool:
    """Use a potion once the pack has come up. Returns whether it was used."""

    def is_off() -> bool:
        return must_stop(team, pack) or person not in team.view.party

    def is_ready() -> bool:
        return is_off() or are_within(team, pack, place_of(team, quarry), POUNCE_STEPS + 2)

    at = place_of(team, quarry)
    take_places(team, pack, at, POUNCE_STEPS - 1, POUNCE_STEPS)
    with team.routines.borrow(person):
        if not is_ready():
            if not _reaches_anywhere(team, key):
                take_places(team, [person], at, POUNCE_STEPS, POUNCE_STEPS + 1)
            await team.rest(PATIENCE_SECONDS, unless=is_ready)
        if is_off():
            return False
        return bool(await team.order(person, "use", potion=key, unless=is_off, seconds=12, **aim))


async def _drug(person: str, key: str, team: Team, pack: list[str], quarry: str) -> bool:
    await _use_when_near(person, key, team, pack, quarry, target=quarry)
    return await pounce(team, pack, off_guard(team, pack, _UNDER_A_POTION, 2 * POUNCE_STEPS))


async def _draw_out(person: str, key: str, team: Team, pack: list[str], quarry: str) -> bool:
    haunt = team.view.wallows.get(quarry) or place_of(team, quarry)
    spot = open_spot(team, pack, haunt, 2, 4, team.seconds_from(pack[0]))

    def comer() -> str | None:
        name = off_guard(team, pack, _UNDER_A_POTION, POUNCE_STEPS)
        return name if name and steps(place_of(team, name), spot) <= 2 else None

    if await _use_when_near(person, key, team, pack, quarry, to=spot):
        take_places(team, pack, spot, 2, 2)
        await team.rest(12, unless=lambda: comer() or must_stop(team, pack))
    return await pounce(team, pack, comer())


async def _creep_up(person: str, key: str, team: Team, pack: list[str], quarry: str) -> bool:
    if not await _use_when_near(person, key, team, pack, quarry, target=pack[0]):
        return False
    if not (bank := team.view.wallows.get(quarry)):
        return await pounce(team, pack, quarry if team.view.whereabouts(quarry) else None)
    take_places(team, pack, bank, 1, 1)  # it will come ashore between them
    await team.rest(team.view.tuning.potions[key].seconds, unless=lambda: must_stop(team, pack))
    return True
