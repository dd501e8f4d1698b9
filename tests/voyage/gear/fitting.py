"""Small islands and classrooms, played under some pieces of gear."""

from contextlib import asynccontextmanager
from functools import cache

from attrs import evolve

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island import rules as island_rules
from jurassic_potions.island import setup as island_setup
from jurassic_potions.lesson import rules as lesson_rules
from jurassic_potions.lesson import setup as lesson_setup
from jurassic_potions.voyage import outfitting
from jurassic_potions.voyage.gear import catalogue
from tests.island.expedition import PINNED, Trip, level_of, tuned
from tests.lesson import classroom
from tests.voyage.passage import new_world

GEAR = catalogue.pieces({}) | catalogue.hardships()


@cache
def aboard(*keys, island=""):
    """Return a voyage that has taken these pieces. It is shared, so it must not be changed."""
    voyage = new_world()
    voyage.tuning = evolve(voyage.tuning, island=tuned(PINNED, island))
    for key in keys:
        outfitting.take(voyage, GEAR[key])
    return voyage


def island_world(picture, *keys, island="", seed=0, **options):
    voyage = aboard(*keys, island=island)
    level, landing = outfitting.for_landing(
        voyage, level_of(picture, **options), island_setup.Landing()
    )
    return island_setup.land(level, voyage.tuning.island, seed, Difficulty.NORMAL, landing)


@asynccontextmanager
async def ashore(picture, *keys, **options):
    async with Game(island_rules.RULES, island_world(picture, *keys, **options)) as game:
        yield Trip(game)


def lesson_world(level, *keys, changes=None, seed=0):
    voyage = new_world()
    voyage.tuning = evolve(
        voyage.tuning, lesson=classroom.tuned(classroom.PINNED, classroom.STILL, changes or {})
    )
    for key in keys:
        outfitting.take(voyage, GEAR[key])
    return lesson_setup.begin(level, voyage.tuning.lesson, seed, Difficulty.NORMAL)


@asynccontextmanager
async def in_class(level, *keys, **options):
    async with Game(lesson_rules.RULES, lesson_world(level, *keys, **options)) as game:
        yield classroom.Classroom(game)
