"""The built-in bot for the lesson: both of the pair brew, and each covers when attacked."""

import asyncio

from jurassic_potions import LessonView, Player
from jurassic_potions.bots.lesson.student import Student


async def play(player: Player[LessonView]) -> None:
    async with asyncio.TaskGroup() as pair:
        for it in player.view.pair:
            pair.create_task(Student(player, it.name).work())
