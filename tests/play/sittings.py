"""Short games of either kind, for tests that hold whatever the games' numbers are."""

import pytest
from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.play.games import game_of, innermost
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.recordings import RECORDING, read_recording
from jurassic_potions.play.storage.saves import snapshot

both_games = pytest.mark.parametrize("game", ["lesson", "island"])


def begin(game, seed=0, tuning_file=None):
    save = NamedGame(game, seed, Difficulty.EASY, [tuning_file] if tuning_file else []).open().save
    return Playthrough(save.world, save.meta)


async def play(playthrough, ticks):
    events = []
    for _ in range(ticks):
        if not playthrough.world.ending:
            events += await playthrough.advance()
    return events


async def played_by_the_bot(game, ticks, seed=0):
    async with begin(game, seed) as playthrough:
        await playthrough.set_bot(built_in_bot(game))
        await play(playthrough, ticks)
    return playthrough


def save_of(playthrough):
    return snapshot(playthrough.world, playthrough.meta)


def as_recording(contents):
    """Through the text of a file, and back."""
    source = Source("recording.toml", RECORDING.wrap(contents))
    return read_recording(source, toml.parse(source))


async def watch_to_the_end(playthrough):
    while playthrough.in_the_past:
        await playthrough.replay_tick()


def yours(playthrough):
    return [actor for actor in playthrough.world.actors() if actor.yours]


def any_order(playthrough, dice):
    """Well formed, though the rules may refuse it."""
    world = innermost(playthrough.world)
    unit = dice.choice([actor for actor in world.actors() if actor.yours])
    x, y = unit.at or (0, 0)
    near = Order(unit.name, "move", to=(x + dice.randint(-4, 4), y + dice.randint(-4, 4)))
    others = [Order(unit.name, "wait", seconds=0.3), Order(unit.name, "stop")]
    if game_of(world) == "lesson":
        others += [
            Order(unit.name, "add", target=dice.choice("1234"), careful=dice.choice([None, True])),
            Order(unit.name, dice.choice(["cover", "guard", "uncover", "simmer"])),
        ]
    else:
        others += [Order(unit.name, "place"), Order(unit.name, "load", cargo="fuel")]
    return evolve(dice.choice([near, near, near, *others]), replace=dice.random() < 0.3)


def at_speed(playthrough, speed):
    """The game's tuning, with the player's side walking at another speed, up to 1."""
    tuning = playthrough.world.tuning
    changes = {"pair": {"pace": speed}}
    if playthrough.name == "island":
        changes = {kind: {"speed": {"flat": 3 * speed}} for kind in ("leader", "catcher")}
    table = toml.overlay(schema.unstructure(tuning), changes)
    return schema.structure(table, type(tuning), Source("", ""))


def refusal(read, *arguments):
    """The words with which a file is refused."""
    with pytest.raises(BadFileError) as refused:
        read(*arguments)
    return str(refused.value)
