"""The tutorials of the lesson and the island, and how any tutorial keeps its place."""

import re
from pathlib import Path

import pytest

from jurassic_potions.play.opening import open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games.headings import peek
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.play.storage.saves import SAVE, snapshot, write_save
from jurassic_potions.ui.game.tutorial import level, script
from tests.ui.window.tutorials import (
    finish_lesson_tutorial,
    play_island_tutorial,
    play_island_tutorial_from_the_bridge,
    play_island_tutorial_to_the_catch,
    play_lesson_tutorial,
    play_lesson_tutorial_from_the_pour,
)

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.mark.parametrize(
    ("game", "play", "minutes"),
    [("lesson", play_lesson_tutorial, 2), ("island", play_island_tutorial, 5)],
)
def test_a_tutorial_can_be_played_through_by_doing_what_it_says(player, game, play, minutes):
    player.press(game, "tutorial")
    play(player)
    assert player.game.tutorial.step == script(game).step[-1]
    assert player.view.seconds < minutes * 60
    assert player.app.progress.value.tutorials == (game,)
    assert "next_mission" in player.seen["spots"]
    player.key("Return")
    player.until_screen("Featured")


@pytest.mark.parametrize("dawdle", [0, 7, 100])
def test_crabbe_waits_for_his_cue_and_then_spoils_a_brew_that_is_not_covered(player, dawdle):
    player.press("lesson", "tutorial", "hermione")
    player.key("1")
    player.run_to(60 * (5 + dawdle))
    assert player.view.wizards["crabbe"].at[0] > 12
    player.click("harry")
    player.until_text("Right-click the marked spot")
    player.right_click((10, 7))
    player.until_text("Crabbe pours into Hermione's cauldron")
    player.until_text("go back ten seconds")


def test_a_step_waits_until_it_is_done(player):
    player.press("lesson", "tutorial")
    player.run_to(60 * 300)
    assert player.game.tutorial.step.say == "select"
    assert player.view.ending is None


def test_a_spoiled_brew_is_met_with_advice_to_rewind(player):
    player.press("lesson", "tutorial", "hermione")
    player.key("2", "shift+1")
    player.until_text("go back ten seconds")
    player.key("BackSpace")
    player.until(lambda seen: "go back" not in " ".join(seen["texts"]))
    assert player.view.wizards["hermione"].cauldron.formula != "spoiled"


def test_a_saved_tutorial_goes_on_from_its_step(reopen):
    player = reopen()
    player.press("lesson", "tutorial", "hermione")
    player.until_text("nettles")
    player = reopen()
    player.click("continue")
    assert player.game.tutorial.step.say == "first"


def step_of(player):
    player.frame()
    return player.game.tutorial.step.say


@pytest.mark.parametrize("name", ["lesson", "class", "island"])
def test_a_script_and_its_level_name_the_same_triggers(name):
    named = {id for step in script(name).step for id in step.ends_on} | {script(name).mishap}
    assert named - {None} == {trigger.id for trigger in level(name).trigger}


def test_what_was_done_early_is_remembered_after_a_load(reopen):
    player = reopen()
    player.press("lesson", "tutorial", "hermione")
    player.key("1", "shift+2")
    player.run_until(lambda view: view.wizards["hermione"].cauldron.formula == "(1+2)@4")
    assert (step_of(player), player.view.goals) == ("harry", ())
    player = reopen()
    player.press("continue", "pause", "harry")
    player.right_click((10, 7))
    player.until_text("That is Crabbe")
    player.click("hermione")
    player.until_text("Crabbe is about to pour on Hermione")
    player.key("c")
    player.until(lambda _: player.game.tutorial.step.say != "guard")
    assert step_of(player) == "wrong"


def test_harry_is_not_told_to_pour_a_good_brew_away(player):
    player.press("lesson", "tutorial", "hermione")
    player.key("1", "shift+2")
    player.until_text("door of the store room")
    player.click("harry")
    player.key("1")
    player.until_text("That is Crabbe")
    player.click("hermione")
    player.key("c")
    player.until(lambda _: player.game.tutorial.step.say not in ("crabbe", "guard", "react"))
    assert step_of(player) == "pause_for_her"


def test_a_mishap_outlasts_a_load_and_can_then_be_rewound(reopen):
    player = reopen()
    player.press("lesson", "tutorial", "hermione")
    player.key("2", "shift+1")
    player.until_text("go back ten seconds")
    player = reopen()
    player.click("continue")
    assert "go back ten seconds" in player.text
    player.key("BackSpace")
    assert step_of(player) in ("select", "first")
    assert "go back" not in player.text


def test_a_save_with_no_past_is_not_told_to_rewind(reopen, tmp_path):
    player = reopen()
    player.press("lesson", "tutorial", "hermione")
    player.key("2", "shift+1")
    player.until_text("go back ten seconds")
    write_save(tmp_path / "copy.toml", snapshot(player.world, player.game.playthrough.meta))
    player.run_for(1)  # or else the copy would be taken for this game, which has a past
    player.drop(tmp_path / "copy.toml")
    player.frame()
    assert player.game.playthrough.history.start == player.world.tick
    assert "go back" not in player.text


def test_a_rewind_into_an_earlier_sitting_takes_steps_back(reopen):
    player = reopen()
    player.press("island", "tutorial")
    play_island_tutorial_to_the_catch(player)
    player = reopen()
    player.click("continue")
    assert step_of(player) == "hauled"
    player.game.seek(player.world.tick - 30)
    assert step_of(player) == "catchers"  # the transporter was serving, but nobody is selected
    player.game.seek(0)
    assert step_of(player) == "select"
    player.click("scout-1")
    player.key("e", "space")
    player.until_text("Press D")
    player.key("d")
    player.click((12, 6))
    player.until_text("Click the transporter")


def test_a_look_at_the_past_loses_no_step(player):
    player.press("island", "tutorial", "scout-1")
    player.key("e")
    player.until_text("Press D")
    player.key("d")
    player.click((12, 6))
    player.until_text("Click the transporter")
    player.click("transporter-1")
    assert step_of(player) == "serve"
    player.click("leader")
    present = player.world.tick
    player.game.seek(0)
    assert step_of(player) == "select"
    player.game.seek(present)
    assert step_of(player) == "serve"


def open_old(player, name):
    player.window.navigator.saved_game(FIXTURES / f"{name}.toml")
    player.frame()


@pytest.mark.parametrize(
    ("name", "step", "progress"),
    [
        ("save-1-lesson-tutorial", "pause_for_her", "11 / 13"),
        ("save-1-island-tutorial", "builder", "9 / 15"),
        ("save-2-tutorial-begun-in-1", "queue", "12 / 13"),
        ("save-2-lesson-tutorial", "pour", "10 / 13"),
        ("save-2-class-tutorial", "courage", "6 / 9"),
        ("save-2-island-tutorial", "supplied", "11 / 15"),
        ("save-2-tutorial-caught-early", "builder", "9 / 15"),
    ],
)
def test_an_old_save_moves_onto_todays_steps_and_stays_there(reopen, name, step, progress):
    open_old(player := reopen(), name)
    assert (step_of(player), player.game.tutorial.progress) == (step, progress)
    assert player.world.level.trigger == level(player.game.tutorial.name).trigger
    assert not player.game.playthrough.meta.edited
    player.key("F5")
    player = reopen()
    player.click("continue")
    assert (step_of(player), player.game.tutorial.progress) == (step, progress)


@pytest.mark.parametrize("name", ["save-1-lesson-tutorial", "save-2-tutorial-begun-in-1"])
def test_the_lessons_tutorial_of_version_1_can_be_finished(player, name):
    open_old(player, name)
    player.click("hermione")
    finish_lesson_tutorial(player)
    assert player.app.progress.value.tutorials == ("lesson",)


def test_the_room_of_version_1_has_no_steps_about_its_door(player, tmp_path):
    text = (FIXTURES / "save-1-lesson-tutorial.toml").read_text("utf-8")
    brew = re.compile(r"\[world\.wizards\.brew\].*?\n\n", re.DOTALL)
    text = brew.sub("", text).replace("tutorial_step = 6", "tutorial_step = 1")
    (tmp_path / "early.toml").write_text(text.replace("covered = true", "covered = false"), "utf-8")
    player.drop(tmp_path / "early.toml")
    player.until_text("begins with nettles")
    player.press("pause", "hermione")
    player.right_click((3, 1))
    player.until_text("Morning dew comes next")
    player.right_click((9, 1))
    player.until_text("Now make a mistake")
    player.click("harry")
    player.right_click((8, 5))
    play_lesson_tutorial_from_the_pour(player)


@pytest.mark.parametrize(
    ("name", "unit", "play_on"),
    [
        ("save-2-lesson-tutorial", "harry", play_lesson_tutorial_from_the_pour),
        ("save-2-island-tutorial", "leader", play_island_tutorial_from_the_bridge),
    ],
)
def test_a_tutorial_of_version_2_can_be_finished(player, name, unit, play_on):
    open_old(player, name)
    player.press("pause", unit)
    play_on(player)
    assert player.app.progress.value.tutorials == (player.game.playthrough.name,)


def test_a_tutorial_begun_in_version_1_is_listed():
    assert peek(FIXTURES / "save-2-tutorial-begun-in-1.toml", SAVE).is_unfinished


async def test_a_recording_of_a_tutorial_begun_in_version_1_plays_to_its_end():
    path = FIXTURES / "recording-2-tutorial-begun-in-1.toml"
    async with Playthrough.of_recording(open_as(Recording, "recording", path)) as playthrough:
        await playthrough.seek(playthrough.history.end)
        assert playthrough.world.ending.outcome == "won"


def test_a_step_names_the_key_as_it_is_bound(player):
    player.app.change_settings(keys={"cover": "k"})
    player.press("lesson", "tutorial", "hermione")
    player.key("1")
    player.until_text("door of the store room")
    player.click("harry")
    player.right_click((10, 7))
    player.until_text("That is Crabbe")
    player.click("hermione")
    player.until_text("Press K to cover")
