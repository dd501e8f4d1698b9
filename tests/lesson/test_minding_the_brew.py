"""The orders that spare the player from watching a cauldron: simmer, guard, uncover and care."""

import pytest

from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.world.state import WindUp
from tests.lesson.classroom import (
    ELIXIR,
    LID,
    MUDDY,
    PINNED,
    STILL,
    TURN,
    lesson,
    recipes,
    room,
    tuned,
)

BENCH = room("#####", "#123#", "#4@@#", "#!###")


def queue(it, name="harry"):
    return [job.order.do for job in it[name].jobs]


async def test_simmer_ends_on_the_tick_of_the_reaction():
    async with lesson(BENCH) as it:
        it.add("harry", "324")
        it.order("harry", "simmer")
        it.add("harry", "1")
        await it.run(20)
        assert it["harry"].holds == ELIXIR
        assert it.ticks("added")[-1] == it.ticks("reacted")[0] == it.ticks("added")[2] + 2 * TURN


async def test_simmer_waits_for_one_reaction_even_if_another_follows():
    level = room("#####", "#A@@#", chemistry=recipes("A@1@4"))
    async with lesson(level) as it:
        it.add("harry", "A")
        it.order("harry", "simmer")
        await it.run(20)
        assert it.ticks("done") == [0, TURN]


async def test_simmer_does_not_wait_for_a_brew_that_keeps_and_refuses_an_empty_cauldron():
    async with lesson(BENCH) as it:
        it.add("harry", "3")
        it.order("harry", "simmer")
        it.order("hermione", "simmer")
        await it.run(1)
        assert (it.ticks("done", "harry"), it.refusals()) == ([0, 0], ["refused.empty_cauldron"])


async def test_simmer_does_not_give_away_a_timer_that_the_pair_did_not_see_start():
    async with lesson(BENCH) as it:
        it.fill(harry=MUDDY)
        it.order("harry", "simmer")
        await it.run(0.1)
        assert it.refusals() == ["refused.unknown_timer"]


def attacked():
    """Crabbe cannot walk, so an attack of his lasts until he gives up."""
    patient = {"cronies": {"attacks": True, "normal": {"head_start_seconds": 0}}}
    return lesson(room("#####3##", "#1@   %#", "#@######"), tuned(PINNED, STILL, patient))


def raise_cauldron(it):
    it.fill(harry="3", crabbe=SPOILED)
    it["crabbe"].wind_up = WindUp("harry", it.tick, it.tick + 120)


async def test_a_guard_goes_first_and_holds_the_queue_for_as_long_as_the_threat_lasts():
    async with attacked() as it:
        raise_cauldron(it)
        it.add("harry", "3")
        it.order("harry", "guard")
        while not it.happened("gave_up"):
            assert (it.view.threatened, queue(it)) == (("harry",), ["guard", "add"])
            await it.run(ticks_more=1)
        assert (it.ticks("covered"), it.view.threatened) == ([LID], ())
        await it.run(0.2)
        assert (it["harry"].covered, queue(it), it.who("cancelled")) == (False, ["add"], [])


async def test_a_needless_guard_ends_as_soon_as_the_lid_is_on():
    async with lesson(BENCH) as it:
        it.add("harry", "1")
        it.order("harry", "guard")
        await it.run(1)
        assert it.ticks("covered") == it.ticks("added") == [LID]


async def test_a_spoiled_brew_is_under_no_threat_and_ends_a_guard():
    async with attacked() as it:
        raise_cauldron(it)
        it.order("harry", "guard")
        await it.run(1)
        it.fill(harry=SPOILED)
        await it.run(0.2)
        assert (it.view.attackers("harry"), it.view.threatened, queue(it)) == (("crabbe",), (), [])


@pytest.mark.parametrize(("held", "alarm"), [("3", True), (SPOILED, False), (None, False)])
async def test_a_wind_up_says_whether_there_is_anything_to_lose(held, alarm):
    async with attacked() as it:
        it.fill(crabbe=SPOILED, **{"harry": held} if held else {})
        await it.run(5, until="winding_up")
        assert it.happened("winding_up")[0].details["alarm"] is alarm
        assert it.view.wizards["harry"].threatened is alarm


@pytest.mark.parametrize("guards", [1, 3])
async def test_uncover_ends_a_guard_however_often_that_was_ordered(guards):
    async with attacked() as it:
        raise_cauldron(it)
        it.order("harry", "wait", seconds=30)
        for _ in range(guards):
            it.order("harry", "guard")
            await it.run(1)
        assert (it.ticks("covered"), queue(it)) == ([LID], ["guard", "wait"])
        it.order("harry", "guard")  # as in pause, with no tick before the next order
        it.order("harry", "uncover")
        await it.run(0.1)
        assert (it["harry"].covered, queue(it), it.who("step")) == (False, ["wait"], [])


async def test_uncover_otherwise_takes_its_turn():
    async with lesson(BENCH) as it:
        it.order("harry", "cover")
        it.order("harry", "wait", seconds=1)
        it.order("harry", "uncover")
        await it.run(1)
        assert it["harry"].covered
        await it.run(1)
        assert not it["harry"].covered


@pytest.mark.parametrize(
    ("do", "target"), [("add", "1"), ("show", None), ("pour", "hermione"), ("simmer", None)]
)
async def test_a_careful_order_drops_the_queue_if_the_brew_is_spoiled(do, target):
    async with lesson(BENCH) as it:
        it.fill(harry=SPOILED)
        it.order("harry", do, target, careful=True)
        it.order("harry", "cover")
        await it.run(1)
        assert (it.refusals(), it.who("cancelled")) == (["refused.spoiled"], ["harry"])
        assert it.who("done") == []


async def test_without_care_a_spoiled_brew_is_delivered():
    async with lesson(BENCH) as it:
        it.fill(harry=SPOILED)
        it.order("harry", "pour", "hermione")
        await it.run(1)
        assert it["hermione"].holds == SPOILED
