"""The pair's orders: actions, covers, refusals and waits (T6, L8, L9)."""

import pytest

from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.rules import RULES
from tests.lesson.classroom import LID, MURKY, STEP, TURN, lesson, room

BENCH = ("#123#", "#4@@#", "#!###")
HALL = ("#3@    @2#", "#        #")


async def test_actions_come_a_turn_apart_and_the_wait_is_explained():
    async with lesson(room(*BENCH)) as it:
        it.add("harry", "324")
        await it.run(1)
        assert it.view.wizards["harry"].waiting.code == "waits.cooldown"
        await it.run(5)
        assert it.ticks("added") == [0, TURN, 2 * TURN]


async def test_walking_is_free_during_the_cooldown():
    async with lesson(room(*HALL)) as it:
        it.add("harry", "32")
        await it.run(4)
        assert it.ticks("step", "harry")[0] == 0
        assert it.ticks("added") == [0, TURN]
        assert it["harry"].holds == MURKY


async def test_an_action_waits_for_the_step_to_end():
    async with lesson(room("#3 @#")) as it:
        it.add("harry", "3")
        await it.run(1)
        assert it.ticks("added") == [STEP]


async def test_a_pour_follows_a_target_that_moves():
    async with lesson(room("#@  @     #", "#         #")) as it:
        it.fill(harry="3")
        it.order("harry", "pour", "hermione")
        it.order("hermione", "move", to=(9, 1))
        await it.run(5)
        assert (it["hermione"].at, it["hermione"].holds) == ((9, 1), "3")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Order("harry", "move", to=(0, 0)), "not_floor"),
        (Order("harry", "move", to=(1, 0)), "not_floor"),
        (Order("harry", "move", to=(-1, 99)), "not_floor"),
        (Order("harry", "move", to=(6, 0)), "walled_off"),
        (Order("harry", "add", target="4"), "no_container"),
        (Order("harry", "add", target="2"), "walled_off"),
        (Order("harry", "pour", target="hermione"), "empty_cauldron"),
        (Order("harry", "pour", target="harry"), "own_cauldron"),
        (Order("harry", "pour", target="snape"), "snape_has_none"),
        (Order("harry", "pour", target="malfoy"), "walled_off"),
        (Order("harry", "show"), "empty_cauldron"),
    ],
)
async def test_an_order_that_cannot_be_obeyed_is_refused_before_any_tick(order, reason):
    async with lesson(room("#3@@!# 2#")) as it:
        it.order(order.unit, order.do, order.target, to=order.to)
        assert it.refusals() == [f"refused.{reason}"]
        assert it.view.wizards["harry"].idle


async def test_a_queued_pour_is_judged_by_what_the_cauldron_will_hold():
    async with lesson(room(*BENCH)) as it:
        it.add("harry", "3")
        it.order("harry", "pour", "hermione")
        it.order("harry", "show")
        it.add("harry", "2")
        await it.run(8)
        assert it.refusals() == ["refused.empty_cauldron"]
        assert (it["harry"].holds, it["hermione"].holds) == ("2", "3")


async def test_a_pour_is_dropped_when_its_target_goes_to_hospital():
    async with lesson(room("#@           @1#")) as it:
        it.fill(harry="2", hermione="3")
        it.order("harry", "pour", "hermione")
        it.add("hermione", "1")
        await it.run(1)
        assert it.refusals() == ["refused.in_hospital"]


async def test_a_cover_takes_its_time_and_is_not_an_action():
    async with lesson(room(*BENCH)) as it:
        it.add("harry", "3")
        it.order("harry", "cover")
        it.add("harry", "2")
        await it.run(ticks_more=10)
        assert it.view.wizards["harry"].covering.end == LID
        await it.run(2)
        assert it["harry"].covered, "the lid stays on while the next action waits"
        await it.run(1)
        assert (it.ticks("covered"), it.ticks("added")) == ([LID], [0, TURN])
        assert not it["harry"].covered


async def test_a_step_takes_the_lid_off():
    async with lesson(room(*HALL)) as it:
        it.order("harry", "cover")
        it.order("harry", "move", to=(3, 0))
        await it.run(1)
        assert it.happened("covered")
        assert not it["harry"].covered


@pytest.mark.parametrize(("then", "covered_at"), [("cover", [LID]), ("stop", [])])
async def test_a_cover_goes_on_if_ordered_again_and_ends_if_stopped(then, covered_at):
    async with lesson(room(*HALL)) as it:
        it.order("harry", "cover")
        await it.run(ticks_more=10)
        it.order("harry", then, replace=True)
        await it.run(1)
        assert it.ticks("covered") == covered_at
        assert it.view.wizards["harry"].covering is None


async def test_a_pour_into_a_covered_cauldron_costs_nothing():
    async with lesson(room("#@ &#", "#   #", "# ! #")) as it:
        it["malfoy"].covered = True
        it.fill(harry="3")
        it.order("harry", "pour", "malfoy")
        await it.run(1)
        assert it.refusals() == ["refused.covered"]
        assert (it["harry"].holds, it["harry"].cooldown) == ("3", None)
        assert not it.happened("scolded")
        it.order("harry", "pour", "malfoy")
        assert len(it.refusals()) == 2, "from beside him the answer comes at once"


async def test_steering_by_neighbouring_cells_loses_no_tick():
    async with lesson(room("#@     #")) as it:
        for _ in range(4 * STEP):
            it.order("harry", "move", to=(it["harry"].at[0] + 1, 0), replace=True)
            await it.run(ticks_more=1)
        assert it.ticks("step") == [0, STEP, 2 * STEP, 3 * STEP]


async def test_steering_into_a_wall_leaves_the_queue_and_the_lid_alone():
    async with lesson(room(*BENCH)) as it:
        it.order("harry", "cover")
        it.order("harry", "move", to=(2, 2), replace=True)
        await it.run(1)
        assert it.refusals() == ["refused.not_floor"]
        assert it["harry"].covered


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (Order("harry", "add", target="Z"), "lesson.unknown_mark"),
        (Order("harry", "pour", target="neville"), "lesson.unknown_wizard"),
        (Order("harry", "pour", target="malfoi"), "hint.spelling"),
        (Order("malfoy", "cover"), "order.not_yours"),
    ],
)
async def test_an_unknown_name_makes_an_order_malformed(order, code):
    async with lesson(room(*BENCH)) as it:
        assert fault_in(order, RULES, it.world).code == code
