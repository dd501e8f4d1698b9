"""The dungeon's scenery: its pictures exist, its walls join and its torches hang well."""

import random
from itertools import combinations
from pathlib import Path

import pytest

from jurassic_potions.ui.lesson.scenery import pieces, torches

ART = Path(__file__).parents[2] / "data" / "art"


def cluttered_room(seed, size=30):
    marks = random.Random(seed).choices("# A", weights=(8, 11, 1), k=size * size)
    return ["".join(marks[y * size : (y + 1) * size]) for y in range(size)]


def all_pieces(rows):
    cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    return [piece for cell in cells for piece in pieces(rows, cell)]


def pictures(rows, cell):
    return [piece.picture for piece in sorted(pieces(rows, cell))]


def rims(rows, cell):
    """The rims of a wall cell, each with the side that it is on."""
    names = {"room/wall-side", "room/wall-end", "room/wall-nook", "room/wall-corner"}
    return {
        (piece.picture.removeprefix("room/wall-"), "right" if piece.mirrored else "left")
        for piece in pieces(rows, cell)
        if piece.picture in names
    }


def test_the_scenery_names_exactly_the_pictures_that_are_drawn_for_it():
    named = {piece.picture for piece in all_pieces(cluttered_room(1))}
    drawn = {f"room/{path.stem}" for path in (ART / "room").glob("*.svg")}
    assert named == drawn | {"lesson/torch"}
    assert (ART / "lesson" / "torch.svg").is_file()


def test_a_container_stands_on_a_plinth_on_the_floor():
    ground, *_, top = pictures(["   ", " A ", "   "], (1, 1))
    assert ground.startswith("room/floor-")
    assert top == "room/plinth"


def test_a_wall_shows_bricks_only_where_there_is_room_in_front():
    rows = ["#", "#", " ", "#"]
    faced = [y for y in range(4) if any("wall-face" in name for name in pictures(rows, (0, y)))]
    assert faced == [1]


def test_a_row_of_walls_has_rims_at_its_ends_and_none_between():
    rows = ["     ", " ### ", "     "]
    assert [rims(rows, (x, 1)) for x in (1, 2, 3)] == [
        {("end", "left")},
        set(),
        {("end", "right")},
    ]


def test_a_column_of_walls_has_an_edge_only_at_its_top():
    rows = ["   ", " # ", " # ", " # ", "   "]
    assert [y for y in (1, 2, 3) if "room/wall-edge" in pictures(rows, (1, y))] == [1]
    assert rims(rows, (1, 2)) == {("side", "left"), ("side", "right")}


def test_the_rim_turns_the_inside_corners_of_a_room():
    rows = ["###", "# #", "###"]
    assert ("nook", "right") in rims(rows, (0, 0))
    assert ("corner", "left") in rims(rows, (2, 2))


def test_the_edge_of_the_map_shades_the_floor_as_a_wall_does():
    rows = ["   ", "   ", "   "]
    assert {"room/shadow-top", "room/shadow-side"} <= set(pictures(rows, (0, 0)))
    assert not any("shadow" in name for name in pictures(rows, (1, 1)))


@pytest.mark.parametrize("seed", range(3))
def test_torches_hang_well_apart_on_walls_above_floor(seed):
    rows = cluttered_room(seed)
    lit = torches(rows)
    assert {(rows[y][x], rows[y + 1][x]) for x, y in lit} == {("#", " ")}
    assert min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(lit, 2)) >= 3


def test_every_torch_has_a_sconce_and_every_sconce_a_torch():
    rows = cluttered_room(4)
    sconces = [(int(p.x), int(p.y)) for p in all_pieces(rows) if p.picture == "lesson/torch"]
    assert sconces == torches(rows)


def test_a_long_wall_is_lit_evenly():
    assert torches(["#" * 15, " " * 15]) == [(2, 0), (7, 0), (12, 0)]


def test_a_room_without_walls_has_no_torches():
    assert torches(["  ", "  "]) == []
