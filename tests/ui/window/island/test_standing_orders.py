"""Explore, serve and flee, through the window."""

from tests.ui.window.island.levels import river


def doings(player, unit):
    return [order.do for order in player.view.party[unit].orders]


def test_one_key_sends_whoever_is_in_danger_to_safety_though_not_selected(player):
    player.play_level(river(scout=(20, 4)))
    player.click("catcher-1")
    player.key("space")
    player.until_text("Scout 1 is in danger from Tyrannosaur 1! Q to flee")
    player.key("q")
    assert (doings(player, "scout-1"), doings(player, "catcher-1")) == (["flee"], [])


def test_a_roar_out_of_sight_is_told_by_its_direction_alone(player):
    player.play_level(river(scout=(17, 2)))
    player.key("space")
    seen = player.until_text("Scout 1 hears something coming from the east!")
    assert not any("Tyrannosaur" in line for line in seen["log"])


def test_the_flee_key_says_so_when_nobody_is_in_danger(player):
    player.play_level(river())
    player.key("q")
    player.until_text("Nobody is in danger")


def test_a_serving_transporter_goes_back_to_it_after_an_errand(player):
    player.play_level(river())
    player.click("transporter-1")
    player.key("v")
    player.click("builder-1")
    player.key("g")
    assert doings(player, "transporter-1") == ["serve", "supply", "serve"]
    player.click("scout-1")
    player.key("e")
    assert doings(player, "scout-1") == ["explore"]


def test_a_catch_asks_for_no_right_click_when_a_transporter_serves(player):
    player.play_level(river())
    player.click("transporter-1")
    player.key("v", "a")
    player.right_click("brontosaur-1")
    player.click("transporter-1")
    player.key("space")
    player.until_text("Serving: ")
    seen = player.until(lambda seen: any("is caught" in line for line in seen["log"]))
    assert not any("right-click" in line for line in seen["log"])


def test_the_log_says_when_an_explorer_is_done(player):
    player.play_level(river())
    player.click("scout-1")
    player.key("e", "space")
    player.until_text("Scout 1 has charted all that is in reach")
