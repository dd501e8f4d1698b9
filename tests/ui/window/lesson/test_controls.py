"""Giving Harry and Hermione their orders, with the mouse and the keys, alone or as two players."""

import pytest

from tests.ui.home import tune
from tests.ui.window.lesson.ways import orders

PEACE = "[lesson]\ncronies.attacks = false\nstudents.pace = 0\nsnape.pace = 0\n"


@pytest.fixture
def player(reopen):
    tune(PEACE)
    player = reopen()
    player.play("lesson", difficulty="easy")
    return player


def test_a_right_click_does_the_obvious_thing_and_only_a_walk_replaces_the_queue(player):
    player.right_click((7, 11))
    for target in ((7, 13), "snape", (13, 7)):
        player.right_click(target)
    assert orders(player) == [("move", (7, 11)), ("add", "3"), ("show", None), ("add", "2")]
    player.right_click((7, 11), shift=True)
    assert len(orders(player)) == 5
    player.right_click((13, 13))
    assert orders(player) == [("move", (13, 13))]


def test_orders_given_in_pause_are_carried_out(player):
    player.key("3")
    player.wait(1)
    assert player.view.tick == 0
    player.key("space")
    player.until_text("Harry adds Dragon blood")
    assert player.view.wizards["harry"].cauldron.formula == "3"


def test_a_refusal_in_pause_says_why_at_once_and_hides_nobody(player):
    player.key("s")
    assert "Harry: the cauldron is empty" in player.seen["texts"]
    assert player.app.ui.notes == []


def test_a_waiting_student_says_what_for(player):
    player.key("3", "shift+3", "space")
    player.until_text("Waits for the next turn to act")


def test_a_click_on_a_bystander_does_not_throw_a_good_brew_away(player):
    player.key("3")
    player.run_to(600)
    player.right_click("student-1")
    assert orders(player)[0][0] == "move"
    player.key("x", "p")
    player.click("student-1")
    assert orders(player) == [("pour", "student-1")]


def test_the_keyboard_alone_can_win(player):
    player.key("Tab", "Up", "Up", "Return")
    assert orders(player, "hermione") == [("move", (8, 3))]
    player.key("3", "shift+2", "shift+4", "shift+w", "shift+w", "shift+1", "shift+s", "space")
    player.until_text("Hermione showed Snape the right potion")


def test_the_keyboard_alone_gets_through_the_menus(player):
    player.key("Escape", *["Down"] * 8, "Return")
    assert player.seen["screen"] == "Title"
    player.key("Return")
    assert player.seen["screen"] == "PlayScreen"


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080), (1111, 1003)])
def test_a_click_lands_on_its_cell_at_any_size(player, size):
    player.resize(*size)
    board, ui = player.game.scene.board, player.app.ui
    assert ui.pixels == size
    assert board.box.kept_inside(ui.whole) == board.box
    for cell in [(1, 1), (13, 1), (1, 13), (13, 13)]:
        player.right_click(cell)
        assert orders(player) == [("move", cell)]


def test_a_click_lands_on_its_cell_on_a_high_density_display(player, monkeypatch):
    monkeypatch.setattr(player.window, "get_framebuffer_size", lambda: (2560, 1440))
    player.resize(1280, 720)
    left, top, side = player.seen["board"]
    assert player.app.ui.scale == 2
    x, y = (left + 12.5 * side) / 2, 720 - (top + 2.5 * side) / 2
    player.window.on_mouse_press(x, y, 4, 0)
    assert orders(player) == [("move", (12, 2))]


def test_frame_rate_and_speed_do_not_change_the_game(player):
    hashes = set()
    for speed_keys, frame_seconds in [(["minus"], 1 / 7), ([], 1 / 31), (["equal"] * 2, 1 / 144)]:
        player.play("lesson", seed=4)
        player.key("3", "shift+2", *speed_keys, "space")
        while player.view.tick < 150:
            player.frame(frame_seconds)
        player.key("space")
        player.run_to(200)
        hashes.add(player.hash)
    assert len(hashes) == 1


def test_a_cauldron_out_of_sight_shows_nothing(player):
    player.run_to(60 * 60)
    assert player.world.named["malfoy"].holds
    player.point("malfoy")
    assert "Cauldron: too far to see" in player.seen["texts"]


def test_with_both_in_hospital_the_window_offers_to_skip_to_the_end(player):
    player.click("unit:hermione")
    player.right_click((7, 2))
    player.key("Tab", "3", "shift+1")
    player.run_to(60 * 20)
    player.click("skip")
    player.until_text("Malfoy showed Snape")


def test_two_players_steer_at_once(player):
    player.press("menu", "title", "lesson", "tab:free_play", "players:two", "start")
    player.key("space")
    player.hold("a")
    player.hold("Down")
    player.wait(1)
    player.let_go("a")
    player.let_go("Down")
    harry, hermione = player.view.pair
    assert harry.at[0] < 7
    assert hermione.at[1] > 5
    player.key("q", "comma")
    player.until(lambda _: all(it.covered for it in player.view.pair))


def test_the_second_player_adds_from_the_jar_beside_her(player):
    player.press("menu", "title", "lesson", "tab:free_play", "players:two", "start")
    player.key("Return")
    assert "Hermione must stand beside a jar or Snape" in player.seen["texts"]
    player.click("unit:hermione")
    player.right_click((7, 2))
    player.run_to(600)
    player.key("Return", "space")
    player.until_text("Hermione adds Unicorn hair")


def test_the_cover_key_stops_a_player_who_is_walking_and_then_lifts_the_lid(player):
    player.press("menu", "title", "lesson", "tab:free_play", "players:two", "start")
    player.key("space")
    player.hold("s")
    player.wait(0.5)
    player.key("q")
    player.wait(2)
    at = player.view.wizards["harry"].at
    assert player.view.wizards["harry"].covered
    player.key("q")
    player.wait(0.3)
    assert (player.view.wizards["harry"].covered, player.view.wizards["harry"].at) == (False, at)


def test_malfoys_progress_shows_and_a_useless_brew_is_said_to_be_so(player):
    assert "Seems to be on step 1 of 6" in player.text
    player.key("2")
    player.run_to(60 * 55)
    assert "Seems to be on step 2 of 6" in player.text
    assert "Idle, and it is no use" in player.seen["texts"]


def test_the_lid_comes_off_at_once_in_the_middle_of_a_queue(player):
    player.key("shift+c", "shift+w", "shift+w", "space")
    player.until(lambda _: player.view.wizards["harry"].covered)
    player.key("u")
    player.wait(0.2)
    assert (player.view.wizards["harry"].covered, len(orders(player))) == (False, 2)


def test_a_whole_recipe_can_be_clicked_in_order(player):
    player.press(*(f"step:{step}" for step in range(6)))
    assert [do for do, _ in orders(player)] == ["add", "add", "add", "simmer", "add", "show"]
    player.run_to(60 * 60)
    assert player.world.winner == "harry"


def test_a_brew_that_spoils_stops_its_queue_but_can_still_be_shown_on_purpose(player):
    player.key("3", "shift+4", "shift+s", "shift+c", "space")
    player.until_text("the brew is spoiled, so the rest of the queue is dropped")
    assert orders(player) == []
    player.key("s")
    player.wait(0.2)
    assert orders(player) == [("show", None)]


def test_restart_begins_the_same_game_again(player):
    start = player.hash
    player.key("3")
    player.run_to(200)
    player.press("menu", "restart")
    assert (player.seen["screen"], player.seen["paused"]) == ("PlayScreen", True)
    assert player.hash == start


def test_a_missions_par_counts_down_and_a_game_without_one_shows_none(player):
    assert "par" not in player.seen["spots"]
    player.play("round-up")
    par = player.world.level.par_seconds
    player.run_to((par - 5) * 60)
    assert "0:05 to par" in player.seen["texts"]
    player.run_to(par * 60 + 1)
    assert "Past par" in player.seen["texts"]
