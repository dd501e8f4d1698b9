"""Gives both students their orders, one at a time.

There is never more than one order on its way, so that a lid is not kept waiting behind orders that
matter less.
"""

from collections.abc import Iterable
from typing import Protocol

from jurassic_potions import LessonView, Order, Player
from jurassic_potions.bots.lesson.moves import FAR
from jurassic_potions.bots.lesson.student import Wish
from jurassic_potions.bots.measures import TICKS_PER_SECOND


class PairStrategy(Protocol):
    lag: int  # ticks that an order takes to arrive
    glance: int  # and those between looks at the room

    def wishes(self, view: LessonView) -> Iterable[Wish | None]: ...


def lag_of(player: Player[LessonView]) -> int:
    return round(player.lag * TICKS_PER_SECOND)


async def direct(player: Player[LessonView], pair: PairStrategy) -> None:
    while (view := player.view).pair or view.back_at:
        wishes = [wish for wish in pair.wishes(view) if wish]
        lids = sorted((wish.cover_by, wish.name) for wish in wishes if wish.cover_by is not None)
        # Lids go on as late as leaves time for both. Until then, do whatever will not hold one up.
        spare = min((by - n * pair.lag - view.tick for n, (by, _) in enumerate(lids)), default=FAR)
        with_orders = (wish for wish in wishes if wish.order)
        best = max(with_orders, key=lambda wish: wish.worth, default=None)
        if spare <= 0:
            await _give(player, Order(lids[0][1], "guard"))
        elif spare > pair.lag and best and best.order:
            await _give(player, best.order)
        else:
            await player.sleep(min(pair.glance, spare) / TICKS_PER_SECOND)


async def _give(player: Player[LessonView], order: Order) -> None:
    """Give an order, and wait until it has arrived and the view shows it."""
    player.give(
        order.unit,
        order.do,
        to=order.to,
        target=order.target,
        replace=order.replace,
        careful=order.careful,
    )
    await player.sleep(player.lag + 1 / TICKS_PER_SECOND)
