"""The rules of a full class (L29 to L34)."""

import pytest
from attrs import evolve

from jurassic_potions.engine.clock import ticks
from tests.lesson.classroom import PINNED, STILL, TURN, built_in, lesson, tuned
from tests.lesson.small_class import (
    BALM,
    DRAUGHT,
    ELIXIR,
    READS_FOR_EVER,
    RULES,
    SHAM,
    TEA,
    TONIC,
    against_malfoy,
    quiet_class,
    small_class,
)


def board(room):
    return [it.formula for it in room.view.blackboard]


async def test_the_first_to_show_a_potion_gets_its_points_and_another_goes_up():
    async with quiet_class() as room:
        assert board(room) == [TONIC, DRAUGHT, BALM]
        room.fill(harry=DRAUGHT, hermione=DRAUGHT)
        room.order("hermione", "show")
        await room.run(5)
        assert (room.view.points, room["hermione"].brew) == (
            {"gryffindor": 20, "slytherin": 0},
            None,
        )
        assert (board(room), room.outcome) == ([TONIC, ELIXIR, BALM], "running")
        room.order("harry", "show", careful=True)
        await room.run(5)
        assert room.refusals() == ["refused.not_on_the_blackboard"]
        room.order("harry", "show")
        await room.run(5)
        assert (room.view.points["gryffindor"], room["harry"].holds) == (15, DRAUGHT)


async def test_a_potion_comes_down_when_its_time_is_up_and_all_get_their_turn():
    async with quiet_class() as room:
        await room.run(200)
        assert room.ticks("expired")[0] == 24 * TURN
        spans = {
            it.details["formula"]: it.details["until"] - it.tick for it in room.happened("posted")
        }
        assert spans == {ELIXIR: 30 * TURN} | dict.fromkeys([TONIC, DRAUGHT, BALM], 24 * TURN)
        assert len(set(board(room))) == 3


@pytest.mark.parametrize("potion", [TONIC, BALM, ELIXIR])
async def test_malfoy_makes_each_sort_of_potion_and_a_lone_one_goes_straight_up_again(potion):
    level = evolve(small_class(), prizes={potion: small_class().prizes[potion]}, blackboard=())
    async with against_malfoy(level) as room:
        await room.run(70)
        assert (board(room), room.who("scored")[:2]) == ([potion], ["malfoy"] * 2)


@pytest.mark.parametrize(
    ("holder", "formula", "outcome"),
    [("harry", TONIC, "won"), ("harry", TEA, "lost"), ("student_1", TONIC, "draw")],
)
async def test_the_house_with_more_points_at_the_bell_wins(holder, formula, outcome):
    async with quiet_class(minutes=0.25) as room:
        room.fill(**{holder: formula})
        room.order("harry", "show")
        await room.run(60)
        assert (room.tick, room.outcome) == (ticks(15), outcome)


async def test_the_last_minute_is_worth_more():
    async with quiet_class(minutes=1.1) as room:
        assert room.view.blackboard[0].points == 10
        await room.run(10, until="last_minute")
        assert (room.ticks("last_minute"), room.view.blackboard[0].points) == ([ticks(6)], 15)
        room.fill(harry=TONIC)
        room.order("harry", "show")
        await room.run(5)
        assert room.view.points["gryffindor"] == 15


async def test_a_scolding_costs_points():
    async with quiet_class() as room:
        room["snape"].facing = (-1, 0)
        room.fill(harry=TEA)
        room.order("harry", "pour", "student-1")
        await room.run(5)
        assert [(it.deed, it.points) for it in room.view.awards] == [("scolding", -7)]


async def test_a_sink_empties_a_cauldron_and_a_classic_room_has_none():
    async with quiet_class() as room:
        room.fill(harry="spoiled")
        room.order("harry", "empty")
        await room.run(5)
        assert (room["harry"].brew, room.happened("emptied")[0].details["to"]) == (None, (0, 3))
    async with lesson(built_in("lesson")) as room:
        room.order("harry", "empty")
        assert room.refusals() == ["refused.no_sink"]


async def test_the_hospital_sends_a_student_back_to_take_orders_again():
    async with quiet_class() as room:
        room.fill(harry=SHAM)
        room.order("harry", "show")
        room.order("hermione", "move", to=(3, 2))
        await room.run(5)
        back = room.ticks("hospitalised")[0] + ticks(20)
        assert (room.view.hospital, room.view.back_at) == (("harry",), {"harry": back})
        await room.run(20)
        assert (room.ticks("returned"), room["harry"].at) == ([back], (2, 1))
        room.add("harry", "1")
        await room.run(3)
        assert room["harry"].holds == "1"


async def test_an_accident_goes_into_the_book_once_the_pair_have_seen_it():
    async with quiet_class() as room:
        assert room.view.chemistry.mix("4", "1") == room.view.chemistry.mix("1", "3") == "spoiled"
        room.add("harry", "41")
        await room.run(10)
        assert room.view.chemistry["(4+1)"].splash == 1
        assert "(1+3)" not in room.view.chemistry
        assert room.who("discovered") == ["harry"]


async def test_malfoy_beats_an_idle_pair():
    async with against_malfoy() as room:
        await room.run(300)
        assert (room.outcome, room.happened("penalised")) == ("lost", [])


async def test_his_jars_tell_what_he_may_be_after():
    async with against_malfoy() as room:
        while len(room.view.malfoys_jars) < 3:
            await room.run(30, until="added")
        assert room.view.malfoys_jars == ("1", "2", "3")
        assert [it.malfoys_steps for it in room.view.blackboard] == [3, 3, None]
        assert room.view.wizards["malfoy"].cauldron is None


async def test_beaten_to_his_potion_he_turns_to_another_that_his_brew_can_become():
    async with against_malfoy() as room:
        room.fill(malfoy=TEA, harry=DRAUGHT)
        room.order("harry", "show")
        await room.run(40)
        assert room.who("scored")[:2] == ["harry", "malfoy"]
        assert not room.happened("emptied", "malfoy")


async def test_spoiled_he_goes_to_the_sink():
    async with against_malfoy() as room:
        room.fill(malfoy="spoiled")
        await room.run(20)
        assert (room.who("emptied"), room.happened("poured")) == (["malfoy"], [])


async def test_once_he_is_seen_spoiled_his_jars_tell_nothing():
    async with against_malfoy() as room:
        await room.run(30, until="added")
        room.fill(harry="spoiled")
        room.order("harry", "pour", "malfoy")
        await room.run(30, until="poured")
        assert (room["malfoy"].holds, room.view.malfoys_jars) == ("spoiled", ())


async def test_goyle_brews_another_potion_than_malfoy_and_is_seen_to():
    async with against_malfoy(goyle_brews=True) as room:
        await room.run(9)
        assert room.view.contenders == ("malfoy", "goyle")
        assert room.view.goyles_jars[0] == "1"
        assert all(it.goyles_steps for it in room.view.blackboard[:2])
        assert len(set(room.world.contest.aims.values())) == 2
        await room.run(100)
        assert set(room.who("scored")) == {"malfoy", "goyle"}
        assert set(room.who("poured")) <= {"malfoy", "crabbe"}
        assert ELIXIR in [it.formula for it in room.view.awards if it.who == "malfoy"]


async def test_the_rivals_are_keen_until_they_score_and_when_they_are_well_behind():
    keen = {"alarm_points": 15, "normal": {"reading_seconds": 36_000, "keen_reading": 0}}
    peace = {"cronies": {"attacks": False}, "snape": {"pace": 0}}
    rules = {"full_class": RULES | keen}, {"full_class": {"normal": {"goyle_brews": False}}}
    async with lesson(small_class(), tuned(PINNED, peace, *rules)) as room:
        await room.run(45)
        assert (room.who("scored"), room.view.rivals_are_keen) == (["malfoy"], False)
        while not room.view.rivals_are_keen:
            room.fill(harry=board(room)[1])
            room.order("harry", "show")
            await room.run(10, until="scored")
        assert 15 < room.view.points["gryffindor"] - room.view.points["slytherin"] <= 45


def against_crabbe():
    crabbe = {"head_start_seconds": 0, "wind_up_seconds": 2.3}
    rules = {"tempting_jars": 2, "chase_seconds": 5, "normal": {"patience_seconds": 1}}
    tuning = tuned(
        PINNED, STILL, READS_FOR_EVER, {"full_class": RULES | rules},
        {"cronies": {"pace": 0.5, "attacks": True, "normal": crabbe}},
    )  # fmt: skip
    return lesson(small_class(), tuning)


async def test_a_brew_of_one_ingredient_is_left_in_peace_and_a_lid_is_soon_given_up_at():
    async with against_crabbe() as room:
        room.add("harry", "1")
        await room.run(30)
        assert not room.happened("winding_up")
        room.add("harry", "2")
        room.order("harry", "cover")
        await room.run(30, until="gave_up")
        waited = room.ticks("gave_up")[0] - room.ticks("covered")[0]
        assert ticks(1) < waited < ticks(2)


async def test_an_open_cauldron_is_followed_for_longer():
    async with against_crabbe() as room:
        room.add("harry", "12")
        for cell in [(13, 5), (1, 5), (1, 1), (13, 1)] * 3:
            room.order("harry", "move", to=cell)
        await room.run(40)
        first = room.happened("winding_up")[0]
        ends = room.ticks("gave_up", first.unit) + room.ticks("poured", first.unit)
        assert ticks(2) < min(ends) - first.details["until"] < ticks(7)


async def test_the_hint_follows_the_potion_that_is_asked_for():
    async with quiet_class() as room:
        room.fill(harry=TEA)
        assert [room.view.next_step("harry", it).target for it in (TONIC, BALM)] == ["3", "4"]
        room.fill(harry="((1+2)+4)")
        assert room.view.next_step("harry").do == "wait"
