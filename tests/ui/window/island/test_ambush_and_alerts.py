"""An ambush is one input away, a hopeless hunt says so, and one key goes to whoever is in need."""

import pytest

from jurassic_potions.ui.controls.keys import DEFAULTS, Keymap
from tests.ui.window.island import levels
from tests.ui.window.island.levels import BAIT, trail
from tests.ui.window.island.ways import orders

CATCHERS = ["catcher-1", "catcher-2"]


@pytest.mark.parametrize("by", ["right click", "key", "button"])
def test_an_ambush_at_a_detector_hides_two_catchers_and_nets_a_raptor(player, by):
    player.play_level(trail(raptor=(22, 8)))
    player.click("unit:catcher-1")
    if by != "right click":
        player.key("s") if by == "key" else player.click("order:ambush")
    place = BAIT if by == "right click" else (BAIT[0] - 1, BAIT[1] + 1)
    player.point(place)
    assert "Catcher 1, Catcher 2: lie in ambush at this" in player.text
    player.click(place, right=by == "right click")
    assert [orders(player, name) for name in CATCHERS] == [[("ambush", BAIT)]] * 2
    player.run_until(lambda view: view.party["catcher-1"].lurking)
    assert "Lies in ambush" in player.seen["texts"]
    player.run_until(lambda view: view.party["catcher-1"].holds)


def test_an_ambush_with_no_bait_is_warned_of(player):
    player.play_level(trail())
    player.key("a", "s")
    player.point((8, 3))
    assert "There is no bait here" in player.text


def test_an_ambush_beyond_a_river_is_warned_of(player):
    player.play_level(levels.river() + "[tuning]\nrules.fog = false")
    player.key("a", "s")
    player.point((19, 5))
    assert "No way there is known" in player.text


def test_a_hunt_that_cannot_succeed_says_what_would(player):
    player.play_level(trail(raptor=(10, 8)))
    player.key("a")
    player.point("velociraptor-1")
    advice = player.app.words.message(player.view.dinosaurs["velociraptor-1"].advice)
    assert "A hunt cannot catch it now" in player.text
    assert advice in player.text


def test_a_catcher_sent_alone_gets_the_nearest_partner_who_is_only_driving(player):
    a_third = '{ kind = "catcher", at = [2, 5] },\n]\n[tuning]'
    player.play_level(trail(raptor=(10, 8)).replace("]\n[tuning]", a_third))
    player.click("unit:catcher-2")
    player.right_click((8, 10))
    player.click("unit:catcher-1")
    player.right_click("velociraptor-1")
    assert orders(player, "catcher-2") == [("hunt", "velociraptor-1")]


def test_a_catcher_sent_to_join_a_hunt_takes_no_other_from_its_work(player):
    a_third = '{ kind = "catcher", at = [2, 5] },\n]\n[tuning]'
    player.play_level(trail(raptor=(10, 8)).replace("]\n[tuning]", a_third))
    player.click("unit:catcher-1")
    player.right_click("velociraptor-1")
    player.right_click((4, 4))
    player.click("unit:catcher-3")
    player.right_click("velociraptor-1")
    assert orders(player, "catcher-1") == [("move", (4, 4))]
    assert (
        orders(player, "catcher-2") == orders(player, "catcher-3") == [("hunt", "velociraptor-1")]
    )


def test_a_person_with_no_room_for_a_detector_walks_to_one_as_bait(player):
    player.play_level(trail())
    scout, detector = player.world.members["scout-1"], player.view.detectors[0]
    player.click("unit:scout-1")
    for carried, order in (0, "pick_up"), (scout.tuning.detectors, "move"):
        scout.detectors = carried
        player.run_for(0.1)
        player.right_click(detector)
        assert orders(player, "scout-1") == [(order, detector)]


def test_a_chance_counts_down(player, monkeypatch):
    player.play_level(trail(raptor=(16, 8)))
    player.run_until(lambda view: any(unit.chance_until for unit in view.dinosaurs.values()))
    until, tags = player.view.dinosaurs["velociraptor-1"].chance_until, []
    monkeypatch.setattr(player.app.ui, "tag", lambda text, *_, **__: tags.append(text))
    for seconds in (3, 2):
        player.run_to(until - 60 * seconds)
        assert f"{seconds} s" in tags
        tags.clear()


def test_place_is_offered_only_to_somebody_with_a_detector(player):
    player.play_level(levels.river())
    player.click("unit:scout-1")
    assert "order:place" in player.seen["spots"]
    player.press("unit:leader", "more_orders")
    assert "order:place" not in player.seen["spots"]
    player.key("d")
    assert player.game.commander.aiming is None
    assert "Nobody selected has a detector" in player.text


def test_one_key_goes_to_each_unit_in_need_and_the_banner_stays_while_they_are(player):
    player.play_level(trail(fuel=20))
    player.right_click((4, 4))
    player.run_for(10)
    assert "Catcher 1 has only 20 fuel left (+3)" in player.text
    assert ("catcher-1", "need") in player.labels
    visited = []
    for _ in range(5):
        player.key("z")
        visited += player.seen["selected"]
    assert visited == ["catcher-1", "scout-1", "catcher-2", "transporter-1", "catcher-1"]


def test_the_game_can_pause_for_an_idle_unit_and_goes_on_when_it_has_an_order(player):
    player.app.change_settings(pause_on_idle=True)
    player.play_level(trail())
    player.press("unit:scout-1", "order:explore")
    player.key("a")
    player.right_click(BAIT)
    player.key("space")
    player.until(lambda seen: seen["paused"])
    assert [alert.unit for alert in player.view.alerts] == ["transporter-1"]
    player.press("unit:transporter-1", "order:serve")
    player.until(lambda seen: not seen["paused"])


def test_an_order_across_a_flood_is_taken_and_says_why_it_waits(player):
    player.play_level(levels.with_twist("flood"))
    player.run_to(levels.UNDER_WAY)
    player.click("unit:catcher-1")
    player.point((13, 2))
    assert "The order will wait until the flood falls" in player.text
    player.right_click((13, 2))
    player.run_until(lambda view: view.party["catcher-1"].waiting)
    assert "Waits for the flood to fall" in player.seen["texts"]
    player.run_until(lambda view: view.party["catcher-1"].at == (13, 2))


@pytest.mark.parametrize("action", ["ambush", "hand"])
def test_a_new_orders_key_gives_way_to_one_that_the_player_has_bound(action):
    keymap = Keymap({"stop": DEFAULTS[action]})
    assert keymap.action_for(DEFAULTS[action], "island") == "stop"
    assert keymap.action_for(keymap.key_for(action), "island") == action
