"""How the bot fares on wild islands, and against each of their species."""

import asyncio
import math
import statistics
from argparse import Namespace
from collections import defaultdict
from itertools import count, pairwise, permutations, product

from attrs import evolve

from jurassic_potions import load
from jurassic_potions.bots.island import play
from jurassic_potions.cli.options import parse_party
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.survey import survey_of
from tests.balance.sweep import sweep
from tests.island import species_trials
from tests.tuned import tuning_for

PROGRESS = ("caught", "delivered", "bridged", "cleared")


class Heedless:
    """A player's seat from which some parts of the view cannot be seen."""

    def __init__(self, player, parts):
        self._player, self._blanks = player, dict.fromkeys(parts, ())

    def __getattr__(self, name):
        return getattr(self._player, name)

    @property
    def view(self):
        return evolve(self._player.view, **self._blanks)


IGNORED = {
    "bot": (),
    "heedless": ("signs", "finds"),
    "no-signs": ("signs",),
    "no-finds": ("finds",),
}


def waits_for_transport(events, end):
    """Time the longest that a catch was held, and what was left of the game after the last."""
    caught = {event.unit: event.tick for event in events if event.kind == "caught"}
    freed = {event.unit: event.tick for event in events if event.kind == "delivered"}
    freed |= {
        event.details.get("dinosaur"): event.tick for event in events if event.kind == "loaded"
    }
    held = (freed.get(name, end) - tick for name, tick in caught.items())
    return {
        "longest_hold": max(held, default=0) / 60,
        "tail": (end - max(caught.values(), default=0)) / 60,
    }


async def play_one(options, style, difficulty, seed):
    async def bot(player):
        await play(Heedless(player, IGNORED[style]) if IGNORED[style] else player)

    setup = {"seed": seed, "difficulty": difficulty, "party": parse_party(options.party)}
    async with load("island", shape="any", tuning=options.tuning_file, **setup) as match:
        bought = [tool for tool in ("builder", "clearer") if match.view.of_kind(tool)]
        events = await match.run(seconds=36_000, bot=lagging(bot, options.lag))
        view = match.view
    firsts = [event.tick for event in events if event.kind == "sighted" and event.details["first"]]
    steps = [0, *(event.tick for event in events if event.kind in PROGRESS), view.tick]
    return {
        **waits_for_transport(events, view.tick),
        "seed": seed,
        "shape": str(view.shape),
        "won": match.outcome == "won",
        "ending": view.ending.why.code.removeprefix("ending."),
        "seconds": round(view.seconds),
        "clock": view.tick / view.time_limit,
        "tools": "+".join(bought),
        "twist": str(view.twist.kind) if view.twist and view.twist.phase != "coming" else None,
        "last_sighting": max(firsts, default=0) / view.tick,
        "longest_lull": max(b - a for a, b in pairwise(steps)) // 60,
        "finds": sum(find.taken for find in view.finds),
        "over_par": view.score.total >= view.score.par,
    }


def wins_by(key, games):
    groups = defaultdict(list)
    for game in games:
        groups[str(game[key])].append(game["won"])
    return ", ".join(f"{name} {sum(won)}/{len(won)}" for name, won in sorted(groups.items()))


def report_games(options):
    for label, games in sweep(options, play_one, IGNORED):
        medians = {
            key: round(statistics.median(game[key] for game in games), 2)
            for key in ("seconds", "clock", "last_sighting", "finds", "longest_hold", "tail")
        }
        losses = [game for game in games if not game["won"]]
        print(label, f"won {len(games) - len(losses)} of {len(games)}; medians {medians}")
        for key in ("shape", "twist", "tools"):
            print(f"  by {key}:", wins_by(key, games))
        print("  at par or better:", sum(game["over_par"] for game in games))
        lost = [(game["seed"], game["ending"], game["longest_lull"]) for game in losses]
        print("  lost, with the longest lull in seconds:", lost, flush=True)
        if label.split()[0] == "bot":
            report_stalls(options, Difficulty(label.split()[1]), losses)


def report_stalls(options, difficulty, losses):
    """Play each game that was lost to the clock again, with five times as long."""
    if not (seeds := [game["seed"] for game in losses if game["ending"] == "time_up"]):
        return
    tuning_file = options.tuning_file.with_name("long.toml")
    tuning_file.write_text(f"rules.time = 5\n{options.tuning}", "utf-8")
    changes = {
        "difficulty": [difficulty],
        "styles": None,
        "seeds": seeds,
        "tuning_file": tuning_file,
    }
    for _, games in sweep(Namespace(**vars(options) | changes), play_one):
        lost = [(game["seed"], game["ending"]) for game in games if not game["won"]]
        print("  still lost with five times the clock:", lost, flush=True)


async def explore_briefly(options, _, difficulty, seed):
    async def explore(player):
        for member in player.view.party.values():
            if member.can("catching") or (member.is_person and not member.tuning.leads):
                player.give(member.name, "explore")

    setup = {"seed": seed, "difficulty": difficulty, "tuning": options.tuning_file}
    async with load("island", shape="any", **setup) as match:
        await match.run(seconds=30, bot=explore)
        view = match.view
    cells = "".join(view.rows).replace("~", "").replace("B", "")
    sighted = len(view.dinosaurs) + len(view.marks)
    return 1 - cells.count("?") / len(cells), sighted / view.dinosaurs_in_all


def report_exploring(options):
    for label, games in sweep(options, explore_briefly):
        charted, sighted = map(statistics.median, zip(*games, strict=True))
        print(label, f"after 30 s: {charted:.1%} charted, {sighted:.0%} sighted", flush=True)


# For about the same money.
BUYS = {"detectors": {"detector": 3}, "climber": {"climber": 1}, "swimmer": {"swimmer": 1}}
CALLED_FOR_BY = {"detectors": {"curious"}, "climber": {"mast"}, "swimmer": {"basking", "raft"}}


async def play_with(options, buy, difficulty, seed):
    """Time the recommended machines and a scout, with one more purchase. A loss takes the clock."""
    tuning = tuning_for("island", options.tuning)
    level = wild.generate(seed, difficulty, tuning)
    party = shop.recommended(level, tuning, difficulty)
    party |= {"scout": 1, "climber": 0, "swimmer": 0, "detector": 0}
    while any(shop.objection(level, tuning, difficulty, party | more) for more in BUYS.values()):
        party["catcher" if party["catcher"] > 2 else "transporter"] -= 1
    setup = {"seed": seed, "difficulty": difficulty, "tuning": options.tuning_file}
    async with load("island", shape="any", party=party | BUYS[buy], **setup) as match:
        await match.run(seconds=36_000, bot=lagging(play, options.lag))
        return match.view.seconds if match.outcome == "won" else level.time_limit_seconds


def buy_called_for(seed, difficulty, tuning, no_earthworks):
    """Name the buy that an island's survey calls for, if it calls for just one."""
    survey = survey_of(wild.generate(seed, difficulty, tuning), tuning)
    if no_earthworks and (survey.beyond_water or survey.beyond_forest):
        return None
    facts = survey.habits(tuning) | {find.kind for find in survey.finds}
    buys = [buy for buy, reasons in CALLED_FOR_BY.items() if facts & reasons]
    return buys[0] if len(buys) == 1 else None


def report_buys(options):
    """Compare the buys on the first islands whose surveys call for each, `--games` of them."""
    tuning = tuning_for("island", options.tuning)
    for difficulty in options.difficulty:
        islands, seeds = {buy: [] for buy in options.styles or BUYS}, count(options.seed)
        while any(len(found) < options.games for found in islands.values()):
            buy = buy_called_for(seed := next(seeds), difficulty, tuning, options.no_earthworks)
            if buy in islands and len(islands[buy]) < options.games:
                islands[buy].append(seed)
        chosen = [seed for found in islands.values() for seed in found]
        changes = {"difficulty": [difficulty], "styles": None, "seeds": chosen}
        runs = sweep(Namespace(**vars(options) | changes), play_with, BUYS)
        seconds = {
            buy: dict(zip(chosen, games, strict=True))
            for buy, (_, games) in zip(BUYS, runs, strict=True)
        }
        for buy, other in (pair for pair in permutations(BUYS, 2) if pair[0] in islands):
            logs = [math.log(seconds[other][seed] / seconds[buy][seed]) for seed in islands[buy]]
            error = statistics.pstdev(logs) / math.sqrt(max(1, len(logs) - 1))
            longer = f"{math.expm1(statistics.fmean(logs)):+.0%} ± {error:.0%}"
            print(difficulty, f"where {buy} is called for, a game with {other} takes {longer}")


def report_species(options):
    caught, tuning = defaultdict(dict), tuning_for("island", options.tuning)
    for seed in options.seeds:
        level = wild.generate(seed, Difficulty.NORMAL, tuning)
        species = {unit.kind: unit for unit in level.units if unit.kind not in tuning.normal.herd}
        for unit, way in product(species.values(), ("plain hunt", "tactic")):
            scene = level.rows, unit, tuning, seed
            result = asyncio.run(species_trials.is_caught(*scene, with_tactic=way == "tactic"))
            if result is not None:
                caught[unit.kind, way][seed] = result
    for (kind, way), trials in sorted(caught.items()):
        missed = [seed for seed, result in trials.items() if not result]
        print(f"{kind:13} {way:10} {len(trials) - len(missed):3} of {len(trials):3}", end=" ")
        print(missed if way == "tactic" else "")
