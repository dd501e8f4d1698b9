"""A machine that cannot open the window is told why, and a crash loses no game."""

import os
import subprocess
import sys

import pytest

from tests.ui.desk import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these failures are Linux's")

WITHOUT_LIBRARY = """
import ctypes, ctypes.util
load, find = ctypes.cdll.LoadLibrary, ctypes.util.find_library
def refuse(name):
    if {0!r} in name:
        raise OSError(name + ": cannot open shared object file")
    return load(name)
ctypes.cdll.LoadLibrary = refuse
ctypes.util.find_library = lambda name: None if {0!r} in name else find(name)
"""


def start(prelude="", *arguments, status=1, **environment):
    program = f"{prelude}\nfrom jurassic_potions.cli import main\nmain()"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments],
        cwd=ROOT,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == status
    assert "Traceback" not in done.stderr
    return done.stderr


def test_no_display(display):
    assert "there is no display" in start(DISPLAY="")


def test_an_old_opengl(display):
    assert "needs OpenGL 3.3" in start(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")


def test_no_opengl_library(display):
    assert "apt install libgl1" in start(WITHOUT_LIBRARY.format("GL"), DISPLAY=display)


def test_the_window_needs_no_fontconfig(display):
    leave_at_once = "from jurassic_potions.ui.menus.title import Title\n"
    leave_at_once += "Title.update = lambda title, _: title.app.ui.written and title.app.quit()"
    prelude = WITHOUT_LIBRARY.format("fontconfig") + "import arcade\n" + leave_at_once
    assert start(prelude, status=0, DISPLAY=display) == ""


def test_no_fontconfig_should_pyglet_ever_want_it(display):
    prelude = WITHOUT_LIBRARY.format("fontconfig") + "import arcade, pyglet\n"
    prelude += "arcade.Window.set_icon = lambda *_: pyglet.lib.load_library('fontconfig')"
    assert "apt install libfontconfig1" in start(prelude, DISPLAY=display)


WATCH_SOUND_OPTION = """
import sys, pyglet
def watch(event, arguments):
    if event == "import" and arguments[0] in ("arcade", "pyglet.media"):
        print(pyglet.options.audio, file=sys.stderr)
sys.addaudithook(watch)
"""


def test_pyglet_opens_no_sound_driver_however_early_arcade_imports_its_media(display):
    said = start(WATCH_SOUND_OPTION, DISPLAY="", ARCADE_SOUND_BACKENDS="")
    assert said.splitlines()[:2] == ["('silent',)"] * 2


NAME_THE_IMPORTED_GAMES = """
import arcade, sys
from jurassic_potions.ui.menus.title import Title
def draw(title, ui, draw=Title.draw):
    draw(title, ui)
    games = [game for game in ("lesson", "island") if f"jurassic_potions.{game}" in sys.modules]
    print(games, bool(ui.named("continue").hint), file=sys.stderr)
    if title.app.has_games:
        title.app.quit()
Title.draw = draw
"""


def test_the_title_screen_comes_before_the_games_which_follow_unasked(display, home):
    start("", "simulate", "lesson", "--ticks", "9", "--save", home / "saves/a.toml", status=0)
    said = start(NAME_THE_IMPORTED_GAMES, status=0, DISPLAY=display).splitlines()
    assert (said[0], said[-1]) == ("[] False", "['lesson', 'island'] True")


def test_a_bad_level_is_reported_before_any_window_opens(tmp_path):
    (tmp_path / "bad.st").write_text("3 foo")
    assert "bad.st:1" in start("", "play", str(tmp_path / "bad.st"), DISPLAY="")


CRASH_IN_AN_ACTOR = """
from jurassic_potions.lesson import rules
from jurassic_potions.ui.menus import dialogs
from tests.tuned import use_rules
import attrs, pytest

def behave(world, wizard):
    if world.tick > 20:
        raise KeyError("boom")
    return rules.RULES.behave(world, wizard)

use_rules(pytest.MonkeyPatch(), "lesson", attrs.evolve(rules.RULES, behave=behave))
draw = dialogs.Dialog.draw
def read_it_and_quit(dialog, ui):
    draw(dialog, ui)
    print("On screen:", *(line.text for line in ui.written), file=__import__("sys").stderr)
    dialog.app.screens.clear()
dialogs.Dialog.draw = read_it_and_quit
"""


def test_a_crash_leaves_a_save_and_the_recording_and_says_where(display, home):
    said = start("import arcade" + CRASH_IN_AN_ACTOR, "play", "lesson", "--bot", DISPLAY=display)
    [save] = (home / "saves").glob("crash-*.toml")
    [recording] = (home / "saves" / "recordings").glob("crash-*.toml")
    assert "On screen: The game has crashed" in said
    assert str(save) in said
    assert str(recording) in said
