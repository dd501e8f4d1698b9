"""No tuning that the game accepts makes a built-in bot raise."""

import random

import pytest
import tomli_w

from jurassic_potions import BadFileError, load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.files.tuning import defaults

EXTREMES = [0, 0, 0, 1e-300, 1, 1, 100, 200, 600, 1000, 36_000, 1_000_000]
# Large boards and herds take too long, and a short clock ends the game before the bot has played.
LEFT_ALONE = ("width", "height", "herd", "minutes", "budget", "price")
TERRAINS = ("flat", "road", "bridge", "forest", "rock", "river")
JOBS = [
    [],
    ["catching"],
    ["detectors", "catching"],
    ["cargo"],
    ["cargo", "hauling"],
    ["cargo", "supplying"],
    ["cargo", "hauling", "supplying"],
]


def some_of(chance, names):
    return [it for it in names if chance.random() < 0.5]


def extremes_of(table, chance, share):
    """New values for about this share of a table's numbers and switches."""
    changes = {}
    for key, value in table.items():
        if key in LEFT_ALONE or key == "leads":
            continue
        if isinstance(value, dict):
            changes[key] = extremes_of(value, chance, share)
        elif isinstance(value, int | float) and chance.random() < share:
            changes[key] = not value if isinstance(value, bool) else chance.choice(EXTREMES)
    return changes


def odd_kinds(chance):
    def kind(like, **keys):
        speed = {it: chance.choice([0, 3, 3, 1000]) for it in some_of(chance, TERRAINS)}
        return {"like": like, "speed": speed, **keys}

    def abilities():
        return chance.choice(JOBS) + some_of(chance, ["fuel", "clearing", "bridging"])

    habits = some_of(chance, ["emerging", "fleeing", "preying", "trampling", "grazing"])
    return {
        "gadget": kind("catcher", abilities=abilities()),
        "gizmo": kind("transporter", abilities=abilities()),
        "tourist": kind("scout", abilities=some_of(chance, ["detectors"])),
        "beast": kind("tyrannosaur", habits=habits),
    }


def odd_game(game, seed, path):
    """Whatever the game refuses is left out, until the rest is legal."""
    chance = random.Random(seed)
    difficulty, party = chance.choice(["easy", "normal", "hard"]), None
    table = extremes_of(defaults()[game], chance, chance.choice([0.05, 0.2, 0.6]))
    if game == "island":
        table |= odd_kinds(chance)
        herd = {"brontosaur": 1, "tyrannosaur": 1, "beast": 1}
        table[difficulty] |= {"width": 20, "height": 16, "budget": 10**6, "herd": herd}
        others = ["gadget", "gizmo", "tourist", "builder", "clearer", "swimmer", "detector"]
        party = {"catcher": 2, "transporter": 1}
        party |= {it: chance.randint(1, 2) for it in some_of(chance, others)}
    speeds = {it: chance.choice([0.1, 10]) for it in some_of(chance, defaults()["speed"])}
    while True:
        path.write_text(tomli_w.dumps({"speed": speeds, game: table}))
        try:
            return load(game, seed=seed, difficulty=difficulty, tuning=path, party=party)
        except BadFileError as error:
            removed = [leave_out(table, it.key.split(".")[1:]) for it in error.problems]
            if not any(removed):
                raise


def leave_out(table, keys):
    """Returns whether it was there: a kind is also blamed for what it inherits."""
    *outer, last = keys
    for key in outer:
        table = table.get(key, {})
    return table.pop(last, None) is not None


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", ["lesson", "island"])
async def test_extreme_numbers_and_odd_kinds_do_not_make_it_raise(game, seed, tmp_path):
    async with odd_game(game, seed, tmp_path / "odd.toml") as match:
        await match.run(seconds=10, bot=built_in_bot(game))
        assert match.view.seconds == 10 or match.outcome != "running"
