"""How the bot fares on voyages."""

import statistics
from collections import Counter

from jurassic_potions import load
from jurassic_potions.bots.voyage import play
from jurassic_potions.engine.bots.player import lagging
from tests.balance.sweep import sweep


async def play_one(options, _, difficulty, seed):
    game = load("voyage", seed=seed, difficulty=difficulty, tuning=options.tuning_file)
    async with game as match:
        await match.run(seconds=36_000, bot=lagging(play, options.lag))
        return match.outcome == "won", match.view.seconds, match.view.legs


def report(options):
    for label, voyages in sweep(options, play_one):
        wins = [(seconds, legs) for won, seconds, legs in voyages if won]
        minutes = [seconds / 60 for seconds, _ in wins] or [0]
        lengths = f"{statistics.median(minutes):.0f} min ({min(minutes):.0f} to {max(minutes):.0f})"
        used = Counter()
        for *_, legs in voyages:
            used.update({potion for leg in legs for potion in leg.used})
        lost_on = Counter(len(legs) for won, _, legs in voyages if not won)
        recovered = sum(any(len(leg.rescued) < leg.heads for leg in legs[:-1]) for _, legs in wins)
        print(label, f"{len(wins)} of {len(voyages)} completed, in a median {lengths}")
        print(f"  lost on leg {dict(sorted(lost_on.items()))}; won after leaving some: {recovered}")
        print(f"  voyages that used each potion: {dict(used)}", flush=True)
