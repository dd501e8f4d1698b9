"""Ferns, signs and finds are drawn and explained, and none of them shows what the fog hides."""

import numpy as np

from jurassic_potions.files.places import DATA
from jurassic_potions.island.world.finds import find_kinds
from jurassic_potions.island.world.units import SignKind
from jurassic_potions.ui.board.commander import Target
from jurassic_potions.ui.island.markers.clues import find_picture
from tests.ui.window.island.levels import CHEST, FERNS, NEST, trail
from tests.ui.window.island.ways import end_island, orders, shop_for


def note_at(player, cell):
    return player.game.scene.describe(Target(cell))


def board_pixels(player):
    player.settle()
    x, y, w, h = map(round, player.game.scene.board.box)
    return player.pixels()[y : y + h, x : x + w]


def test_every_shipped_find_has_a_picture_of_its_own_and_any_other_has_one_too():
    pictures = {find_picture(kind) for kind in (*find_kinds(), "a-packs-own")}
    assert pictures == {f"finds/{path.stem}" for path in (DATA / "art/finds").glob("*.svg")}


def test_pointing_explains_ferns_finds_rumours_and_each_sign(player):
    player.play_level(trail())
    player.click("unit:scout-1")
    player.right_click((13, 12))
    player.run_until(lambda view: len({sign.kind for sign in view.signs}) > 1)
    chest, rumour = player.view.finds
    assert note_at(player, FERNS).startswith("Tall ferns\n")
    assert note_at(player, chest.at).endswith("Send a person to step on it.")
    assert "Send the leader" in note_at(player, rumour.at)
    assert "A nest is somewhere in this square" in note_at(player, NEST)
    newest = {sign.kind: sign for sign in player.view.signs}
    assert "Brontosaur tracks" in note_at(player, newest[SignKind.TRACKS].at)
    assert "'s call" in note_at(player, newest[SignKind.CALL].at)


def test_the_board_looks_the_same_wherever_in_its_square_a_find_lies(player):
    player.paint_every_frame()

    def picture(nest):
        player.play_level(trail(nest=nest))
        return board_pixels(player)

    assert np.array_equal(picture(NEST), picture((NEST[0] - 2, NEST[1] - 2)))
    assert not np.array_equal(picture(NEST), picture((NEST[0] - 9, NEST[1])))


def test_a_right_click_sends_an_explorer_to_a_find_and_then_on_exploring(player):
    player.play_level(trail())
    player.click("unit:scout-1")
    player.key("e")
    player.right_click(CHEST)
    assert orders(player, "scout-1") == [("move", CHEST), ("explore", None)]
    player.run_until(lambda view: view.finds[0].taken)
    assert player.app.words("find.chest.found") in player.seen["log"]
    assert "bottle:sleep" in player.seen["spots"]
    assert "chest" not in note_at(player, CHEST)


def test_a_right_click_on_a_rumour_has_its_square_searched_and_the_find_taken(player):
    middle = 22, 12
    player.play_level(trail(nest=(24, 14)) + "island.leader.sight = 1")
    assert player.view.finds[1].at == middle
    player.click("unit:leader")
    player.right_click(middle)
    assert orders(player, "leader") == [("explore", middle)]
    player.run_until(lambda view: view.finds[1].taken and view.party["leader"].idle)
    assert not any("has charted all" in line for line in player.seen["log"])


def test_the_survey_warns_of_the_twist_and_marks_each_find(player):
    spots = shop_for(player, 2, "canyon")["spots"]
    level, words = player.app.top.level, player.app.words
    assert len([spot for spot in spots if spot.startswith("find:")]) == len(level.finds) > 1
    assert len([spot for spot in spots if spot.startswith("barge:")]) == len(level.barges) == 1
    assert words(f"forecast.{level.twist.kind}", time="")[:12] in player.text
    player.point("find:0")
    assert words(f"find.{level.finds[0].kind}.about")[:20] in player.text


def test_with_no_fog_nothing_speaks_of_cloud(player):
    def all_that_is_said(fog):
        player.play_level(trail(fog=fog))
        said = player.text
        player.click("help")
        said += player.text
        while player.app.ui.named("page:on").action:
            player.click("page:on")
            said += player.text
        player.click("back")
        return said.lower()

    assert all_that_is_said("true").count("cloud") == 2
    assert not {"cloud", "fog"} & set(all_that_is_said("false").split())


def test_a_loss_shows_the_whole_island_and_going_back_brings_the_fog_again(player):
    player.play_level(trail())
    end_island(player, seconds=12, left=2, eaten=["leader"])
    scene = player.game.scene
    assert "?" not in "".join(scene.view.rows)
    raptor = player.world.herd["velociraptor-1"].at
    assert {f"overview:{raptor}", f"overview:{NEST}"} <= player.seen["spots"].keys()
    player.click("enlarge_map")
    player.point(f"overview:{raptor}")
    assert "Velociraptor 1" in player.text
    player.key("Escape")
    assert "Machines stood with no orders 3 times" in player.text
    idle = next(n for n, cost in enumerate(player.view.setbacks) if cost.kind == "unit_idle")
    tick = player.view.setbacks[idle].tick
    player.click(f"setback:{idle}")
    assert (player.seen["screen"], player.view.tick) == ("PlayScreen", tick)
    assert "velociraptor-1" not in scene.view.dinosaurs
    assert scene.view.rows[NEST[1]][NEST[0]] == "?"
