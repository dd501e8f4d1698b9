"""What the player is shown, and what is kept from them (L7, T8)."""

import pytest

from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.view.parts import Cauldron, Container
from jurassic_potions.lesson.world.state import Span
from tests.lesson.classroom import (
    ELIXIR,
    MUDDY,
    MURKY,
    RED,
    SILVERY,
    TURN,
    built_in,
    lesson,
    recipes,
    room,
    tuned,
)

BENCH = ("#123#", "#4@@#")


def inside(it, name):
    return it.view.wizards[name].cauldron


async def test_the_room_is_shown_without_its_cast():
    async with lesson(room("#3@ @!&%%*#")) as it:
        assert it.view.rows[0] == "#3        ##"
        assert it.view.containers == (Container((1, 0), "3", "Dragon blood"),)


async def test_only_the_pairs_cauldrons_and_open_neighbouring_ones_can_be_seen_into():
    async with lesson(room("#*@& * @+!#")) as it:
        it["malfoy"].covered = it["harry"].covered = True
        it.fill(student_1="2", student_2="2", malfoy="2", harry="2")
        seen = {
            name: wizard.cauldron for name, wizard in it.view.wizards.items() if wizard.cauldron
        }
        stone, empty = Cauldron("Stone", "2", ("2",)), Cauldron()
        assert seen == {"student-1": stone, "harry": stone, "hermione": empty, "student-3": empty}


@pytest.mark.parametrize("twins", [(ELIXIR, SILVERY), ("3", RED)])
async def test_lookalikes_give_the_very_same_view_and_hint(twins):
    seen = []
    for formula in twins:
        async with lesson(room("#*@ @#")) as it:
            it.fill(student_1=formula, hermione=formula)
            seen.append((dict(it.view.wizards), it.view.next_step("hermione")))
    assert seen[0] == seen[1]
    assert seen[0][1] == Hint(Need.UNKNOWN)


async def test_a_brew_that_the_pair_made_is_known_through_a_pour_and_a_reaction():
    async with lesson(room(*BENCH)) as it:
        it.add("harry", "32")
        it.order("harry", "pour", "hermione")
        await it.run(6)
        assert inside(it, "hermione").timer == Span(TURN, 7 * TURN)
        await it.run(12)
        assert inside(it, "hermione") == Cauldron("Red potion", RED, (RED,))


async def test_a_timer_is_hidden_from_a_side_that_did_not_see_the_substance_form():
    async with lesson(room("#*@#")) as it:
        it.fill(student_1=MURKY)
        assert inside(it, "student-1") == Cauldron("Murky red potion", MURKY, (MURKY,))
        await it.run(16)
        assert inside(it, "student-1").formula == RED, "nothing else that is red comes of murky"


async def test_looking_away_loses_track_of_a_brew():
    async with lesson(room("#*@  #", "##3###")) as it:
        it.add("harry", "3")
        it.order("harry", "pour", "student-1")
        await it.run(3)
        assert inside(it, "student-1").formula == "3"
        it.order("harry", "move", to=(4, 0))
        it.order("harry", "move", to=(2, 0))
        await it.run(3)
        assert inside(it, "student-1") == Cauldron("Red potion", None, ("3", RED))


async def test_an_addition_can_tell_lookalikes_apart():
    async with lesson(room(*BENCH)) as it:
        it.fill(harry=RED)
        it.add("harry", "2")
        await it.run(1)
        assert inside(it, "harry").formula == RED, "blood would have turned murky"


async def test_an_unseen_reaction_into_a_lookalike_makes_no_event_for_the_player():
    chemistry = recipes("B", {it: {"description": "Green"} for it in ("A", "A@1")})
    async with lesson(room("#*@#", chemistry=chemistry)) as it:
        it.fill(student_1="A")
        await it.run(3)
        assert [event.seen for event in it.happened("reacted")] == [False]


@pytest.mark.parametrize(("gap", "seen"), [("", True), ("4", False)])
async def test_what_malfoy_adds_is_seen_only_from_beside_him(gap, seen):
    tuning = tuned({"malfoy": {"normal": {"reading_seconds": 0}}})
    async with lesson(room(f"#3&{gap}@#"), tuning) as it:
        await it.run(1)
        assert [event.seen for event in it.happened("added", "malfoy")] == [seen]
        assert it.view.wizards["malfoy"].cooldown is None


async def test_the_gaze_is_the_same_object_while_snape_stands():
    async with lesson(built_in("lesson")) as it:
        gaze = it.view.gaze
        await it.run(1)
        assert it.view.gaze is gaze
        assert (7, 5) in gaze
        assert (7, 3) not in gaze


async def test_a_view_cannot_be_used_to_change_the_world():
    async with lesson(room(*BENCH)) as it:
        with pytest.raises(TypeError):
            it.view.chemistry.substances["3"] = None
        with pytest.raises(TypeError):
            it.view.wizards["harry"] = None


@pytest.mark.parametrize(
    ("held", "hint"),
    [
        (MURKY, Hint(Need.ADD, "4")),
        (MUDDY, Hint(Need.WAIT, then=Hint(Need.ADD, "1"))),
        ("spoiled", Hint(Need.DUMP)),
    ],
)
async def test_the_hint_follows_each_students_own_brew(held, hint):
    async with lesson(room(*BENCH)) as it:
        it.fill(hermione=held)
        assert it.view.next_step("hermione") == hint
        assert it.view.next_step("harry") == Hint(Need.ADD, "3")
        assert it.view.next_step("malfoy") is None


async def test_a_plan_made_in_pause_is_the_walk_that_follows():
    async with lesson(built_in("lesson")) as it:
        first = Order("harry", "add", target="1")
        previewed = it.view.preview("harry", first)
        it.give(first)
        it.order("harry", "cover")
        it.order("harry", "move", to=(13, 1))
        legs = it.view.plan("harry")
        assert legs[0].route == previewed
        assert [leg.end for leg in legs] == [previewed[-1], previewed[-1], (13, 1)]
        await it.run(12)
        walked = [event.details["to"] for event in it.happened("step", "harry")]
        assert walked == [cell for leg in legs for cell in leg.route]


async def test_a_preview_can_start_from_the_end_of_the_queue():
    async with lesson(room("#@   3# #")) as it:
        it.order("harry", "move", to=(3, 0))
        add = Order("harry", "add", target="3")
        assert it.view.preview("harry", add) == ((2, 0), (3, 0), (4, 0))
        assert it.view.preview("harry", add, queued=True) == ((4, 0),)
        assert it.view.preview("harry", Order("harry", "cover")) == ()
        for nowhere in [(7, 0), (0, 0), (-3, 50)]:
            assert it.view.preview("harry", Order("harry", "move", to=nowhere)) is None


@pytest.mark.parametrize(("held", "named"), [(SILVERY, None), (MURKY, MURKY)])
async def test_a_pour_names_a_formula_only_if_the_pair_can_tell_it_from_its_lookalikes(held, named):
    async with lesson(room("#@+#", "#@##")) as it:
        it.fill(harry=held, student_1=held)
        it.order("harry", "pour", "student-1")
        await it.run(1)
        (pour,) = it.happened("poured")
        assert (pour.details["formula"], pour.details["into"]) == (named, named)
