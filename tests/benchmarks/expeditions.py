"""The games that are measured."""

import asyncio
import itertools
import math
import random

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.world import Difficulty, Outcome
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import shop
from jurassic_potions.island.setup import begin
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta, outcome_of
from jurassic_potions.play.tuning.layers import TuningLayer, tuning_for

HARD = Difficulty.HARD


async def play(playthrough, bot, seconds):
    await playthrough.set_bot(bot)
    end = playthrough.tick + seconds * TICKS_PER_SECOND
    while playthrough.tick < end and not playthrough.world.ending:
        await playthrough.advance()
    assert playthrough.bot_error is None, playthrough.bot_error


def hard_game(game, seed, shape=None):
    return Playthrough(NamedGame(game, seed, HARD, shape=shape).open().save.world, Meta())


def bots_game(game, seed):
    """Have the built-in bot play a whole `hard` game."""

    async def whole():
        async with hard_game(game, seed) as playthrough:
            await play(playthrough, built_in_bot(game), 3600)
            return playthrough

    return asyncio.run(whole())


def first_win(game):
    """Return the seed and playthrough of the first `hard` game that the bot wins: a full one."""
    played = ((seed, bots_game(game, seed)) for seed in itertools.count(1))
    return next((seed, game) for seed, game in played if outcome_of(game.world) is Outcome.WON)


def repeating(history):
    """Make a bot that repeats a history's orders, so that no thinking is in the frames."""

    async def bot(player):
        for change in history.changes:
            if (early := change.tick - player.view.tick) > 0:
                await player.sleep(early / TICKS_PER_SECOND)
            order = change.order
            details = ("to", "target", "seconds", "cargo", "amount", "potion", "careful", "replace")
            player.give(order.unit, order.do, **{key: getattr(order, key) for key in details})

    return bot


def scaled(times, seed=1, **changes):
    """Make a `hard` island with so many times the cells, dinosaurs and party, and ample fuel."""
    usual = tuning_for("island")
    hard = usual.hard
    party = shop.recommended(generate(seed, HARD, usual), usual, HARD)
    changes = {
        "width": round(hard.width * math.sqrt(times)),
        "height": round(hard.height * math.sqrt(times)),
        "herd": {kind: heads * times for kind, heads in hard.herd.items()},
        "budget": hard.budget * times,
        "minutes": 120,
        **changes,
    }
    machines = ("catcher", "transporter", "builder", "clearer")
    table = {"hard": changes, **{kind: {"tank": 10_000} for kind in machines}}
    tuning = tuning_for("island", TuningLayer({"island": table}))
    world = begin(
        generate(seed, HARD, tuning),
        tuning,
        seed,
        HARD,
        {kind: n * times for kind, n in party.items()},
    )
    return Playthrough(world, Meta(level="benchmark"))


async def roaming(player):
    """Keep all but the leader on the move, so that the work really does grow with the party."""
    luck = random.Random(0)
    while True:
        view = player.view
        width, height = len(view.rows[0]), len(view.rows)
        for member in view.party.values():
            if member.idle and member.kind != "leader":
                x, y = (n + luck.randint(-8, 8) for n in member.at)
                if 0 <= x < width and 0 <= y < height and view.terrain((x, y)) in ".,=?":
                    player.give(member.name, "move", to=(x, y))
        await player.sleep(2)
