"""Ways to play the classic lesson, from giving the right orders blind to paying attention."""

import asyncio

from jurassic_potions.bots.lesson.brewing import next_move

REACTION = 0.6  # seconds that a person takes to notice something and press a key
RECIPE = [
    {"do": "add", "target": "3"},
    {"do": "add", "target": "2"},
    {"do": "add", "target": "4"},
    {"do": "wait", "seconds": 3},
    {"do": "add", "target": "1"},
    {"do": "show"},
]
AISLE = [(1, 8), (1, 9), (1, 10)]  # the dead end that leads to the juice from the south


async def idle(player):
    pass


async def blind(player, name="harry"):
    for order in RECIPE:
        player.give(name, **order)


async def both_blind(player):
    await blind(player, "harry")
    await blind(player, "hermione")


def _attacked(view, name):
    return any(it.wind_up and it.wind_up.target == name for it in view.wizards.values())


async def covering(player):
    """Harry covers when he has seen a wind-up, and takes up his orders when it is over."""
    await blind(player)
    while True:
        await player.until(lambda view: _attacked(view, "harry"))
        await player.sleep(REACTION)
        if "harry" not in player.view.wizards:
            return
        left = len(player.view.wizards["harry"].orders)
        player.give("harry", "cover", replace=True)
        await player.until(lambda view: not _attacked(view, "harry"))
        await player.sleep(REACTION)
        for order in RECIPE[len(RECIPE) - left :]:
            player.give("harry", **order)


async def blocking(player):
    """Hermione follows Harry into the dead end by the juice, and stops it up behind him."""
    await blind(player)
    await player.give("hermione", "move", to=(2, 12))
    await player.until(lambda view: "harry" in view.wizards and view.wizards["harry"].at in AISLE)
    player.give("hermione", "move", to=AISLE[1])


async def attentive(player, name="harry"):
    """One student follows the hints, and covers when attacked, with a person's delay each time."""

    def wanted(view):
        if name in view.wizards:
            return ("cover", None, None) if _attacked(view, name) else next_move(view, name)
        return None

    while move := wanted(player.view):
        await player.sleep(REACTION)
        player.give(name, move[0], target=move[1], to=move[2], replace=True)
        await player.sleep(0.1)
        await player.until(
            lambda view, move=move: (
                wanted(view) != move or (view.wizards[name].idle and not view.wizards[name].covered)
            )
        )


async def both_attentive(player):
    await asyncio.gather(attentive(player, "harry"), attentive(player, "hermione"))
