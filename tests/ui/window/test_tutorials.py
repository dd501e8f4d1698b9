"""The tutorials of the lesson and the island, and how any tutorial keeps its place."""

from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions.ui.game import tutorial
from jurassic_potions.ui.game.tutorial import Step, script
from tests.ui.window.tutorials import (
    finish_lesson_tutorial,
    play_island_tutorial,
    play_lesson_tutorial,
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


def open_old_tutorial(player, game):
    player.window.navigator.saved_game(FIXTURES / f"save-1-{game}-tutorial.toml")
    player.frame()


@pytest.mark.parametrize(
    ("game", "step", "progress"), [("lesson", "queue", "8 / 9"), ("island", "builder", "7 / 13")]
)
def test_a_tutorial_of_version_1_keeps_its_own_steps_even_once_saved_anew(
    reopen, monkeypatch, game, step, progress
):
    """The lesson's was saved at the step that asks for a pause, and a save opens paused."""
    later = evolve(script(game), step=(Step(say="select", since=2), *script(game).step))
    monkeypatch.setattr(tutorial, "script", lambda game: later)
    open_old_tutorial(player := reopen(), game)
    assert (player.game.tutorial.step.say, player.game.tutorial.progress) == (step, progress)
    player.key("F5")
    player = reopen()
    player.click("continue")
    assert (player.game.tutorial.step.say, player.game.tutorial.progress) == (step, progress)


def test_the_lessons_tutorial_of_version_1_can_be_finished(player):
    open_old_tutorial(player, "lesson")
    player.click("hermione")
    finish_lesson_tutorial(player)
    assert player.app.progress.value.tutorials == ("lesson",)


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
