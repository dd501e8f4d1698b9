"""The island's balance figures that `simulate --games` cannot print.

python -m tests.island.balance [games] [islands] [hunts] [--seeds N] [--difficulty D] [--tuning F]
"""

import argparse
import asyncio
import statistics
import time
from collections import Counter
from pathlib import Path

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.grid import distance
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import reachability, shop
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.geometry import Search, are_opposite, gap_squared, within
from jurassic_potions.island.world.level import Level, Placing
from jurassic_potions.island.world.terrain import FLAT
from jurassic_potions.island.world.units import State
from tests.tuned import tuning_for

TRAFFIC = ("waits.blocked", "waits.giving_way", "waits.way")


def is_traffic(wait):
    """Whether traffic is all there is to a wait, with no dry or holding machine at the bottom."""
    if wait and wait.code == "waits.chain":
        return is_traffic(wait.args["wait"]) and is_traffic(wait.args["why"])
    return bool(wait) and wait.code in TRAFFIC


def machines_only(party, tuning, money):
    return {
        kind: count
        for kind, count in party.items()
        if kind in tuning.kinds and tuning.kinds[kind].is_machine
    }


def all_on_machines(party, tuning, money):
    """What the people and detectors cost goes on more transporters."""
    party = machines_only(party, tuning, money)
    party["transporter"] += (money - shop.cost(tuning, party)) // tuning.transporter.price
    return party


PARTIES = {
    "recommended": lambda party, tuning, money: party,
    "no-people": machines_only,
    "all-machines": all_on_machines,
}


async def play_one(seed, difficulty, party, options):
    bot = lagging(play, options.lag)
    async with load(
        "island", seed=seed, difficulty=difficulty, party=party, tuning=options.tuning
    ) as match:
        events, in_traffic, longest_jam, busy = [], Counter(), 0, 0
        while match.outcome == "running":
            started = time.process_time()
            events += await match.run(seconds=2, bot=bot)
            busy += time.process_time() - started
            for member in match.view.party.values():
                jammed = is_traffic(member.waiting)
                in_traffic[member.name] = in_traffic[member.name] + 2 if jammed else 0
            longest_jam = max(longest_jam, *in_traffic.values())
        view = match.view
        handed = [e.details for e in events if e.kind == "unloaded"]
        return {
            "won": match.outcome == "won",
            "clock": view.tick / view.time_limit,
            "seconds": view.seconds,
            "fuelled": any(it["cargo"] == "fuel" and it["target"] != "base" for it in handed),
            "lost": view.people_lost,
            "ending": view.ending.why.code,
            "orders": sum(e.kind in ("done", "refused", "cancelled") for e in events),
            "jam": longest_jam,
            "speed": view.seconds / busy,
        }


def games(options, tuning):
    print("difficulty party         won  median win  of clock  fuelled  eaten  jam  speed  orders")
    for difficulty in options.difficulty:
        for name in options.party if difficulty == Difficulty.HARD else options.party[:1]:
            results = []
            for seed in options.seeds:
                party = shop.recommended(generate(seed, difficulty, tuning), tuning, difficulty)
                party = PARTIES[name](party, tuning, shop.budget(tuning, difficulty))
                results.append(asyncio.run(play_one(seed, difficulty, party, options)))
                if options.each:
                    print(seed, results[-1], flush=True)
            print(f"{difficulty:10} {name:12}", summary(results), flush=True)


def summary(results):
    def mean(key):
        return statistics.mean(it[key] for it in results)

    wins = [it for it in results if it["won"]] or results
    return (
        f"{mean('won'):4.0%} {statistics.median(it['seconds'] for it in wins):9.0f} s "
        f"{statistics.median(it['clock'] for it in wins):9.0%} {mean('fuelled'):8.0%} "
        f"{mean('lost'):6.1f} {max(it['jam'] for it in results):2} s "
        f"{statistics.median(it['speed'] for it in results):6.0f} "
        f"{statistics.median(it['orders'] for it in results):7.0f} "
        f"{dict(Counter(it['ending'] for it in results if not it['won']))}"
    )


def islands(options, tuning):
    print("difficulty  need a bridge  need a road  slowest to generate")
    for difficulty in options.difficulty:
        needs, slowest = Counter(), 0
        for seed in options.seeds:
            started = time.process_time()
            level = generate(seed, difficulty, tuning)
            slowest = max(slowest, time.process_time() - started)
            for other, tool in (("clearer", "bridge"), ("builder", "road")):
                ground = reachability.machine_ground(level.rows, [tuning.kinds[other]])
                needs[tool] += not all(ground[cell] for cell in level.dinosaur_cells(tuning))
        print(f"{difficulty:10} {needs['bridge']:14} {needs['road']:12} {slowest:18.2f} s")


def ambush(level, dinosaur, from_two_sides):
    """One dinosaur on its own ground, and two catchers that have it just in sight."""
    at = dinosaur.at

    def is_open(cell):
        return distance(cell, at) <= 4 and level.rows[cell[1]][cell[0]] == FLAT

    ring = [it for it in Search([at], is_open) if within(it, at, 4) and not within(it, at, 3)]
    pairs = [(a, b) for a in ring for b in ring if a != b]
    if from_two_sides:
        pairs = [(a, b) for a, b in pairs if are_opposite(at, a, b)]
    if not pairs:
        return None
    pair = (max if from_two_sides else min)(pairs, key=lambda it: gap_squared(*it))
    leader = Placing(kind="leader", at=reachability.landing_cells(level)[0])
    catchers = [Placing(kind="catcher", at=cell) for cell in pair]
    return Level(rows=level.rows, units=(leader, dinosaur, *catchers))


async def hunt_once(level, tuning, seed):
    """The seconds until the catch, or None if the catchers' one order does not bring it."""
    world = begin(level, tuning, seed, Difficulty.NORMAL)
    quarry, catchers = world.dinosaurs[0], world.living(Catching)
    async with Game(RULES, world) as game:
        for catcher in catchers:
            game.give(Order(catcher.name, "hunt", target=quarry.name))
        while world.tick < 30 * 60 and all(it.jobs for it in catchers):
            await game.tick()
    return world.tick / 60 if quarry.state is State.HELD else None


def hunts(options, tuning):
    print("dinosaur     catchers start  hunts  caught  median")
    levels = {seed: generate(seed, Difficulty.NORMAL, tuning) for seed in options.seeds}
    for kind in tuning.normal.herd:
        for name, from_two_sides in (("side by side", False), ("on two sides", True)):
            times = [
                asyncio.run(hunt_once(trial, tuning, seed))
                for seed, level in levels.items()
                for unit in level.units
                if unit.kind == kind and (trial := ambush(level, unit, from_two_sides))
            ]
            caught = [it for it in times if it is not None]
            median = statistics.median(caught or [0])
            share = len(caught) / len(times)
            print(f"{kind:12} {name:14} {len(times):6} {share:7.0%} {median:5.1f} s")


def main():
    parts = {"games": games, "islands": islands, "hunts": hunts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--seeds", type=int, default=100, help="seeds 1 to this")
    parser.add_argument("--difficulty", type=Difficulty, nargs="+", default=list(Difficulty))
    parser.add_argument("--party", choices=PARTIES, nargs="+", default=list(PARTIES))
    parser.add_argument("--tuning", type=Path)
    parser.add_argument("--lag", type=float, default=0.6, help="of the bot, in seconds")
    parser.add_argument("--each", action="store_true", help="a line for every game")
    options = parser.parse_args()
    options.seeds = range(1, options.seeds + 1)
    changes = options.tuning.read_text("utf-8") if options.tuning else ""
    for part in options.parts:
        parts[part](options, tuning_for("island", changes))


if __name__ == "__main__":
    main()
