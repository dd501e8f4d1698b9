"""Mixing, reactions, explosions and splashes, as they happen in play (L10 to L15)."""

import pytest

from tests.lesson.classroom import LID, MUDDY, MURKY, RED, TURN, lesson, recipes, room

BENCH = ("#123#", "#4@@#")
SHELF = "#ABCDEF#"


@pytest.mark.parametrize(
    ("marks", "held"),
    [("3", "3"), ("32", MURKY), ("323", MURKY), ("23", "spoiled"), ("2324", "spoiled")],
    ids=["into nothing", "a recipe", "contained", "order matters", "spoiled for good"],
)
async def test_an_addition_follows_the_table(marks, held):
    async with lesson(room(*BENCH)) as it:
        it.add("harry", marks)
        await it.run(9)
        assert it["harry"].holds == held


async def test_a_timer_runs_on_through_an_addition_and_a_pour():
    async with lesson(room(*BENCH)) as it:
        it.add("harry", "323")
        it.order("harry", "pour", "hermione")
        await it.run(20)
        assert it.ticks("reacted", "hermione") == [7 * TURN]
        assert (it["harry"].holds, it["hermione"].holds) == (None, RED)


async def test_an_action_on_the_tick_that_a_timer_ends_meets_the_new_substance():
    async with lesson(room(*BENCH)) as it:
        it.add("harry", "32444")
        await it.run(ticks_more=3 * TURN + 1)
        it.order("harry", "add", "1", replace=True)
        await it.run(5)
        assert it.ticks("added")[-1] == it.ticks("reacted")[0] == 4 * TURN
        assert it["harry"].holds == it.world.level.chemistry.target


async def test_a_raw_ingredient_reacts_and_its_product_starts_a_timer_of_its_own():
    chemistry = recipes("A@1@2")
    async with lesson(room(SHELF, "#@#", chemistry=chemistry)) as it:
        it.add("harry", "A")
        await it.run(10)
        assert it.ticks("reacted") == [TURN, 3 * TURN]


async def test_a_raw_ingredient_goes_off_only_when_it_is_alone():
    chemistry = recipes("(B+A)", {"A": {"explodes": 0}})
    async with lesson(room(SHELF, "#@@#", chemistry=chemistry)) as it:
        it.add("harry", "A")
        it.add("hermione", "BA")
        await it.run(5)
        assert it.who("hospitalised") == ["harry"]
        assert it["hermione"].holds == "(B+A)"


async def test_an_explosion_reaches_the_covered_but_not_snape_nor_beyond_radius_or_wall():
    level = room("#1322222#", "#@@!*2*2#", "#########", "#*#######")
    async with lesson(level) as it:
        it.order("hermione", "cover")
        it.add("harry", "31")
        await it.run(5)
        assert it.who("hospitalised") == ["harry", "hermione", "student-1"]
        (blast,) = it.happened("exploded", "harry")
        assert blast.details["radius"] == 3
        assert (4, 1) in blast.details["cells"]
        assert (1, 3) not in blast.details["cells"]
        assert it.view.hospital == ("harry", "hermione", "student-1")


async def test_an_explosion_takes_the_pourer_too():
    async with lesson(room("#1234#", "#@*#")) as it:
        it.fill(harry="1", student_1="3")
        it.order("harry", "pour", "student-1")
        await it.run(1)
        assert it.who("exploded") == ["student-1"]
        assert it.who("hospitalised") == ["student-1", "harry"]


async def test_a_splash_spoils_open_cauldrons_in_its_radius():
    async with lesson(room("#1234##", "#@@*+*#", "#######", "#+#")) as it:
        it.fill(harry=MUDDY, hermione=MURKY)
        it.order("hermione", "cover")
        await it.run(ticks_more=LID + 1)
        it.add("harry", "1")
        await it.run(1)
        held = [it[name].holds for name in ("harry", "hermione", *map("student-{}".format, "1234"))]
        assert held == [None, MURKY, "spoiled", None, None, None]


async def test_a_brew_that_reacts_into_a_splash_leaves_a_covered_cauldron():
    chemistry = recipes("B", {"A@1": {"splash": 1}})
    async with lesson(room(SHELF, "#@@#", chemistry=chemistry)) as it:
        it.add("harry", "A")
        it.order("harry", "cover")
        await it.run(3)
        assert (it["harry"].holds, it["harry"].covered) == (None, True)
        assert it["hermione"].holds == "spoiled"


async def test_a_splash_mixes_by_the_recipes():
    chemistry = recipes("(B+A)", {"A": {"splash": 1}})
    async with lesson(room(SHELF, "#@@#", chemistry=chemistry)) as it:
        it.fill(hermione="B")
        it.add("harry", "A")
        await it.run(1)
        assert it["hermione"].holds == "(B+A)"


async def test_what_a_splash_sets_off_goes_nearest_first_and_then_in_reading_order():
    chemistry = recipes("C", {"A": {"splash": 2}, "(B+A)": {"splash": 0}})
    level = room("#BCDEF#", "#*  * #", "# A@* #", "#  *  #", chemistry=chemistry)
    async with lesson(level) as it:
        it.fill(student_1="B", student_2="B", student_3="B", student_4="B")
        it.add("harry", "A")
        await it.run(1)
        assert it.who("splashed") == ["harry", "student-2", "student-3", "student-4", "student-1"]


async def test_what_has_formed_goes_off_even_if_its_owner_is_blown_up_first():
    chemistry = recipes("C", {"A": {"splash": 2}, "(B+A)": {"explodes": 1}})
    async with lesson(room(SHELF, "#@**+#", chemistry=chemistry)) as it:
        it.fill(student_1="B", student_2="B")
        it.add("harry", "A")
        await it.run(1)
        assert it.who("exploded") == ["student-1", "student-2"]
        assert "student-3" in it.who("hospitalised")


async def test_no_effect_touches_a_container():
    async with lesson(room("#13   @#", "#@     #")) as it:
        it.add("hermione", "31")
        await it.run(3)
        it.add("harry", "33")
        await it.run(6)
        assert it.who("hospitalised") == ["hermione"]
        assert len(it.happened("added", "harry")) == 2
