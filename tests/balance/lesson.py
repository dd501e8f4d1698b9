"""How each style of play fares in a lesson."""

import statistics

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from tests.balance.sweep import sweep
from tests.lesson import styles
from tests.lesson.classroom import built_in, lesson
from tests.tuned import tuning_for

STYLES = {
    "idle": styles.idle,
    "blind": styles.blind,
    "both-blind": styles.both_blind,
    "both-careful": styles.both_careful,
    "brew-alone": styles.brew_alone,
    "covering": styles.covering,
    "attentive": styles.attentive,
    "both-attentive": styles.both_attentive,
    "bot": play,
}
LONGEST_GAME = 600  # seconds


async def play_one(options, style, difficulty, seed):
    level, tuning = built_in(options.level), tuning_for("lesson", options.tuning)
    async with lesson(level, tuning, seed=seed, difficulty=difficulty) as room:
        await room.run(LONGEST_GAME, bot=lagging(STYLES[style], options.lag))
        return room.outcome, room.tick / TICKS_PER_SECOND


def summary(results):
    parts = []
    for outcome in ("won", "lost", "draw", "running"):
        if times := [seconds for how, seconds in results if how == outcome]:
            share = len(times) / len(results)
            parts.append(f"{outcome} {share:.0%} (median {statistics.median(times):.0f} s)")
    return ", ".join(parts)


def report(options):
    for label, games in sweep(options, play_one, STYLES):
        print(label, summary(games), flush=True)
