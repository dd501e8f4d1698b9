"""Saves, live tuning and files that are bad, as the window meets them."""

import errno
import os
import threading

import pytest

from jurassic_potions.files.places import DATA
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.headings import peek
from jurassic_potions.play.storage.saves import SAVE
from tests.ui.home import tune


def saved(player, home, prefix):
    player.app.writer.finish()
    return sorted((home / "saves").glob(f"games/*/????-{prefix}*.toml"))


def test_quick_load_brings_back_the_game_paused_with_its_paused_orders(player):
    player.play("lesson")
    player.run_to(100)
    player.key("3", "F5")
    before = player.hash
    player.until_text("Quick save made")
    player.run_to(400)
    player.key("space", "F9")
    assert (player.hash, player.seen["paused"]) == (before, True)
    assert [order.target for order in player.view.wizards["harry"].orders] == ["3"]


@pytest.mark.parametrize("title", ["Żółć: ../../{0} <b>", "CON", "👩"])
def test_a_named_save_keeps_its_title_and_stays_in_its_folder(player, home, title):
    player.play("lesson")
    player.run_to(50)
    before = player.hash
    player.press("menu", "save")
    player.type(title)
    player.key("Return")
    [path] = saved(player, home, "save-")
    assert path.name.isascii()
    player.press("load", "saves:0")
    assert title in player.seen["texts"]
    player.click("file:0")
    assert player.hash == before


def test_quitting_saves_and_continue_goes_on(reopen):
    player = reopen()
    assert "continue" not in player.seen["spots"]
    player.play("lesson")
    player.run_to(123)
    before = player.hash
    player.window.on_close()
    player.frame()
    player = reopen()
    player.click("continue")
    assert (player.hash, player.seen["paused"]) == (before, True)


def test_autosaves_rotate(player, home):
    player.app.change_settings(autosave_seconds=2)
    player.play("lesson", difficulty="easy")
    for second in range(2, 16, 2):
        player.run_to(second * 60)
        player.app.writer.finish()
    ticks = [peek(path, SAVE).heading.meta.tick for path in saved(player, home, "")]
    assert ticks == [600, 720, 840]


def test_autosaves_do_not_pile_up_or_hold_the_game_on_a_slow_disk(player, home, monkeypatch):
    disk = threading.Event()
    player.app.change_settings(autosave_seconds=1)
    monkeypatch.setattr(os, "fsync", lambda file: disk.wait(60))
    player.play("lesson", difficulty="easy")
    for second in range(1, 8):
        player.run_to(second * 60)
    disk.set()
    assert len(saved(player, home, "auto-")) == 1


def test_on_a_full_disk_the_game_says_so_goes_on_and_keeps_the_old_save(player, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player.play("lesson")
    player.key("F5")
    [path] = saved(player, home, "quick-")
    before = path.read_bytes()
    player.run_to(60)
    monkeypatch.setattr(os, "fsync", full)
    player.key("F5", "space")
    player.until_text("the disk is full")
    player.until(lambda seen: seen["tick"] > 90)
    assert path.read_bytes() == before


def test_damaged_files_do_not_stop_the_menu_and_are_not_overwritten(reopen, home):
    (home / "saves").mkdir(parents=True)
    for name in ("settings.toml", "progress.toml", "tuning.toml", "saves/broken.toml"):
        (home / name).write_text("precious = [")
    player = reopen()
    player.until_text("settings.toml")
    (home / "tuning.toml").unlink()
    player.wait(13)
    player.press("load", "file:0")
    player.until_text("This cannot be opened")
    player.key("Return", "Escape")
    player.press("settings", "reduced_motion:True")
    assert (home / "settings.toml.kept-1").read_text() == "precious = ["
    assert "reduced_motion = true" in (home / "settings.toml").read_text()


def test_a_tuning_edit_takes_effect_and_a_bad_one_leaves_the_old_values(player):
    player.play("lesson")
    usual = player.view.tuning.turn_seconds
    tune("[lesson]\nturn_seconds = 1.25\n")
    player.wait(1)
    assert player.view.tuning.turn_seconds == 1.25
    tune("[lesson]\nturn_seconds = 1,5\n")
    player.until_text("decimal comma")
    assert player.view.tuning.turn_seconds == 1.25
    tune("")
    player.wait(1)
    assert player.view.tuning.turn_seconds == usual
    assert "decimal comma" not in player.text


@pytest.mark.parametrize(("answer", "turn"), [("tuning.keep_saves", 1.0), ("tuning.use_mine", 4.0)])
def test_a_save_with_other_tuning_asks_which_to_use(reopen, answer, turn):
    tune("lesson.turn_seconds = 1")
    reopen().play("lesson")
    tune("lesson.turn_seconds = 4")
    player = reopen()
    player.press("continue", answer)
    player.frame()
    assert player.view.tuning.turn_seconds == turn


def test_own_levels_appear_in_the_menu_and_a_bad_one_shows_its_error(player, home):
    (home / "levels").mkdir(parents=True)
    text = (DATA / "levels" / "lesson.toml").read_text("utf-8")
    (home / "levels" / "a.toml").write_text(text.replace("The classic lesson", "Łąka {x}"), "utf-8")
    (home / "levels" / "b.st").write_text("x := Ingredient neww.")
    player.press("lesson", "tab:free_play", "level:3")
    player.until_text("b.st:1:")
    player.press("menu.ok", "level:2", "start", "menu")
    assert "Łąka {x}" in player.seen["texts"]


def test_a_dropped_level_is_offered_and_a_dropped_bad_one_explained(player, tmp_path):
    player.drop(DATA / "levels" / "greenhouse.st")
    player.click("start")
    assert player.game.playthrough.meta.level == player.world.level.name != ""
    player.drop(tmp_path)
    player.until_text("a pack needs a file pack.toml")


def test_quick_loads_and_retries_cost_no_other_game_its_save_or_its_recording(player):
    player.play("round-up")
    player.run_to(600)
    player.play("lesson")
    player.key("F5")
    for _ in range(22):
        player.run_to(5)
        player.key("F9")
    for _ in range(13):
        player.play("lesson")
        player.run_to(5)
    player.press("menu", "title")
    games = [game.path.name.split("_")[0] for game in lists.games()]
    recorded = [path.name.split("_")[0] for path in lists.recordings()]
    assert games == ["lesson", "lesson", "island"]
    assert sorted(recorded) == ["game-island", "game-lesson", "game-lesson"]


def test_groups_and_the_log_survive_a_load(reopen):
    player = reopen()
    player.play("round-up")
    player.key("a", "ctrl+3")
    player.press("unit:scout-1", "more_orders", "order:load_detectors")
    log = player.seen["log"]
    player = reopen()
    player.click("continue")
    player.key("3")
    assert (player.seen["selected"], player.seen["log"]) == (["catcher-1", "catcher-2"], log)
    assert log


def test_the_list_shows_how_each_save_stands_and_deletes_one_only_after_asking(player, home):
    player.play("round-up")
    player.press("menu", "title", "load")
    player.until_text("0 of 3 in the pen")
    player.press("delete:0", "files.keep", "delete:0")
    player.key("Escape")
    assert len(saved(player, home, "")) == 1
    player.press("delete:0", "files.delete")
    assert (saved(player, home, ""), "file:0" in player.seen["spots"]) == ([], False)


def test_an_edited_save_says_so_and_earns_no_stars(player, home):
    player.press("lesson", "mission:sleeping-draught", "start", "menu", "title")
    [path] = saved(player, home, "auto-")
    path.write_text(path.read_text("utf-8").replace("variety = 0.35", "variety = 0.3"), "utf-8")
    player.press("load", "file:0")
    player.until_text("has been edited")
    with player.helped_by_the_bot():
        player.run_for(600)
    player.until_text("from an edited save")
    assert player.app.progress.value.missions == {}
