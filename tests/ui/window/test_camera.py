"""Zooming, panning, and finding an alert."""

import math
import random

import numpy as np
import pytest

from jurassic_potions.engine.orders import Order
from jurassic_potions.ui.board.camera import Camera
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.damage import Damage
from tests.ui.home import write_at_home

LAND = "\n".join(["~" * 48, "~B" + "." * 45 + "~", *["~" + "." * 40 + "TT^...~"] * 27, "~" * 48])
LEVEL = f"""
game = "island"
map = '''
{LAND}
'''
unit = [
    {{ kind = "leader", at = [3, 3] }},
    {{ kind = "catcher", at = [22, 14] }},
    {{ kind = "catcher", at = [24, 14] }},
    {{ kind = "transporter", at = [4, 3] }},
    {{ kind = "clearer", at = [38, 25], fuel = 1 }},
    {{ kind = "brontosaur", at = [46, 2] }},
]
[tuning.island]
brontosaur.speed = {{ flat = 0, road = 0, bridge = 0, forest = 0 }}
"""


@pytest.fixture
def player(player):
    player.play_level(LEVEL)
    return player


def board(player):
    player.window.paint()
    return player.game.scene.board


def point_at(player, x, y):
    player.window.on_mouse_motion(x, player.window.height - 1 - y, 0, 0)


def run_dry(player):
    player.game.give(Order("clearer-1", "move", to=(34, 25)))
    player.run_to(player.view.tick + 150)
    assert "Clearer 1 is out of fuel" in player.seen["log"]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("cell", [(23, 15), (1, 1), (46, 28)])
def test_the_wheel_zooms_towards_the_pointer_and_one_key_returns(player, size, cell):
    player.resize(*size)
    whole, before = board(player), player.place_of(cell)
    assert whole.box.kept_inside(whole.room) == pytest.approx(whole.box, abs=0.5)
    player.wheel(cell, 9)
    assert board(player).cell > 2.5 * whole.cell
    assert math.dist(player.place_of(cell), before) < 6
    player.key("o")
    assert board(player) == whole


def test_clicks_boxes_and_previews_land_on_their_cells_when_zoomed(player):
    player.wheel((23, 15), 3)
    player.drag((21, 13), (23, 15))
    assert player.seen["selected"] == ["catcher-1"]
    player.point((22, 18))
    assert "4 fuel" in player.text
    player.right_click((22, 18))
    assert player.view.party["catcher-1"].orders[0].to == (22, 18)


def test_the_board_under_a_panel_is_neither_drawn_nor_clicked(player):
    player.click("catcher-1")
    player.point((23, 15))
    before, room = player.pixels(), board(player).room
    player.wheel((23, 15), 4)
    player.settle()
    changed_rows, changed_columns = (player.pixels() != before).any(axis=2).nonzero()
    assert Box.between(
        (changed_columns.min(), changed_rows.min()), (changed_columns.max(), changed_rows.max())
    ) == pytest.approx(room, abs=5)
    hidden = board(player).place_of((room.right + 100, room.bottom - 30))
    player.right_click(hidden)
    assert player.view.party["catcher-1"].orders == ()


@pytest.mark.parametrize("how", ["middle", "alt"])
def test_dragging_carries_the_board_with_the_pointer(player, how):
    player.wheel((23, 15), 3)
    end = player.place_of((26, 12))
    player.drag((21, 16), (26, 12), **{how: True})
    assert player.place_of((21, 16)) == pytest.approx(end, abs=1)
    assert player.seen["selected"] == ["leader"]


def test_the_edge_pans_as_far_as_the_board_goes_but_not_for_a_pointer_that_only_crosses_it(player):
    whole = board(player)
    player.wheel((23, 15), 3)
    start = board(player)
    point_at(player, start.room.right - 5, 300)
    player.frame(0.05)
    player.frame(0.05)
    player.point("unit:leader")
    player.wait(1)
    assert board(player) == start
    point_at(player, start.room.right - 5, 300)
    player.wait(4)
    assert (board(player).box.right, board(player).box.y) == (whole.box.right, start.box.y)
    player.frame()
    assert not player.app.dirty, "there is nothing more to draw"


def test_the_view_follows_the_keyboard(player):
    player.key("pageup", "pageup", "pageup")
    assert board(player).is_zoomed
    assert board(player).shows((3, 3)), "it zooms to whoever is selected"
    player.key(*["Right"] * 40)
    assert board(player).shows((43, 3))
    assert not board(player).shows((22, 14))
    player.key("Tab")
    assert board(player).shows((22, 14))


def test_the_zoomed_ground_ends_up_sharp_and_the_same_however_it_was_reached(player):
    def roughness():
        x, y = map(int, player.place_of((1, 1)))
        return np.abs(np.diff(player.pixels()[y - 25 : y + 25, x - 25 : x + 25], 2, axis=1)).mean()

    player.paint_every_frame()
    player.wheel((2, 2), 9)
    player.game.scene.camera.centre_on((0, 0))
    player.app.ui.pointer = None
    stretched = roughness()
    player.settle()
    assert roughness() > 1.2 * stretched
    player.drag((6, 5), (4, 4), middle=True)
    player.settle()
    patched, ui = player.pixels(), player.app.ui
    ui._damage = Damage(ui.pixels)
    assert np.abs(player.pixels() - patched).max() <= 8


def test_a_pan_repaints_little_and_gives_the_same_picture(player, monkeypatch):
    player.wheel((22, 14), 9)
    player.app.ui.pointer = None  # as its note comes back when the board stops
    player.settle()
    ui, areas, draw = player.app.ui, [], player.app.ui.quads.draw

    def measured(drawing, layer, parts):
        areas.append((parts[:, 2:] - parts[:, :2]).prod(axis=1).sum())
        draw(drawing, layer, parts)

    monkeypatch.setattr(ui.quads, "draw", measured)
    for step in ((13, 0), (-5, 21), (0, -1), (-30, -9)):
        player.game.scene.camera.pan(*step)
        scrolled = player.pixels()
        assert areas[-1] < board(player).room.w * board(player).room.h / 3
        ui._damage = Damage(ui.pixels)
        assert np.abs(player.pixels() - scrolled).max() <= 8


def test_a_camera_keeps_to_its_board_and_its_memory():
    luck = random.Random(1)
    for _ in range(200):
        size, scale = (luck.randint(1, 250), luck.randint(1, 250)), luck.choice([0.75, 1, 1.5])
        camera = Camera(size)
        for _ in range(12):
            if luck.random() < 0.3:
                camera.fit(Box(5, 44, luck.uniform(400, 1020), luck.uniform(400, 650)), scale)
            camera.zoom(luck.randint(-2, 4), (luck.uniform(0, 1000), luck.uniform(0, 700)))
            camera.pan(luck.uniform(-3000, 3000), luck.uniform(-3000, 3000))
            board, whole = camera.board, camera.whole.box
            assert whole.kept_inside(board.box) == pytest.approx(whole, abs=0.01)
            assert size[0] * size[1] * board.pixels**2 <= 12_000_000


def test_one_key_goes_to_the_latest_alert_and_selects_whom_it_concerns(player):
    player.wheel((3, 3), 4)
    run_dry(player)
    player.run_to(60 * 20)
    assert not board(player).shows((37, 25))
    player.key("z")
    assert player.seen["selected"] == ["clearer-1"]
    assert board(player).shows((37, 25))


def test_an_alert_out_of_view_has_an_arrow_at_the_edge_that_leads_there(player):
    run_dry(player)
    assert "alert:0" not in player.seen["spots"]
    player.wheel((3, 25), 4)
    room, (x, y) = board(player).room, player.place_of("alert:0")
    assert room.right - 50 < x < room.right
    assert y > room.centre[1]
    player.click("alert:0")
    assert player.seen["selected"] == ["clearer-1"]
    assert "alert:0" not in player.seen["spots"]


def test_a_rewind_forgets_the_alerts_that_it_undoes(player):
    run_dry(player)
    player.key("BackSpace", "z")
    assert "There has been no alert yet" in player.seen["texts"]


def test_in_the_lesson_the_alert_key_selects_whoever_is_attacked(player):
    player.play("lesson", seed=1)
    with player.helped_by_the_bot():
        player.run_until(lambda view: any(it.wind_up for it in view.wizards.values()))
    attacks = [it.wind_up for it in player.view.wizards.values() if it.wind_up]
    player.game.commander.select({"harry", "hermione"} - {attacks[0].target})
    player.key("z")
    assert player.seen["selected"] == [attacks[0].target]


def test_a_recording_zooms_and_any_drag_pans_it(player):
    player.run_to(120)
    player.press("menu", "title", "recordings", "file:0")
    player.until_screen("ViewerScreen")
    player.wheel((23, 15), 3)
    end = player.place_of((26, 12))
    player.drag((21, 16), (26, 12))
    assert player.place_of((21, 16)) == pytest.approx(end, abs=1)


def test_a_real_wheel_and_real_drags_move_the_view(desk):
    desk.open("play", write_at_home("level.toml", LEVEL))
    whole = desk.until(lambda seen: "board" in seen)["board"]
    desk.wheel((23, 15), 2)
    desk.until(lambda seen: seen["board"][2] > 1.6 * whole[2])
    for how in ("middle", "alt"):
        left, _, side = desk.seen["board"]
        desk.drag((21, 16), (24, 16), **{how: True})
        desk.until(lambda seen, wanted=left + 3 * side: abs(seen["board"][0] - wanted) < 2)
    desk.key("o")
    desk.until(lambda seen: seen["board"] == whole)
    assert desk.errors == ""


def test_a_tutorials_arrow_stays_on_a_zoomed_board(player, monkeypatch):
    player.press("menu", "title", "island", "tutorial")
    player.wheel((24, 10), 4)
    player.frame()
    ui, arrows = player.app.ui, []
    monkeypatch.setattr(ui, "picture", lambda name, at, *_, **__: arrows.append((name, at)))
    room = board(player).room
    ((x, _),) = (at for name, at in arrows if name == "effects/arrow")
    assert room.x < x < room.x + 50
