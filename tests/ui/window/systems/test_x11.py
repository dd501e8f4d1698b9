"""Real keys, layouts, focus and settings, from a real X server."""

import importlib
import os
import shutil
import subprocess

import pytest

from jurassic_potions.ui.controls.keyboard import Press

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="this needs X11's tools"
)

# Hardware codes. xdotool would take a single digit for the name of a key.
ONE, TWO, FOUR, SIX, SEVEN, APOSTROPHE, C = 10, 11, 13, 15, 16, 48, 54
SHIFT, CTRL, RIGHT = 50, 37, 114


class Keys:
    """Types at the window in this process, through its virtual screen."""

    def __init__(self, player):
        self._window = player.window
        xlib = importlib.import_module("pyglet.libs.x11.xlib")  # which only X11 can import
        self._env = os.environ | {"DISPLAY": xlib.XDisplayString(player.window.display._display)}
        self.focus()

    def run(self, *command):
        subprocess.run([str(it) for it in command], env=self._env, check=True)
        self._window.get_location()  # a round trip, after which the server's events have all come
        self._window.dispatch_events()

    def focus(self):
        self.run("xdotool", "windowfocus", "--sync", self._window._window)

    def send(self, *codes):
        """A code goes down, and its negative comes up."""
        for code in codes:
            self.run("xdotool", "keydown" if code > 0 else "keyup", abs(code))


@pytest.fixture
def keys(player):
    keys = Keys(player)
    yield keys
    keys.run("setxkbmap", "us")


@pytest.fixture
def heard(player, monkeypatch):
    heard = []

    def hear(press):
        if press.key not in ("lshift", "lctrl"):
            heard.append(press)

    monkeypatch.setattr(player.app.top, "key", hear)
    return heard


def test_a_key_is_heard_again_though_shift_came_up_before_it(keys, heard):
    keys.send(*[SHIFT, FOUR, -SHIFT, -FOUR] * 2)
    assert heard == [Press("4", shift=True)] * 2


def test_a_held_key_is_one_press_however_it_repeats(keys, heard, player):
    typed = []
    player.app.top.typed = typed.append
    keys.send(FOUR)
    player.until(lambda _: keys.run("sleep", 0.02) or len(typed) >= 3)
    keys.send(-FOUR)
    assert heard == [Press("4")]


@pytest.mark.parametrize(
    ("layout", "codes", "press"),
    [
        ("us", [APOSTROPHE], Press("apostrophe")),
        ("us", [SHIFT, SEVEN], Press("7", shift=True)),
        ("de", [SHIFT, SIX], Press("6", shift=True)),
        ("fr", [ONE], Press("1")),
        ("fr", [FOUR], Press("4")),
        ("fr", [CTRL, TWO], Press("2", ctrl=True)),
        ("fr", [SIX], Press("minus")),
        ("ru", [C], Press("c")),
    ],
)
def test_hotkeys_work_on_other_keyboards(keys, heard, layout, codes, press):
    keys.send(SHIFT, -SHIFT)  # xdotool's keyboard brings its own layout when it is first used
    keys.run("setxkbmap", layout)
    keys.send(*codes, *(-it for it in reversed(codes)))
    assert heard == [press]


def test_keys_held_as_the_focus_goes_are_let_go_and_work_again(keys, player):
    player.play("lesson")
    keys.send(SHIFT, RIGHT)
    ui = player.app.ui
    x, y = ui.cursor
    assert ui.shift
    keys.run("xdotool", "windowfocus", "0")
    keys.send(-RIGHT, -SHIFT)
    player.wait(1)
    assert (ui.cursor, ui.shift) == ((x, y), False)
    keys.focus()
    keys.send(RIGHT, -RIGHT)
    assert ui.cursor == (x + 1, y)


needs_xprop = pytest.mark.skipif(not shutil.which("xprop"), reason="this needs xprop")


def set_dpi(desk, dpi):
    setting = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dpi}"]
    subprocess.run(["xprop", "-root", *setting], env=desk.env, check=True)


@needs_xprop
def test_a_fractional_dpi_scales_the_window(desk):
    set_dpi(desk, 120.25)
    desk.open()
    assert "1600x900" in desk.xdotool("getwindowgeometry", desk.window)


@needs_xprop
@pytest.mark.parametrize("dpi", [96, 144.5])
def test_the_window_comes_back_from_full_screen_as_it_was(desk, dpi):
    def until_drawn_at(width, height):
        desk.until(lambda seen: abs(seen["spots"]["load"][0] - width / 2) < 1)  # it is centred
        assert f"{width}x{height}" in desk.xdotool("getwindowgeometry", desk.window)
        desk.xdotool("windowfocus", "--sync", desk.window)

    set_dpi(desk, dpi)
    desk.open()
    desk.xdotool("windowsize", desk.window, 1504, 850, "windowmove", desk.window, 70, 40)
    until_drawn_at(1504, 850)
    desk.key("F11")
    until_drawn_at(1920, 1080)
    desk.key("F11")
    until_drawn_at(1504, 850)
    assert "Position: 70,40" in desk.xdotool("getwindowgeometry", desk.window)
    hints = subprocess.check_output(["xprop", "-id", desk.window], env=desk.env, text=True)
    assert "minimum size: 960 by 540" in hints
    assert "_NET_WM_ICON(" in hints
    assert desk.errors == ""
