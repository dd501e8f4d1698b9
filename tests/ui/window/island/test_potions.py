"""Potions are used by clicks and keys, and show while they work."""

import numpy as np
import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.places import DATA
from jurassic_potions.island.world.units import Mood
from jurassic_potions.ui.controls.keys import DEFAULTS, Keymap
from jurassic_potions.ui.island.potions.sprites import COLOURS
from jurassic_potions.ui.window.frame_window import SMALLEST_SIZE
from tests.ui.window.island.levels import SHIPPED_POTIONS, with_potions
from tests.ui.window.layout import layout_faults


@pytest.fixture
def carrying(player):
    def begin(*potions):
        player.play_level(with_potions(*potions))
        player.game.pace.paused = True
        return player

    return begin


def uses(player, name):
    return [(it.do, it.potion) for it in player.view.party[name].orders]


def test_an_island_without_potions_shows_no_bottles_and_its_key_does_nothing(carrying):
    player = carrying()
    player.key("r")
    assert not [it for it in player.seen["spots"] if it.startswith("bottle")]
    assert player.game.commander.aiming is None


@pytest.mark.parametrize(("key", "mood"), [("sleep", Mood.DRUGGED), ("lure", Mood.ENTRANCED)])
def test_the_nearer_carrier_throws_at_a_dinosaur(carrying, key, mood):
    player = carrying(key, key)
    player.click(f"bottle:{key}")
    player.point("brontosaur-1")
    assert "Works on: Brontosaur 1" in player.text
    player.click("brontosaur-1")
    player.run_to(ticks(1))
    assert player.view.dinosaurs["brontosaur-1"].mood is mood
    assert f"Scout 2 uses {key.title()}" in player.seen["log"]
    assert ("brontosaur-1", "chance") in player.labels


@pytest.mark.parametrize("key", ["swiftness", "cloak", "fizz"])
def test_one_for_the_party_is_thrown_at_a_unit_and_shows_on_it(carrying, key):
    player = carrying(key)
    player.click(f"bottle:{key}")
    player.click("catcher-2")
    player.run_to(ticks(2))
    assert key in player.view.party["catcher-2"].doses
    assert [label for label in player.labels if label[1] == "dose"]
    assert f"bottle:{key}" not in player.seen["spots"]


def test_far_sight_takes_one_click_and_an_explorer_goes_on_exploring(carrying):
    player = carrying("far_sight")
    player.click("unit:scout-1")
    player.key("e")
    player.press("unit:catcher-1", "bottle:far_sight")
    player.run_to(ticks(0.5))
    assert "far_sight" in player.view.party["scout-1"].doses
    assert uses(player, "scout-1") == [("explore", None)]


def test_a_selected_carrier_throws_though_another_is_nearer_and_can_be_aimed_again(carrying):
    player = carrying("sleep", "sleep")
    player.click("unit:scout-1")
    for cell in (22, 6), (23, 6):
        player.click("bottle:sleep")
        player.point(cell)
        assert "nobody in sight" in player.text
        player.click(cell)
    assert [it.to for it in player.view.party["scout-1"].orders] == [(23, 6)]
    assert uses(player, "scout-2") == []


def test_a_second_throw_goes_to_somebody_whose_bottle_is_not_spoken_for(carrying):
    player = carrying("sleep", "sleep")
    for cell in (20, 5), (21, 5):
        player.press("bottle:sleep", cell)
    assert uses(player, "scout-1") == uses(player, "scout-2") == [("use", "sleep")]


def test_a_slow_throw_says_who_may_be_gone_and_who_is_sooner_and_a_key_chooses_them(carrying):
    player = carrying("sleep", "sleep")
    player.press("unit:scout-1", "bottle:sleep")
    player.point("brontosaur-1")
    assert "May be gone by then: Brontosaur 1" in player.text
    assert "Scout 2 could do it in 0 s" in player.text
    assert {("scout-1", "bottle"), ("scout-2", "bottle")} <= player.labels.keys()
    player.key("Tab")
    assert "Scout 2: throw Sleep It lands at once Works on: Brontosaur 1" in player.text
    player.click("brontosaur-1")
    assert (uses(player, "scout-1"), uses(player, "scout-2")) == ([], [("use", "sleep")])


@pytest.mark.parametrize("by", ["right click", "key and portrait", "button and figure"])
def test_a_bottle_is_handed_over(carrying, by):
    player = carrying("sleep")
    player.click("unit:scout-1")
    if by == "right click":
        player.right_click("scout-2")
    elif by == "key and portrait":
        player.key("y")
        player.click("unit:scout-2")
    else:
        player.press("order:hand", "scout-2")
    player.run_until(lambda view: view.party["scout-2"].potions == ("sleep",))
    assert "Scout 1 hands Sleep to Scout 2" in player.seen["log"]
    assert "order:hand" not in player.seen["spots"]


def test_the_key_goes_through_the_bottles_and_uses_none(carrying):
    player, held = carrying(*SHIPPED_POTIONS), []
    for _ in range(6):
        player.key("r")
        held.append(player.game.commander.bottle_in_hand)
    assert held == [*SHIPPED_POTIONS, None]
    assert all(it.idle for it in player.view.party.values())


def test_a_bottle_that_goes_while_it_is_aimed_orders_nothing(carrying):
    player = carrying("sleep")
    player.press("bottle:sleep", (5, 5), "bottle:sleep")
    player.run_to(ticks(1))
    player.point((6, 5))
    assert "Nobody has that potion any more" in player.text
    player.click((6, 5))
    assert uses(player, "scout-1") == []


def test_its_key_gives_way_to_one_that_the_player_has_bound():
    keymap = Keymap({"hunt": DEFAULTS["use"]})
    assert keymap.action_for(DEFAULTS["use"], "island") == "hunt"
    assert keymap.action_for(keymap.key_for("use"), "island") == "use"


@pytest.mark.parametrize("still", [False, True])
def test_a_cloud_drifts_unless_motion_is_reduced(carrying, still):
    player = carrying("sleep")
    player.app.change_settings(reduced_motion=still)
    player.press("bottle:sleep", (8, 4), "unit:leader")
    patches = []
    for tick in ticks(2), ticks(3):
        player.run_to(tick)
        player.settle()
        x, y, w, h = map(round, player.game.scene.board.cells(7, 2, 3, 1))
        patches.append(player.pixels()[y : y + h, x : x + w])
    assert np.array_equal(*patches) == still


def test_each_colour_is_its_bottles():
    drawn = {f"potions/{it.stem}": it.read_text() for it in (DATA / "art/potions").glob("*.svg")}
    assert drawn.keys() == COLOURS.keys()
    for name, colour in COLOURS.items():
        assert "#" + bytes(round(255 * it) for it in colour).hex() in drawn[name]


@pytest.mark.parametrize(("language", "text_size"), [("en", 150), ("pl", 100)])
def test_bottles_and_rank_fit_the_smallest_window(carrying, language, text_size):
    player = carrying(*SHIPPED_POTIONS * 4, "fizz")
    player.app.change_settings(language=language, text_size=text_size)
    player.world.members["scout-1"].rank = 3
    player.resize(*SMALLEST_SIZE)
    player.run_to(1)
    player.press("unit:scout-1", "more_orders")
    assert {"rank", "carried:lure", "bottle:fizz", "order:use"} <= player.seen["spots"].keys()
    assert ("Zwiadowca 1" in player.text) == (language == "pl")
    assert layout_faults(player) == []
