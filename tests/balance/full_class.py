"""How the bot fares in generated classes, whole and with a part of its play taken away."""

from collections import Counter
from itertools import pairwise

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.lesson.generators.full_class import generate
from tests.balance.sweep import means, sweep
from tests.lesson import handicaps, styles
from tests.lesson.classroom import lesson
from tests.tuned import tuning_for

STYLES = {
    "bot": play,
    "simple": styles.simple,
    "one-student": handicaps.bot(handicaps.OneStudent),
    "never-covering": handicaps.bot(handicaps.NeverCovering),
    "never-hindering": handicaps.bot(handicaps.NeverHindering),
    "first-potion": handicaps.bot(handicaps.FirstPotion),
    "idle": styles.idle,
}
PAIR = ("harry", "hermione")


def longest_pause(room):
    """Return the most seconds for which a rival who brews did nothing with his cauldron."""
    kinds = ("added", "poured", "emptied", "shown", "hospitalised", "returned")
    deeds = [event for event in room.events if event.kind in kinds]
    times = (
        [0, *(deed.tick for deed in deeds if deed.unit == name), room.tick]
        for name in room.view.contenders
    )
    return max(b - a for ticks in times for a, b in pairwise(ticks)) / TICKS_PER_SECOND


def figures(room):
    view = room.view
    counts = Counter((event.kind, event.unit in PAIR) for event in room.events)
    pours = [event for event in room.happened("poured") if event.unit in PAIR]
    return {
        "won %": 100 * (room.outcome == "won"),
        "points": view.points["gryffindor"],
        "Slytherin's": view.points["slytherin"],
        "potions": counts["scored", True],
        "wind-ups": counts["winding_up", False],
        "lids": counts["covered", True],
        "spoiled": counts["spoiled", True],
        "races lost": sum(
            stop.details["cause"] == "taken" for stop in room.happened("brew_stopped")
        ),
        "raids": sum(pour.details["target"] not in PAIR for pour in pours),
        "scolded": counts["scolded", True],
    }


async def play_one(options, style, difficulty, seed):
    tuning = tuning_for("lesson", options.tuning)
    async with lesson(generate(seed), tuning, seed=seed, difficulty=difficulty) as room:
        await room.run(tuning.full_class.minutes * 60, bot=lagging(STYLES[style], options.lag))
        return figures(room), (longest_pause(room), seed)


def report(options):
    for label, results in sweep(options, play_one, STYLES):
        games, pauses = zip(*results, strict=True)
        pause, seed = max(pauses)
        print(label, means(games, 0), end="; ")
        print(f"a rival's longest pause {pause:.0f} s (seed {seed})", flush=True)
