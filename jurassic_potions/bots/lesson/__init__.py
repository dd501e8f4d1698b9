"""The built-in bot for the lesson: the pair brew, cover when attacked, and sabotage Malfoy."""

from jurassic_potions import LessonView, Player
from jurassic_potions.bots.lesson.classic import ClassicPair
from jurassic_potions.bots.lesson.full_class.pair import ClassPair
from jurassic_potions.bots.lesson.hands import direct, lag_of


async def play(player: Player[LessonView]) -> None:
    pair = ClassPair if player.view.prizes else ClassicPair
    await direct(player, pair(player.view, lag_of(player)))
