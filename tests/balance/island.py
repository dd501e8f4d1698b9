"""How the bot fares on classic islands, which tools they need, and how a plain hunt fares."""

import asyncio
import statistics
from collections import Counter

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
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.terrain import FLAT
from jurassic_potions.island.world.units import State
from tests.balance.sweep import sweep
from tests.tuned import tuning_for

TRAFFIC = ("waits.blocked", "waits.giving_way", "waits.way")


def is_traffic(wait):
    """Tell whether a wait is only traffic, with no dry or holding machine at the bottom."""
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


async def play_one(options, style, difficulty, seed):
    tuning, bot = tuning_for("island", options.tuning), lagging(play, options.lag)
    party = shop.recommended(generate(seed, difficulty, tuning), tuning, difficulty)
    party = PARTIES[style](party, tuning, shop.budget(tuning, difficulty))
    game = load("island", seed=seed, difficulty=difficulty, party=party, tuning=options.tuning_file)
    async with game as match:
        events, in_traffic, longest_jam = [], Counter(), 0
        while match.outcome == "running":
            events += await match.run(seconds=2, bot=bot)
            for member in match.view.party.values():
                jammed = is_traffic(member.waiting)
                in_traffic[member.name] = in_traffic[member.name] + 2 if jammed else 0
            longest_jam = max(longest_jam, *in_traffic.values())
        view = match.view
    handed = [event.details for event in events if event.kind == "unloaded"]
    return {
        "won": match.outcome == "won",
        "clock": view.tick / view.time_limit,
        "seconds": view.seconds,
        "fuelled": any(gift["cargo"] == "fuel" and gift["target"] != "base" for gift in handed),
        "eaten": view.people_lost,
        "ending": view.ending.why.code,
        "jam": longest_jam,
    }


def summary(games):
    def mean(key):
        return statistics.mean(game[key] for game in games)

    def median_win(key):
        return statistics.median([game[key] for game in games if game["won"]] or [0])

    return (
        f"won {mean('won'):.0%} in a median {median_win('seconds'):.0f} s, "
        f"{median_win('clock'):.0%} of the clock; fuelled {mean('fuelled'):.0%}; "
        f"eaten {mean('eaten'):.1f}; longest jam {max(game['jam'] for game in games)} s; "
        f"lost {dict(Counter(game['ending'] for game in games if not game['won']))}"
    )


def report_games(options):
    for label, games in sweep(options, play_one, PARTIES):
        print(label, summary(games), flush=True)


def report_tools(options):
    tuning = tuning_for("island", options.tuning)
    for difficulty in options.difficulty:
        needs = Counter()
        for seed in options.seeds:
            level = generate(seed, difficulty, tuning)
            for other, tool in (("clearer", "bridge"), ("builder", "road")):
                ground = reachability.machine_ground(level.rows, [tuning.kinds[other]])
                needs[tool] += not all(ground[cell] for cell in level.dinosaur_cells(tuning))
        print(f"{difficulty}: {needs['bridge']} need a bridge, and {needs['road']} a road")


def ambush(level, dinosaur, from_two_sides):
    """Make a level of one dinosaur on its ground, and two catchers that have it just in sight."""
    at = dinosaur.at

    def is_open(cell):
        return distance(cell, at) <= 4 and level.rows[cell[1]][cell[0]] == FLAT

    ring = [
        cell for cell in Search([at], is_open) if within(cell, at, 4) and not within(cell, at, 3)
    ]
    pairs = [(a, b) for a in ring for b in ring if a != b]
    if from_two_sides:
        pairs = [(a, b) for a, b in pairs if are_opposite(at, a, b)]
    if not pairs:
        return None
    pair = (max if from_two_sides else min)(pairs, key=lambda pair: gap_squared(*pair))
    leader = Placing(kind="leader", at=reachability.landing_cells(level)[0])
    catchers = [Placing(kind="catcher", at=cell) for cell in pair]
    return IslandLevel(rows=level.rows, units=(leader, dinosaur, *catchers))


async def hunt_once(level, tuning, seed):
    """Return the seconds until the catch, or None if the catchers' one order does not bring it."""
    world = begin(level, tuning, seed, Difficulty.NORMAL)
    quarry, catchers = world.dinosaurs[0], world.living(Catching)
    async with Game(RULES, world) as game:
        for catcher in catchers:
            game.give(Order(catcher.name, "hunt", target=quarry.name))
        while world.tick < 30 * 60 and all(catcher.jobs for catcher in catchers):
            await game.tick()
    return world.tick / 60 if quarry.state is State.HELD else None


def report_hunts(options):
    tuning = tuning_for("island", options.tuning)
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
            caught = [seconds for seconds in times if seconds is not None]
            median = statistics.median(caught or [0])
            share = len(caught) / max(1, len(times))
            print(f"{kind:12} {name:14} {len(times):6} {share:7.0%} {median:5.1f} s")
