import hashlib
import itertools
import random

import numpy as np
import pytest

from jurassic_potions.engine.grid import distance, symbols
from jurassic_potions.engine.sight import in_sight
from tests.engine.test_routes import random_map


def clear(rows):
    return np.array([[mark == "." for mark in row] for row in rows]).T


@pytest.mark.parametrize("reach", [2, 20])
def test_whoever_is_seen_can_see_back(reach):
    dice, hidden = random.Random(reach), 0
    for _ in range(40):
        rows = random_map(dice, "...#")
        floor = [cell for cell, mark in symbols(rows) if mark == "."]
        sees = {cell: set(in_sight(clear(rows), cell, reach)) for cell in floor}
        for a, b in itertools.combinations(floor, 2):
            assert (b in sees[a]) == (a in sees[b])
            assert b not in sees[a] or distance(a, b) <= reach
            hidden += b not in sees[a] and distance(a, b) <= reach
    assert hidden


def test_sight_stops_one_cell_in_and_never_at_the_watchers_own():
    assert in_sight(clear(["#.##."]), (0, 0), 9) == [(0, 0), (1, 0), (2, 0)]


def test_open_ground_is_all_seen_in_reading_order():
    rows = ["...."] * 3
    assert in_sight(clear(rows), (3, 1), 5) == [cell for cell, _ in symbols(rows)]


def digest_of_outlooks(maps, longest_side, longest_reach):
    """Only `random()` is drawn on, as Python promises to keep no other method's sequence."""
    draw, digest = random.Random(maps).random, hashlib.sha256()
    for _ in range(maps):
        width, height = (1 + int(draw() * longest_side) for _ in range(2))
        screens = draw() ** 2 * 5 / longest_side
        board = np.array([[draw() >= screens for _ in range(height)] for _ in range(width)])
        for _ in range(4):
            watcher = int(draw() * width), int(draw() * height)
            reach = int(draw() * (longest_reach + 1))
            digest.update(repr(in_sight(board, watcher, reach)).encode())
    return digest.hexdigest()[:16]


# These are what tcod 21.2.2's symmetric shadowcasting sees. Recordings rest on them: never remake.
@pytest.mark.parametrize(
    ("maps", "longest_side", "longest_reach", "digest"),
    [
        (3000, 9, 6, "6a1126af7c589a62"),
        (600, 30, 14, "3f495000ae271b95"),
        (60, 120, 100, "06e411813b4fe5bc"),
    ],
)
def test_the_same_cells_are_seen_in_every_release(maps, longest_side, longest_reach, digest):
    assert digest_of_outlooks(maps, longest_side, longest_reach) == digest


def test_a_sliver_of_light_that_touches_no_cell_of_one_line_goes_on_to_the_next():
    board = np.ones((11, 141), bool)
    board[5, 63] = board[7, 105] = False
    assert (0, 0) in in_sight(board, (10, 140), 140)
