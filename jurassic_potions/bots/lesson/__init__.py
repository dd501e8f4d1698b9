"""The built-in bot for the lesson: the pair brew, cover when attacked, and sabotage Malfoy."""

import asyncio

from jurassic_potions import LessonView, Player
from jurassic_potions.bots.lesson.student import Student


async def play(player: Player[LessonView]) -> None:
    async with asyncio.TaskGroup() as pair:
        for it in player.view.pair:
            pair.create_task(Student(player, it.name).work())
