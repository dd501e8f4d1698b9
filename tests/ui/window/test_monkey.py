"""Random clicks, keys and resizes, sent to every screen. Nothing may raise.

For a longer run, set MONKEY_ROUNDS: each round is as many events again.
"""

import os
import random
from functools import partial

import pytest
from pyglet.window import key, mouse

from jurassic_potions.bots import built_in_bot
from jurassic_potions.play.campaign import missions
from jurassic_potions.ui import desktop
from jurassic_potions.ui.controls import keys
from tests.ui.window.tour import OWN_KINDS
from tests.ui.window.voyage_tour import LEG, to_chart, to_next_chart
from tests.ui.window.wild_menus_tour import SPECIES, end_island, shop_for, sight

SIZES = [(960, 540), (1280, 720), (1001, 703), (1400, 560), (40, 30)]
NAMED = {name: getattr(key, name.upper()) for name in keys.DEFAULTS.values() if name != "f11"}
KEYS = [*NAMED.values(), key.ESCAPE, key._1, key._2, key._3, key.user_key(45), 0]
MODIFIERS = [0, 0, 0, key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT]
BOT = object()  # lets the bot give orders too
SPARED = ("quit", "full_screen")  # one ends the test, and a virtual screen cannot do the other


def meddle(player, luck):
    window, ui = player.window, player.app.ui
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
def contained(player, home, monkeypatch):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "bad.toml").write_text("game = 3")
    monkeypatch.setattr(desktop, "_open", lambda path: None)
    activate = player.app.activate
    monkeypatch.setattr(
        player.app, "activate", lambda spot: spot.name.startswith(SPARED) or activate(spot)
    )
    monkeypatch.setattr(player.window, "set_fullscreen", lambda on: None)


WILD = [partial(shop_for, seed=1), "set_out"]
LOSE = partial(end_island, left=1, eaten=["leader"])
WATCH = ["menu", "title", "recordings", "file:0"]

# A game to start, if any; then buttons to press, ticks to run to, functions to call with the
# player, BOT, or None to see it end; and how many events to send.
WAYS = {
    "Title": (None, [], 250),
    "Options": (None, ["settings"], 150),
    "Options keys": (None, ["settings", "settings:keys"], 100),
    "Choose": (None, ["island", "tab:free_play"], 150),
    "Briefing": (None, ["lesson", "mission:" + missions("lesson")[0].level], 50),
    "Shop": ("island", [], 100),
    "Shop with a survey": (None, WILD[:1], 60),
    "Featured": (None, ["island", "featured:island"], 50),
    "FieldGuideScreen": (None, ["island", "guide"], 30),
    "PlayScreen with new species": (None, [*WILD, lambda it: sight(it, *SPECIES)], 80),
    "ScoreEndScreen": (None, [*WILD, LOSE], 40),
    "BestGames": (None, [*WILD, end_island, "best_games"], 40),
    "Shop with own kinds": (OWN_KINDS, [], 60),
    "PlayScreen with own kinds": (OWN_KINDS, ["set_out", 60], 200),
    "PlayScreen lesson": ("lesson", [300], 350),
    "PlayScreen class": ("class", [60 * 175], 350),
    "PlayScreen island": ("island", ["set_out", 300], 450),
    "PlayScreen island with alerts": ("island", ["set_out", BOT, 60 * 35], 200),
    "PlayScreen lesson tutorial": (None, ["lesson", "tutorial"], 120),
    "PlayScreen island tutorial": (None, ["island", "tutorial"], 120),
    "PlayScreen for two": (None, ["lesson", "tab:free_play", "players:two", "start"], 150),
    "PlayScreen with a bot": (None, ["lesson", "tab:free_play", "players:bot", "start"], 80),
    "Book": ("lesson", ["more_orders", "order:book"], 40),
    "Book of a class": ("class", ["more_orders", "order:book"], 40),
    "ProblemsDialog": (None, ["island", "tab:free_play", "level:1"], 40),
    "Help": ("lesson", ["help"], 40),
    "PauseMenu": ("lesson", ["menu"], 40),
    "NameDialog": ("lesson", ["menu", "save"], 40),
    "EndScreen": ("lesson", [10**6, None], 60),
    "SaveList": ("lesson", [60, "menu", "title", "load"], 60),
    "FileList": ("lesson", [60, "menu", "title", "recordings"], 60),
    "ViewerScreen": ("lesson", [900, "menu", "title", "recordings", "file:0"], 200),
    "ViewerScreen class": ("class", [60 * 60, "menu", "title", "recordings", "file:0"], 120),
    "SeriesPage": (None, ["voyage"], 30),
    "SeaChart": (None, [to_chart], 40),
    "ShipShop": (None, [to_chart, *LEG[:3]], 60),
    "LegReport": (None, [to_chart, *LEG[:2]], 40),
    "PlayScreen of a voyage": (None, [to_chart, *LEG[:4], 120], 120),
    "LogEndScreen": (None, [to_chart, *LEG, to_next_chart, *LEG], 40),
    "ViewerScreen voyage": (None, [to_chart, *LEG, *WATCH, "stage:next"], 120),
}


@pytest.mark.parametrize("screen", WAYS)
def test_a_monkey_cannot_break_a_screen(player, screen):
    game, way, events = WAYS[screen]
    if game:
        player.play(game, difficulty="hard")
    for step in way:
        if step is None:
            player.until_screen("EndScreen")
        elif callable(step):
            step(player)
        elif step is BOT:
            player.app.run(player.game.playthrough.set_bot(built_in_bot(game)))
        else:
            (player.click if isinstance(step, str) else player.run_to)(step)
    assert player.seen["screen"] == screen.split()[0]
    luck, stack = random.Random(screen), list(player.app.screens)
    for _ in range(events * int(os.environ.get("MONKEY_ROUNDS", 1))):
        meddle(player, luck)
        # It keeps escaping into the pause menu, where it would spend its life.
        if player.app.screens[:-1] == stack and luck.random() < 0.3:
            player.key("Escape")
    player.resize(1280, 720)
    assert player.seen["texts"]
