"""Prints how the bot fares in ships' classes: `python -m tests.lesson.ship_balance --help`."""

import argparse
import asyncio
import tomllib
from statistics import fmean

from jurassic_potions.bots.lesson import brew_for
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.lesson.generators.ships_class import generate
from jurassic_potions.lesson.world.haul import haul_of
from tests.lesson import handicaps, styles
from tests.lesson.classroom import lesson, tuned
from tests.lesson.sweep import sweep

KEYS = ("sleep", "lure", "swiftness", "far_sight", "cloak")
WORTHS = (1, 0.6, 0.4, 0.2, 0.2)
STYLES = {
    "bot": brew_for,
    "one-student": lambda _: handicaps.bot(handicaps.OneStudent),
    "idle": lambda _: styles.idle,
}


async def play(seed, difficulty, bot, tuning, lag=0.6):
    async with lesson(generate(seed, KEYS, 120), tuning, seed=seed, difficulty=difficulty) as room:
        await room.run(120, bot=lagging(bot, lag))
        return room.world


def play_one(options, style, difficulty, seed):
    worth = {key: WORTHS[(n - seed) % len(KEYS)] for n, key in enumerate(KEYS)}
    tuning = tuned(tomllib.loads(options.tuning))
    world = asyncio.run(play(seed, difficulty, STYLES[style](worth), tuning, options.lag))
    haul = haul_of(world)
    return {
        "won": len(haul.won),
        "lost": len(haul.lost),
        "most wanted %": 100 * (max(worth, key=worth.get) in haul.won),
        "seconds": world.tick / TICKS_PER_SECOND,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for style, difficulty, results in sweep(parser, STYLES, play_one):
        games = list(results.values())
        means = (f"{key} {fmean(it[key] for it in games):.1f}" for key in games[0])
        print(f"{style:12}{difficulty:7}{', '.join(means)}", flush=True)


if __name__ == "__main__":
    main()
