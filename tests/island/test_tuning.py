"""No value that the tuning allows may crash the game, and senseless ones are errors."""

import random
from typing import Annotated, get_args, get_origin

import attrs
import pytest

from jurassic_potions.bots.island import play
from jurassic_potions.engine.bots.player import Seat
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.schema import Between
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from tests.island.expedition import Trip, tuned
from tests.island.test_properties import WILD

SMALL = tuned("normal = { width = 20, height = 16, predator_distance = 5 }", WILD)


def with_extremes(table, chance):
    """A copy in which about one number in four is at one of its limits."""
    if isinstance(table, dict):  # of kinds, traits or potions
        return {key: with_extremes(it, chance) for key, it in table.items()}
    if not attrs.has(type(table)):
        return table
    changes = {}
    for field in attrs.fields(type(table)):
        limits = get_args(field.type)[1] if get_origin(field.type) is Annotated else None
        if isinstance(limits, Between) and chance.random() < 0.25:
            changes[field.name] = chance.choice([limits.least, limits.most])
        elif field.init and field.name not in list(Difficulty):
            changes[field.name] = with_extremes(getattr(table, field.name), chance)
    return attrs.evolve(table, **changes)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(10))
async def test_the_game_and_the_bot_go_on_whatever_the_numbers(seed):
    tuning = with_extremes(SMALL, random.Random(seed))
    level = attrs.evolve(generate(seed, Difficulty.NORMAL, SMALL), potions=tuple(SMALL.potions))
    world = begin(level, tuning, seed, Difficulty.NORMAL)
    async with Game(RULES, world) as game:
        seat = Seat(Trip(game), play)
        while world.tick < 400 and not world.ending:
            await seat.think()
            await game.tick()
            seat.hear(game.take_events())
        assert seat.error is None
        await seat.leave()


@pytest.mark.parametrize(
    "change",
    [
        "scout.speed.flat = -1",
        "scout.speed.ocean = 1",
        "tyrannosaur.price = 5",
        "catcher.tank = 0",
        "catcher.fuel_per_cell = 0.5",
        "hard.width = 5",
        "hard = { herd.brontosaur = 0, herd.tyrannosaur = 0 }",
    ],
)
def test_a_senseless_value_is_an_error(change):
    with pytest.raises(BadFileError, match=change.split()[0]):
        tuned(change)
