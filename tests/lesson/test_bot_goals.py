"""The built-in bots pursue a lesson's goals."""

import pytest

from jurassic_potions.bots.lesson import play
from tests.lesson.classroom import PINNED, STILL, lesson, tuned
from tests.lesson.scripted import CELLAR, CLASS, goal, scripted, terrain
from tests.lesson.small_class import READS_FOR_EVER

OPTIONAL = "optional = true"
DOOR = terrain("seconds = 9", [[10, 2]], " ")
FAR_CORNER = "at = [13, 5]"
MISSIONS = {
    "a place": CELLAR + goal('unit = "harry", at = [9, 4]'),
    "a place that is taken": CELLAR + goal("at = [3, 3]"),
    "two places": CELLAR + goal("at = [9, 4]") + goal("at = [1, 3]") + goal("at = [2, 4]"),
    "both through a door": CELLAR + goal("at = [11, 2], within = 1, count = 2") + DOOR,
    "a potion and then a place": CELLAR
    + goal("brewed = 1", 'id = "cure"')
    + goal('after = "cure", at = [9, 4]'),
    "a potion and a place at once": CELLAR + goal("brewed = 1, at = [9, 4], within = 1, count = 2"),
    "a place at a time": CLASS + goal(f"seconds = 40, {FAR_CORNER}"),
    "points and a place at once": CLASS + goal(f"points = 20, {FAR_CORNER}"),
    "points from jars that have moved": CLASS
    + goal("points = 20")
    + terrain("seconds = 0.1", [[3, 0]], "#")
    + terrain("seconds = 5", [[3, 6]], "1"),
}


def undisturbed(text):
    return lesson(scripted(text), tuned(PINNED, STILL, READS_FOR_EVER))


@pytest.mark.parametrize("name", MISSIONS)
async def test_the_bot_meets_the_required_goals(name):
    async with undisturbed(MISSIONS[name]) as game:
        await game.run(60, bot=play)
        assert game.outcome == "won"


async def test_the_bot_brews_until_it_is_time_to_go():
    async with undisturbed(
        CLASS + goal(f"seconds = 40, {FAR_CORNER}, within = 1, count = 2")
    ) as game:
        await game.run(42, bot=play)
        assert game.outcome == "won"
        assert game.happened("scored")


async def test_the_bot_takes_a_near_optional_goal_and_leaves_a_far_one():
    long_room = CELLAR.replace("##\n", "#" * 32 + "\n").replace("# " + "#" * 31, " " * 33)
    goals = goal("at = [1, 3]", OPTIONAL) + goal("at = [40, 2]", OPTIONAL)
    async with undisturbed(long_room + goals) as game:
        await game.run(60, bot=play)
        assert game.outcome == "won"
        assert [goal.met for goal in game.view.goals] == [True, False]
