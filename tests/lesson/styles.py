"""Ways to play the classic lesson, from giving the right orders blind to paying attention.

Those that react are meant to be played with a lag, which stands for a person's reflexes.
"""

import asyncio

from jurassic_potions.bots.lesson.brewing import next_move

RECIPE = [
    {"do": "add", "target": "3"},
    {"do": "add", "target": "2"},
    {"do": "add", "target": "4"},
    {"do": "wait", "seconds": 3},
    {"do": "add", "target": "1"},
    {"do": "show"},
]
# As the window gives it.
CAREFUL_RECIPE = [
    {**({"do": "simmer"} if it["do"] == "wait" else it), "careful": True} for it in RECIPE
]
PAIR = ("harry", "hermione")


async def idle(player):
    pass


async def blind(player, name="harry", recipe=RECIPE):
    for order in recipe:
        player.give(name, **order)


async def both_blind(player):
    for name in PAIR:
        await blind(player, name)


async def both_careful(player):
    for name in PAIR:
        await blind(player, name, CAREFUL_RECIPE)


async def _cover_at_each_wind_up(player, name):
    def is_open_to_attack(view):
        me = view.wizards.get(name)
        attacked = view.attackers(name)
        return me and attacked and not any(it.do == "guard" for it in me.orders)

    while await player.until(is_open_to_attack):
        await player.give(name, "guard")


async def covering(player):
    """Harry has the whole recipe queued, and all that the player does is press Cover."""
    await blind(player, "harry", CAREFUL_RECIPE)
    await _cover_at_each_wind_up(player, "harry")


async def attentive(player, name="harry"):
    """One student follows the hints an order at a time, and covers as soon as it is attacked."""
    while me := (view := player.view).wizards.get(name):
        attacked = view.attackers(name)
        doing = [(it.do, it.target, it.to) for it in me.orders[:1]] or [("stop", None, None)]
        do, target, to = (
            ("guard", None, None) if attacked else next_move(view, name, view.recipe.makes, 0)
        )
        if doing != [(do, target, to)]:
            player.give(name, do, target=target, to=to, replace=not attacked)
            await player.sleep(player.lag)
        await player.sleep(0.1)


async def both_attentive(player):
    await asyncio.gather(*(attentive(player, name) for name in PAIR))
