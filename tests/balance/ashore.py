"""How the bot fares against each great beast, and what the rival costs it."""

import statistics
from contextlib import nullcontext
from unittest.mock import AsyncMock, patch

from attrs import evolve

from jurassic_potions.bots.island import play
from jurassic_potions.bots.island.encounters import rival
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.generators import wild
from jurassic_potions.island.setup import begin
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import Meta
from tests.balance.sweep import means, sweep
from tests.tuned import tuning_for

HEADS = 6
BOTTLES = ("sleep", "lure", "swiftness") * 3
# By style: the rival's bottles, or None if he stays away, and whether the bot tries to foil him.
RIVALS = {
    "absent": (None, False),
    "bare-ignored": ((), False),
    "bare": ((), True),
    "armed-ignored": (BOTTLES, False),
    "armed": (BOTTLES, True),
}


async def play_out(world, lag):
    """Let the bot play a world to its end. Returns the events, but for steps."""
    events = []
    async with Playthrough(world, Meta()) as game:
        await game.set_bot(lagging(play, lag))
        while not world.ending:
            events += (event for event in await game.advance() if event.kind != "step")
        assert game.bot_error is None, game.bot_error
    return events


async def hunt_beast(options, beast, difficulty, seed):
    tuning, shapes = tuning_for("island", options.tuning), wild.shapes_for(beast)
    shape = shapes[seed % len(shapes)]
    level = wild.generate(seed, difficulty, tuning, shape, heads=HEADS, beast=beast)
    world = begin(level, tuning, seed, difficulty)
    events = [event for event in await play_out(world, options.lag) if event.unit == f"{beast}-1"]
    return {
        "seed": seed,
        "rescued": f"{beast}-1" in world.delivered,
        "ending": world.ending.why.code.removeprefix("ending."),
        "nets": [event.tick // 60 for event in events if event.kind in ("tore_free", "caught")],
        "seconds": world.tick // 60,
        "clock": world.time_limit // 60,
        "eaten": sum(member.at is None for member in world.party),
    }


def report_beasts(options):
    for label, games in sweep(options, hunt_beast, beasts_of(tuning_for("island"))):
        rescued = sum(game["rescued"] for game in games)
        medians = {
            key: statistics.median(game[key] for game in games) for key in ("seconds", "clock")
        }
        print(label, f"rescued in {rescued} of {len(games)}; medians {medians}")
        print("  people eaten:", sum(game["eaten"] for game in games))
        nets = [(game["seed"], game["ending"], game["nets"]) for game in games]
        print("  the seconds of each net:", nets, flush=True)


async def meet_rival(options, style, difficulty, seed):
    tuning, (bottles, is_foiled) = tuning_for("island", options.tuning), RIVALS[style]
    level = wild.generate(seed, difficulty, tuning, heads=HEADS, rival=bottles is not None)
    level = evolve(level, rival=level.rival and evolve(level.rival, potions=bottles))
    world = begin(level, tuning, seed, difficulty)
    with nullcontext() if is_foiled else patch.object(rival, "foil", AsyncMock()):
        kinds = [event.kind for event in await play_out(world, options.lag)]
    counted = ("roped", "rival_foiled", "rival_netted", "cage_smashed")
    return {
        "poached": len(world.poached()),
        "rescued": len(world.delivered),
        "seconds": world.tick // 60,
        **{kind: kinds.count(kind) for kind in counted},
    }


def report_rival(options):
    for label, games in sweep(options, meet_rival, RIVALS):
        print(label, means(games, 1), flush=True)
