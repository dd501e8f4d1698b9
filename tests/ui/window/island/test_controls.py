"""Selecting units and giving them orders, with the mouse and the keys."""

import math

import numpy as np
import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.engine.orders import Order
from jurassic_potions.ui.controls.keys import DEFAULTS
from tests.ui.home import tune
from tests.ui.window.island.levels import river
from tests.ui.window.island.ways import orders

STILL = "".join(
    f"[island.{kind}]\nspeed = {{ flat = 0, road = 0, bridge = 0, forest = 0 }}\n"
    for kind in ("brontosaur", "tyrannosaur")
)


@pytest.fixture
def player(reopen):
    tune(STILL)
    player = reopen()
    player.play_level(river())
    return player


def test_click_drag_shift_and_groups_select(player):
    player.drag((4, 1), (6, 5))
    assert player.seen["selected"] == ["catcher-1", "catcher-2"]
    player.key("ctrl+1")
    player.click("scout-1")
    player.click("builder-1", shift=True)
    assert player.seen["selected"] == ["scout-1", "builder-1"]
    player.click("unit:scout-1", shift=True)
    assert player.seen["selected"] == ["builder-1"]
    player.key("1")
    assert player.seen["selected"] == ["catcher-1", "catcher-2"]


def test_the_idle_key_passes_over_busy_units(player):
    player.click("scout-1")
    player.right_click((4, 5))
    player.click("leader")
    player.key("i")
    assert player.seen["selected"] == ["catcher-1"]


def test_one_click_hunts_with_two_and_another_takes_the_catch_home(player):
    player.click("catcher-2")
    player.right_click("brontosaur-1")
    assert orders(player, "catcher-1") == orders(player, "catcher-2") == [("hunt", "brontosaur-1")]
    player.key("space")
    player.until_text("Brontosaur 1 is caught")
    player.right_click("brontosaur-1")
    player.until_text("Brontosaur 1 is safe in the pen")
    assert "1 / 2" in player.seen["texts"]


def test_a_builder_says_down_the_chain_what_it_waits_for(player):
    player.click("builder-1")
    player.point((11, 6))
    assert "Build a bridge here" in player.seen["texts"]
    player.right_click((11, 6))
    player.key("g", "space")
    player.until_text("Waits for material; Transporter 1 is bringing it")
    player.until_text("has finished a bridge")


def test_the_single_steps_load_and_unload_to_a_chosen_unit(player):
    player.press("unit:transporter-1", "more_orders", "order:load_fuel")
    player.click("order:unload", shift=True)
    player.click("catcher-1", shift=True)
    assert orders(player, "transporter-1") == [("load", "fuel"), ("unload", "catcher-1")]
    player.run_to(60 * 20)
    assert player.view.party["catcher-1"].fuel == player.view.party["catcher-1"].tank


def test_the_preview_gives_the_fuel_and_warns_of_a_one_way_trip(player):
    player.click("catcher-1")
    player.point((9, 1))
    texts = player.text
    assert "4 fuel" in texts
    assert "Catcher 1 would not have the fuel to get back" in texts


def test_the_preview_counts_the_cells_to_clear(player):
    player.click("clearer-1")
    player.point((14, 6))
    assert "1 cell to clear" in player.text


def test_a_detector_is_placed_and_picked_up(player):
    player.click("scout-1")
    player.key("d")
    player.click((6, 6))
    player.right_click((3, 5), shift=True)
    player.run_to(600)
    assert player.view.detectors == ((6, 6),)
    player.right_click((6, 6))
    player.run_to(1200)
    assert player.view.party["scout-1"].detectors == 1


def test_every_order_has_a_button_with_a_key(player):
    offered = set()
    player.click("more_orders")
    for name in player.view.party:
        player.click(f"unit:{name}")
        commands = {it.action for it in player.game.commander.commands()}
        assert {f"order:{it}" for it in commands} <= player.seen["spots"].keys()
        offered |= commands
    assert offered <= DEFAULTS.keys()
    verbs = player.game.playthrough.rules.verbs.keys() - {"chase"}  # Hunt, aimed at Malfoy
    assert all(any(it.startswith(verb) for it in offered) for verb in verbs)


def test_nothing_under_the_fog_changes_a_pixel_or_a_sound(player, monkeypatch):
    def shown(**secrets):
        player.play_level(river(**secrets))
        sounds = []
        monkeypatch.setattr(player.app.speaker, "play", sounds.append)
        player.click("clearer-1")
        player.right_click((23, 5))
        player.run_to(30)
        player.point((22, 2))
        player.wait(3)
        player.app.ui.touch(player.app.ui.whole)  # rounding differs with where quads are cut
        return player.pixels(), sounds

    player.paint_every_frame()
    (pixels, sounds), (other_pixels, other_sounds) = shown(), shown(far="^", hidden=22)
    assert np.array_equal(pixels, other_pixels)
    assert sounds == other_sounds
    assert len(np.unique(pixels)) > 200


def test_danger_pauses_the_game_for_those_who_ask(player):
    player.app.change_settings(pause_on_danger=True)
    tune("")  # one that cannot move is no danger
    player.wait(1)
    player.play_level(river(scout=(16, 6)))
    player.click("scout-1")
    player.right_click((22, 3))
    player.key("space")
    assert player.until_text("Q to flee")["paused"]


def test_the_shop_counts_money_warns_and_refuses(player):
    player.play("island", seed=1)
    player.click("builder:less")
    player.until_text("No builder")
    while player.seen and player.app.ui.named("transporter:less").action:
        player.click("transporter:less")
    player.until_text("at least two catchers and a transporter")
    player.click("set_out")
    assert player.seen["screen"] == "Shop"
    player.press("recommended", "clearer:less", "climber:more", "set_out")
    assert "climber-1" in player.view.party
    assert "clearer-1" not in player.view.party


def test_a_typed_seed_gives_that_island(player):
    player.press("menu", "title", "island", "tab:free_play")
    player.type("4 71")
    player.press("difficulty:easy", "start", "set_out", "menu")
    assert "Easy, seed 471" in player.seen["texts"]


def test_a_unit_sent_into_fog_that_hides_a_rock_goes_as_near_as_it_can(player):
    player.play_level(river(far="^"))
    player.click("clearer-1")
    player.right_click((21, 5))
    player.run_to(60 * 90)
    assert distance(player.view.party["clearer-1"].at, (21, 5)) == 1
    assert not any("rock" in line for line in player.seen["log"])


def order_buttons(player):
    return {it.removeprefix("order:") for it in player.seen["spots"] if it.startswith("order:")}


def test_a_unit_offers_a_few_orders_that_suit_it(player):
    offers = {}
    for name in player.view.party:
        player.click(f"unit:{name}")
        offers[name] = order_buttons(player)
    assert all(1 <= len(it) <= 5 for it in offers.values())
    assert [name for name, it in offers.items() if "hunt" in it] == ["catcher-1", "catcher-2"]
    assert [name for name, it in offers.items() if "haul" in it] == ["transporter-1"]


def test_a_hidden_order_answers_its_key_and_an_arrow_finds_the_way_to_it(player):
    player.click("unit:transporter-1")
    assert "load_fuel" not in order_buttons(player)
    player.key("j")
    assert orders(player, "transporter-1") == [("load", "fuel")]
    for expected in ("more_orders", "order:load_fuel"):
        player.frame()
        assert player.app.ui.named("order:load_fuel").name == expected
        player.click(expected)


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("corners", [((4, 1), (6, 5)), ((0, 0), (14, 7))])
def test_a_selection_of_several_shows_the_fuel_of_each(player, corners, text_size):
    player.app.change_settings(text_size=text_size)
    player.drag(*corners)
    machines = [it for name in player.seen["selected"] if (it := player.view.party[name]).tank]
    ui = player.app.ui
    assert len({it.fuel for it in machines}) > 1
    for machine in machines:
        chip = ui.named(f"selected:{machine.name}").box
        assert [it.text for it in ui.written if chip.contains(it.box.centre)] == [str(machine.fuel)]


def test_a_detector_shows_while_somebody_stands_on_it(player):
    player.game.give(Order("scout-1", "place", to=(6, 6)))
    player.game.give(Order("scout-1", "move", to=(6, 6)))
    player.run_to(600)
    assert player.view.detectors == (player.view.party["scout-1"].at,)
    badge = player.labels["detector", (6, 6)]
    assert math.dist(badge.centre, player.place_of("scout-1")) < 1.5 * player.game.scene.board.cell
