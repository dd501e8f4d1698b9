"""The window paints as little as it can, and the picture is none the worse."""

import itertools

import numpy as np
import pytest
from PIL import Image

from jurassic_potions.bots import built_in_bot
from jurassic_potions.ui.paint import bitmaps
from jurassic_potions.ui.paint.atlas import Atlas
from jurassic_potions.ui.paint.box import Box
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


def test_a_zoom_stretches_the_pictures_at_hand_and_then_renders_them_all(player):
    player.paint_every_frame()
    player.play("lesson")
    scene, ui = player.game.scene, player.app.ui
    bitmaps._sprites.clear()
    player.wheel((3, 3), 1)
    player.frame()
    assert not ui.has_ready("lesson/snape", scene.board.cell * 1.3)
    player.settle()
    assert ui.has_ready("lesson/snape", scene.board.cell * 1.3)
    sharpened = player.pixels()
    ui._clear_atlas()
    assert np.abs(player.pixels() - sharpened).max() <= 8


def test_a_new_screen_takes_input_at_once_and_its_pictures_follow(player):
    app, ui = player.app, player.app.ui
    player.paint_every_frame()
    player.click("island")
    whole = player.pixels()
    bitmaps._sprites.clear()
    ui._clear_atlas()
    ui.rendering_seconds = 1e-9  # which is time for one picture in each frame
    assert np.abs(player.pixels() - whole).max() > 100
    assert app.dirty
    assert ui.named("back")
    player.until(lambda _: not app.dirty)
    assert np.abs(player.pixels() - whole).max() <= 8


def test_the_pointers_note_waits_until_the_board_has_stopped_sliding(player):
    player.play("lesson")
    scene = player.game.scene
    player.wheel((3, 3), 3)
    player.settle()
    player.app.ui.pointer = scene.board.point(player.view.wizards["harry"].at)
    scene.camera.pan(2, 2)
    sliding = player.text
    assert scene.is_animating
    assert len(player.text) > len(sliding)
    scene.camera.grab(player.app.ui.pointer)  # a drag has frames in which the mouse does not move
    assert player.text == sliding


def test_the_atlas_holds_pictures_of_many_heights_apart(player):
    atlas = Atlas(player.window.ctx, 1024)
    sides = [520, *range(200, 20, -9), *[12] * 200]  # in a row each, they would need 2,900 pixels
    regions = [atlas.add(n, Image.new("RGBA", (side, side))) for n, side in enumerate(sides)]
    boxes = [Box.between(it.corners[:2], it.corners[2:]) for it in regions]
    assert all(box.right < 1 and box.bottom < 1 for box in boxes)
    assert not any(a.overlaps(b) for a, b in itertools.combinations(boxes, 2))
    assert atlas.add("too large", Image.new("RGBA", (900, 900))) is None
