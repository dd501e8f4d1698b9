"""The list of the player's best games."""

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.progress import BestGame, PlayerProgress


def after(*games):
    progress = PlayerProgress()
    for seed, points, *rest in games:
        shape, difficulty = rest or (None, "easy")
        game = BestGame(
            seed=seed,
            shape=shape,
            difficulty=Difficulty(difficulty),
            points=points,
            date="",
            recording="",
        )
        progress = progress.with_game("island", game)
    return progress


def listed(progress, difficulty=Difficulty.EASY):
    return [(it.seed, it.points) for it in progress.best_games("island", difficulty)]


def test_the_best_five_are_kept_and_of_equals_the_earlier():
    progress = after((1, 10), (2, 50), (3, 20), (4, 20), (5, 40), (6, 30), (7, 20))
    assert listed(progress) == [(2, 50), (5, 40), (6, 30), (3, 20), (4, 20)]


@pytest.mark.parametrize(("second", "kept"), [(5, 10), (10, 10), (15, 15)])
def test_a_level_is_listed_once_with_its_best_try(second, kept):
    assert listed(after((1, 10), (1, second))) == [(1, kept)]


def test_another_shape_or_difficulty_is_another_level():
    progress = after((1, 10, "marsh", "easy"), (1, 5, "plain", "easy"), (1, 7, "marsh", "hard"))
    assert (listed(progress), listed(progress, Difficulty.HARD)) == ([(1, 10), (1, 5)], [(1, 7)])
