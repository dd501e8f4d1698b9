"""The window, sent what pyglet's code for Windows sends."""

import pytest
from pyglet.window import key

from jurassic_potions.ui.controls.keyboard import Keyboard, Press
from jurassic_potions.ui.controls.wheel import Wheel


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
    monkeypatch.setattr(window.ctx.info, "RENDERER", renderer)
    monkeypatch.setattr(window, "set_vsync", settings.append)
    monkeypatch.setattr(window, "set_fullscreen", lambda on: settings.append("forgotten"))
    player.app.change_settings(full_screen=True)
    player.frame()
    assert settings == ["forgotten", vsync]
