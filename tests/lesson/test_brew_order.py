"""The order that sees a whole potion through (L38), and a pour that is queued ahead."""

import pytest

from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.rules import RULES
from jurassic_potions.lesson.world.state import Brew
from tests.lesson import scripted
from tests.lesson.classroom import PINNED, RECIPES, SILVERY, STILL, lesson, room, tuned
from tests.lesson.small_class import BALM, DRAUGHT, ELIXIR, TEA, TONIC, quiet_class

STUDY = ("#ABCDEF#", "#      #", "# @  @ #", "#      #", "#+ !  *#")
LAB = ("#1#2#3#4#", "#       #", "#  @ @  #", "#       #", "#* !  + #")
FOR_TWO = {name: recipe for name, recipe in RECIPES.items() if name != "three cauldrons"}
GRIT = "(3+4)"


def scores(room):
    return [(event.unit, event.details["formula"]) for event in room.happened("scored")]


def stops(room):
    return [
        (event.details["cause"], event.details["could_become"])
        for event in room.happened("brew_stopped")
    ]


@pytest.mark.parametrize("ordered", [["harry"], ["hermione", "harry"]])
@pytest.mark.parametrize("chemistry", FOR_TWO.values(), ids=FOR_TWO)
async def test_it_follows_any_recipe_that_two_can_make(chemistry, ordered):
    async with lesson(room(*STUDY, chemistry=chemistry)) as class_:
        for name in ordered:
            class_.order(name, "brew")
        await class_.run(60)
        assert (class_.outcome, class_.refusals()) == ("won", [])


async def test_it_is_refused_if_it_takes_three_or_is_not_wanted_or_not_up():
    async with lesson(room(*STUDY, chemistry=RECIPES["three cauldrons"])) as study:
        study.order("harry", "brew")
    async with quiet_class() as class_:
        for potion in (TEA, ELIXIR):
            class_.order("harry", "brew", potion)
        fault = fault_in(Order("harry", "brew", target="tea"), RULES, class_.world)
    assert [*study.refusals(), *class_.refusals(), fault.code] == [
        *("refused.too_few_hands", "refused.not_wanted", "refused.not_on_the_blackboard"),
        "lesson.unknown_potion",
    ]


@pytest.mark.parametrize("held", [SILVERY, "spoiled"])
async def test_with_no_sink_it_empties_into_a_bystander_where_snape_cannot_see(held):
    async with lesson(room(*LAB)) as lab:
        lab.fill(harry=held)
        lab.order("harry", "brew")
        await lab.run(60)
        (pour,) = lab.happened("poured")
        assert pour.details["target"].startswith("student")
        assert (lab.outcome, lab.happened("scolded")) == ("won", [])


async def test_it_does_not_empty_into_a_cauldron_that_would_explode():
    async with lesson(room("#1234#  #", "#+@    +#", "#@!######")) as lab:
        lab.fill(harry="1", student_1="3")
        lab.order("harry", "brew")
        await lab.run(10, until="poured")
        assert lab.happened("poured")[0].details["target"] == "student-2"


async def test_it_is_refused_when_there_is_nowhere_to_empty():
    async with lesson(room("#1234#", "#@@ !#")) as lab:
        lab.fill(harry="spoiled")
        lab.order("harry", "brew")
        await lab.run(1)
        assert lab.refusals() == ["refused.nowhere_to_empty"]


async def test_a_spoiled_brew_stops_it_and_the_next_order_goes_on():
    async with quiet_class() as class_:
        class_.order("harry", "brew", TONIC)
        class_.order("harry", "brew", BALM)
        await class_.run(10, until="added")
        class_.fill(harry="spoiled")
        await class_.run(40)
        assert (stops(class_), class_.refusals()) == ([("spoiled", ())], ["refused.brew_spoiled"])
        assert scores(class_) == [("harry", BALM)]


async def test_a_lost_race_stops_it_and_offers_what_the_brew_could_still_become():
    async with quiet_class() as class_:
        class_.fill(harry=TEA, hermione=TONIC)
        class_["hermione"].brew = Brew(TONIC, followed_by=("gryffindor",))
        for name in ("harry", "hermione"):
            class_.order(name, "brew", TONIC)
        await class_.run(5, until="brew_stopped")
        ((cause, offers),) = stops(class_)
        assert cause == "taken"
        assert {DRAUGHT, BALM} <= set(offers) == set(class_.view.could_become("harry"))
        assert class_.view.could_become("hermione") == ()


async def test_a_potion_whose_time_runs_out_stops_it():
    async with quiet_class(potions_up=1, potion_turns=2) as class_:
        class_.order("harry", "brew", TONIC)
        await class_.run(6)
        assert [cause for cause, _ in stops(class_)] == ["expired"]


async def test_a_potion_can_be_made_ahead_and_is_shown_when_it_goes_up():
    async with quiet_class(potions_up=1, potion_turns=8) as class_:
        class_.order("harry", "brew", DRAUGHT, careful=False)
        await class_.run(19.5)
        assert class_.view.wizards["harry"].waiting.code == "waits.to_go_up"
        await class_.run(3)
        assert scores(class_) == [("harry", DRAUGHT)]


async def test_it_calls_on_a_busy_partner_once_she_is_free_and_says_so():
    async with quiet_class(potions_up=4) as class_:
        class_.order("hermione", "wait", seconds=5)
        class_.order("hermione", "brew", TONIC)
        class_.order("harry", "brew", ELIXIR)
        await class_.run(9)
        assert class_.view.wizards["harry"].waiting.code == "waits.for_partner"
        await class_.run(20, until="called")
        hermione = class_.view.wizards["hermione"]
        assert (hermione.helping, hermione.potion, hermione.idle) == ("harry", ELIXIR, False)
        await class_.run(20)
        assert scores(class_) == [("hermione", TONIC), ("harry", ELIXIR)]
        assert (class_.who("called"), class_.view.idle) == (["hermione"], ("harry", "hermione"))


async def test_the_view_shows_the_helper_before_any_tick_has_run():
    async with quiet_class(potions_up=4) as class_:
        class_.order("harry", "brew", ELIXIR)
        assert [student.step.target for student in class_.view.pair] == ["1", "3"]
        assert class_.view.idle == ()


async def test_the_order_passes_to_a_partner_who_has_the_main_brew():
    async with quiet_class(potions_up=4) as class_:
        class_.fill(harry=GRIT, hermione=TEA)
        class_.order("harry", "brew", ELIXIR)
        await class_.run(10)
        assert (scores(class_), class_.who("done")) == ([("hermione", ELIXIR)], ["hermione"])


async def test_a_helpers_spoiled_brew_stops_the_order():
    async with quiet_class(potions_up=4) as class_:
        class_.order("harry", "brew", ELIXIR)
        await class_.run(4)
        assert class_["hermione"].holds == "3"
        class_.fill(hermione="spoiled")
        await class_.run(2)
        assert (class_.who("brew_stopped"), len(class_.view.idle)) == (["harry"], 2)


@pytest.mark.parametrize(("held", "shower"), [({}, "harry"), ({"hermione": TEA}, "hermione")])
async def test_two_orders_that_each_take_both_are_made_in_turn(held, shower):
    text = scripted.CLASS.replace('["tonic", "draught", "balm"]', '["elixir", "other"]')
    other = 'other = { recipe = "grit + tea", description = "Blue", name = "Other", points = 9 }\n'
    level = scripted.scripted(text.replace("sham =", f"{other}sham ="))
    async with lesson(level, tuned(PINNED, STILL)) as class_:
        class_.fill(**held)
        class_.order("harry", "brew", ELIXIR)
        class_.order("hermione", "brew", f"({GRIT}+{TEA})")
        await class_.run(50)
        first, second = scores(class_)
        assert (first, second[1], stops(class_)) == ((shower, ELIXIR), f"({GRIT}+{TEA})", [])


@pytest.mark.parametrize("slower", ["harry", "hermione"])
async def test_a_pour_and_the_steps_after_it_can_be_queued_ahead(slower):
    async with quiet_class(potions_up=4) as class_:
        class_.order(slower, "wait", seconds=8)
        class_.add("harry", "12")
        class_.order("harry", "cover")
        class_.add("hermione", "34")
        class_.order("hermione", "pour", "harry", careful=True)
        class_.order("harry", "receive", careful=True)
        assert [class_.view.will_hold(name) for name in ("harry", "hermione")] == [ELIXIR, None]
        class_.order("harry", "show", careful=True)
        await class_.run(30)
        assert (scores(class_), class_.refusals()) == ([("harry", ELIXIR)], [])


async def test_a_wait_for_a_pour_that_has_been_called_off_drops_the_steps_after_it():
    async with quiet_class() as class_:
        class_.fill(harry=TEA)
        class_.order("harry", "receive", careful=True)
        class_.order("harry", "show")
        await class_.run(5)
        assert (class_.refusals(), class_.who("shown")) == (["refused.no_pour_coming"], [])


@pytest.mark.parametrize(("replace", "first"), [(False, ELIXIR), (True, TONIC)])
async def test_a_potion_that_is_queued_for_a_helper_waits_until_she_has_helped(replace, first):
    async with quiet_class(potions_up=4) as class_:
        class_.order("harry", "brew", ELIXIR)
        await class_.run(1)
        class_.order("hermione", "brew", TONIC, replace=replace)
        await class_.run(60)
        assert scores(class_)[0][1] == first
        assert ("hermione", TONIC) in scores(class_)


@pytest.mark.parametrize(("do", "stays_on"), [("brew", True), ("add", False)])
async def test_it_does_not_swap_the_partner_out_from_under_a_guarded_lid(do, stays_on):
    passage = room("######", "3@@ !#", "## ###", "##%###")
    long_wind_up = {"cronies": {"attacks": True, "normal": {"wind_up_seconds": 10}}}
    async with lesson(passage, tuned(PINNED, STILL, long_wind_up)) as class_:
        class_.fill(harry="3", crabbe="spoiled")
        await class_.run(5, until="winding_up")
        class_.order("harry", "guard")
        class_.order("hermione", do, "3" if do == "add" else None)
        await class_.run(2)
        assert (class_["harry"].at == (1, 1)) == stays_on


async def test_a_guard_that_comes_just_after_the_showing_does_not_delay_the_next_potion():
    async with quiet_class() as class_:
        class_.order("harry", "brew", TONIC)
        class_.order("harry", "brew", DRAUGHT)
        await class_.run(30, until="scored")
        class_.order("harry", "guard")
        await class_.run(2)
        assert not class_.happened("covered")
        assert [order.do for order in class_.view.wizards["harry"].orders] == ["brew"]
