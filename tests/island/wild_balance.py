"""The wild islands' balance figures that `simulate --games` cannot print.

python -m tests.island.wild_balance games|parties|species [--seeds N] [--difficulty D]
"""

import argparse
import asyncio
import statistics
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.cli.options import parse_party
from jurassic_potions.cli.workers import in_parallel
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import wild
from tests.island import species_trials
from tests.island.expedition import tuned

PROGRESS = ("caught", "delivered", "bridged", "cleared")


async def _play(seed, difficulty, party, tuning):
    options = {"seed": seed, "difficulty": difficulty, "party": party, "tuning": tuning}
    async with load("island", shape="any", **options) as match:
        bought = {it for it in ("builder", "clearer") if match.view.of_kind(it)}
        events = await match.run(seconds=36_000, bot=lagging(play, 0.6))
        view = match.view
    firsts = [it.tick for it in events if it.kind == "sighted" and it.details["first"]]
    steps = [0, *(it.tick for it in events if it.kind in PROGRESS), view.tick]
    return {
        "seed": seed,
        "shape": str(view.shape),
        "won": match.outcome == "won",
        "ending": view.ending.why.code.removeprefix("ending."),
        "seconds": round(view.seconds),
        "clock": view.tick / view.time_limit,
        "tools": bought,
        "twist": str(view.twist.kind) if view.twist and view.twist.phase != "coming" else None,
        "last_sighting": max(firsts, default=0) / view.tick,
        "longest_lull": max(b - a for a, b in pairwise(steps)) // 60,
        "over_par": view.score.total >= view.score.par,
    }


def play_one(difficulty, party, tuning, seed):
    return asyncio.run(_play(seed, difficulty, party, tuning))


def play_all(options, difficulty, party=None):
    with in_parallel(partial(play_one, difficulty, party, options.tuning), options.seeds) as played:
        return sorted(played, key=lambda it: it["seed"])


def wins_by(key, results):
    groups = defaultdict(list)
    for it in results:
        groups[str(it[key])].append(it["won"])
    return ", ".join(f"{name} {sum(won)}/{len(won)}" for name, won in sorted(groups.items()))


def games(options):
    for difficulty in options.difficulty:
        results = play_all(options, difficulty)
        wins = [it for it in results if it["won"]]
        middle = {
            key: round(statistics.median(it[key] for it in results), 2)
            for key in ("seconds", "clock", "last_sighting")
        }
        lost = [(it["seed"], it["ending"], it["longest_lull"]) for it in results if not it["won"]]
        print(f"{difficulty}: won {len(wins)} of {len(results)}; medians {middle}")
        print("  by shape:", wins_by("shape", results))
        print("  by twist:", wins_by("twist", results))
        print("  wins by tools:", dict(Counter("+".join(sorted(it["tools"])) for it in wins)))
        print("  at par or better:", sum(it["over_par"] for it in results))
        print("  lost, with the longest lull in seconds:", lost, flush=True)


def parties(options):
    for difficulty in options.difficulty:
        for text in options.party:
            results = play_all(options, difficulty, parse_party(text))
            print(
                difficulty,
                text,
                sum(it["won"] for it in results),
                wins_by("shape", results),
                flush=True,
            )


def species(options):
    caught = defaultdict(list)
    for seed in options.seeds:
        level = wild.generate(seed, Difficulty.NORMAL, tuned())
        for kind, unit in {it.kind: it for it in level.units}.items():
            for with_tactic in (False, True) if kind not in tuned().normal.herd else ():
                scene = level.rows, unit, tuned(), seed
                result = asyncio.run(species_trials.is_caught(*scene, with_tactic=with_tactic))
                if result is not None:
                    caught[kind, "tactic" if with_tactic else "plain hunt"].append((seed, result))
    for (kind, way), trials in sorted(caught.items()):
        missed = [seed for seed, result in trials if not result]
        print(
            f"{kind:13} {way:10} {len(trials) - len(missed):3} of {len(trials):3}",
            missed * (way == "tactic"),
        )


def main():
    parts = {"games": games, "parties": parties, "species": species}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--seeds", type=int, default=100, help="how many")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--difficulty", type=Difficulty, nargs="+", default=list(Difficulty))
    parser.add_argument("--party", nargs="+", default=[], help="each as for `simulate --party`")
    parser.add_argument("--tuning")
    options = parser.parse_args()
    options.seeds = range(options.first, options.first + options.seeds)
    parts[options.part](options)


if __name__ == "__main__":
    main()
