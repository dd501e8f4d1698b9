"""The built-in bot for the lesson: the pair brew, cover when attacked, and sabotage Malfoy.

It plays both students with one pair of hands. It never has more than one order on its way, so that
a lid is not kept waiting behind orders that matter less.
"""

from jurassic_potions import LessonView, Order, Player
from jurassic_potions.bots.lesson.moves import FAR, GLANCE, TICKS_PER_SECOND
from jurassic_potions.bots.lesson.student import Student


async def play(player: Player[LessonView]) -> None:
    lag = round(player.lag * TICKS_PER_SECOND)
    students = [Student(it.name, lag) for it in player.view.pair]
    while (view := player.view).pair:
        wishes = [wish for it in students if (wish := it.wish(view))]
        lids = sorted((it.cover_by, it.name) for it in wishes if it.cover_by is not None)
        # Lids go on as late as leaves time for both. Until then, do whatever will not hold one up.
        spare = min((by - n * lag - view.tick for n, (by, _) in enumerate(lids)), default=FAR)
        best = max((it for it in wishes if it.order), key=lambda it: it.worth, default=None)
        if spare <= 0:
            await _give(player, Order(lids[0][1], "guard"))
        elif spare > lag and best and best.order:
            await _give(player, best.order)
        else:
            await player.sleep(min(GLANCE, spare) / TICKS_PER_SECOND)


async def _give(player: Player[LessonView], it: Order) -> None:
    """Returns once the order has arrived, and the view shows it."""
    player.give(it.unit, it.do, to=it.to, target=it.target, replace=it.replace, careful=it.careful)
    await player.sleep(player.lag + 1 / TICKS_PER_SECOND)
