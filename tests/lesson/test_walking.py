"""Steps, swaps, blocks and the class's wandering (T1, L4, L5, L19)."""

from itertools import pairwise

import pytest

from jurassic_potions.lesson.world.room import Room
from tests.lesson.classroom import PINNED, STEP, STILL, TURN, built_in, lesson, room, tuned


@pytest.mark.parametrize(
    ("changes", "gap"), [({}, STEP), ({"turn_seconds": 1}, 10), ({"pair": {"pace": 0.5}}, 50)]
)
async def test_a_step_takes_what_the_level_and_the_tuning_say(changes, gap):
    async with lesson(room("#@    #"), tuned(PINNED, STILL, changes)) as it:
        it.order("harry", "move", to=(5, 0))
        await it.run(5)
        assert it.ticks("step") == [0, gap, 2 * gap, 3 * gap]


async def test_a_diagonal_step_passes_between_two_walls():
    async with lesson(room("#@#", "## #")) as it:
        it.order("harry", "move", to=(2, 1))
        await it.run(1)
        assert it["harry"].at == (2, 1)


async def test_with_no_pace_nobody_moves_until_the_tuning_changes():
    groups = {it: {"pace": 0} for it in ("pair", "malfoy", "cronies", "snape", "students")}
    async with lesson(built_in("lesson"), tuned(groups), difficulty="hard") as it:
        it.add("harry", "3")
        await it.run(30)
        assert not it.happened("step")
        assert it.view.wizards["harry"].waiting.code == "waits.no_pace"
        it.game.retune(tuned())
        await it.run(15)
        assert {"harry", "malfoy", "crabbe", "snape", "student-1"} <= set(it.who("step"))


async def test_a_swap_ends_a_cover_and_takes_a_step_of_the_others_time():
    async with lesson(room("#@@ #")) as it:
        it.order("hermione", "cover")
        await it.run(1)
        it.order("harry", "move", to=(2, 0))
        await it.run(ticks_more=1)
        assert (it["harry"].at, it["hermione"].at) == ((2, 0), (1, 0))
        assert not it["hermione"].covered
        it.order("hermione", "cover")
        await it.run(1)
        assert it.ticks("covered")[-1] == 60 + STEP + 24


@pytest.mark.parametrize(("who", "passes"), [("+", True), ("*", False), ("!", False), ("&", False)])
async def test_only_a_housemate_lets_one_past(who, passes):
    async with lesson(room(f"#@{who} #")) as it:
        it.order("harry", "move", to=(3, 0))
        await it.run(3)
        assert (it["harry"].at == (3, 0)) == passes
        assert passes or it.view.wizards["harry"].waiting.code == "waits.for_wizard"


async def test_nobody_swaps_with_a_student_being_scolded():
    async with lesson(room("#@@*#", "#444#", "#4!4#")) as it:
        it.fill(hermione="3")
        it.order("hermione", "pour", "student-1")
        await it.run(ticks_more=1)
        it.order("harry", "move", to=(2, 0))
        await it.run(10)
        assert it.ticks("step", "harry")[0] == pytest.approx(3 * TURN, abs=6)


async def test_two_who_meet_in_a_corridor_pass_each_other():
    async with lesson(room("#@      @#")) as it:
        it.order("harry", "move", to=(8, 0))
        it.order("hermione", "move", to=(1, 0))
        await it.run(ticks_more=7 * STEP)
        assert (it["harry"].at, it["hermione"].at) == ((8, 0), (1, 0))


@pytest.mark.parametrize("seed", range(4))
async def test_one_who_follows_the_other_never_drags_them_back(seed):
    async with lesson(room("#@@       #"), seed=seed) as it:
        it.order("harry", "move", to=(8, 0))
        it.order("hermione", "move", to=(9, 0))
        await it.run(4)
        assert [len(it.happened("step", name)) for name in ("harry", "hermione")] == [7, 7]


@pytest.mark.parametrize("seed", range(4))
async def test_two_who_want_the_same_cell_take_turns_at_it(seed):
    async with lesson(room("#3@@#"), seed=seed) as it:
        it.add("harry", "333")
        it.add("hermione", "333")
        await it.run(10)
        assert it.who("added") == ["harry", "hermione"] * 3


async def test_two_held_up_by_one_rival_queue_quietly():
    async with lesson(room("#@@* #")) as it:
        it.order("harry", "move", to=(4, 0))
        it.order("hermione", "move", to=(4, 0))
        await it.run(10)
        assert len(it.happened("step")) <= 2


async def test_a_blocked_door_is_waited_at_for_a_while_before_the_long_way_round():
    level = room("#@* #", *["# # #"] * 5, "#   #")
    async with lesson(level) as it:
        it.order("harry", "move", to=(3, 0))
        await it.run(2)
        assert not it.happened("step")
        await it.run(10)
        assert it["harry"].at == (3, 0)


async def test_ordinary_students_wander_but_never_swap_or_act():
    tuning = tuned(PINNED, STILL, {"students": {"pace": 1, "pause_seconds": 0.5}})
    async with lesson(room("#3+ + #", "# @@+ #", "#  +  #"), tuning) as it:
        await it.run(30)
        assert {event.kind for event in it.events} == {"step"}
        assert set(it.who("step")) == {f"student-{n}" for n in (1, 2, 3, 4)}


@pytest.mark.parametrize("seed", range(3))
async def test_ordinary_students_leave_a_corridor_and_a_container_clear(seed):
    level = room("#####     #", "#3* *     #", "#####     #", "#####  +  2")
    tuning = tuned(PINNED, STILL, {"students": {"pace": 0.5}})
    async with lesson(level, tuning, seed=seed) as it:
        await it.run(120)
        for name in ("student-1", "student-2", "student-3"):
            for step, after in pairwise(it.happened("step", name)):
                x, y = step.details["to"]
                in_the_way = x < 5 or (x == 9 and y >= 2)
                assert not in_the_way or after.tick - step.tick <= 2 * TURN
            assert it[name].at[0] >= 5


def test_doorways_and_narrow_passages_are_not_roomy():
    rows = (
        "###########",
        "#   #     #",
        "#         #",
        "#   #     #",
        "#####  ####",
        "#####  ####",
    )
    tight = {cell for cell in Room(rows).floor if not Room(rows).is_roomy(cell)}
    assert tight == {(4, 2), (5, 4), (6, 4), (5, 5), (6, 5)}
