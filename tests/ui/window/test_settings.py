"""The settings, and the speeds that they write to the tuning file."""

import tomllib

import pytest

from jurassic_potions.play.tuning import players_file
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.shell import desktop
from tests.ui.home import tune


def test_settings_take_effect_and_are_kept(reopen):
    player = reopen()
    player.press("settings", "language:pl", "text_size:more", "effects_volume:less")
    player = reopen()
    assert "Lekcja eliksirów" in player.seen["texts"]
    assert player.app.ui.scale == pytest.approx(1.1)
    assert player.app.settings.effects_volume == 60


@pytest.mark.parametrize(
    ("pressed", "next_time"), [(["minus"], 0.5), (["minus", "equal"], 1), (["equal"], 1)]
)
def test_half_speed_is_kept_for_the_next_game_and_hurrying_is_not(reopen, pressed, next_time):
    player = reopen()
    player.play("lesson")
    player.key(*pressed)
    player = reopen()
    player.play("island")
    player.press("set_out")
    assert player.game.pace.speed == next_time


def test_a_rebound_key_works_and_swaps_with_the_one_that_had_it(player):
    player.press("settings", "settings:keys", "key:pause")
    player.key("F5")
    assert player.app.settings.keys == {"pause": "f5", "quick_save": "space"}
    player.play("lesson")
    player.key("F5")
    assert not player.seen["paused"]


def test_help_lists_every_control_and_takes_figures_from_the_live_tuning(player):
    player.play("lesson")
    tune("lesson.turn_seconds = 1.75")
    player.wait(1)
    player.press("help", "help:cast")
    player.until_text("one action every 1.75 s")
    player.click("help:controls")
    actions = [it for scope in keys.TOGETHER["lesson"] for it in keys.SCOPES[scope]]
    named = {player.app.words(f"action.{name}") for name in {*actions} - {*keys.POTION_ACTIONS}}
    assert {*named, "F G H J K"} <= set(player.seen["texts"])


def test_the_speeds_tab_is_in_the_pause_menu_and_turns_the_running_game(player, home):
    player.play("lesson")
    player.press(
        "menu", "speeds", "snape:more", "snape:more", "game:less", "game:less", "back", "resume"
    )
    player.frame()
    written = tomllib.loads((home / "tuning.toml").read_text())["speed"]
    assert (written, player.view.tuning.speed.snape) == ({"game": 0.5, "snape": 1.5}, 1.5)
    assert {"½×", "1×", "2×", "4×"} <= set(player.seen["texts"])
    assert "1× is the 0.5× that you have set" in player.app.ui.named("speed:1.0").hint
    player.key("space")
    player.wait(2)
    assert player.view.tick == pytest.approx(60, abs=6)


def test_an_edit_is_announced_and_one_that_leaves_malfoy_no_chance_draws_a_warning(player):
    player.play("lesson")
    tune("[speed]\nrivals = 0.1\n[island.catcher]\ntank = 9")
    player.until_text("Malfoy, Crabbe and Goyle: 0.1×")
    player.until_text("island.catcher.tank = 9, from the next game")
    assert player.until_text("Malfoy cannot finish")


def test_a_bad_tuning_file_is_not_written_over_by_the_settings(reopen, home):
    tune("[lesson]\nturn_secnds = 1\n")
    reopen().press("settings", "settings:speeds", "people:more")
    assert (home / "tuning.toml").read_text() == "[lesson]\nturn_secnds = 1\n"


def test_a_button_opens_the_tuning_file(player, home, monkeypatch):
    opened = []
    monkeypatch.setattr(desktop, "_open", opened.append)
    player.press("settings", "settings:speeds", "open")
    assert opened == [home / "tuning.toml"]
    assert opened[0].read_text("utf-8") == players_file.template()


def test_no_two_actions_in_use_together_share_a_key():
    keymap = keys.Keymap({})
    assert [it for it, key in keys.DEFAULTS.items() if keymap.clash(it, key)] == []
