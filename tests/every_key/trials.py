"""Changes one key of the tuning, and looks for a game whose events differ for it."""

import copy
from contextlib import aclosing
from functools import cache, reduce

from attrs import frozen

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS, points_of
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.key_index import tuning_keys
from jurassic_potions.play.tuning.reading import tuning_in
from tests.island.scenarios import read_text


@frozen
class Game:
    """A game that the bot plays, with whatever a key depends on switched on."""

    name: str  # a generator, a built-in level, or a level's text
    difficulty: str = "normal"
    seed: int = 1
    shape: str | None = None
    tuning: str = ""
    seconds: float = 300
    lag: float = 0.6
    bot: object = None  # in place of the built-in one


def other_values(value):
    """List very different values for a key, some of which may be out of its range."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, dict):
        firsts = {key: other_values(inner) for key, inner in value.items()}
        return [{key: others[n % len(others)] for key, others in firsts.items()} for n in range(3)]
    if isinstance(value, list):
        return [value[1:], value[:-1]]
    if isinstance(value, str):
        return [{"standard": "gentle", "person": "machine"}.get(value, "person")]
    small, large = (value // 4, value * 4) if isinstance(value, int) else (value / 4, value * 4)
    return [other for other in dict.fromkeys([large, small, 1]) if other != value]


def layer_for(game, dotted=None, value=None):
    table = toml.parse(source := Source("trial.toml", game.tuning))
    if dotted:
        change = reduce(lambda inner, key: {key: inner}, reversed(dotted.split(".")), value)
        table = toml.overlay(table, copy.deepcopy(change))
    return layers.check(tuning_in(source, table))


@cache
def _level(name):
    return read_text(name)[0] if "\n" in name else open_file(built_in_levels()[name]).level


def setup_of(game):
    difficulty = Difficulty(game.difficulty)
    if game.name in GENERATORS:
        return GameSetup.generated(game.name, game.seed, difficulty, game.shape)
    return GameSetup.of(_level(game.name), game.seed, difficulty, Meta())


@cache
def _usually_prepared(game):
    return setup_of(game).prepare(layer_for(game))


def prepare(game, dotted=None, value=None):
    """Prepare a game with one key changed. Only a key for the next game can alter its level."""
    layer, usual = layer_for(game, dotted, value), _usually_prepared(game)
    if dotted and "next game" in tuning_keys()[dotted].comment:
        return setup_of(game).prepare(layer)
    return GameSetup.of(usual.level, game.seed, usual.setup.difficulty, Meta()).prepare(layer)


async def happenings(game, prepared):
    """Yield each event, and at the end the points, which no event tells."""
    end = ticks(game.seconds)
    async with Playthrough(prepared.begin(), Meta()) as playthrough:
        await playthrough.set_bot(game.bot or lagging(built_in_bot(playthrough.name), game.lag))
        while not playthrough.world.ending and playthrough.tick < end:
            for event in await playthrough.advance(at_most_to=end):
                yield event
            assert not playthrough.bot_error
        yield playthrough.tick, points_of(playthrough.world)


_usual_happenings = {}


async def differs(game, dotted, value):
    _usually_prepared(game)  # so that a mistake in the game itself fails with its own error
    try:
        changed = prepare(game, dotted, value)
    except BadFileError:  # the value is out of range
        return False
    if game not in _usual_happenings:
        _usual_happenings[game] = [each async for each in happenings(game, prepare(game))]
    usual = iter(_usual_happenings[game])
    async with aclosing(happenings(game, changed)) as stream:
        async for happening in stream:
            if happening != next(usual):
                return True
    return False


async def witness(dotted, games):
    """Find a game and a value for which the key makes a difference."""
    for game in games:
        for value in other_values(tuning_keys()[dotted].default):
            if await differs(game, dotted, value):
                return game, value
    return None
