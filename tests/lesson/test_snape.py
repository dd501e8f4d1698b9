"""Snape's walk, his gaze, his scoldings and his verdicts (L16 to L18, L23 to L25)."""

from itertools import pairwise

import pytest

from jurassic_potions.engine.grid import DIRECTIONS
from jurassic_potions.lesson.world.room import Room
from tests.lesson.classroom import (
    ELIXIR,
    PINNED,
    SILVERY,
    STILL,
    TURN,
    built_in,
    lesson,
    recipes,
    room,
    tuned,
)

IN_FRONT = ("#3@*@ #", "#44444#", "#44!44#")
DESK = ("#ABCDEF#", "#@!@#")


async def test_snape_starts_facing_north_and_then_faces_each_step():
    async with lesson(built_in("lesson"), tuned(PINNED, STILL, {"snape": {"pace": 0.5}})) as it:
        assert it.view.wizards["snape"].facing == (0, -1)
        for _ in range(12):
            await it.run(20, until="step")
            snape = it.view.wizards["snape"]
            assert snape.facing == tuple(
                a - b for a, b in zip(snape.at, snape.came_from, strict=True)
            )
        gaps = [b - a for a, b in pairwise(it.ticks("step"))]
        assert min(gaps) == 50, "he walks in runs"
        assert max(gaps) > 100, "with pauses between"


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_the_gaze_is_a_quarter_of_the_room_with_both_its_edges(facing):
    gaze = Room((" " * 41,) * 41).gaze((20, 20), facing)
    turn = DIRECTIONS.index(facing)
    for offset, (dx, dy) in enumerate(DIRECTIONS[turn:] + DIRECTIONS[:turn]):
        assert ((20 + 20 * dx, 20 + 20 * dy) in gaze) == (offset in (0, 1, 7))
    assert len(gaze) == 440


def test_walls_block_the_gaze_and_containers_do_not():
    rows = ("   ", " # ", "   "), ("   ", " 3 ", "   ")
    assert [(1, 0) in Room(it).gaze((1, 2), (0, -1)) for it in rows] == [False, True]


@pytest.mark.parametrize(
    ("rows", "scolded"),
    [
        (IN_FRONT, True),
        (("#3@*@ #", "#######", "#44!44#"), False),
        (("#44!44#", "#44444#", "#3@*@ #"), False),
        (("#@*444#", "#444!4#"), False),
        (("#4*@44#", "#444!4#"), True),
    ],
    ids=["in front", "behind a wall", "behind his back", "to one side", "only the pourer is seen"],
)
async def test_snape_scolds_a_pourer_whom_he_sees(rows, scolded):
    async with lesson(room(*rows)) as it:
        it.fill(harry="3")
        it.order("harry", "pour", "student-1")
        await it.run(1)
        assert it.who("scolded") == ["harry"] * scolded
        assert it["student-1"].holds == "3"


async def test_the_pair_may_pour_for_each_other():
    async with lesson(room("#3@@4#", "#4444#", "#44!4#")) as it:
        it.fill(harry="3")
        it.order("harry", "pour", "hermione")
        await it.run(1)
        assert it.happened("poured")
        assert not it.happened("scolded")


async def test_snape_never_scolds_a_slytherin():
    async with lesson(room("#3&+4#", "#4444#", "#44!4#")) as it:
        it.fill(malfoy="spoiled")
        await it.run(1)
        assert it.who("poured") == ["malfoy"]
        assert not it.happened("scolded")


@pytest.mark.parametrize(
    ("do", "to", "kind"), [("move", (1, 0), "step"), ("cover", None, "covered")]
)
async def test_a_scolded_student_can_neither_move_nor_cover(do, to, kind):
    async with lesson(room("# @*#", "#444#", "#4!4#")) as it:
        it.fill(harry="3")
        it.order("harry", "pour", "student-1")
        it.order("harry", do, to=to)
        await it.run(ticks_more=3 * TURN - 1)
        assert it.view.wizards["harry"].waiting.code == "waits.scolded"
        assert not it.happened(kind)
        await it.run(1)
        assert it.happened(kind)
        assert it.view.wizards["harry"].scolding is None


async def test_a_scolded_student_can_act_and_a_second_offence_starts_the_count_again():
    async with lesson(room(*IN_FRONT)) as it:
        for _ in range(2):
            it.add("harry", "3")
            it.order("harry", "pour", "student-1")
        await it.run(8)
        assert [e.details["until"] for e in it.happened("scolded")] == [4 * TURN, 6 * TURN]


@pytest.mark.parametrize(
    ("shown", "outcome", "hospital"),
    [(ELIXIR, "won", []), (SILVERY, "running", ["harry"]), ("spoiled", "running", [])],
    ids=["the target", "its poisonous lookalike", "something harmless"],
)
async def test_it_is_the_substance_that_counts(shown, outcome, hospital):
    async with lesson(room("#@ !#")) as it:
        it.fill(harry=shown)
        it.order("harry", "show")
        await it.run(1)
        assert (it.outcome, it.who("hospitalised")) == (outcome, hospital)
        assert bool(it.happened("tasted")) == (outcome == "running")
        assert hospital or it["harry"].holds == shown


async def test_nobody_tastes_when_the_target_is_poisonous():
    chemistry = recipes("B", {"A": {"poisons": True}, "B": {"poisons": True}})
    async with lesson(room(*DESK, chemistry=chemistry)) as it:
        it.add("harry", "A")
        it.order("harry", "show")
        await it.run(4)
        assert it.who("wrong") == ["harry"]
        assert it["harry"].holds == "A"


async def test_poison_is_not_inherited():
    chemistry = recipes("C", {"A": {"poisons": True}, "(A+B)": {}})
    async with lesson(room(*DESK, chemistry=chemistry)) as it:
        it.add("harry", "AB")
        it.order("harry", "show")
        await it.run(6)
        assert (it.who("tasted"), it.who("hospitalised")) == (["harry"], [])


async def test_the_ending_names_who_won():
    async with lesson(room("#@!@#")) as it:
        it.fill(hermione=ELIXIR)
        it.order("hermione", "show")
        await it.run(1)
        assert it.view.ending.why.args == {"who": "hermione"}


@pytest.mark.parametrize(("gap", "outcome"), [("2", "draw"), ("222", "running")])
async def test_it_is_a_draw_only_when_all_three_brewers_are_in_hospital(gap, outcome):
    async with lesson(room("#13####", f"#@@{gap}&#")) as it:
        it.add("harry", "31")
        await it.run(4)
        assert it.outcome == outcome
