"""Whatever would forfeit a best or a star says so first, and once."""

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.storage.saves import write_save
from tests.play.sittings import save_of
from tests.ui.home import tune, write_at_home
from tests.ui.window.lesson.ways import orders, ring_the_bell
from tests.ui.window.voyage import ways


@pytest.fixture
def in_a_class(player):
    player.play("class", seed=5)
    player.run_for(15)
    return player


def meta(player):
    return player.game.playthrough.meta


@pytest.mark.parametrize("going_on", ["space", "1", "F5"])
def test_looking_back_is_free_and_going_on_from_there_asks(in_a_class, going_on):
    player, present = in_a_class, in_a_class.hash
    player.key("BackSpace")
    assert player.seen["screen"] == "PlayScreen"
    player.key(going_on)
    assert "this game cannot set a best" in player.text
    player.key("Return")
    assert (player.hash, player.seen["paused"]) == (present, True)
    assert "New best!" in ring_the_bell(player, (0.5, "harry", 999))["texts"]


def test_once_it_is_agreed_the_order_is_given_and_nothing_is_asked_again(reopen):
    player = reopen()
    player.play("class", seed=5)
    player.run_for(25)
    player.key("BackSpace", "1")
    player.click("forfeit.play_on")
    assert (orders(player), meta(player).rewound) == ([("add", "1")], True)
    player = reopen()
    player.click("continue")
    assert "best" not in player.text
    player.key("BackSpace", "space")
    assert player.seen["paused"] is False


def test_one_click_for_several_units_asks_once_and_orders_them_all(player):
    player.press("island", "mission:round-up", "start")
    player.run_for(15)
    player.key("BackSpace", "a")
    player.right_click(player.view.party["leader"].at)
    assert "cannot earn the last star" in player.text
    assert "best" not in player.text
    player.click("forfeit.play_on")
    assert len(player.game.playthrough.history.changes) == len(player.seen["selected"]) == 2


def test_a_rewind_in_a_voyages_class_warns_of_the_voyages_best(player):
    player.press("voyage", "start")
    ways.to_class(player)
    player.run_for(3)
    player.key("BackSpace", "space")
    assert "this game cannot set a best" in player.text


def test_with_nothing_at_stake_a_rewind_asks_nothing(player):
    player.play("lesson")
    player.run_for(15)
    player.key("BackSpace", "space")
    assert player.seen["paused"] is False


def test_a_game_may_keep_its_numbers_and_its_best_when_the_tuning_changes(in_a_class):
    player = in_a_class
    player.press("menu", "speeds", "rivals:less", "back", "resume")
    player.until_text("this game cannot set a best")
    player.key("Return")
    player.wait(2)
    assert (player.seen["screen"], player.view.tuning.speed.rivals) == ("PlayScreen", 1)
    assert "New best!" in ring_the_bell(player, (0.5, "harry", 999))["texts"]


def test_the_whole_games_speed_costs_nothing_and_asks_nothing(in_a_class, tmp_path):
    tune("speed.game = 0.5")
    in_a_class.wait(2)
    assert (in_a_class.seen["screen"], meta(in_a_class).retuned) == ("PlayScreen", False)
    write_save(path := tmp_path / "save.toml", save_of(in_a_class.game.playthrough))
    slow = write_at_home("slow.toml", "speed.game = 0.5")
    assert not NamedGame(path, tunings=[slow]).open().save.meta.retuned


def test_a_load_with_other_tuning_says_what_using_it_costs_and_asks_only_that(reopen):
    reopen().play("class", seed=5)
    player = reopen()
    tune("speed.rivals = 0.5")
    player.wait(1)
    player.click("continue")
    assert "this game cannot set a best" in player.text
    player.click("tuning.use_mine")
    player.wait(1)
    assert (player.seen["screen"], player.view.tuning.speed.rivals) == ("PlayScreen", 0.5)


def test_a_game_that_can_set_no_best_says_so_before_it_begins(player):
    player.play("class", bot=built_in_bot("lesson"))
    assert "A game that a bot has played sets no best." in player.text
    tune("speed.rivals = 0.5")
    player.wait(1)
    player.play("class")
    assert "Only this release's own presets, unchanged, set a best." in player.text


def test_taking_over_a_missions_recording_says_that_it_costs_the_third_star(player):
    player.press("lesson", "mission:eclipse", "start")
    player.run_for(5)
    player.press("menu", "title", "recordings", "file:0", "take_over")
    assert "cannot earn the last star" in player.text
