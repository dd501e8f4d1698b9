"""For each mission of the campaign, a way to earn every star with a player's orders."""

import asyncio

from jurassic_potions.bots.lesson import play as built_in_bot
from tests.lesson.styles import PAIR, attentive, both_attentive, keep_watch


async def _add(player, name, marks):
    for mark in marks:
        await player.give(name, "add", target=mark, careful=True)


async def _pour_until_met(player, name, target, goal):
    while not _is_met(player, goal) and not player.view.wizards[name].cauldron.empty:
        await player.give(name, "pour", target=target)
        await player.sleep(0.5)


def _is_met(player, number):
    return player.view.goals[number].met


async def _carry_among_slytherins(player, name):
    """Keep near as many of them as a splash can reach, for as long as the brew's timer runs."""
    while (me := (view := player.view).wizards[name]).cauldron.timer:
        others = {other.at: other for other in view.wizards.values() if other.house == "slytherin"}
        worth = {at: 1 if other.role == "students" else 0 for at, other in others.items()}
        worth[view.wizards["malfoy"].at] = 1 if _is_met(player, 0) else 5
        steps_left = (me.cauldron.timer.end - view.tick) // view.ticks_per_step
        cells = [at for at in view.reach(me.at, steps_left) if view.steps(me.at, at) is not None]
        near_malfoy = view.floor_beside(view.wizards["malfoy"].at)  # where he would cover
        best = max(
            (at for at in cells if at not in near_malfoy and at not in others),
            key=lambda at: (sum(worth.get(near, 0) for near in view.reach(at, 2)), at == me.at),
            default=me.at,
        )
        if best != me.at and not me.threatened:
            player.give(name, "move", to=best, replace=True)
        await player.sleep(2)


async def sleeping_draught(player):
    await both_attentive(player)


async def fools_gold(player):
    await _add(player, "harry", "HG")
    player.give("harry", "pour", target="malfoy")
    player.give("hermione", "brew")
    await player.until(lambda view: view.wizards["hermione"].cauldron.timer)
    await player.until(lambda view: view.wizards["hermione"].waiting)
    player.give("hermione", "cover", replace=True)
    player.give("hermione", "simmer")
    await player.give("hermione", "brew")


async def widows_kiss(player):
    await _add(player, "harry", "NHY")
    player.give("hermione", "move", to=(9, 3))
    await player.give("harry", "move", to=(9, 2))
    await player.until(lambda view: view.threatened)
    await player.until(lambda view: not view.threatened)  # the cronies now rest
    player.give("harry", "add", target="V")
    await player.give("harry", "pour", target="hermione")
    await player.give("hermione", "show")
    await both_attentive(player)


async def fire_and_frost(player):
    async def bomb(name):
        while not (_is_met(player, 0) and _is_met(player, 1)):
            await _pour_until_met(player, name, "crabbe", 1)
            await _add(player, name, "OE")
            await _carry_among_slytherins(player, name)

    await asyncio.gather(*map(bomb, PAIR))
    await both_attentive(player)


async def eclipse(player):
    await asyncio.gather(_add(player, "harry", "SAE"), _add(player, "hermione", "MDP"))
    await _pour_until_met(player, "harry", "hermione", 1)
    await _pour_until_met(player, "harry", "goyle", 0)
    await both_attentive(player)


async def final_exam(player):
    await _add(player, "hermione", "F")
    await player.until(lambda view: view.malfoys_progress.steps >= 2)
    await _pour_until_met(player, "hermione", "malfoy", 1)
    player.give("hermione", "spoil", target="malfoy")
    await attentive(player)


async def _slip_in(player, name, marks, target, is_time, goal):
    """Have a student follow a rival with a load, and pour it when the time is right."""
    while not _is_met(player, goal):
        view = player.view
        if view.wizards[name].cauldron.empty:
            await _add(player, name, marks)
        elif is_time(view):
            player.give(name, "pour", target=target, replace=True)
            await player.until(lambda view: not is_time(view), seconds=3)
            await player.sleep(player.lag)
        else:
            beside_him = view.floor_beside(view.wizards[target].at)[0]
            player.give(name, "move", to=beside_him, replace=True)
            await player.sleep(2 * player.lag)


def _malfoy_has_added(marks):
    return lambda view: view.malfoys_jars == tuple(marks)


def _crabbe_is_at_work(view):
    seen = view.wizards["crabbe"].cauldron
    return seen and not seen.empty and seen.formula != "spoiled"


async def the_fork(player):
    await _slip_in(player, "hermione", "4", "malfoy", _malfoy_has_added("12"), 1)
    await _slip_in(player, "hermione", "7", "malfoy", _malfoy_has_added("123"), 0)
    await built_in_bot(player)


async def east_and_west(player):
    wizards = player.view.wizards.values()
    bystander = next(
        one.name for one in wizards if (one.role, one.house) == ("students", "slytherin")
    )
    await asyncio.gather(_add(player, "harry", "21"), _add(player, "hermione", "54"))
    await player.give("hermione", "pour", target=bystander)
    await player.give("harry", "pour", target=bystander)
    await asyncio.gather(
        *(_slip_in(player, name, "4", "crabbe", _crabbe_is_at_work, 0) for name in PAIR)
    )
    await built_in_bot(player)


async def mirage(player):
    player.give("hermione", "brew", target="((1+2)+4)@3")
    await _add(player, "harry", "123")
    player.give("hermione", "brew", target="((1+2)+5)")
    player.give("harry", "cover")
    player.give("harry", "simmer")
    await player.give("harry", "simmer")
    await _pour_until_met(player, "harry", "malfoy", 1)
    await built_in_bot(player)


def with_lids(play):
    async def bot(player):
        await asyncio.gather(play(player), keep_watch(player))

    return bot


PLAYS = {
    "sleeping-draught": sleeping_draught,
    "fools-gold": with_lids(fools_gold),
    "widows-kiss": with_lids(widows_kiss),
    "fire-and-frost": with_lids(fire_and_frost),
    "eclipse": with_lids(eclipse),
    "final-exam": with_lids(final_exam),
    "the-fork": the_fork,
    "east-and-west": east_and_west,
    "mirage": mirage,
}
