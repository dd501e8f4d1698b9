"""Whole potions and single steps, and the races that the blackboard shows."""

import pytest

from jurassic_potions.engine.orders import Order
from tests.ui.window.lesson.ways import SMALL_CLASS, drawn, orders, play_for_two, texts_in
from tests.ui.window.voyage import ways as voyage

TONIC, DRAUGHT, BALM, ELIXIR = "((1+2)+3)", "(((1+2)+3)+4)", "((1+2)+4)@2", "((1+2)+(3+4))"


@pytest.fixture
def player(enter):
    return enter()


def making(player):
    return [student.potion for student in player.view.pair]


def place_of(player, formula):
    return f"potion:{[potion.formula for potion in player.view.blackboard].index(formula)}"


@pytest.mark.parametrize("way", ["click", "key"])
@pytest.mark.parametrize("mode", ["classic", "class", "hold"])
def test_one_click_or_one_key_makes_a_whole_potion_in_every_mode(enter, mode, way):
    player = enter("lesson" if mode == "classic" else SMALL_CLASS)
    if mode == "hold":
        player.press("menu", "title")
        voyage.go(player, voyage.to_chart, voyage.to_class)
    player.click("potion:0") if way == "click" else player.key("f")
    player.run_for(45)
    view = player.game.look()
    assert view.ending.outcome == "won" if mode == "classic" else view.awards[0].who == "harry"


def test_a_potion_goes_to_the_student_whose_bar_has_its_key(player):
    assert "G" in texts_in(player, "potion:1:harry")
    player.click("potion:1")
    assert "Making Draught" in texts_in(player, "card:harry")
    assert "H" in texts_in(player, "potion:2:hermione")
    assert "H" not in texts_in(player, "potion:2:harry")
    player.key("h")
    assert making(player) == [DRAUGHT, BALM]


def test_a_second_click_on_a_prize_sets_up_no_race_between_the_pair(player):
    player.press("potion:0", "potion:0")
    assert making(player) == [TONIC, None]
    assert "partner's" in texts_in(player, "potion:0:hermione")


def test_a_bar_gives_its_own_student_the_potion_and_the_switch_is_told(player):
    player.press("potion:0:hermione", "potion:1:hermione")
    assert making(player) == [None, DRAUGHT]
    assert "Hermione leaves off making Tonic" in player.seen["texts"]
    player.click("potion:2:hermione", shift=True)
    assert orders(player, "hermione") == [("brew", DRAUGHT), ("brew", BALM)]


def test_the_key_for_the_next_potion_goes_round_the_blackboard_as_it_is_bound(player):
    player.app.change_settings(keys={"next_potion": "f"})
    player.key("f", "f")
    assert making(player) == [TONIC, DRAUGHT]
    player.key("f", "f")
    assert making(player) == [BALM, DRAUGHT]
    assert player.app.keymap.key_for("potion_1") != "f"


def test_two_players_each_have_keys_and_marks_of_their_own(player, monkeypatch):
    play_for_two(player, SMALL_CLASS)
    assert "2" in texts_in(player, "potion:1:harry")
    assert "8" in texts_in(player, "potion:2:hermione")
    player.key("2")
    player.run_until(lambda view: view.wizards["harry"].cauldron.formula == "1")
    player.key("8")
    assert making(player) == [DRAUGHT, BALM]
    pictures = drawn(player, monkeypatch, "picture")
    rings = {
        player.game.scene.board.cell_at(at) for name, at, *_ in pictures if name == "effects/ring"
    }
    assert rings == {(3, 0), (7, 0)}
    assert [name for name, *_ in pictures].count("icons/simmer") == 2
    player.key("slash")
    assert making(player) == [DRAUGHT, TONIC]


def test_a_stopped_brew_alerts_and_offers_what_it_can_still_become(player):
    player.click("potion:0")
    player.run_for(2.5)
    player.click("potion:0:hermione")
    player.run_until(lambda view: view.awards)
    assert "Hermione stops: Tonic has been taken" in player.seen["texts"]
    assert sum("Hermione" in line for line in player.seen["log"][-3:] if "adds" not in line) == 1
    assert texts_in(player, "offer:hermione:0") == ["Draught"]
    player.click("offer:hermione:0")
    assert "Hermione stops: Tonic has been taken" not in player.seen["texts"]
    player.run_for(15)
    assert [(award.who, award.formula) for award in player.view.awards[1:]] == [
        ("hermione", DRAUGHT)
    ]


def test_a_partner_who_is_called_says_so(player):
    player.run_for(61)
    player.click(place_of(player, ELIXIR))
    player.run_for(1)
    assert "Hermione helps Harry with Elixir" in player.seen["texts"]
    assert "Helping with Elixir" in texts_in(player, "card:hermione")


def test_a_clicked_step_waits_behind_the_emptying(player):
    player.key("4")
    player.run_for(5)
    player.key("e")
    player.click("step:1")
    assert orders(player) == [("empty", None), ("add", "1")]
    player.run_for(12)
    assert player.view.wizards["harry"].cauldron.formula == "1"


def test_a_step_that_would_spoil_both_brews_is_refused(player):
    player.click(f"step:{TONIC}")
    assert "No free cauldron is ready for that step" in player.seen["texts"]
    assert orders(player) == orders(player, "hermione") == []


def test_a_potion_for_two_can_be_clicked_in_order_at_one_go(player):
    player.run_for(61)
    player.press(*(f"step:{made}" for made in ("1", "(1+2)", "3", "(3+4)", ELIXIR)))
    player.key("s")
    player.run_for(30)
    assert player.view.points["gryffindor"] == 30


@pytest.mark.parametrize("text_size", [100, 150])
def test_so_can_a_classic_lessons_even_if_its_steps_do_not_all_fit(enter, text_size):
    player = enter("eclipse")
    player.app.change_settings(text_size=text_size)
    player.press(*(f"step:{number}" for number in range(8)))
    player.run_for(60)
    assert player.world.winner == "harry"


def test_a_step_by_hand_takes_over_from_a_brew_and_a_walk_from_steps_and_both_say_so(player):
    player.key("f", "4")
    assert orders(player) == [("add", "4")]
    assert "Harry leaves off making Tonic" in player.seen["texts"]
    player.key("3")
    player.right_click((5, 5))
    assert "Harry drops 2 steps from the queue" in player.seen["texts"]


def test_each_student_has_a_time_and_a_verdict_for_each_potion(player):
    player.click("potion:0")
    seconds, verdict = texts_in(player, "potion:0:harry")
    player.run_until(lambda view: view.awards)
    assert verdict == "in time"
    assert player.view.seconds == pytest.approx(int(seconds.split()[0]), abs=2)
    player.run_to(55 * 60)
    assert "too late" in texts_in(player, "potion:1:hermione")


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_rival_is_named_under_the_potion_that_he_is_after(enter, text_size):
    player = enter(malfoys_pace=1)
    player.app.change_settings(text_size=text_size)
    player.run_until(lambda view: len(view.malfoys_jars) == 3)
    place = place_of(player, player.world.contest.aims["malfoy"])
    assert texts_in(player, f"{place}:malfoy")[0].endswith(" s")
    if text_size == 100:  # in larger text the tree needs the room, and his face stands for his name
        assert texts_in(player, f"{place}:malfoy")[1].startswith("Malfoy")
        assert "beaten" in texts_in(player, f"{place}:harry")
    assert {"potion:0:malfoy", "potion:1:malfoy"} <= {*player.seen["spots"]}, "his jars fit both"


@pytest.mark.parametrize("way", ["bar", "right click", "key"])
def test_one_order_sends_a_student_to_spoil_a_rivals_brew(enter, way):
    player = enter("lesson", malfoys_pace=1)
    player.key("f")
    if way == "bar":
        player.click("potion:0:malfoy")
    else:
        player.key("Tab", *["d"] * (way == "key"))
        player.click("malfoy", right=way != "key")
    assert (making(player)[0], orders(player, "hermione")) == (
        player.view.chemistry.target,
        [("spoil", "malfoy")],
    )
    assert "Sabotage" in texts_in(player, "card:hermione")


def test_a_load_that_was_mixed_by_hand_is_poured_on_a_rival_as_it_is(enter):
    player = enter("lesson")
    player.key("3")
    player.right_click("malfoy")
    assert orders(player) == [("add", "3"), ("pour", "malfoy")]


def test_malfoys_time_shows_in_a_classic_lesson_at_any_text_size(enter):
    player = enter("lesson", malfoys_pace=1)
    player.app.change_settings(text_size=150)
    assert texts_in(player, "potion:0:malfoy")[1] == "Malfoy"


def test_a_face_stands_on_the_tree_by_what_its_owner_holds(player, monkeypatch):
    player.game.give(Order("harry", "add", target="1"))
    player.run_for(4)
    faces = [at for name, at, *_ in drawn(player, monkeypatch, "picture") if name == "lesson/harry"]
    ui = player.app.ui
    step = ui.named("step:1").box
    [face] = [at for at in faces if ui.named("recipes").box.contains(at)]
    assert step._replace(x=step.right).contains(face)


@pytest.mark.parametrize("seed", [1, 3])
def test_the_room_has_most_of_the_screen(enter, seed):
    player = enter("class", seed=seed)
    board, whole = player.game.scene.board.box, player.app.ui.whole
    assert board.w * board.h > whole.w * whole.h / 2
