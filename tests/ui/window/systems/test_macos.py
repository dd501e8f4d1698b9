"""The window, sent what pyglet's Cocoa code sends, over a pretend Cocoa."""

import gc
import runpy
import sys
import weakref
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pyglet
import pytest
from pyglet.window import key

from jurassic_potions.ui.controls.keyboard import Keyboard, Press
from jurassic_potions.ui.controls.wheel import Wheel
from jurassic_potions.ui.systems import event_loop
from jurassic_potions.ui.window import quitting

# pyglet's table of a Mac's keys. Its package can be imported only there.
QUARTZ = runpy.run_path(str(Path(pyglet.__file__).parent / "libs" / "darwin" / "quartzkey.py"))
KEY_DOWN, KEY_UP, FLAGS_CHANGED = 10, 11, 12


@pytest.fixture
def cocoa(bare_window, monkeypatch):
    cocoa = mock.Mock(NSKeyDown=KEY_DOWN, NSKeyUp=KEY_UP)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    monkeypatch.setattr(sys, "platform", "darwin")
    return cocoa


@pytest.fixture
def player(cocoa, reopen):
    return reopen()


@pytest.fixture
def send(cocoa, player):
    def send(kind, place, character, modifiers=0):
        """As `cocoa/pyglet_view.py` does. `place` is what a US keyboard has there."""
        code = QUARTZ[f"QZ_{place}"]
        event = SimpleNamespace(type=lambda: kind, keyCode=lambda: code)
        cocoa.ObjCClass().sharedApplication().currentEvent.return_value = event
        symbol = QUARTZ["keymap"].get(code) or QUARTZ["charmap"].get(character.upper())
        handler = player.window.on_key_release if kind == KEY_UP else player.window.on_key_press
        handler(symbol, modifiers)

    return send


@pytest.fixture
def heard(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.top, "key", heard.append)
    monkeypatch.setattr(player.app.top, "key_up", heard.append)
    return heard


@pytest.mark.parametrize(
    ("place", "character", "name"),
    [("SEMICOLON", "ł", "key41"), ("2", "é", "2"), ("a", "ф", "a"), ("q", "a", "a")],
)
def test_a_key_with_no_symbol_is_known_by_its_place(send, heard, place, character, name):
    send(KEY_DOWN, place, character)
    send(KEY_UP, place, character)
    assert heard == [Press(name), name]


def test_a_key_with_neither_symbol_nor_code_is_ignored(player, heard):
    player.window.on_key_press(None, 0)
    player.window.on_key_release(None, 0)
    assert heard == []


def test_the_places_are_those_in_pyglets_table():
    for name in "abcdefghijklmnopqrstuvwxyz0123456789":
        assert Keyboard("darwin").press(None, 0, QUARTZ[f"QZ_{name}"]) == Press(name)


@pytest.mark.parametrize("shifted", ["!@#$%^&*(", '!"§$%&/()'], ids=["US", "German"])
def test_shift_leaves_a_digit_a_digit(send, heard, shifted):
    for digit, character in enumerate(shifted, 1):
        send(KEY_DOWN, digit, character, key.MOD_SHIFT)
    assert heard == [Press(digit, shift=True) for digit in "123456789"]


def test_cmd_and_a_digit_works_twice_though_no_release_comes(send, heard):
    for _ in range(2):
        send(KEY_DOWN, "5", "5", key.MOD_COMMAND)
    assert heard == [Press("5", ctrl=True)] * 2


def test_fn_is_a_way_to_reach_a_key_and_not_a_key_to_bind(player, send):
    player.press("settings", "settings:keys", "key:pause")
    send(FLAGS_CHANGED, "FUNCTION", "", key.MOD_FUNCTION)
    send(KEY_DOWN, "F2", "", key.MOD_FUNCTION)
    assert player.app.settings.keys == {"pause": "f2"}


def test_a_swipe_or_a_notch_turns_one_page():
    wheel, coasting = Wheel("darwin"), [0, 0.05, 0.4, *(9 * 0.9**n for n in range(90))]
    assert sum(wheel.turn(0, up, now=n / 60) for n, up in enumerate(coasting)) == 1
    assert [wheel.turn(0, 0.1, now=5), wheel.turn(0, -0.1, now=5.1)] == [1, -1]
    assert wheel.turn(8, 0.5, now=9) == 0, "that was sideways"


def test_cmd_q_saves_though_cocoa_keeps_nothing_alive(cocoa, player, home, monkeypatch):
    weakly = {}

    class Subclass:
        def __init__(self, base, name):
            weakly["subclass"], self.methods = weakref.ref(self), {}

        def method(self, encoding):
            return lambda it: self.methods.update({it.__name__.replace("_", ":"): it})

    class Object:
        alloc = init = defaultCenter = lambda self: self  # noqa: N815

        def addObserver_selector_name_object_(self, observer, selector, name, sender):  # noqa: N802
            weakly[name] = weakref.ref(observer), selector

    player.play("lesson")
    cocoa.ObjCSubclass, cocoa.ObjCClass = Subclass, lambda name: Object()
    cocoa.get_selector = cocoa.get_NSString = str
    monkeypatch.setattr(quitting, "_end_on_signals", lambda app: None)
    quitting.on_any_exit(player.app)
    gc.collect()

    observer, selector = weakly["NSApplicationWillTerminateNotification"]
    assert observer()
    weakly["subclass"]().methods[selector](observer(), None)
    assert len(list((home / "saves").glob("games/*/*-auto-*.toml"))) == 1


@pytest.mark.parametrize(
    ("loop", "interval"), [("CocoaAlternateEventLoop", 1 / 240), ("EventLoop", None)]
)
def test_only_the_loop_that_polls_is_given_an_interval(bare_window, monkeypatch, loop, interval):
    run = mock.Mock()
    monkeypatch.setattr(pyglet.app, "event_loop", type(loop, (), {"run": run})())
    monkeypatch.setattr(bare_window, "headless", False)
    event_loop.run()
    run.assert_called_once_with(interval)


def test_moving_to_a_retina_display_draws_at_its_density(player, monkeypatch):
    player.wait(1)
    width, height = player.app.ui.pixels
    monkeypatch.setattr(player.window, "get_framebuffer_size", lambda: (2 * width, 2 * height))
    player.window.on_scale(2, 144)
    player.wait(1)
    assert player.app.ui.pixels == (2 * width, 2 * height)


def test_a_long_swipe_goes_on_zooming_at_a_steady_pace():
    wheel = Wheel("darwin")
    assert sum(wheel.turn(0, -2, now=n / 60, repeating=True) for n in range(60)) == -5
