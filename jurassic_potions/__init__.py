"""Jurassic Potions: real-time games on one engine.

The names here are the whole public API, and docs/reference/bots.md describes them. Every submodule
is internal, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadFileError",
    "Event",
    "IslandView",
    "LessonView",
    "Match",
    "Order",
    "Player",
    "Result",
    "VoyageView",
    "load",
]

if TYPE_CHECKING:
    from jurassic_potions.engine.bots.player import Player, Result
    from jurassic_potions.engine.events import Event
    from jurassic_potions.engine.orders import Order
    from jurassic_potions.files.problems import BadFileError
    from jurassic_potions.island.view.island_view import IslandView
    from jurassic_potions.lesson.view.lesson_view import LessonView
    from jurassic_potions.play.match import Match, load
    from jurassic_potions.voyage.view import VoyageView
else:
    # Each is imported when it is first used, so that a command loads only what it needs.
    _MODULES = {
        "BadFileError": "files.problems",
        "Event": "engine.events",
        "IslandView": "island.view.island_view",
        "LessonView": "lesson.view.lesson_view",
        "Match": "play.match",
        "Order": "engine.orders",
        "Player": "engine.bots.player",
        "Result": "engine.bots.player",
        "VoyageView": "voyage.view",
        "load": "play.match",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
