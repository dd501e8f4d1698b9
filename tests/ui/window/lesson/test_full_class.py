"""A full class in the window: its blackboard, hints, sink, news and hospital."""

import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.world.event_kinds import ONLY_IN_A_CLASS
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.lesson.potions import Potions
from jurassic_potions.ui.lesson.scenery.looks import LOOKS
from tests.ui.home import tune
from tests.ui.window.lesson.ways import SMALL_CLASS, orders, play_for_two

PEACE = """
[lesson]
cronies.attacks = false
cronies.pace = 0
students.pace = 0
snape.pace = 0
malfoy.pace = {malfoys_pace}
full_class.normal.goyle_brews = false
full_class.hard.goyle_brews = false
"""
SINK = (0, 3)


@pytest.fixture
def enter(reopen):
    """The small class has Tonic (1, 2, 3), Draught (1, 2, 3, 4) and Balm (1, 2, 4, wait) up."""

    def start(game=SMALL_CLASS, *, difficulty="normal", malfoys_pace=0, seed=0):
        tune(PEACE.format(malfoys_pace=malfoys_pace))
        player = reopen()
        player.play(game, difficulty=difficulty, seed=seed)
        player.heard = []
        player.app.speaker.play = player.heard.append
        return player

    return start


@pytest.fixture
def player(enter):
    return enter()


def texts_in(player, spot):
    assert spot in player.seen["spots"]
    ui = player.app.ui
    return [it.text for it in ui.written if ui.named(spot).box.contains(it.box.centre)]


def drawn(player, monkeypatch, method):
    """The arguments of each of a frame's calls of one of the page's methods."""
    calls, real = [], getattr(player.app.ui, method)
    player.game.scene.cache = ElementCache(player.app)  # or the panels would make no calls
    with monkeypatch.context() as patch:
        patch.setattr(
            player.app.ui, method, lambda *it, **more: (calls.append(it), real(*it, **more))
        )
        player.window.paint()
    return calls


def steps_of(player, monkeypatch, name):
    """The steps on the blackboard that have this face under them."""
    faces = [it[1] for it in drawn(player, monkeypatch, "picture") if it[0] == f"lesson/{name}"]
    steps = [it for it in player.app.ui.spots if ":step:" in it.name]
    return [
        it.name
        for it in steps
        if any(it.box._replace(y=it.box.bottom).contains(face) for face in faces)
    ]


def make_tonic(player):
    player.press(*(f"potion:0:step:{n}" for n in range(4)))


def test_the_blackboard_and_the_bar_show_points_and_time(player):
    player.run_for(10)
    assert texts_in(player, "potion:0") == ["Tonic", "50 s", "10"]
    assert texts_in(player, "potion:1") == ["Draught", "50 s", "20"]
    assert texts_in(player, "points") == ["Gryffindor", "0", "Slytherin", "0"]
    assert texts_in(player, "bell") == ["3:50"]
    assert "A poison looks just like it" in player.seen["texts"]


def test_choosing_a_potion_shows_its_steps_and_orders_nothing(player):
    player.click("potion:2")
    assert {"Making: Balm", "Wait 5 s"} <= {*player.seen["texts"]}
    player.key("Tab", "q", "q")
    assert texts_in(player, "unit:harry")[-1] == "Making: Balm"
    assert texts_in(player, "unit:hermione")[-1] == "Making: Draught"
    assert "Wait 5 s" not in player.seen["texts"]
    assert orders(player) == orders(player, "hermione") == []


def test_a_choice_lapses_when_its_potion_comes_down(player):
    player.click("potion:0")
    player.run_for(61)
    assert texts_in(player, "unit:harry")[-1] == "Choose a potion (Q)"
    assert {"Time is up for Tonic", "Elixir goes up"} <= {*player.seen["log"]}
    assert {"expired", "posted"} <= {*player.heard}


def test_only_a_brew_that_can_turn_to_no_other_potion_is_told_that_it_is_too_late(player):
    player.key("1", "shift+2", "shift+3", "shift+4")
    player.run_for(20)
    player.key("Tab", "1", "shift+2", "shift+3", "shift+4")
    player.run_for(20)
    assert not [it for it in player.seen["log"] if it.startswith("Too late")]
    player.key("s")
    player.run_for(8)
    late = [it for it in player.seen["log"] if it.startswith("Too late")]
    assert late == ["Too late! Harry's brew fits nothing that is up"]
    assert texts_in(player, "unit:harry")[-1] == "Fits nothing on the blackboard"


def test_a_step_that_follows_the_last_order_is_queued_and_any_other_replaces_it(player):
    player.press(*(f"potion:2:step:{n}" for n in range(5)))
    assert [do for do, _ in orders(player)] == ["add", "add", "add", "simmer", "show"]
    player.click("potion:0:step:1")
    assert orders(player) == [("add", "2")]


def test_points_fly_up_and_are_logged_heard_and_marked(player, monkeypatch):
    make_tonic(player)
    player.run_for(20)
    assert "+10" in [it[0] for it in drawn(player, monkeypatch, "tag")]
    assert texts_in(player, "points")[1] == "10"
    assert "Harry: Tonic, +10" in player.seen["log"]
    assert "scored" in player.heard
    marks = [it.hint for it in player.app.ui.spots if it.name.startswith("moment:")]
    assert [it.split("  ")[1] for it in marks] == ["Harry won points"]


def test_a_face_stands_under_the_next_step_of_all_that_a_brew_can_become(player, monkeypatch):
    player.key("1", "shift+2", "shift+3")
    player.run_for(12)
    assert steps_of(player, monkeypatch, "harry") == ["potion:0:step:3", "potion:1:step:3"]


def test_malfoys_jars_put_him_on_the_blackboard(enter, monkeypatch):
    player = enter(malfoys_pace=1)
    assert steps_of(player, monkeypatch, "malfoy") == []
    player.run_until(lambda view: view.malfoys_jars == ("1", "2", "3"))
    assert not player.view.awards
    assert steps_of(player, monkeypatch, "malfoy") == ["potion:0:step:3", "potion:1:step:3"]
    assert "Is after one of 2 potions" in player.seen["texts"]
    player.run_for(20)
    assert "rival_scored" in player.heard
    assert "scored" not in player.heard


def test_so_do_goyles_where_he_brews(reopen, monkeypatch):
    player = reopen()
    player.play(SMALL_CLASS)
    player.run_until(lambda view: view.goyles_jars == ("1",))
    assert player.view.tick < ticks(20)
    assert steps_of(player, monkeypatch, "goyle") == [f"potion:{n}:step:1" for n in range(3)]
    assert "Goyle is prowling" not in player.seen["texts"]


def test_a_potion_for_two_is_made_by_clicks_alone(player):
    player.run_for(61)
    [n] = [n for n, it in enumerate(player.view.blackboard) if it.name == "Elixir"]
    player.click(f"potion:{n}:step:4")
    assert "The other cauldron must hold that brew first" in player.seen["texts"]
    player.press(f"potion:{n}:step:0", f"potion:{n}:step:1")
    assert texts_in(player, "unit:hermione")[-1] == "Making: Elixir"
    player.press(f"potion:{n}:step:2", f"potion:{n}:step:3")
    assert orders(player) == [("add", "1"), ("add", "2")]
    assert orders(player, "hermione") == [("add", "3"), ("add", "4")]
    player.run_for(15)
    player.click(f"potion:{n}:step:4")
    player.run_for(10)
    player.click(f"potion:{n}:step:5")
    player.run_for(10)
    assert player.view.points["gryffindor"] == 30


@pytest.mark.parametrize(
    ("difficulty", "setting", "line"),
    [
        ("easy", False, "Next: add Morning dew"),
        ("normal", False, "Making: Tonic"),
        ("hard", True, "Next: add Morning dew"),
    ],
)
def test_the_hint_is_on_for_easy_and_otherwise_a_setting(enter, difficulty, setting, line):
    player = enter(difficulty=difficulty)
    if setting:
        player.press("menu", "settings", "class_hints:True", "back", "resume")
    player.key("q")
    assert texts_in(player, "unit:harry")[-1] == line


def test_the_hint_does_not_throw_away_a_brew_that_suits_another_potion(enter):
    player = enter(difficulty="easy")
    player.key("1", "shift+2", "shift+3")
    player.run_for(12)
    player.click("potion:2")
    assert texts_in(player, "unit:harry")[-1] == "This suits Tonic"


@pytest.mark.parametrize("way", ["button", "key", "right click"])
def test_the_hint_points_to_the_sink_which_empties_a_cauldron(enter, monkeypatch, way):
    player = enter(difficulty="easy")
    player.key("2", "shift+1")
    player.run_for(8)
    assert texts_in(player, "unit:harry")[-1] == "No use: empty it into a sink"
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


def test_two_at_one_keyboard_choose_potions_and_pour_into_the_sink(player):
    play_for_two(player, SMALL_CLASS)
    player.key("f", "slash", "slash")
    assert texts_in(player, "unit:harry")[-1] == "Making: Tonic"
    assert texts_in(player, "unit:hermione")[-1] == "Making: Draught"
    player.right_click((3, 0))
    player.right_click((1, 3), shift=True)
    player.run_for(8)
    player.key("r")
    player.run_for(3)
    assert "Harry empties a cauldron" in player.seen["log"]


def test_a_student_in_hospital_keeps_a_card_and_does_not_snatch_the_keys_back(player):
    player.key("2", "shift+3")
    player.run_for(8)
    player.game.give(Order("harry", "show"))  # the window itself would call a known mistake off
    player.run_until(lambda view: "harry" not in view.wizards)
    assert player.view.tick < ticks(30)
    assert texts_in(player, "unit:harry")[1:] == ["In the hospital wing", "Back in 20 s"]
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
    player.click("potion:0:step:0")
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
    assert "An accident for the book: Amber + Morning dew" in player.seen["texts"]
    assert known() == ["Splashes, 1 cell all round"]


def test_the_last_minute_and_the_bell_are_told(player):
    player.run_for(181)
    assert "Last minute: potions are worth 1.5×" in {*player.seen["texts"]} & {*player.seen["log"]}
    player.run_for(58)
    player.key("space")
    player.until_text("The bell rings")
    assert [it for it in player.heard if it in ("last_minute", "bell")] == ["last_minute", "bell"]


def test_each_event_of_a_class_has_a_sound(player):
    assert set(ONLY_IN_A_CLASS) < set(RULES.events)
    assert all(map(player.app.speaker.knows, [*ONLY_IN_A_CLASS, "emptied", "rival_scored", "bell"]))


def test_a_recording_shows_the_blackboard_of_its_moment(player):
    make_tonic(player)
    player.run_for(25)
    player.press("menu", "title", "recordings", "file:0", "pause")
    assert (texts_in(player, "potion:0")[0], texts_in(player, "points")[1]) == ("Tonic", "0")
    player.key("Right", "Right", "f")
    assert (texts_in(player, "potion:0")[0], texts_in(player, "points")[1]) == ("Elixir", "10")


def test_a_generated_room_is_drawn_as_its_family_and_its_potions_keep_their_shapes(enter):
    player = enter("class", seed=3)
    player.settle()
    ground, level = player.game.scene.ground, player.world.level
    [look] = [it for it in LOOKS.values() if it.family is level.look]
    pictures = {it.picture for pieces in ground._pieces.values() for it in pieces}
    assert f"decor/{look.centrepiece}" in pictures
    assert f"decor/{look.pillars}" in pictures
    shapes, first = Potions(player.view)._sigils, player.view.recipe
    player.run_for(70)
    assert player.view.recipe != first
    assert Potions(player.view)._sigils == shapes


def test_the_help_has_a_classs_own_rules_and_figures(player):
    player.key("F1")
    assert "at the bell" in player.text
    assert "before Malfoy does" not in player.text
    player.click("help:cast")
    told, seconds = player.text, player.view.tuning.full_class.normal
    assert f"reads for about {seconds.reading_seconds:g} s" in told
    assert f"rests for about {seconds.rest_seconds:g} s" in told
