"""The tuning file that the game writes for a player."""

import re
from pathlib import Path

import pytest

from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.tuning import defaults
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.tuning import layers, listing, players_file
from jurassic_potions.play.tuning.key_index import tuning_keys
from jurassic_potions.play.tuning.key_search import summary_of
from jurassic_potions.play.tuning.reading import read_tuning
from jurassic_potions.play.tuning.watching import TuningWatch
from tests.tuned import layer_of, tuning_for


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


def test_the_file_made_for_a_player_changes_nothing_and_has_every_key_with_a_note(path):
    players_file.create_if_missing(path)
    assert toml.flattened(open_file(path).table) == {}
    text = path.read_text("utf-8")
    switched_on = re.sub(r"(?m)^# (\w+ = [\[{\d\"tf]|    [\"{]|\]$)", r"\1", text)
    assert toml.parse(Source("", switched_on)) == defaults()
    assert text.index("[speed]") == text.index("\n[") + 1
    assert text.index("[rules]") == text.index("\n[", text.index("[speed]")) + 1
    assert [key.dotted for key in tuning_keys().values() if not summary_of(key)] == []


LAYOUTS = [
    "",
    "# only a comment",
    "speed = 0.5  # mine",
    "speed = { snape = 3 }  # mine\n[lesson]\nvariety = 0",
    "speed = {\n  snape = 3,  # mine\n}",
    "speed = {}",
    "speed.snape = 3",
    "speed.snape = 3  # mine\nlesson.variety = 0\nspeed.pair = 2\n[island.scout]\nsight = 5",
    "[speed]\n# people = 1 is the usual\n[lesson]\n# game = 1\n",
    "speed.snape = 3  # mine\nlesson.variety = 0\nspeed.pair = 2",
    "'speed'.\"people\" = 3\n[island]\nscout.sight = 5\ncatcher.tank = 99",
    "[island]\nscout.sight = 5  # mine\ncatcher.tank = 99",
    '[island]\n# people = 1\nscout.name = "\\e"\n[ speed ]  # mine\n[lesson]\nvariety = 0',
    "[speed]\npeople = 2  # mine\n# people = 1\n",
    players_file.template(),
]


@pytest.mark.parametrize("text", LAYOUTS, ids=range(len(LAYOUTS)))
def test_a_speed_can_be_turned_however_the_file_is_laid_out(text, path):
    path.write_text(text, "utf-8")
    expected = read_tuning(path).table
    for key, value in [("people", 1.5), ("game", 2), ("people", 0.25)]:
        players_file.set_values(path, {f"speed.{key}": value})
        expected = toml.overlay(expected, {"speed": {key: value}})
        assert layers.check(read_tuning(path)).table == expected
    assert path.read_text("utf-8").count("# mine") == text.count("# mine")


def test_a_speed_is_turned_on_its_own_line_of_a_new_file(path):
    players_file.set_values(path, {"speed.snape": 3})
    expected = players_file.template().replace("# snape = 1 ", "snape = 3 ")
    assert path.read_text("utf-8") == expected


def test_an_edit_is_told_key_by_key_with_what_must_wait_for_the_next_game(path):
    path.write_text("speed.pair = 2")
    watch = TuningWatch([path])
    island = "[island]\nscout.speed = 3\ncatcher.tank = 9\nhard.herd.brontosaur = 1"
    path.write_text(f"{island}\n[voyage]\nclass_seconds = 9")
    watch.look()
    assert [(it.key, it.value, it.waits_for) for it in watch.changes] == [
        ("island.scout.speed", 3, None),
        ("island.catcher.tank", 9, "game"),
        ("island.hard.herd.brontosaur", 1, "game"),
        ("voyage.class_seconds", 9, "leg"),
        ("speed.pair", None, None),
    ]


def test_the_values_in_force_are_themselves_a_tuning_file_that_means_the_same():
    mine = layer_of("speed.snape = 4\nisland.'żółw' = { like = 'scout', speed = 3, name = 'a\"b' }")
    listed = listing.values_in_force(mine)
    assert "snape = 4  # yours" in listed
    for game in GAMES:
        assert tuning_for(game, listed) == layers.tuning_for(game, mine)


def test_the_stub_that_release_1_0_made_is_a_tuning_file_like_any_other(path):
    stub = (Path(__file__).parents[1] / "fixtures" / "tuning-stub-1.toml").read_text("utf-8")
    path.write_text(stub, "utf-8")
    assert open_file(path).table == {}
    players_file.set_values(path, {"speed.snape": 3})
    assert open_file(path).table == {"speed": {"snape": 3}}
    assert path.read_text("utf-8").startswith(stub)
