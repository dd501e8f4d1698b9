"""The built-in bots. They use the public API and nothing else. Internal."""

from collections.abc import Callable, Coroutine
from typing import Any

from jurassic_potions import Player
from jurassic_potions.bots import island, lesson


def built_in_bot(game: str) -> Callable[[Player[Any]], Coroutine[Any, Any, None]]:
    return lesson.play if game == "lesson" else island.play
