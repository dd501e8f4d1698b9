"""A full class in the window: its blackboard, hints, sink, news and hospital."""

import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.world.event_kinds import ONLY_IN_A_CLASS
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.lesson.scenery.looks import LOOKS
from jurassic_potions.ui.sound.recipes import read_sounds
from tests.ui.window.lesson.ways import SMALL_CLASS, drawn, play_for_two, texts_in

SINK = (0, 3)


@pytest.fixture
def player(enter):
    return enter()


def test_the_blackboard_and_the_bar_show_points_and_time(player):
    player.run_for(10)
    assert texts_in(player, "potion:0") == ["Tonic", "10", "50 s left"]
    assert texts_in(player, "potion:1") == ["Draught", "20", "50 s left"]
    assert texts_in(player, "points") == ["0", "0"]
    assert texts_in(player, "bell") == ["3:50"]
    player.point("potion:0")
    assert "! A poison looks just like it" in player.seen["texts"]


def test_points_fly_up_and_are_logged_heard_and_marked(player, monkeypatch):
    player.click("potion:0")
    player.run_for(20)
    assert "+10" in [it[0] for it in drawn(player, monkeypatch, "tag")]
    assert texts_in(player, "points")[0] == "10"
    assert "Harry: Tonic, +10" in player.seen["log"]
    assert "scored" in player.heard
    marks = [it.hint for it in player.app.ui.spots if it.name.startswith("moment:")]
    assert [it.split("  ")[1] for it in marks] == ["Harry won points"]


@pytest.mark.parametrize("way", ["button", "key", "right click"])
def test_the_hint_points_to_the_sink_which_empties_a_cauldron(enter, monkeypatch, way):
    player = enter(difficulty="easy")
    player.key("2", "shift+1")
    player.run_for(8)
    assert "Idle, and it is spoiled" in texts_in(player, "card:harry")
    rings = [it[1] for it in drawn(player, monkeypatch, "picture") if it[0] == "effects/ring"]
    assert SINK in map(player.game.scene.board.cell_at, rings)
    if way == "key":
        player.key("e")
    else:
        player.click("order:empty") if way == "button" else player.right_click(SINK)
    player.run_for(8)
    assert player.view.wizards["harry"].cauldron.empty
    assert "emptied" in player.heard


def test_a_room_with_no_sink_offers_no_emptying(enter):
    player = enter("lesson")
    player.click("more_orders")
    assert "order:empty" not in player.seen["spots"]


def test_a_student_in_hospital_keeps_a_card_and_does_not_snatch_the_keys_back(player):
    player.key("2", "shift+3")
    player.run_for(8)
    player.game.give(Order("harry", "show"))  # the window itself would call a known mistake off
    player.run_until(lambda view: "harry" not in view.wizards)
    assert player.view.tick < ticks(30)
    assert texts_in(player, "card:harry")[1:] == ["In the hospital wing", "Back in 20 s"]
    assert "Harry loses 5 points" in player.seen["log"]
    assert player.seen["selected"] == ["hermione"]
    player.run_for(21)
    assert "Harry is back from the hospital wing" in player.seen["log"]
    assert player.seen["selected"] == ["hermione"]


def test_with_both_in_hospital_the_class_goes_on_and_keys_say_why_they_do_nothing(player):
    player.key("1", "shift+3", "Tab", "1", "shift+3")
    player.run_until(lambda view: not view.pair)
    assert player.view.tick < ticks(20)
    player.key("1", "q", "e", "Tab", "Return", "c")
    player.press("step:1", "potion:0")
    assert "skip" not in player.seen["spots"]
    assert "Harry and Hermione are both in the hospital wing." in player.seen["texts"]
    player.run_for(21)
    assert len(player.seen["selected"]) == 1


def test_the_book_has_every_prize_and_an_accident_once_it_is_seen(player):
    def known():
        player.key("b")
        assert {"Tonic", "Draught", "Balm", "Elixir"} <= {*player.seen["texts"]}
        assert player.seen["texts"].count("Nettles") == 1, "a shared step is drawn once"
        player.click("book:known")
        texts = player.seen["texts"]
        player.key("b")
        return [it for it in texts if it.startswith(("Splashes", "Explodes"))]

    assert known() == []
    player.key("4", "shift+1")
    player.run_for(10)
    assert "An accident for the book: Amber + Morning dew" in player.seen["log"]
    assert known() == ["Splashes, 1 cell all round"]


def test_the_last_minute_and_the_bell_are_told(player):
    player.run_for(181)
    assert "Last minute: potions are worth 1.5×" in {*player.seen["texts"]} & {*player.seen["log"]}
    player.run_for(58)
    player.key("space")
    player.until_text("The bell rings")
    assert [it for it in player.heard if it in ("last_minute", "bell")] == ["last_minute", "bell"]


def test_each_event_of_a_class_has_a_sound():
    assert set(ONLY_IN_A_CLASS) < set(RULES.events)
    assert {*ONLY_IN_A_CLASS, "emptied", "rival_scored", "bell"} <= read_sounds().sounds.keys()


def test_a_recording_shows_the_blackboard_of_its_moment(player):
    player.click("potion:0")
    player.run_for(25)
    player.press("menu", "title", "recordings", "file:0", "pause")
    assert (texts_in(player, "potion:0")[0], texts_in(player, "points")[0]) == ("Tonic", "0")
    player.key("Right", "Right", "f")
    assert (texts_in(player, "potion:0")[0], texts_in(player, "points")[0]) == ("Elixir", "10")


def test_a_generated_room_is_drawn_as_its_family_and_its_potions_keep_their_shapes(enter):
    player = enter("class", seed=3)
    player.settle()
    ground, level = player.game.scene.ground, player.world.level
    [look] = [it for it in LOOKS.values() if it.family is level.look]
    pictures = {it.picture for pieces in ground._pieces.values() for it in pieces}
    assert f"decor/{look.centrepiece}" in pictures
    assert f"decor/{look.pillars}" in pictures
    shapes, first = PotionLooks(player.view)._sigils, player.view.recipe
    player.run_for(70)
    assert player.view.recipe != first
    assert PotionLooks(player.view)._sigils == shapes


def test_the_help_has_a_classs_own_rules_and_figures(player):
    player.key("F1")
    assert "at the bell" in player.text
    assert "before Malfoy does" not in player.text
    player.click("help:cast")
    told, seconds = player.text, player.view.tuning.full_class.normal
    assert f"reads for about {seconds.reading_seconds:g} s" in told
    assert f"rests for about {seconds.rest_seconds:g} s" in told


@pytest.mark.parametrize(
    ("difficulty", "setting", "has_hint"),
    [("easy", False, True), ("normal", False, False), ("hard", True, True)],
)
def test_the_hint_is_on_for_easy_and_otherwise_a_setting(enter, difficulty, setting, has_hint):
    player = enter(difficulty=difficulty)
    if setting:
        player.press("menu", "settings", "class_hints:True", "back", "resume")
    player.key("1")
    player.run_for(4)
    assert ("Next: add Nettles" in texts_in(player, "card:harry")) == has_hint


def test_two_at_one_keyboard_pour_into_the_sink(player):
    play_for_two(player, SMALL_CLASS)
    player.right_click((3, 0))
    player.right_click((1, 3), shift=True)
    player.run_for(8)
    player.key("r")
    player.run_for(3)
    assert "Harry empties a cauldron" in player.seen["log"]


def test_the_log_the_timeline_and_the_clock_all_count_down(player):
    player.run_for(61)
    player.click("tab:log")
    texts = player.seen["texts"]
    assert texts[texts.index("Time is up for Tonic") - 1] == "3:00"
    assert {"2:59", "2:59 left"} <= {*texts}
