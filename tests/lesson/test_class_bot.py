"""The built-in bot in a full class. `tests.balance` measures how often it wins."""

from itertools import count, pairwise

import pytest
from attrs import evolve

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import ticks
from jurassic_potions.lesson.generators.full_class import generate
from jurassic_potions.lesson.generators.rooms import DUNGEONS
from tests.lesson import handicaps
from tests.lesson.classroom import lesson, tuned
from tests.lesson.small_class import (
    BALM,
    DRAUGHT,
    ELIXIR,
    SHAM,
    TEA,
    TONIC,
    against_malfoy,
    quiet_class,
    small_class,
)

WITH_REFLEXES = lagging(play, 0.6)


def scored(room, *names):
    return [it.details["formula"] for it in room.happened("scored") if it.unit in names]


@pytest.mark.parametrize("lag", [0, 0.6])
async def test_it_makes_plain_timed_and_two_student_potions_with_no_slips(lag):
    async with quiet_class(minutes=1.5) as room:
        await room.run(90, bot=lagging(play, lag))
        assert set(scored(room, "harry", "hermione")) >= {DRAUGHT, BALM, ELIXIR}
        assert set(room.who("scored")) == {"harry", "hermione"}
        assert not room.happened("penalised")


@pytest.mark.parametrize(("seconds", "potion"), [(240, DRAUGHT), (11, TONIC)])
async def test_it_takes_a_cheap_potion_on_to_a_dear_one_unless_the_bell_is_near(seconds, potion):
    async with quiet_class(minutes=seconds / 60) as room:
        room.add("hermione", "123")
        await room.run(7)
        await room.run(10, bot=play)
        assert scored(room, "hermione")[0] == potion


async def test_with_one_potion_up_the_other_student_gets_a_head_start_on_the_next():
    async with quiet_class(potions_up=1) as room:
        await room.run(30, bot=WITH_REFLEXES, until="scored")
        assert room["harry"].holds or room["hermione"].holds
        assert not room.happened("penalised")


async def test_it_uses_the_sink():
    async with quiet_class() as room:
        room.fill(harry="spoiled", hermione=SHAM)
        await room.run(10, bot=WITH_REFLEXES)
        assert set(room.who("emptied")) == {"harry", "hermione"}


async def test_it_plays_on_when_both_come_back_from_hospital():
    async with quiet_class() as room:
        room.fill(harry=SHAM, hermione=SHAM)
        room.order("harry", "show")
        room.order("hermione", "show")
        await room.run(5)
        assert set(room.view.hospital) == {"harry", "hermione"}
        await room.run(60, bot=WITH_REFLEXES)
        assert set(room.who("scored")) == {"harry", "hermione"}


@pytest.mark.parametrize(
    ("bot", "spoils"), [(play, True), (handicaps.bot(handicaps.NeverHindering), False)]
)
async def test_it_pours_a_useless_brew_into_malfoys_when_he_is_well_on(bot, spoils):
    level = evolve(small_class(), prizes={DRAUGHT: small_class().prizes[DRAUGHT]}, blackboard=())
    async with against_malfoy(level) as room:
        while room["malfoy"].holds != TEA:
            await room.run(30, until="added")
        room.fill(harry="spoiled", hermione="spoiled")
        await room.run(8, bot=bot)
        assert bool(room.happened("spoiled", "malfoy")) == spoils


@pytest.mark.parametrize("look", DUNGEONS)
async def test_everybody_keeps_at_work_in_every_family_of_rooms(look):
    seed = next(it for it in count() if generate(it).look is look)
    async with lesson(generate(seed), tuned(), seed=seed) as room:
        await room.run(100, bot=WITH_REFLEXES)
        for name in ("harry", "hermione", "malfoy", "goyle"):
            times = [0, *room.ticks("added", name), room.tick]
            assert max(b - a for a, b in pairwise(times)) < ticks(45), name


async def test_it_wins_an_easy_class():
    async with lesson(generate(1), tuned(), seed=1, difficulty="easy") as room:
        await room.run(240, bot=WITH_REFLEXES)
        assert room.outcome == "won"


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
async def test_an_idle_pair_fall_behind(difficulty):
    async with lesson(generate(2), tuned(), seed=2, difficulty=difficulty) as room:
        await room.run(90, until="scored")
        assert room.view.points["slytherin"] > room.view.points["gryffindor"]
