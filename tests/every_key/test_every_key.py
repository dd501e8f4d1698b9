"""No key of the tuning is dead. EVERY_KEY=1 tries them all, and otherwise a sample is tried."""

import os
from fnmatch import fnmatch

import pytest

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.tuning.key_index import tuning_keys
from tests.every_key.games import FIXED, ONLY_THE_WINDOW_READS, games_for
from tests.every_key.trials import Game, layer_for, other_values, witness

FIXED_KEYS = [key for key in tuning_keys() if any(fnmatch(key, pattern) for pattern in FIXED)]
KEYS = [key for key in tuning_keys() if key not in (*FIXED_KEYS, *ONLY_THE_WINDOW_READS)]


@pytest.mark.parametrize("key", KEYS if os.environ.get("EVERY_KEY") else KEYS[::100])
async def test_a_key_changes_some_game(key):
    assert await witness(key, games_for(key))


@pytest.mark.parametrize("key", ONLY_THE_WINDOW_READS)
async def test_a_key_that_only_the_window_reads_says_so_and_changes_no_game(key):
    assert "only the window reads it" in tuning_keys()[key].comment.lower()
    game = Game("round-up" if key.startswith("island") else "lesson", seconds=20)
    assert not await witness(key, [game])


@pytest.mark.parametrize("key", FIXED_KEYS)
def test_a_key_that_cannot_change_is_refused(key):
    with pytest.raises(BadFileError):
        layer_for(Game("lesson"), key, *other_values(tuning_keys()[key].default))


async def test_a_mistake_in_a_trials_level_is_not_taken_for_a_dead_key():
    with pytest.raises(BadFileError, match="banana"):
        await witness("speed.dinosaurs", [Game('game = "island"\nbanana = 1\n')])
