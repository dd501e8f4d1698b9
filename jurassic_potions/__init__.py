"""Jurassic Potions: two real-time games on one engine.

The names here are the whole public API, and docs/bots.md describes them. Every submodule is
internal, and may change in any release.
"""

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.player import Player, Result
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.island.view import IslandView
from jurassic_potions.lesson.view import LessonView
from jurassic_potions.play.match import Match, load

__all__ = [
    "BadFileError",
    "Event",
    "IslandView",
    "LessonView",
    "Match",
    "Player",
    "Result",
    "load",
]
