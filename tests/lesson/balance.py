"""Prints how each style of play fares in a lesson: `python -m tests.lesson.balance --help`."""

import argparse
import asyncio
import statistics
import tomllib

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from tests.lesson import styles
from tests.lesson.classroom import built_in, lesson, tuned
from tests.lesson.sweep import sweep

STYLES = {
    "idle": styles.idle,
    "blind": styles.blind,
    "both-blind": styles.both_blind,
    "both-careful": styles.both_careful,
    "covering": styles.covering,
    "attentive": styles.attentive,
    "both-attentive": styles.both_attentive,
    "bot": play,
}
LONGEST_GAME = 600  # seconds


def play_one(options, style, difficulty, seed):
    async def game():
        level, tuning = built_in(options.level), tuned(tomllib.loads(options.tuning))
        async with lesson(level, tuning, seed=seed, difficulty=difficulty) as it:
            await it.run(LONGEST_GAME, bot=lagging(STYLES[style], options.lag))
            return it.outcome, it.tick / TICKS_PER_SECOND

    return asyncio.run(game())


def summary(results):
    parts = []
    for outcome in ("won", "lost", "draw", "running"):
        if times := [seconds for how, seconds in results if how == outcome]:
            share = len(times) / len(results)
            parts.append(f"{outcome} {share:.0%} (median {statistics.median(times):.0f} s)")
    return ", ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="lesson", help="a built-in level's name")
    for style, difficulty, results in sweep(parser, STYLES, play_one):
        print(f"{style:15}{difficulty:8}{summary(results.values())}", flush=True)


if __name__ == "__main__":
    main()
