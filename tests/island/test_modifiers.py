"""Modifiers on a kind's table."""

from jurassic_potions.island.world.modifiers import Modifier, modified
from tests.island.expedition import PINNED, tuned

KINDS = tuned(PINNED).kinds


def test_it_multiplies_then_adds_then_bounds_whatever_the_order_of_the_list():
    more, double = Modifier(plus={"tank": 10, "sight": 1}), Modifier(times={"tank": 2, "sight": 3})
    bounds = Modifier(at_most={"sight": 9, "road": 1}, at_least={"forest": 0.5, "wings": 2})
    kind = modified(KINDS["catcher"], [bounds, more, double])
    assert (kind.tank, kind.stores["fuel"], kind.sight) == (210, 210, 9)
    assert (kind.speed.flat, kind.speed.road, kind.speed.forest) == (2, 1, 0.5)


def test_pace_quickens_every_step_and_shortens_every_key_in_seconds():
    kind = modified(KINDS["builder"], [Modifier(times={"pace": 2})] * 2)
    assert (kind.speed.flat, kind.work_seconds) == (4 * KINDS["builder"].speed.flat, 2)
    assert (kind.tank, kind.sight) == (100, 2)


def test_a_whole_number_stays_whole():
    assert modified(KINDS["scout"], [Modifier(times={"sight": 1.4})]).sight == 5
