"""The island's coasts and rivers wander, and still tell the truth about every cell."""

import random

import numpy as np
import pytest

from jurassic_potions.engine.grid import size_of, symbols
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.packs.library import missions
from jurassic_potions.ui.island.scenery.fields import EDGE, fields_of
from jurassic_potions.ui.island.scenery.pen import pen_place
from jurassic_potions.ui.island.scenery.sampling import SAMPLES
from tests.tuned import tuning_for

NO_PEN = -20, -20
MIDDLES = slice(SAMPLES // 2, None, SAMPLES)


def island(name):
    if isinstance(name, str):
        return open_file(built_in_levels()[name]).level.rows
    difficulty = list(Difficulty)[name % len(Difficulty)]
    return GENERATORS["island"].generate(name, difficulty, tuning_for("island")).rows


ISLANDS = [*(it.key for it in missions("island")), *range(6)]


def whole(rows, pen=NO_PEN):
    return fields_of(rows, *map(range, size_of(rows)), pen)


def jumble(seed, side=14):
    dice = random.Random(seed)
    inner = ["".join(dice.choices("..~T,^w=", k=side - 2)) for _ in range(side - 2)]
    return ["~" * side, *(f"~{row}~" for row in inner), "~" * side]


def misdrawn(rows):
    fields = whole(rows)
    shore, wood, rock = (
        it[MIDDLES, MIDDLES] > EDGE for it in (fields.shore, fields.wood, fields.rock)
    )
    return [
        (x, y, symbol)
        for (x, y), symbol in symbols(rows)
        if shore[y, x] == (symbol in "~w=")
        or rock[y, x] != (symbol == "^")
        or (symbol == "T" and not wood[y, x])
    ]


@pytest.mark.parametrize("name", ISLANDS)
def test_the_middle_of_every_cell_shows_its_own_terrain(name):
    assert misdrawn(island(name)) == []


@pytest.mark.parametrize("seed", range(10))
def test_so_it_does_when_terrains_are_thrown_together_anyhow(seed):
    assert misdrawn(jumble(seed)) == []


def test_a_straight_river_winds():
    is_water = whole(["." * 24] * 4 + ["w" * 24] + ["." * 24] * 4).shore < EDGE
    middles = [np.flatnonzero(it).mean() / SAMPLES for it in is_water[18:-18, 18:-18].T]
    assert np.ptp(middles) > 0.45


def test_unknown_ground_is_drawn_as_flat():
    rows = jumble(1)
    assert np.array_equal(whole(rows), whole([row.replace(".", "?") for row in rows]))


def test_a_patch_is_the_same_as_that_part_of_the_whole():
    rows, pen = jumble(2), (6, 3.5)
    patch = np.array(fields_of(rows, range(5, 10), range(5), pen))
    part = np.array(whole(rows, pen))[:, : 5 * SAMPLES + 1, 5 * SAMPLES : 10 * SAMPLES + 1]
    assert np.allclose(patch, part, atol=1e-3)


@pytest.mark.parametrize("symbol", "T,^w=")
def test_a_cell_that_comes_to_light_changes_nothing_far_from_it(symbol):
    rows = ["." * 13] * 13
    changed = [*rows[:6], f"......{symbol}......", *rows[7:]]
    _, ys, xs = np.nonzero(np.abs(np.array(whole(rows)) - whole(changed)) > 1e-3)
    assert np.abs(np.array([xs, ys]) / SAMPLES - 6.5).max() <= 2.5  # two cells beyond its own


@pytest.mark.parametrize("name", ISLANDS)
def test_the_pen_stands_on_land_and_clear_of_the_base(name):
    rows = island(name)
    x, y = pen = pen_place(rows)
    shore = whole(rows, pen).shore
    for dx, dy in ((-1.3, 0.2), (1.3, 0.2), (0, -0.3), (0, 0.6)):  # the fence's four sides
        assert shore[round((y + 0.5 + dy) * SAMPLES), round((x + 0.5 + dx) * SAMPLES)] > EDGE
    assert all("B" not in row[x - 1 : x + 2] for row in rows[int(y) : int(y) + 2])
