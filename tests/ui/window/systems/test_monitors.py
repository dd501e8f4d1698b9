"""Which monitor full screen fills, with monitors and windows placed as pyglet reports them."""

import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from jurassic_potions.ui.systems.monitors import monitor_under


def monitors():
    """A laptop's, with a taller one on its right and another above it. Their tops count down."""
    places = {
        "laptop": (0, 0, 1440, 900),
        "right": (1440, 0, 2560, 1440),
        "above": (-200, -1080, 1920, 1080),
    }
    return [
        SimpleNamespace(name=name, x=x, y=y, width=width, height=height, get_dpi=lambda: 96)
        for name, (x, y, width, height) in places.items()
    ]


def window_at(location, *, pixels):
    return SimpleNamespace(
        display=SimpleNamespace(get_screens=monitors, get_default_screen=lambda: monitors()[0]),
        get_location=lambda: location,
        get_size=lambda: (1000, 600),
        get_framebuffer_size=lambda: pixels,
    )


@pytest.mark.parametrize("platform", ["linux", "win32"])
@pytest.mark.parametrize(
    ("location", "name"),
    [
        ((0, 0), "laptop"),
        ((2000, 300), "right"),
        ((800, 0), "right"),  # by pixels, though not by the window's own units
        ((0, -1000), "above"),
        ((-9000, 9000), "laptop"),
    ],
)
def test_the_monitor_with_most_of_the_window_is_taken(monkeypatch, platform, location, name):
    monkeypatch.setattr(sys, "platform", platform)
    assert monitor_under(window_at(location, pixels=(1500, 900))).name == name


@pytest.mark.parametrize(
    ("location", "name", "bottom"),
    [((800, 100), "laptop", 0), ((2000, 1300), "right", -540), ((0, -800), "above", 900)],
)
def test_a_macs_monitor_is_placed_as_cocoa_counts(monkeypatch, location, name, bottom):
    monkeypatch.setattr(sys, "platform", "darwin")
    monitor = monitor_under(window_at(location, pixels=(2000, 1200)))
    assert (monitor.name, monitor.y) == (name, bottom)


def test_full_screen_fills_the_windows_own_monitor(player, monkeypatch):
    window = player.window
    monkeypatch.setattr(window, "headless", False)
    monkeypatch.setattr(window, "_full_screen", False)
    monkeypatch.setattr(window, "_size_to_go_back_to", None)
    monkeypatch.setattr(window, "get_location", lambda: (2000, 300))
    monkeypatch.setattr(window.display, "get_screens", monitors)
    monkeypatch.setattr(window, "set_fullscreen", set_fullscreen := mock.Mock())
    player.app.change_settings(full_screen=True)
    player.frame()
    is_full, monitor = set_fullscreen.call_args.args
    assert (is_full, monitor.name) == (True, "right")
