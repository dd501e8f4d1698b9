"""Random clicks, keys and resizes, sent to every screen. Nothing may raise.

For a longer run, set MONKEY_ROUNDS: each round is as many events again. MONKEY_SEED gives others.
"""

import os
import random

import pytest
from pyglet.window import key, mouse

from jurassic_potions.editor import bot_trial, pictures
from jurassic_potions.files import places
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.shell import desktop
from tests.ui.home import write_at_home
from tests.ui.window.editor.ways import bot_that_plays_at_once
from tests.ui.window.monkey_starts import STARTS
from tests.ui.window.screens import every_screen

SIZES = [(960, 540), (1280, 720), (1001, 703), (1400, 560), (40, 30)]
NAMED = {name: getattr(key, name.upper()) for name in keys.DEFAULTS.values() if name != "f11"}
KEYS = [*NAMED.values(), key.ESCAPE, key._1, key._2, key._3, key.user_key(45), 0]
MODIFIERS = [0, 0, 0, key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT]
SPARED = ("quit", "full_screen")  # one ends the test, and a virtual screen cannot do the other


def meddle(player, luck):
    window, ui = player.window, player.app.ui
    if not window._laid_out:  # so that it aims at the buttons that are there now
        window.paint()
    x, y = luck.uniform(-5, window.width + 5), luck.uniform(-5, window.height + 5)
    if luck.random() < 0.4 and ui.spots:
        left, top = luck.choice(ui.spots).box.centre
        x, y = left / ui.whole.w * window.width, (1 - top / ui.whole.h) * window.height
    modifiers, roll = luck.choice(MODIFIERS), luck.random()
    if roll < 0.45:
        button = luck.choice([mouse.LEFT, mouse.LEFT, mouse.RIGHT, mouse.MIDDLE])
        window.on_mouse_press(x, y, button, modifiers)
        if luck.random() < 0.3:
            x, y = luck.uniform(0, window.width), luck.uniform(0, window.height)
            window.on_mouse_drag(x, y, 0, 0, button, modifiers)
        window.on_mouse_release(x, y, button, modifiers)
    elif roll < 0.85:
        window.on_key_press(luck.choice(KEYS), modifiers)
        window.on_key_release(luck.choice(KEYS), modifiers)
    elif roll < 0.9:
        window.on_text(luck.choice(["7", "ż", "{", "/", " ", "👩", "\r"]))
        window.on_mouse_scroll(x, y, 0, luck.choice([-1, 0.4, 1, 1]))
    elif roll < 0.904:
        player.resize(*luck.choice(SIZES))
    else:
        window.on_mouse_motion(x, y, 0, 0)
        player.frame(luck.choice([0.02, 0.2]))


@pytest.fixture(autouse=True)
def contained(player, monkeypatch, tmp_path):
    monkeypatch.setattr(places, "typed_folder", lambda text: tmp_path)
    write_at_home("levels/bad.toml", "game = 3")
    monkeypatch.setattr(desktop, "_open", lambda path: None)
    monkeypatch.setattr(bot_trial, "in_background", bot_that_plays_at_once)
    monkeypatch.setattr(pictures, "within_reach", lambda folder: [])
    activate = player.app.activate
    monkeypatch.setattr(
        player.app, "activate", lambda spot: spot.name.startswith(SPARED) or activate(spot)
    )
    monkeypatch.setattr(player.window, "set_fullscreen", lambda *_: None)


def take(player, step):
    if callable(step):
        step(player)
    elif isinstance(step, str):
        player.click(step)
    else:
        player.run_for(step)


@pytest.mark.parametrize("screen", STARTS)
def test_a_monkey_cannot_break_a_screen(player, screen):
    events, *way = STARTS[screen]
    for step in way:
        take(player, step)
    player.until_screen(screen.split()[0])
    luck, stack = random.Random(screen + os.environ.get("MONKEY_SEED", "")), [*player.app.screens]
    player.app.change_settings(
        language=luck.choice(["en", "pl"]), text_size=luck.choice([100, 150])
    )
    if screen.endswith("painted"):
        player.paint_every_frame()
    for _ in range(events * int(os.environ.get("MONKEY_ROUNDS", 1))):
        meddle(player, luck)
        # It keeps escaping into the pause menu, where it would spend its life.
        if player.app.screens[:-1] == stack and luck.random() < 0.3:
            player.key("Escape")
    player.resize(1280, 720)
    assert player.seen["texts"]


def test_the_monkey_starts_on_every_screen():
    assert every_screen() - {it.split()[0] for it in STARTS} == set()
