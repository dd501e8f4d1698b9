"""The voyage's balance figures.

python -m tests.voyage_balance [--seeds N] [--difficulty D] [--no-potions]
"""

import argparse
import asyncio
import statistics
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from jurassic_potions import load
from jurassic_potions.bots.voyage import play
from jurassic_potions.cli.workers import in_parallel
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.world import Difficulty


async def _sail(seed, difficulty, tuning):
    async with load("voyage", seed=seed, difficulty=difficulty, tuning=tuning) as match:
        await match.run(seconds=36_000, bot=lagging(play, 0.6))
        return match.outcome == "won", match.view.seconds, match.view.legs


def sail(difficulty, tuning, seed):
    return asyncio.run(_sail(seed, difficulty, tuning))


def summarise(difficulty, voyages):
    wins = [(seconds, legs) for won, seconds, legs in voyages if won]
    minutes = [seconds / 60 for seconds, _ in wins] or [0]
    lengths = f"{statistics.median(minutes):.0f} min ({min(minutes):.0f} to {max(minutes):.0f})"
    used = Counter(it for *_, legs in voyages for it in {key for leg in legs for key in leg.used})
    lost_on = Counter(len(legs) for won, _, legs in voyages if not won)
    recovered = sum(any(len(it.rescued) < it.heads for it in legs[:-1]) for _, legs in wins)
    print(f"{difficulty}: {len(wins)} of {len(voyages)} completed, in a median {lengths}")
    print(f"  lost on leg {dict(sorted(lost_on.items()))}; won after leaving some: {recovered}")
    print(f"  voyages that used each potion: {dict(used)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--difficulty", type=Difficulty, nargs="+", default=list(Difficulty))
    parser.add_argument("--no-potions", action="store_true", help="the class fills no bottles")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    with tempfile.TemporaryDirectory() as folder:
        tuning = Path(folder) / "tuning.toml"
        tuning.write_text("[voyage]\n" + "bottles = 0" * options.no_potions, "utf-8")
        for difficulty in options.difficulty:
            with in_parallel(partial(sail, difficulty, tuning), seeds) as voyages:
                summarise(difficulty, list(voyages))


if __name__ == "__main__":
    main()
