"""The built-in bot for the lesson. `tests.balance` measures how often it wins."""

from itertools import product

import pytest

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from tests.lesson import styles
from tests.lesson.classroom import (
    MURKY,
    PINNED,
    RECIPES,
    SILVERY,
    STILL,
    built_in,
    lesson,
    room,
    tuned,
)

STUDY = ("#ABCDEF#", "#      #", "# @  @ #", "#      #", "#+ !  *#")
LAB = ("#1#2#3#4#", "#       #", "#  @ @  #", "#       #", "#* !  + #")
FOR_TWO = {name: it for name, it in RECIPES.items() if name != "three cauldrons"}


@pytest.mark.parametrize(("level", "seed"), [("lesson", 0), ("greenhouse", 1)])
async def test_the_bot_beats_malfoy(level, seed):
    async with lesson(built_in(level), tuned(), seed=seed) as it:
        await it.run(300, bot=play)
        assert it.outcome == "won"


@pytest.mark.parametrize(("difficulty", "seed"), [("easy", 1), ("normal", 2)])
async def test_the_bot_beats_malfoy_with_a_persons_reflexes(difficulty, seed):
    async with lesson(built_in("lesson"), tuned(), seed=seed, difficulty=difficulty) as it:
        await it.run(300, bot=lagging(play, 0.6))
        assert it.outcome == "won"


async def test_two_brews_queued_blind_seldom_win_a_normal_lesson():
    outcomes = []
    for seed, style in product(range(6), (styles.both_blind, styles.both_careful)):
        async with lesson(built_in("lesson"), tuned(), seed=seed) as it:
            await it.run(45, bot=style)
            outcomes.append(it.outcome)
    assert outcomes.count("won") <= len(outcomes) / 3


@pytest.mark.parametrize("lag", [0, 0.6])
@pytest.mark.parametrize("chemistry", FOR_TWO.values(), ids=FOR_TWO)
async def test_the_bot_follows_any_recipe_that_two_can_make(chemistry, lag):
    async with lesson(room(*STUDY, chemistry=chemistry)) as it:
        await it.run(60, bot=lagging(play, lag))
        assert it.outcome == "won"


async def test_the_bot_picks_up_from_a_mess_without_tasting_poison_or_being_scolded():
    async with lesson(room(*LAB)) as it:
        it.fill(harry=SILVERY, hermione="spoiled")
        it.order("harry", "wait", seconds=500)
        await it.run(60, bot=play)
        assert it.outcome == "won"
        assert not it.happened("tasted") + it.happened("scolded")


async def test_the_bot_goes_on_alone_after_an_accident():
    async with lesson(room("#@3#", "#1##", *["#"] * 3, "#1234#", "# @  !")) as it:
        it.add("harry", "31")
        await it.run(3)
        await it.run(60, bot=play)
        assert (it.view.hospital, it.outcome) == (("harry",), "won")


async def test_the_bot_covers_when_it_is_attacked():
    tuning = tuned(PINNED, STILL, {"cronies": {"pace": 1, "attacks": True}})
    async with lesson(room("#1@ %%        4#", "#              #"), tuning) as it:
        it.fill(harry=MURKY, crabbe="spoiled", goyle="spoiled")
        await it.run(5, bot=play)
        assert it.who("covered") == ["harry"]
        assert it["harry"].holds == MURKY


@pytest.mark.parametrize("rows", [("#@#",), ("#@@!#",), ("#3@ @ !#",)])
async def test_the_bot_does_not_raise_where_nothing_can_be_done(rows):
    async with lesson(room(*rows)) as it:
        await it.run(15, bot=play)
        assert (it.outcome, it.tick) == ("running", 900)


async def test_the_bot_does_not_keep_malfoy_in_a_dead_end_for_ever():
    tuning = tuned(PINNED, STILL, {"malfoy": {"pace": 1, "normal": {"reading_seconds": 0}}})
    async with lesson(room("#####1234#", "#&@      #", "####!   *#"), tuning) as it:
        it.fill(harry="spoiled", malfoy="spoiled")
        await it.run(60, bot=play, until="added")
        assert it.who("added") == ["harry"]
        assert it.view.seconds > 30  # he did stand guard at first
