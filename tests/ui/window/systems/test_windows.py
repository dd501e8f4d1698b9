"""The window, sent what pyglet's code for Windows sends."""

import ast
import sys
from pathlib import Path
from unittest import mock

import pyglet
import pytest
from pyglet.window import key

from jurassic_potions.ui.controls.keyboard import Keyboard, Press
from jurassic_potions.ui.controls.wheel import Wheel


def pyglets_method(name):
    """Compile one method of the installed pyglet's window, as only Windows can import it whole."""
    source = Path(pyglet.__file__).parent / "window" / "win32" / "__init__.py"
    nodes = ast.walk(ast.parse(source.read_text("utf-8")))
    [method] = (node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == name)
    names = {"pyglet": pyglet}
    exec(ast.unparse(method), names)
    return names[name]


@pytest.mark.parametrize(
    ("symbol", "modifiers", "press"),
    [
        (key.APOSTROPHE, 0, Press("apostrophe")),
        (key._7, key.MOD_SHIFT, Press("7", shift=True)),
        (key.NUM_4, 0, Press("4")),
        (key.F21, 0, Press("f21")),
        (key.user_key(0xBA), 0, Press("key186")),
    ],
)
def test_a_symbol_is_enough_to_name_a_key(symbol, modifiers, press):
    assert Keyboard("win32").press(symbol, modifiers, None) == press


def test_a_touchpads_fractions_add_up_to_pages(player, monkeypatch):
    pages = []
    monkeypatch.setattr(player.app.top, "scroll", pages.append)
    monkeypatch.setattr(player.window, "_wheel", Wheel("win32"))
    for delta in [-12] * 25 + [120, 120, 60]:
        player.window.on_mouse_scroll(0, 0, 0, delta / 120)
    assert pages == [1, 1, -1, -1]


@pytest.mark.parametrize(
    ("renderer", "vsync"),
    [
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", True),
        ("D3D12 (Microsoft Basic Render Driver)", False),
        ("llvmpipe (LLVM 15.0.6, 256 bits)", False),
    ],
)
def test_a_graphics_card_has_vsync_even_in_full_screen(player, monkeypatch, renderer, vsync):
    window, settings = player.window, []
    monkeypatch.setattr(window, "headless", False)
    monkeypatch.setattr(window, "_full_screen", False)
    monkeypatch.setattr(window, "_size_to_go_back_to", None)
    monkeypatch.setattr(window.ctx.info, "RENDERER", renderer)
    monkeypatch.setattr(window, "set_vsync", settings.append)
    monkeypatch.setattr(window, "set_fullscreen", lambda *_: settings.append("forgotten"))
    player.app.change_settings(full_screen=True)
    player.frame()
    assert settings == ["forgotten", vsync]


@pytest.mark.parametrize("vsync", [True, False])
def test_a_window_has_the_vsync_that_it_asks_for_and_waits_only_once(player, monkeypatch, vsync):
    window = player.window
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(pyglet.window.Window, "set_vsync", pyglets_method("set_vsync"))
        patch.setattr(window, "_always_dwm", True, raising=False)  # since Windows 8
        patch.setattr(window, "_interval", None, raising=False)
        patch.setattr(window.context, "set_vsync", swap_interval := mock.Mock())
        window.set_vsync(vsync)
        swap_interval.assert_called_with(vsync)
        assert not window._interval  # on which pyglet 2.1.5 also waits for the desktop


def test_at_150_percent_the_wheel_zooms_where_the_mouse_is(player, monkeypatch):
    player.play("lesson")
    window, ui = player.window, player.app.ui
    monkeypatch.setattr(sys, "platform", "win32")
    window.on_mouse_motion(800, 400, 0, 0)
    pointer = ui.pointer
    window.on_mouse_scroll(1200, 600, 0, 1)  # in pixels, unlike the motion
    assert ui.pointer == pointer


def test_the_wheel_does_not_bring_back_a_mouse_that_has_left(player, monkeypatch):
    """At the edge where it left, it would pan the board."""
    player.play("lesson")
    window = player.window
    monkeypatch.setattr(sys, "platform", "win32")
    window.on_mouse_motion(0, 400, 0, 0)
    window.on_mouse_leave(0, 400)
    window.on_mouse_scroll(0, 400, 0, 1)
    assert player.app.ui.pointer is None
