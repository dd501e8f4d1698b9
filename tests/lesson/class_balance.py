"""Prints how the bot fares in generated classes: `python -m tests.lesson.class_balance --help`."""

import argparse
import asyncio
import tomllib
from collections import Counter
from itertools import accumulate, pairwise
from statistics import fmean

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.lesson.generators.full_class import generate
from tests.lesson import handicaps, styles
from tests.lesson.classroom import lesson, tuned
from tests.lesson.sweep import sweep

STYLES = {
    "bot": play,
    "one-student": handicaps.bot(handicaps.OneStudent),
    "never-covering": handicaps.bot(handicaps.NeverCovering),
    "never-hindering": handicaps.bot(handicaps.NeverHindering),
    "first-potion": handicaps.bot(handicaps.FirstPotion),
    "idle": styles.idle,
}
PAIR = ("harry", "hermione")


def lead_changes(awards):
    """How often the house that was behind went ahead."""
    margins = accumulate(it.points * (1 if it.house == "gryffindor" else -1) for it in awards)
    return sum(a != b for a, b in pairwise(it > 0 for it in margins if it))


def longest_pause(room):
    """The most seconds for which a rival who brews did nothing with his cauldron."""
    deeds = ("added", "poured", "emptied", "shown", "hospitalised", "returned")
    times = (
        [0, *(it.tick for it in room.events if it.unit == name and it.kind in deeds), room.tick]
        for name in room.world.contenders
    )
    return max(b - a for it in times for a, b in pairwise(it)) / TICKS_PER_SECOND


def figures(room):
    contest = room.world.contest
    counts = Counter((it.kind, it.unit in PAIR) for it in room.events)
    return {
        "won %": 100 * (room.outcome == "won"),
        "lead changed %": 100 * bool(lead_changes(contest.awards)),
        "points": contest.points("gryffindor"),
        "Slytherin's": contest.points("slytherin"),
        "potions": counts["scored", True],
        "wind-ups": counts["winding_up", False],
        "lids": counts["covered", True],
        "spoiled": counts["spoiled", True],
        "raids": sum(
            it.unit in PAIR and it.details["target"] not in PAIR for it in room.happened("poured")
        ),
        "scolded": counts["scolded", True],
    }


def play_one(options, style, difficulty, seed):
    async def game():
        tuning = tuned(tomllib.loads(options.tuning))
        async with lesson(generate(seed), tuning, seed=seed, difficulty=difficulty) as room:
            await room.run(tuning.full_class.minutes * 60, bot=lagging(STYLES[style], options.lag))
            return figures(room), longest_pause(room)

    return asyncio.run(game())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for style, difficulty, results in sweep(parser, STYLES, play_one):
        games, pauses = zip(*results.values(), strict=True)
        pause, seed = max(zip(pauses, results, strict=True))
        means = (f"{key} {fmean(it[key] for it in games):.0f}" for key in games[0])
        print(f"{style:16}{difficulty:7}{', '.join(means)}", end="; ")
        print(f"a rival's longest pause {pause:.0f} s (seed {seed})", flush=True)


if __name__ == "__main__":
    main()
