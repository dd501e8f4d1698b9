"""The two games, behind one face for the code that need not tell them apart."""

from enum import StrEnum
from typing import Any

from jurassic_potions.engine.rules import AnyRules
from jurassic_potions.engine.views import View
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island import rules as island_rules
from jurassic_potions.island import setup as island_setup
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import reading as island_levels
from jurassic_potions.island.view import unfogged as island_unfogged
from jurassic_potions.island.world.state import Island
from jurassic_potions.lesson import rules as lesson_rules
from jurassic_potions.lesson import setup as lesson_setup
from jurassic_potions.lesson.view import unfogged as lesson_unfogged
from jurassic_potions.lesson.world import level as lesson_levels
from jurassic_potions.lesson.world.state import Lesson
from jurassic_potions.play.tuning.layers import Tuning

LessonLevel = lesson_levels.Level
IslandLevel = island_levels.Level
Level = LessonLevel | IslandLevel
AnyWorld = Lesson | Island


class GameName(StrEnum):
    LESSON = "lesson"
    ISLAND = "island"


RULES: dict[str, AnyRules] = {"lesson": lesson_rules.RULES, "island": island_rules.RULES}


def game_of(thing: Level | AnyWorld) -> GameName:
    return GameName.LESSON if isinstance(thing, LessonLevel | Lesson) else GameName.ISLAND


def tuning_of(game: str, tuning: Tuning) -> Any:
    return tuning.lesson if game == GameName.LESSON else tuning.island


def unfogged(world: AnyWorld) -> View:
    """A view that hides nothing. It is for recordings, and never for a game in play."""
    return lesson_unfogged.view(world) if isinstance(world, Lesson) else island_unfogged.view(world)


def begin(
    level: Level | None,
    tuning: Tuning,
    seed: int,
    difficulty: Difficulty,
    party: dict[str, int] | None = None,
) -> AnyWorld:
    """A new world. With no level, it is an island generated from the seed."""
    if isinstance(level, LessonLevel):
        return lesson_setup.begin(level, tuning.lesson, seed, difficulty)
    level = level or generate(seed, difficulty, tuning.island)
    return island_setup.begin(level, tuning.island, seed, difficulty, party)
