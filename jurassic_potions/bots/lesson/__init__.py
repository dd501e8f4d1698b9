"""The built-in bot for the lesson: the pair brew, cover when attacked, and sabotage Malfoy."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from jurassic_potions import LessonView, Player
from jurassic_potions.bots.lesson.classic import ClassicPair
from jurassic_potions.bots.lesson.dispatch import direct, lag_of
from jurassic_potions.bots.lesson.full_class.pair import ClassPair


async def play(player: Player[LessonView]) -> None:
    pair = ClassPair if player.view.prizes else ClassicPair
    await direct(player, pair(player.view, lag_of(player)))


def brew_for(
    worth: Mapping[str, float],
) -> Callable[[Player[LessonView]], Coroutine[Any, Any, None]]:
    """Make a bot for a class for keeps. `worth` is by key, and only its proportions matter.

    A potion's worth is what it matters that the pair hold it at the bell, and not the rivals.
    """

    async def brew(player: Player[LessonView]) -> None:
        await direct(player, ClassPair(player.view, lag_of(player), worth))

    return brew
