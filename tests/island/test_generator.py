"""What a generated island promises (I4)."""

import hashlib
from collections import Counter

import pytest

from jurassic_potions.engine.grid import distance, symbols
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import reachability, shop
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.geometry import around
from tests.island.expedition import tuned


def drivable(level, terrains):
    return reachability.reached(level.rows, "." + terrains, reachability.base_of(level.rows))


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("seed", range(1, 7))
def test_an_island_keeps_its_promises(difficulty, seed):
    plan = tuned().at(difficulty)
    level = generate(seed, difficulty, tuned())
    rows, at = level.rows, dict(symbols(level.rows))
    assert (len(rows[0]), len(rows)) == (plan.width, plan.height)
    assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"~"}
    (base,) = reachability.base_of(rows)
    assert "~" in [at[cell] for cell in around(base)]

    kinds = Counter(unit.kind for unit in level.units)
    assert kinds == plan.herd
    predators = [unit.at for unit in level.units if unit.kind == "tyrannosaur"]
    assert min(distance(cell, base) for cell in predators) >= plan.predator_distance

    everywhere = drivable(level, "Tw")
    assert all(everywhere[cell] for cell, symbol in at.items() if symbol in ".T")
    party = shop.recommended(level, tuned(), difficulty)
    assert party["builder"] == party["clearer"] == 1
    for one_tool in ("T", "w") if plan.cut_off else ():
        assert not all(drivable(level, one_tool)[cell] for cell in level.dinosaur_cells(tuned()))

    for (x, y), symbol in at.items():
        for dx in (-1, 1):
            if symbol == "w" == at[x + dx, y + 1]:
                assert {at[x + dx, y], at[x, y + 1]} & set("w~"), "a diagonal step would cross"

    counts = Counter("".join(rows).replace("~", ""))
    for symbol, share in zip(
        "T^w", (plan.shares.forest, plan.shares.rock, plan.shares.river), strict=True
    ):
        assert counts[symbol] / counts.total() == pytest.approx(share, abs=0.04)


def test_a_seed_gives_the_same_island_on_every_platform():
    plan = "land_share = 0.66\nnormal = { width = 40, height = 26, "
    plan += "shares = { forest = 0.25, rock = 0.07, river = 0.05 } }"
    rows = generate(7, Difficulty.NORMAL, tuned(plan)).rows
    assert hashlib.sha256("".join(rows).encode()).hexdigest()[:12] == "58c35945db99"
    assert generate(8, Difficulty.NORMAL, tuned(plan)).rows != rows


def test_dinosaurs_live_only_where_the_budget_can_take_the_party():
    level = generate(1, Difficulty.HARD, tuned("hard.budget = 0"))
    assert all(drivable(level, "")[cell] for cell in level.dinosaur_cells(tuned()))


@pytest.mark.parametrize(
    "changes",
    [
        "hard = { width = 152, height = 95, herd.brontosaur = 50, herd.tyrannosaur = 30 }",
        "hard = { width = 16, height = 16, herd.brontosaur = 300, predator_distance = 100 }",
        "hard = { width = 200, height = 16 }\nland_share = 0.3",
        "hard = { width = 16, height = 120 }\nland_share = 1",
        "hard.shares = { forest = 0, rock = 0, river = 0 }",
        "hard.shares = { forest = 0.9, rock = 0.4, river = 0.3 }",
        "land_share = 0.3\n[hard]\nwidth = 16\nheight = 16\nshares = { rock = 0.4, river = 0.3 }",
    ],
)
def test_any_allowed_tuning_gives_an_island_that_can_be_landed_on(changes):
    level = generate(1, Difficulty.HARD, tuned(changes))
    world = begin(level, tuned(changes), 1, Difficulty.HARD)
    assert len(world.party) >= 4
    assert world.dinosaurs
