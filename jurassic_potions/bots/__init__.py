"""The built-in bots. They use the public API and nothing else. Internal."""

from collections.abc import Callable, Coroutine
from typing import Any

from jurassic_potions import Player
from jurassic_potions.bots import island, lesson, voyage

Bot = Callable[[Player[Any]], Coroutine[Any, Any, None]]
_BOTS: dict[str, Bot] = {"lesson": lesson.play, "island": island.play, "voyage": voyage.play}


def built_in_bot(game: str) -> Bot:
    return _BOTS[game]
