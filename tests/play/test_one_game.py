"""What could make one seed two games, on another Python or with another library."""

import builtins
import sys

import numpy as np
import pytest

from jurassic_potions import load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.bots.island.grids import downhill
from jurassic_potions.bots.totals import add_up


@pytest.mark.parametrize(
    ("game", "bot", "shape"),
    [
        ("lesson", "lesson", None),
        ("class", "lesson", None),
        ("island", "island", "classic"),
        ("island", "island", "volcano"),
        ("voyage", "voyage", None),
    ],
)
async def test_no_game_gives_floats_to_sum(monkeypatch, game, bot, shape):
    """Python 3.12 changed how `sum` rounds them. A hash shows that only once in many games."""
    real_sum, callers = sum, set()

    def watched_sum(numbers, start=0):
        total, caller = real_sum(numbers, start), sys._getframe(1)
        module = caller.f_globals.get("__name__", "")
        if isinstance(total, float) and module.startswith("jurassic_potions"):
            callers.add(f"{module}, line {caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    async with load(game, seed=3, difficulty="hard", shape=shape) as match:
        await match.run(seconds=300, bot=built_in_bot(bot))
    assert not callers


def test_the_bots_add_from_left_to_right():
    assert add_up([0.1] * 10) == 0.9999999999999999


def test_of_equal_ways_downhill_the_bot_takes_them_in_one_order():
    heights, taken = np.zeros((3, 3)), []
    heights[1, 1] = 1
    for _ in range(8):
        _, step = downhill(heights, (1, 1))
        heights[step] = np.inf
        taken.append(step)
    assert taken == [(0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (2, 0), (0, 2), (2, 2)]


def test_downhill_takes_the_steepest_step_and_stays_on_the_board():
    heights = np.array([[9, 8, 0], [7, 5, 4], [0, 6, 3.0]])
    assert downhill(heights, (0, 0)) == [(0, 0), (1, 1), (2, 0)]
