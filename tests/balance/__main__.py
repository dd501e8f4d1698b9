"""Print the figures of docs/reference/balance.md."""

import argparse
import tempfile
from pathlib import Path

from jurassic_potions.engine.world import Difficulty
from tests.balance import ashore, full_class, gear, island, lesson, ships_class, voyage, wild_island

RUNS = {
    "lesson": lesson.report,
    "class": full_class.report,
    "ships-class": ships_class.report,
    "island": island.report_games,
    "island-tools": island.report_tools,
    "island-hunts": island.report_hunts,
    "wild": wild_island.report_games,
    "wild-exploring": wild_island.report_exploring,
    "wild-buys": wild_island.report_buys,
    "wild-species": wild_island.report_species,
    "wild-beasts": ashore.report_beasts,
    "wild-rival": ashore.report_rival,
    "voyage": voyage.report,
    "gear": gear.report,
}


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.balance", description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("--games", type=int, default=100, help="how many seeds to play")
    parser.add_argument("--seed", type=int, default=1, help="the first of them")
    parser.add_argument("--difficulty", type=Difficulty, nargs="+", default=list(Difficulty))
    parser.add_argument("--lag", type=float, default=0.6, help="seconds that each order takes")
    parser.add_argument("--tuning", default="", metavar="TOML", help="as 'voyage.bottles = 0'")
    parser.add_argument("--styles", nargs="+", help="of play, or of party; by default all")
    parser.add_argument("--level", default="lesson", help="for lesson: a built-in level's name")
    parser.add_argument("--party", help="for wild: as for `simulate --party`")
    parser.add_argument(
        "--no-earthworks", action="store_true", help="for wild-buys: only islands that need none"
    )
    options = parser.parse_args(arguments)
    options.seeds = range(options.seed, options.seed + options.games)
    with tempfile.TemporaryDirectory() as folder:
        options.tuning_file = Path(folder, "tuning.toml")
        options.tuning_file.write_text(options.tuning, "utf-8")
        RUNS[options.run](options)


if __name__ == "__main__":
    main()
