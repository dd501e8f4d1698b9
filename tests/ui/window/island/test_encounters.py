"""The rival and the great beasts in the window: their cards, and the clicks that answer them."""

import pytest

from tests.ui.window.island.levels import encounter
from tests.ui.window.island.ways import orders


def run_until_he(player, stage):
    player.run_until(lambda view: view.rival.stage == stage)


def test_his_card_follows_him_and_a_right_click_sends_whoever_is_selected_after_him(player):
    player.play_level(encounter())
    assert "Malfoy lands in 0:20" in player.text
    assert "Swiftness ×1: he is quicker" in [spot.hint for spot in player.app.ui.spots]
    run_until_he(player, "roping")
    assert "Malfoy is roping Brontosaur 1" in player.text
    assert any(key[0] == "remark" for key in player.labels if isinstance(key, tuple))
    mark = player.view.rival.last_seen
    player.press("unit:catcher-1", "order:hunt", mark)
    player.click("unit:scout-1")
    player.right_click(mark)
    for name in "catcher-1", "catcher-2", "scout-1":
        assert orders(player, name) == [("chase", None)]
    player.run_until(lambda view: view.rival.foiled)
    assert "Knocked flat for" in player.text


def test_a_right_click_on_his_boat_sends_a_machine_to_smash_the_cage(player):
    player.play_level(encounter())
    run_until_he(player, "leaving")
    assert "Drive a machine to his boat" in player.text
    x, y = player.view.rival.beach
    player.click("unit:transporter-1")
    player.right_click((x, y + 2))
    run_until_he(player, "gone")
    assert "Malfoy has left empty-handed" in player.text


def test_the_end_names_what_he_took(player):
    player.play_level(encounter(seconds=130))
    player.run_until(lambda view: view.ending)
    player.frame(4)
    player.until_screen("EndScreen")
    assert "Malfoy poached a dinosaur" in player.text


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_beasts_card_says_which_net_is_next_and_what_it_takes(player, language):
    player.app.change_settings(language=language)
    player.play_level(encounter("titanosaur"))
    words, beast = player.app.words, player.world.herd["titanosaur-1"]
    for beast.phase, name in enumerate(("stamp", "ring", "lead")):
        player.world.refit_dinosaur(beast)
        player.run_for(0.1)
        title = words(f"phase.{name}.title")
        assert words("beast.heading", n=beast.phase + 1, all=3, title=title) in player.text
        assert words(f"phase.{name}.task") in player.text


def test_a_click_anywhere_on_a_beasts_body_means_the_beast(player):
    player.play_level(encounter("titanosaur"))
    x, y = player.view.dinosaurs["titanosaur-1"].at
    player.click("unit:catcher-1")
    player.right_click((x, y - 2))
    assert orders(player, "catcher-1") == [("hunt", "titanosaur-1")]


def test_those_with_no_net_go_up_to_a_beast_and_join_the_catchers_to_ring_it_in(player):
    player.play_level(encounter("titanosaur"))
    beast = player.world.herd["titanosaur-1"]
    player.click("unit:transporter-1")
    player.right_click(beast.name)
    assert orders(player, "transporter-1") == [("move", beast.at)]
    for nets, scouts_orders in enumerate([[], [("move", beast.at)]]):
        beast.phase = nets
        player.world.refit_dinosaur(beast)
        player.run_for(0.1)
        player.click("unit:catcher-1")
        player.click("unit:scout-1", shift=True)
        player.right_click(beast.name)
        assert orders(player, "scout-1") == scouts_orders
