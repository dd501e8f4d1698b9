"""However a file that people write or edit is spoilt, it is refused in words or it works."""

import random
from pathlib import Path

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.tuning import defaults
from jurassic_potions.play.level_names import export
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.packs.library import warnings_for_built_in_levels
from jurassic_potions.play.progress import PROGRESS, Best, BestGame, PlayerProgress
from jurassic_potions.play.saved_games.folders import best_recording_path
from jurassic_potions.play.tuning.reading import read_tuning
from jurassic_potions.ui.controls.keys import DEFAULTS, Keymap
from jurassic_potions.ui.shell.settings import SETTINGS, Settings, key_warnings
from tests.play.spoiling import SEED, assert_in_words, play_on, spoilt
from tests.voyage.passage import short

TESTS = Path(__file__).parents[1]

KINDS = """
[island]
recommended = ["ranger", "engineer", "detector"]
easy.herd = { gorgosaur = 1, dodo = 2, troodon = 1, nothosaur = 1 }
gorgosaur = { like = "tyrannosaur", speed = { flat = 1.5, river = 1 }, territory = 5 }
ranger = { like = "scout", name = "Ranger", colour = "teal", speed = 2, sight = 5, price = 10 }
engineer = { like = "clearer", abilities = ["fuel", "clearing", "bridging"], work_seconds = 2 }

[island.dodo]
like = "velociraptor"
habits = ["curious", "ramming", "fleeing", "grazing"]
picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
"""
POTIONS = """
[island.potions]
sleep = { seconds = 5, radius = 2 }
vim = { seconds = 9, throw_cells = 3, radius = 2, speed = 2, sight = 6, cloaks = true }
"""


def tuning_of(*keys):
    table = defaults()
    for key in keys:
        table = table[key]
    for key in reversed(keys):
        table = {key: table}
    return toml.dumps(table)


def level(name, shape=None):
    return export(name, SEED, Difficulty.EASY, shape)


# The text of each, and the game that it is a tuning for, unless it is a level.
SAMPLES = {
    "kinds": (lambda: KINDS, "island"),
    "potions": (lambda: short(POTIONS), "voyage"),
    "speeds": (lambda: tuning_of("speed"), "lesson"),
    "class tuning": (lambda: tuning_of("lesson", "full_class"), "class"),
    "class": (lambda: (TESTS / "lesson" / "small-class.toml").read_text("utf-8"), None),
    "exported class": (lambda: level("class"), None),
    "volcano": (lambda: level("island", "volcano"), None),
    "marsh": (lambda: level("island", "marsh") + KINDS.replace("[island", "[tuning.island"), None),
    "voyage": (lambda: level("voyage") + short().replace("[voyage", "[tuning.voyage"), None),
}


async def is_played(path, game, dice):
    try:
        opened = NamedGame(game or path, SEED, Difficulty.EASY, [path] if game else []).open()
    except BadFileError as error:
        assert_in_words(error.problems, path)
        return False
    if game:
        warnings_for_built_in_levels(read_tuning(path))
    await play_on(opened.save, dice)
    return True


@pytest.mark.parametrize("name", SAMPLES)
async def test_a_level_or_a_tuning_is_refused_or_plays(name, tmp_path):
    dice, path, played = random.Random(f"{SEED} {name}"), tmp_path / "mine.toml", []
    sample, game = SAMPLES[name]
    for raw in spoilt(sample(), dice):
        path.write_bytes(raw)
        played.append(await is_played(path, game, dice))
    assert played[0]
    assert False in played


def preferences(format, default, path):
    """Each spoilt file, once it has been read. Whatever it was, a change can be kept."""
    dice, refused = random.Random(SEED), []
    fixtures = sorted((TESTS / "fixtures").glob(f"{format.name}-*"))
    for raw in (raw for it in fixtures * 3 for raw in spoilt(it.read_text("utf-8"), dice)):
        path.write_bytes(raw)
        problems = []
        file = PreferenceFile(path, format, default, problems.append)
        refused.append(bool(problems))
        if problems:
            assert_in_words(problems, path)
            assert (file.value, path.read_bytes()) == (default, raw)
        yield file
        assert PreferenceFile(path, format, default, lambda _: None).value == file.value
    assert set(refused) == {True, False}


def test_settings_give_the_defaults_or_a_key_for_every_action(tmp_path):
    for file in preferences(SETTINGS, Settings(), path := tmp_path / "settings.toml"):
        keymap = Keymap(file.value.keys)
        assert all(keymap.label_for(action).isprintable() for action in DEFAULTS)
        if warnings := list(key_warnings(keymap, path)):
            assert_in_words(warnings, path)


def test_progress_starts_afresh_or_takes_a_new_best(tmp_path, home):
    hard = Difficulty.HARD
    game = BestGame(seed=99, difficulty=hard, points=2**63 - 1, date="", recording="new.toml")
    for file in preferences(PROGRESS, PlayerProgress(), tmp_path / "progress.toml"):
        file.change(lambda it: it.with_game("island", game).with_win("round-up", Best(3, 9)))
        best_games = file.value.best_games("island", hard)
        assert (game in best_games, file.value.missions["round-up"].stars >= 3) == (True, True)
        assert all(best_recording_path(it.recording).is_relative_to(home) for it in best_games)
