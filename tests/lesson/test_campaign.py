"""The campaign's lessons can be won, and each turns on its own idea."""

from functools import partial

import pytest

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.files.words import Words
from jurassic_potions.play.packs.library import missions
from tests.lesson import styles
from tests.lesson.classroom import built_in, lesson, tuned
from tests.lesson.mission_plays import PLAYS

MISSIONS = {entry.key: entry for entry in missions("lesson") if not entry.opened.level.prizes}
POLISH = Words("pl")


def mission(name, tuning=None):
    entry = MISSIONS[name]
    return lesson(built_in(name), tuning or tuned(), seed=entry.seed, difficulty=entry.difficulty)


def stars(room):
    return 1 + sum(goal.met for goal in room.view.goals) if room.outcome == "won" else 0


def unharassed(name):
    return mission(name, tuned({"cronies": {"attacks": False}}))


@pytest.mark.parametrize("name", MISSIONS)
async def test_the_bot_wins(name):
    async with mission(name) as it:
        await it.run(120, bot=lagging(play, 0.6))
        assert it.outcome == "won"


@pytest.mark.parametrize("name", MISSIONS)
async def test_three_stars_can_be_earned_with_a_persons_reflexes(name):
    async with mission(name) as it:
        await it.run(240, bot=lagging(PLAYS[name], 0.6))
        assert stars(it) == 3


BREWING = {
    "harry": partial(styles.brew_alone, names=["harry"]),
    "both": styles.brew_alone,
    "with lids": styles.both_attentive,
}


@pytest.mark.parametrize("style", BREWING)
@pytest.mark.parametrize("name", list(MISSIONS)[1:])
async def test_brewing_alone_earns_at_most_one_star_after_the_first_lesson(name, style):
    async with mission(name) as it:
        await it.run(240, bot=lagging(BREWING[style], 0.6))
        assert it.world.ending
        assert stars(it) <= 1


async def test_even_the_first_lesson_needs_an_order_after_the_start_for_its_third_star():
    async with mission("sleeping-draught") as it:
        await it.run(60, bot=styles.brew_alone)
        assert stars(it) == 2


@pytest.mark.parametrize("name", MISSIONS)
async def test_malfoy_wins_if_the_pair_do_nothing(name):
    async with mission(name) as it:
        await it.run(300)
        assert it.outcome == "lost"


@pytest.mark.parametrize("name", MISSIONS)
def test_a_lesson_has_all_its_words_and_polish_tells_apart_just_what_english_does(name):
    level = built_in(name)
    substances = level.chemistry.substances.values()
    descriptions = {it.description for it in substances if it.description}
    names = {it.name for it in substances if it.name}
    assert {f"phrase.{it}" for it in (level.name, *descriptions, *names)} <= POLISH.catalogue.keys()
    texts = [goal.text for goal in level.goal] + [trigger.say for trigger in level.trigger]
    assert set(texts) == level.phrases("pl").keys()
    assert len(set(map(POLISH.phrase, descriptions))) == len(descriptions)


async def test_fools_gold_shown_as_soon_as_it_looks_right_is_poison():
    async with unharassed("fools-gold") as it:
        it.add("harry", "HBG")
        it.order("harry", "show")
        await it.run(30)
        assert it.who("hospitalised") == ["harry"]


async def test_the_widows_kiss_can_be_shown_again_and_again_until_it_is_right():
    async with unharassed("widows-kiss") as it:
        it.add("harry", "NHYV")
        for _ in range(4):
            it.order("harry", "show")
        await it.run(40)
        assert it.happened("wrong")
        assert it.outcome == "won"


@pytest.mark.parametrize(("dawdle", "splashed"), [(0, []), (7, ["harry"])])
async def test_fire_and_frost_forgives_little_delay(dawdle, splashed):
    async with unharassed("fire-and-frost") as it:
        it.add("harry", "OE")
        it.order("harry", "wait", seconds=dawdle)
        it.add("harry", "F")
        await it.run(25)
        assert it.who("splashed") == splashed


async def test_the_eclipse_takes_both_of_the_pair():
    async with mission("eclipse") as it:
        await it.run(60, bot=play)
        pours = [(e.unit, e.details["target"]) for e in it.happened("poured")]
        assert ("hermione", "harry") in pours


async def test_the_final_exam_is_lost_without_sabotage_even_if_nobody_attacks():
    async with unharassed("final-exam") as it:
        await it.run(120, bot=styles.both_attentive)
        assert it.outcome == "lost"
