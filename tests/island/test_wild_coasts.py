"""What keeps a wild island from looking drawn by a program."""

from itertools import product

import numpy as np
import pytest

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import size_of
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import tidying
from jurassic_potions.island.generators.canvas import TerrainCanvas
from jurassic_potions.island.generators.sketch import TerrainSketch
from jurassic_potions.island.generators.wild import SHAPES
from jurassic_potions.island.world.terrain import FLAT, FOREST, OCEAN, RIVER
from jurassic_potions.ui.island.scenery.pen import pen_place
from tests.island.test_wild_generator import SEEDS, island


def small_island():
    sketch = TerrainSketch(Chance.of(0, "sketch"), (24, 20))
    sketch.cells[3:14, 5:15] = FLAT
    return sketch


@pytest.mark.parametrize("shape", SHAPES)
def test_the_pen_stands_clear_of_the_boards_edge(shape):
    for difficulty, seed in product(Difficulty, SEEDS):
        rows = island(shape, difficulty, seed).rows
        (x, y), (width, height) = pen_place(rows), size_of(rows)
        assert 2 <= x <= width - 3
        assert 1 < y < height - 2


def test_a_river_ends_where_its_banks_do():
    sketch = small_island()
    sketch.cells[8:19, 9:11] = RIVER
    sketch.open_mouths()
    assert "".join(sketch.cells[8:19, 9]) == 6 * RIVER + 5 * OCEAN


def test_a_strip_of_wood_goes_and_a_copse_stays():
    sketch = small_island()
    sketch.cells[4:12, 6:8] = sketch.cells[5:9, 11:14] = FOREST
    tidying.smooth(sketch)
    assert np.all(sketch.cells[4:12, 6:8] == FLAT)
    assert np.all(sketch.cells[5:9, 11:14] == FOREST)


def test_a_row_of_trees_looks_ruled():
    sketch = small_island()
    assert not tidying.looks_ruled(sketch)
    sketch.cells[5:11, 9] = FOREST
    assert tidying.looks_ruled(sketch)


def test_a_long_pass_in_single_file_is_a_bottleneck_and_a_short_one_is_not():
    def is_one(cells):
        canvas = TerrainCanvas(Chance(1), (16, 7))
        canvas.cells[1:15, 1:6] = "."
        canvas.cells[4 : 4 + cells, [1, 2, 4, 5]] = "^"
        return tidying.has_a_bottleneck(canvas, canvas.where("."))

    assert (is_one(4), is_one(7)) == (False, True)
