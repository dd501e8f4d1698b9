"""Choosing, changing, saving and carrying presets, and what a game under one earns."""

import tomllib

import pytest

from jurassic_potions import load
from jurassic_potions.files.places import presets_folder
from jurassic_potions.play.packs.library import missions
from jurassic_potions.play.storage.saves import snapshot, write_save
from jurassic_potions.play.tuning import players_file
from tests.tuned import tuning_for
from tests.ui.home import tune, write_at_home
from tests.ui.window.lesson.ways import GOOD_CLASS, ring_the_bell


def choose(player, key):
    player.press("preset", f"preset:{key}")


def own_file(home):
    tables = tomllib.loads((home / "tuning.toml").read_text("utf-8"))
    return {key: tables[key] for key in ("preset", "speed", "rules") if tables.get(key)}


@pytest.mark.parametrize(
    "way",
    [
        ["voyage"],
        ["island", "tab:free_play"],
        ["lesson", "featured:class"],
        ["island", "mission:bait"],
        ["settings", "settings:speeds"],
        ["settings", "settings:rules"],
    ],
    ids=" ".join,
)
def test_a_preset_is_chosen_wherever_a_game_starts_and_is_remembered(reopen, way):
    (player := reopen()).press(*way)
    choose(player, "gentle")
    assert "Preset: Gentle" in player.seen["texts"]
    (player := reopen()).play("bait")
    assert (player.view.tuning.rules.eating, "Gentle" in player.seen["texts"]) == (False, True)


def test_going_back_to_the_standard_leaves_the_file_as_it_was_made(player, home):
    player.press("settings", "settings:rules")
    choose(player, "gentle")
    player.press("time:more", "fog:True", "time:less", "fog:False")
    assert own_file(home) == {"preset": "gentle"}
    choose(player, "standard")
    assert (home / "tuning.toml").read_text("utf-8") == players_file.template()


def test_a_changed_preset_is_saved_under_a_name_and_replaced_only_when_agreed(player, home):
    player.press("settings", "settings:rules")
    choose(player, "gentle")
    player.click("time:more")
    assert "Preset: Gentle, changed" in player.seen["texts"]
    player.click("save_preset")
    player.type("Zosia")
    player.click("menu.save")
    assert own_file(home) == {"preset": "zosia"}
    saved = presets_folder() / "zosia.toml"
    first = {"name": "Zosia", "description": "", "preset": "gentle", "rules": {"time": 3}}

    player.press("fog:True", "save_preset", "menu.save", "menu.back")
    assert tomllib.loads(saved.read_text()) == first
    assert "Preset: Zosia, changed" in player.seen["texts"]
    player.press("save_preset", "menu.save", "preset.replace")
    assert tomllib.loads(saved.read_text())["rules"] == {"time": 3, "fog": True}


@pytest.mark.parametrize(
    ("answer", "speeds"),
    [("preset.keep_changes", {"game": 0.5, "snape": 3}), ("preset.drop_changes", {"game": 0.5})],
)
def test_the_players_own_speeds_are_dropped_only_when_agreed(player, home, answer, speeds):
    tune("speed = { game = 0.5, snape = 3 }")
    player.wait(1)
    player.click("lesson")
    choose(player, "gentle")
    assert "Lesson: Snape: 3×" in player.text
    player.click(answer)
    assert own_file(home) == {"preset": "gentle", "speed": speeds}


def test_a_lost_or_broken_preset_is_mended_without_an_editor(reopen):
    tune('preset = "broken"')
    write_at_home("presets/broken.toml", "rules.time = 0")
    (player := reopen()).press("lesson", "preset")
    assert "broken.toml" in player.seen["texts"]
    player.click("preset:gentle")
    assert (player.app.tuning.problems, player.app.tuning.mark.base) == ((), "gentle")


def test_a_dropped_preset_joins_the_list(player, tmp_path):
    (gift := tmp_path / "gift.toml").write_text('name = "From {Gran}"\nrules.money = 5')
    player.drop(gift)
    player.click("preset:from-gran")
    assert (player.app.tuning.rules["money"], player.app.tuning.mark.name) == (5, "From {Gran}")


def test_a_game_keeps_its_preset_in_a_home_that_has_none(player, tmp_path):
    write_at_home("presets/zosia.toml", 'name = "Zosia"\npreset = "gentle"\nrules.time = 3')
    tune('preset = "zosia"')
    player.play("bait")
    tuning, carried = player.view.tuning, tmp_path / "carried.toml"
    write_save(carried, snapshot(player.world, player.game.playthrough.meta))
    player.press("menu", "title")
    tune("")
    (presets_folder() / "zosia.toml").unlink()
    player.wait(1)
    player.drop(carried)
    assert "Eating: Off in the save, and On for you" in player.text
    player.key("Return")
    player.wait(1)
    assert (player.view.tuning, "Zosia" in player.seen["texts"]) == (tuning, True)
    assert not player.game.playthrough.meta.retuned


def test_taking_up_ones_own_numbers_undoes_all_of_a_saves_preset_but_its_clock(player, tmp_path):
    load("class", tuning="gentle").save(gentle := tmp_path / "gentle.toml")
    player.drop(gentle)
    player.click("tuning.use_mine")
    assert player.view.tuning == tuning_for("lesson", "rules.time = 2")
    assert "Gentle, changed" in player.seen["texts"]


@pytest.mark.parametrize("name", ["1-lesson", "1-island", "2-class", "2-voyage"])
def test_an_old_save_asks_nothing_of_a_player_with_no_tuning(player, request, name):
    player.drop(request.config.rootpath / "tests" / "fixtures" / f"save-{name}.toml")
    player.wait(1)
    assert (player.seen["screen"], player.game.playthrough.meta.retuned) == ("PlayScreen", False)


def test_gentle_stars_are_kept_apart_and_marked(player):
    level = missions("island")[0].key
    player.click("island")
    choose(player, "gentle")
    player.press(f"mission:{level}", "start")
    if player.seen["screen"] == "Shop":
        player.click("set_out")
    with player.helped_by_the_bot():
        player.run_for(600)
    player.until_text("Earned under Gentle")
    progress = player.app.progress.value
    assert (progress.missions, progress.under("gentle").missions[level].stars) == ({}, 3)
    player.click("menu")
    choose(player, "standard")
    player.frame()
    assert player.app.ui.named(f"mission:{level}").hint == "Earned under Gentle."


@pytest.mark.parametrize(
    ("text", "kept_under"),
    [
        ('preset = "gentle"', "gentle"),
        ("", "standard"),
        ('preset = "brutal"\nrules.time = 1', None),
    ],
)
def test_a_best_is_kept_under_its_shipped_preset_unless_that_is_changed(player, text, kept_under):
    tune(text)
    player.press("lesson", "featured:class", "start")
    ring_the_bell(player, *GOOD_CLASS)
    progress = player.app.progress.value
    listed = [key for key in ("standard", "gentle", "brutal") if progress.under(key).games]
    assert listed == ([kept_under] if kept_under else [])


def test_a_preset_that_is_chosen_during_play_takes_hold_and_is_marked(player):
    player.play("bait")
    usual = player.view.time_limit
    player.press("menu", "speeds")
    choose(player, "gentle")
    player.press("back", "resume")
    player.frame()
    assert (player.view.time_limit, "Gentle, changed" in player.seen["texts"]) == (2 * usual, True)


def test_a_key_that_gives_way_is_told_once_for_each_value(reopen):
    told = []
    for minutes in (20, 20, 30):
        tune(f"island.normal.minutes = {minutes}")
        (player := reopen()).play("bait")
        player.wait(0.5)
        told.append("change rules.time to stretch it" in player.text)
    assert told == [True, False, True]
