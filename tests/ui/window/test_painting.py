"""The window paints as little as it can, and the picture is none the worse."""

import numpy as np
import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.ui.paint.damage import Damage


@pytest.mark.parametrize("game", [None, "lesson"])
def test_a_menu_or_a_paused_game_draws_no_frames(player, monkeypatch, game):
    if game:
        player.play(game)
    player.wait(1)
    frames = []
    monkeypatch.setattr(player.window, "paint", lambda: frames.append(1))
    player.wait(3)
    assert frames == []


def test_endless_new_text_does_not_grow_the_atlas_or_spoil_the_picture(player):
    ui, before = player.app.ui, player.pixels()
    texture = ui._atlas.texture
    for frame in range(40):
        ui.begin(ui.pixels, ui.scale)
        for n in range(100):
            ui.text(f"{frame} minutes and {n} seconds", ui.whole)
        ui.finish(ui.pixels)
    assert np.abs(player.pixels() - before).max() <= 8
    assert ui._atlas.texture is texture


@pytest.mark.parametrize("game", ["lesson", "island"])
def test_repainting_only_what_changed_gives_the_same_picture(player, game):
    player.paint_every_frame()
    player.play(game, bot=built_in_bot(game), seed=1)
    player.wait(12)
    player.key("space")
    player.settle()
    patched, ui = player.pixels(), player.app.ui
    ui._damage = Damage(ui.pixels)
    assert np.abs(player.pixels() - patched).max() <= 8  # rounding differs with where quads are cut
