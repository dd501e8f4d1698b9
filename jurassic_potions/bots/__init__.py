"""The built-in bots. They use the public API and nothing else. Internal."""

from collections.abc import Callable, Coroutine
from importlib import import_module
from typing import Any

from jurassic_potions import Player


def built_in_bot(game: str) -> Callable[[Player[Any]], Coroutine[Any, Any, None]]:
    play: Callable[[Player[Any]], Coroutine[Any, Any, None]]
    play = import_module(f"{__name__}.{game}").play
    return play
