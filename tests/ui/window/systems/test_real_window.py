"""The installed program in a process of its own, with real clicks and keys."""

import re
import signal
from pathlib import Path

import pytest

from jurassic_potions.play.opening import open_file
from tests.ui.home import tune

SMALL_ISLAND = """
[island.easy]
width = 20
height = 16
brontosaurs = 1
tyrannosaurs = 0
shares = { forest = 0, rock = 0, river = 0 }
[island.brontosaur]
speed = { flat = 0 }
[island.leader]
sight = 30
"""


def test_the_lesson_is_paused_saved_quit_loaded_retuned_and_won(desk):
    desk.open("play", "lesson", "--seed", 1, "--difficulty", "easy")
    desk.right_click((7, 13))
    desk.key("space")
    desk.until(lambda seen: seen["tick"] > 30)
    desk.key("space")
    paused_at = desk.until(lambda seen: seen["paused"])["tick"]
    desk.press("menu", "save")
    desk.until_screen("NameDialog")
    desk.type("Before the bezoar")
    desk.key("Return")
    desk.until_text("Saved as")
    desk.click("quit")
    assert desk.process.wait(60) == 0

    desk.open()
    desk.click("load")
    desk.click("saves:0")
    desk.until_text("Before the bezoar")
    desk.click("file:1")
    seen = desk.until_screen("PlayScreen")
    assert (seen["tick"], seen["paused"]) == (paused_at, True)
    desk.key("space")
    desk.until(lambda seen: not seen["paused"])
    tune("[lesson]\ncronies.pace = 0\nmalfoy.pace = 0\n")
    desk.until_text("lesson.cronies.pace = 0")

    desk.right_click((13, 7), shift=True)
    desk.right_click((1, 7), shift=True)
    desk.click("speed:4.0")
    desk.until_text("Next: add Unicorn hair")
    desk.right_click((7, 1))
    desk.key("shift+s")
    desk.until_text("Harry showed Snape the right potion")
    assert desk.errors == ""


def test_a_generated_island_is_shopped_for_and_won(desk):
    tune(SMALL_ISLAND)
    desk.open()
    desk.press("island", "tab:free_play", "shape:classic", "difficulty:easy")
    desk.type("7")
    desk.click("start")
    desk.until_text("Easy, seed 7")
    desk.press("scout:less", "set_out", "unit:catcher-1")
    desk.right_click("brontosaur-1")
    desk.press("speed:4.0", "pause")
    desk.until_text("is caught")
    desk.right_click("brontosaur-1")
    desk.until_text("Every dinosaur is safe in the pen")
    assert desk.errors == ""


def test_a_request_to_end_the_process_saves_the_game_first(desk, home):
    desk.open("play", "lesson")
    desk.process.send_signal(signal.SIGTERM)
    assert desk.process.wait(60) == 0
    assert len(list((home / "saves").glob("games/*/*-auto-*.toml"))) == 1
    assert desk.errors == ""


STUCK_BOT = """
import pathlib, time

def stick():
    pathlib.Path(__file__).with_name("stuck").touch()
    {}

async def play(player):
    try:
        await player.sleep({})
    finally:
        stick()
"""
SWALLOWING = "while True:\n        try: time.sleep(9)\n        except BaseException: pass"


@pytest.mark.parametrize(
    ("how", "after_seconds", "request_to_end"),
    [
        pytest.param("while True: pass", 0.5, signal.SIGTERM, id="looping"),
        pytest.param(SWALLOWING, 0.5, signal.SIGINT, id="asleep, and catching everything"),
        pytest.param("time.sleep(999)", 999, signal.SIGTERM, id="as it is dismissed"),
    ],
)
def test_a_stuck_bot_stops_neither_the_end_nor_the_save(
    desk, home, how, after_seconds, request_to_end
):
    (home / "bot.py").write_text(STUCK_BOT.format(how, after_seconds))
    desk.open("play", "lesson", "--bot-file", home / "bot.py")
    desk.until(lambda seen: (home / "stuck").exists() or seen["tick"] > 40)
    desk.process.send_signal(request_to_end)
    assert (desk.process.wait(60), desk.errors) == (0, "")
    assert (home / "stuck").exists()
    [save] = (home / "saves").glob("games/*/*-auto-*.toml")
    [recording] = (home / "saves" / "recordings").glob("*.toml")
    assert open_file(save).world.tick == open_file(recording).history.end >= 30


def test_a_save_that_fails_behind_a_stuck_bot_is_reported(desk, home):
    (home / "bot.py").write_text(STUCK_BOT.format("time.sleep(999)", 0.5))
    desk.env["HOME"] = str(home)
    desk.open("play", "lesson", "--bot-file", home / "bot.py")
    (home / "saves").write_text("in the way")
    desk.until(lambda _: (home / "stuck").exists())
    desk.process.terminate()
    assert desk.process.wait(60) == 1
    assert "cannot be written" in desk.errors
    elsewhere = re.search("(.*): the game has been saved here instead", desk.errors)[1]
    assert open_file(Path(elsewhere)).world.tick >= 30
