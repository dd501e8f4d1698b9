"""What calls for the player: attacks, idle students, the pauses for both, and a loss's causes."""

import pytest

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from tests.ui.home import tune
from tests.ui.window.lesson.ways import SMALL_CLASS, orders, play_for_two, texts_in
from tests.ui.window.voyage import ways as voyage


@pytest.fixture
def attacked(player):
    """The lesson's tutorial, with Harry under attack and Hermione selected."""
    player.press("lesson", "tutorial", "potion:0", "hermione")
    player.run_until(lambda view: view.threatened)
    assert player.view.threatened == ("harry",)
    return player


def test_the_cover_key_covers_the_victim_and_not_the_selected_student(attacked):
    attacked.key("c")
    assert [do for do, _ in orders(attacked)] == ["guard", "brew"]
    assert orders(attacked, "hermione") == []
    attacked.run_for(60)
    assert attacked.world.winner == "harry"


def test_the_alarm_shows_on_the_victim_the_card_and_the_bar_until_the_pour_lands(attacked):
    looks = 0
    while attacked.view.wizards["crabbe"].wind_up:
        assert ("harry", "alarm") in attacked.labels
        assert "Under attack!" in texts_in(attacked, "card:harry")
        assert "Crabbe is about to pour on Harry!" in texts_in(attacked, "alarm")
        attacked.run_for(0.4)
        looks += 1
    assert looks > 15
    assert ("harry", "alarm") not in attacked.labels
    assert {"alarm", "cover:harry"}.isdisjoint(attacked.seen["spots"])


@pytest.mark.parametrize("answer", ["cover:harry", "alarm"])
def test_a_new_order_leaves_the_lid_on(attacked, answer):
    attacked.press(answer, "potion:0:harry")
    assert [do for do, _ in orders(attacked)] == ["guard", "brew"]
    attacked.click("harry")
    attacked.key("2")
    assert [do for do, _ in orders(attacked)] == ["guard", "add"]
    assert ("harry", "guard") in attacked.labels


def test_with_no_attack_nothing_reads_as_an_alarm_and_the_key_freezes_nobody(enter):
    player = enter("lesson")
    assert "pour" not in player.text.replace("add, pour", "")
    player.key("f", "c")
    player.run_for(1)
    assert [do for do, _ in orders(player)] == ["brew"]


def test_with_two_players_a_cover_keeps_the_potion(player):
    play_for_two(player, SMALL_CLASS)
    player.key("1", "7")
    player.run_until(lambda view: view.threatened)
    [victim, *_] = player.view.threatened
    key = {"harry": "q", "hermione": "comma"}[victim]
    assert player.app.keymap.label(key) in texts_in(player, f"cover:{victim}")
    player.key(key)
    assert [do for do, _ in orders(player, victim)] == ["guard", "brew"]


def remark(player):
    details = {"at": player.view.wizards["snape"].at, "line": say("verbatim", text="Dismal.")}
    player.game.heard([Event(player.view.tick, "remarked", "snape", details)])


def test_a_remark_gives_way_to_an_alarm_and_then_goes(attacked):
    remark(attacked)
    assert "Dismal." not in attacked.seen["texts"]
    attacked.key("c")
    assert "Dismal." in attacked.seen["texts"]
    attacked.run_for(5)
    assert "Dismal." not in attacked.seen["texts"]


def test_an_idle_student_is_marked_in_the_room_and_on_the_card(enter):
    player = enter()
    player.click("potion:0")
    player.run_for(3.5)
    assert {key for key in player.labels if "idle" in key} == {("hermione", "idle")}
    assert "Idle for 3 s" in texts_in(player, "card:hermione")


def test_the_game_pauses_for_an_idle_student_and_goes_on_once_they_have_work(enter):
    player = enter()
    player.app.change_settings(pause_on_idle=True)
    player.key("f", "space")
    player.until(lambda seen: seen["paused"])
    assert len(player.view.awards) == 1, "Hermione, who was left idle on purpose, stopped nothing"
    player.click("potion:1:hermione")
    player.wait(0.3)
    assert "Give an order, or press Space" in player.seen["texts"]
    player.click("potion:2")
    player.wait(0.3)
    assert not player.seen["paused"]


def test_the_game_pauses_for_danger_and_goes_on_once_the_lid_is_ordered(player):
    player.app.change_settings(pause_on_danger=True)
    player.press("lesson", "tutorial", "potion:0", "pause")
    player.until(lambda seen: seen["paused"])
    player.wait(0.3)
    assert (player.seen["paused"], player.view.threatened) == (True, ("harry",))
    player.key("c")
    player.wait(0.3)
    assert not player.seen["paused"]


def test_the_players_own_pause_is_never_ended_for_them(enter):
    player = enter()
    player.app.change_settings(pause_on_idle=True, pause_on_danger=True)
    player.key("f", "g")
    player.wait(0.3)
    assert player.seen["paused"]


def test_both_pauses_are_offered_at_the_first_class_alone(reopen):
    player = reopen()
    player.play("lesson")
    assert "pause_on_idle:True" not in player.seen["spots"]
    player.play(SMALL_CLASS)
    player.press("pause_on_idle:True", "potion:0", "pause_on_danger:True", "pause")
    player.frame()
    player = reopen()
    player.play(SMALL_CLASS, seed=1)
    assert "pause_on_idle:True" not in player.seen["spots"]
    assert (player.app.settings.pause_on_idle, player.app.settings.pause_on_danger) == (True, True)


@pytest.mark.parametrize("mode", ["classic", "class", "hold"])
def test_a_loss_names_what_cost_most_and_a_click_goes_there(reopen, mode):
    tune("lesson.full_class.minutes = 1")
    player = reopen()
    if mode == "hold":
        voyage.go(player, voyage.to_chart, voyage.to_class)
    else:
        player.play("lesson" if mode == "classic" else SMALL_CLASS, difficulty="hard")
    player.click("potion:0")
    player.run_for(600)
    player.until(lambda seen: "setback:1" in seen["spots"])
    setback = player.game.look().setbacks[1]
    assert player.app.words.message(setback.what) in " ".join(texts_in(player, "setback:1"))
    player.click("setback:1")
    assert (player.seen["screen"], player.seen["tick"]) == ("PlayScreen", setback.tick)
