import math
from collections import Counter

import pytest

from jurassic_potions.engine.chance import Chance, scramble
from jurassic_potions.engine.clock import NEVER, clock_face, countdown_face, step_ticks, ticks


@pytest.mark.parametrize(
    ("speed", "busy"), [(1, 60), (1.6, 38), (2.4, 25), (0.9, 67), (8, 8), (24, 3), (1000, 1)]
)
def test_a_step_takes_the_nearest_whole_ticks_with_halves_up_and_at_least_one(speed, busy):
    assert step_ticks(speed) == busy


def test_every_half_tick_is_rounded_up_however_a_float_holds_it():
    assert [ticks((n + 0.5) / 60) for n in range(5000)] == list(range(1, 5001))
    assert ticks(0.49 / 60) == 0


def test_for_ever_is_a_duration():
    assert ticks(10**9) < ticks(math.inf) < NEVER


def test_a_countdown_shows_no_time_left_only_when_there_is_none():
    assert [countdown_face(it) for it in (0, 1, 60, 61)] == ["0:00", "0:01", "0:01", "0:02"]


def test_the_clock_face_shows_whole_seconds_and_never_less_than_none():
    assert [clock_face(it) for it in (-5, 59, 7500, 216_000)] == ["0:00", "0:00", "2:05", "60:00"]


def test_the_stream_is_splitmix64():
    assert [scramble(0, n) for n in (0, 1)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def draws(chance):
    return [chance.below(1000) for _ in range(20)]


def test_a_stream_depends_on_its_seed_and_its_purpose_alone():
    harry = draws(Chance.of(1, "harry"))
    assert harry == draws(Chance.of(1, "harry"))
    assert harry not in (draws(Chance.of(2, "harry")), draws(Chance.of(1, "snape")))


def test_a_stream_goes_on_from_its_two_integers():
    chance = Chance.of(-(2**62), "x")
    draws(chance)
    assert 0 <= chance.key < 2**63
    assert draws(Chance(chance.key, chance.drawn)) == draws(chance)


def test_draws_are_even():
    chance = Chance.of(0, "dice")
    faces = Counter(chance.pick("abcdef") for _ in range(6000))
    assert all(900 < faces[face] < 1100 for face in "abcdef")
    assert 900 < sum(chance.happens(0.25) for _ in range(4000)) < 1100
    assert all(2 <= chance.between(2, 3) < 3 for _ in range(1000))
    assert chance.happens(1)
    assert not chance.happens(0)


def test_many_fractions_at_once_are_those_that_would_come_one_by_one():
    at_once, one_by_one = Chance.of(1, "hills"), Chance.of(1, "hills")
    assert at_once.fractions(99).tolist() == [one_by_one.between(0, 1) for _ in range(99)]
    assert at_once == one_by_one
