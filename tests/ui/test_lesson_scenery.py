"""The dungeon's scenery: its pictures exist, its walls join and its torches hang well."""

import random
import re
import statistics
from itertools import combinations
from pathlib import Path

import pytest

from jurassic_potions.engine.grid import symbols
from jurassic_potions.lesson.generators import ships_class
from jurassic_potions.lesson.world.level import Look as Family
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.play.games import game_of
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.ui.lesson.scenery import pieces, pieces_in, torches
from jurassic_potions.ui.lesson.scenery.dungeon import Dungeon, DungeonLayer
from jurassic_potions.ui.lesson.scenery.lamps import sconces
from jurassic_potions.ui.lesson.scenery.looks import LOOKS, looks_for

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


def shipped_rooms():
    levels = {name: open_file(path).level for name, path in built_in_levels().items()}
    return {name: it.rows for name, it in levels.items() if game_of(it) == "lesson" and not it.look}


def dressed(rows, look):
    room = Dungeon(rows, [look])
    return [piece for cell, _ in symbols(rows) for piece in pieces_in(room, cell)]


def test_the_scenery_names_exactly_the_pictures_that_are_drawn_for_it():
    hall = [
        "#" * 40,
        *[f"#{' ' * 38}#"] * 3,
        f"#  {'## ' * 12}#",
        f"#  {'## ' * 12}#",
        *[f"#{' ' * 38}#"] * 9,
    ]
    rooms = [cluttered_room(1), hall, ["#~#", "# #"]]
    named = {it.picture for rows in rooms for look in LOOKS.values() for it in dressed(rows, look)}
    drawn = {f"{it}/{path.stem}" for it in ("room", "decor") for path in (ART / it).glob("*.svg")}
    assert named == drawn


def test_each_family_of_a_class_has_looks_that_no_other_room_has():
    rows = cluttered_room(1)
    floors = [look.floor for family in Family for look in looks_for(rows, family)]
    assert all(looks_for(rows, family) for family in Family)
    assert [sum(it.floor == floor for it in LOOKS.values()) for floor in floors] == [1] * len(
        floors
    )
    assert not any(looks_for(cluttered_room(seed, 6))[0].family for seed in range(30))


def test_a_sink_is_a_basin_and_not_a_stand_for_a_jar():
    rows = ["#~1#", "#  #"]
    assert {"room/sink", "room/plinth"} & {*pictures(rows, (1, 0))} == {"room/sink"}
    assert {"room/sink", "room/plinth"} & {*pictures(rows, (2, 0))} == {"room/plinth"}


def test_each_shipped_room_has_a_look_of_its_own():
    rooms = shipped_rooms()
    assert len(rooms) > 5
    for name, rows in rooms.items():
        assert all(name in look.levels for look in looks_for(rows))
    assert len({looks_for(rows)[0].floor for rows in rooms.values()}) == len(rooms)


def test_a_room_keeps_its_look_wherever_its_cast_stands():
    rows = shipped_rooms()["eclipse"]
    assert looks_for([re.sub("[^#]", " ", row) for row in rows]) == [LOOKS["observatory"]]


def test_players_own_rooms_get_looks_that_differ():
    assert len({looks_for(cluttered_room(seed, 6))[0].floor for seed in range(30)}) > 5


@pytest.mark.parametrize("look", LOOKS)
def test_the_floor_is_lighter_than_the_tops_of_walls(look):
    laid = dressed(cluttered_room(2, 12), LOOKS[look])
    floor, walls = (
        statistics.mean(sum(it.tint) for it in laid if it.layer == layer)
        for layer in (DungeonLayer.PAVING, DungeonLayer.WALL_TOP)
    )
    assert floor > 1.7 * walls


@pytest.mark.parametrize("look", LOOKS)
def test_no_piece_reaches_more_than_one_cell_beyond_its_own(look):
    """Or a zoomed room, which is painted in patches, would show their seams."""
    room = Dungeon(rows := cluttered_room(3, 12), [LOOKS[look]])
    for (x, y), _ in symbols(rows):
        for it in pieces_in(room, (x, y)):
            assert max(abs(it.x - x - 0.5), abs(it.y - y - 0.5)) + it.size / 2 <= 1.5


def test_a_container_stands_on_a_plinth_on_the_floor():
    *ground, top = pictures(["   ", " A ", "   "], (1, 1))
    assert "room/mortar" in ground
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
    lit = sconces(rows)
    assert {(rows[y][x], rows[y + 1][x]) for x, y in lit} == {("#", " ")}
    assert min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(lit, 2)) >= 3


def test_a_flame_burns_on_every_torch_and_on_no_other_lamp():
    rows = [re.sub("[^#]", " ", row) for row in shipped_rooms()["fire-and-frost"]]
    hung = [(int(p.x), int(p.y)) for p in all_pieces(rows) if p.picture == "decor/torch"]
    assert hung == torches(rows)
    assert 0 < len(hung) < len(sconces(rows))


def test_a_long_wall_is_lit_evenly():
    assert sconces(["#" * 15, " " * 15]) == {(2, 0), (7, 0), (12, 0)}


def test_a_room_without_walls_has_no_torches():
    assert torches(["  ", "  "]) == []


def test_a_hold_has_two_masts_in_its_hull_and_no_plank_that_juts_into_the_sea():
    for rows in (Room(ships_class.generate(seed, ["sleep"], 120).rows).rows for seed in range(4)):
        laid = [it for cell, _ in symbols(rows) for it in pieces(rows, cell, Family.HOLD)]
        names = [it.picture for it in laid]
        assert all((ART / f"{it}.svg").exists() for it in set(names))
        assert names.count("lesson/mast") == 2
        assert {"lesson/hull", "lesson/hammock", "decor/window-porthole"} <= set(names)
        for it in (it for it in laid if it.picture == "room/plank"):
            row = rows[int(it.y)]
            assert row[: int(it.x)].strip("#")
            assert row[int(it.x) :].strip("#")
