"""The island's terrain pictures exist, join up, and depend only on what is close by."""

import math
import random
from itertools import combinations, pairwise, product
from pathlib import Path

import pytest

from jurassic_potions.engine.grid import symbols
from jurassic_potions.island.world.level import Shape
from jurassic_potions.island.world.terrain import FERNS
from jurassic_potions.ui.island.scenery import pieces
from jurassic_potions.ui.island.scenery.cells import IslandLayer
from jurassic_potions.ui.island.scenery.covers import FLOOD, LAVA
from jurassic_potions.ui.island.scenery.landmark import landmark_of
from jurassic_potions.ui.island.scenery.landscapes import LANDSCAPES

ART = Path(__file__).parents[2] / "data" / "art"
TERRAINS = "~.T,^w=B?" + FERNS + FLOOD + LAVA
SIZE = 8
CELLS = list(product(range(SIZE), repeat=2))
TURNS = {
    (1, 0): 0,
    (1, 1): 45,
    (0, 1): 90,
    (-1, 1): 135,
    (-1, 0): 180,
    (-1, -1): 225,
    (0, -1): 270,
    (1, -1): 315,
}


def jumble(seed):
    """A map with a few terrains thrown together anyhow."""
    dice = random.Random(seed)
    terrains = dice.sample(TERRAINS, 1 + seed % len(TERRAINS))
    return ["".join(dice.choices(terrains, k=SIZE)) for _ in range(SIZE)]


MAPS = [jumble(seed) for seed in range(90)] + [["~" * SIZE] * SIZE]


def board(rows):
    return [piece for cell in CELLS for piece in pieces(rows, cell)]


def arms(rows, cell):
    """The directions in which a road or a bridge leaves a cell."""
    return {
        piece.turn
        for piece in pieces(rows, cell)
        if piece.layer in (IslandLayer.ROAD, IslandLayer.DECK) and not piece.picture.endswith("hub")
    }


def test_the_pictures_named_are_exactly_those_in_the_ground_folder():
    maps = [*MAPS, *([symbol * 24] * 24 for symbol in ".T^w"), ["..w" * 8] * 24]
    named = {
        piece.picture
        for rows, landscape in product(maps, LANDSCAPES.values())
        for cell, _ in symbols(rows)
        for piece in pieces(rows, cell, landscape)
    }
    assert named == {f"ground/{path.stem}" for path in (ART / "ground").glob("*.svg")}


def gap(one, other):
    return 255 * math.dist(one, other)


@pytest.mark.parametrize("shape", Shape)
def test_each_shape_has_colours_that_tell_its_terrains_apart(shape):
    colours = map(LANDSCAPES[shape].colour, ("grass", "forest_floor", "scree", "river", "ocean"))
    assert min(gap(*pair) for pair in combinations(colours, 2)) > 45


@pytest.mark.parametrize("shape", Shape)
def test_ferns_differ_from_bare_ground_and_more_from_forest(shape):
    grass, ferns, forest = map(LANDSCAPES[shape].colour, ("grass", "fern_floor", "forest_floor"))
    assert 30 < gap(ferns, grass) < gap(ferns, forest)


def test_no_two_shapes_share_their_open_ground_or_their_mountains():
    for one, other in combinations(LANDSCAPES.values(), 2):
        assert gap(one.colour("grass"), other.colour("grass")) > 25
        assert set(one.peaks).isdisjoint(other.peaks)


def test_a_landmark_stands_in_the_heart_of_the_widest_rock_and_needs_room():
    rows = ["." * 11, *[".^^.^^^^^.."] * 5, "." * 11]
    picture = LANDSCAPES[Shape.VOLCANO].landmark
    assert landmark_of(rows, picture) == ("island/volcano", (6, 3), 6)
    assert (ART / "island" / f"{picture}.svg").exists()
    assert landmark_of([row[:4] for row in rows], picture) is None
    assert landmark_of(["..."], picture) is None


def test_unknown_ground_is_drawn_as_flat_and_so_are_its_neighbours():
    for rows in MAPS:
        assert board(rows) == board([row.replace("?", ".") for row in rows])


def test_a_cell_depends_on_its_neighbours_only():
    for (x, y), rows, others in zip(CELLS, MAPS, reversed(MAPS), strict=False):
        spliced = [
            "".join((rows if abs(i - x) <= 1 >= abs(j - y) else others)[j][i] for i in range(SIZE))
            for j in range(SIZE)
        ]
        assert list(pieces(spliced, (x, y))) == list(pieces(rows, (x, y)))


def test_no_piece_reaches_more_than_one_cell_beyond_its_own():
    for rows, (x, y) in product(MAPS, CELLS):
        for piece in pieces(rows, (x, y)):
            assert max(abs(piece.x - x - 0.5), abs(piece.y - y - 0.5)) + piece.size / 2 <= 1.5


def test_off_the_map_is_ocean():
    assert list(pieces(["."], (0, 0))) == list(pieces([".~", "~~"], (0, 0)))


@pytest.mark.parametrize("step", TURNS)
@pytest.mark.parametrize("pair", [",,", ",=", "=="])
def test_neighbouring_roads_and_bridges_reach_for_each_other(pair, step):
    grid = [["~"] * 3 for _ in range(3)]
    dx, dy = step
    grid[1][1], grid[1 + dy][1 + dx] = pair
    rows = ["".join(row) for row in grid]
    assert arms(rows, (1, 1)) == {TURNS[dx, dy]}
    assert arms(rows, (1 + dx, 1 + dy)) == {TURNS[-dx, -dy]}


@pytest.mark.parametrize(
    ("rows", "turns"),
    [
        pytest.param("TTT ,,T T,T", {180, 90}, id="a road turns a corner"),
        pytest.param("T,, T,T TTT", {270}, id="a road does not cut a joined corner"),
        pytest.param("TT. ,,. TT.", {180, 0}, id="a road runs straight on to open ground"),
        pytest.param("TTT ,,T TTT", {180}, id="a road stops at trees"),
        pytest.param(".w. .=. .w.", {180, 0}, id="a bridge lands on both banks"),
        pytest.param("www w=w .ww", {135}, id="a first span lands on its one bank"),
        pytest.param("ww. ==. ww.", {180, 0}, id="a last span lands on the far bank"),
        pytest.param(".w. w=w ww.", {225, 45}, id="a bridge crosses a bend diagonally"),
        pytest.param(",w. .=. ,w.", {225, 135, 0}, id="two roads on one bank reach the other"),
    ],
)
def test_ways_lead_where_a_traveller_would_go(rows, turns):
    assert arms(rows.split(), (1, 1)) == turns


@pytest.mark.parametrize(
    ("rows", "buildings"),
    [(["B"], {"camp"}), (["BB", "BB"], {"hut", "tent", "stores", "campfire"})],
)
def test_the_base_is_a_whole_camp_in_one_cell_or_in_four(rows, buildings):
    standing = {piece.picture for piece in board(rows) if piece.layer >= IslandLayer.STANDING}
    assert standing == {f"ground/{name}" for name in buildings}


def test_what_stands_further_south_is_painted_over_what_is_behind_however_tall():
    rows = ["^T" * 4, *["^" * SIZE] * 4, *["T" * SIZE] * 3]
    feet = [piece.y + 0.36 * piece.size for piece in sorted(board(rows))]
    assert all(later > earlier - 0.02 for earlier, later in pairwise(feet))
