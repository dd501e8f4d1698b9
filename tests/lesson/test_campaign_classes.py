"""The campaign's full classes can be won, and each turns on its own idea."""

import pytest

from jurassic_potions import load
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.files.places import DATA
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.packs.library import missions
from tests.lesson import styles
from tests.lesson.classroom import PINNED, STILL, built_in, lesson, tuned
from tests.lesson.mission_plays import PLAYS

CLASSES = {it.key: it for it in missions("lesson") if it.opened.level.prizes}
FILES = [*(built_in_levels()[name] for name in CLASSES), DATA / "tutorials" / "class-level.toml"]
POLISH = Words("pl")


def mission(name):
    it = CLASSES[name]
    return load(name, seed=it.seed, difficulty=it.difficulty)


def undisturbed(name):
    return lesson(built_in(name), tuned(PINNED, STILL), seed=1)


def plans(name):
    level = built_in(name)
    return {
        prize: RecipeAnalysis(level.chemistry).plan_for(it) for it, prize in level.prizes.items()
    }


def test_there_are_three_and_one_is_hard():
    assert [it.difficulty for it in CLASSES.values()].count("hard") == 1
    assert len(CLASSES) == 3


@pytest.mark.parametrize("path", FILES, ids=lambda it: it.stem)
def test_a_class_opens_with_no_warning_and_is_all_in_polish(path):
    opened = open_file(path)
    assert opened.warnings == ()
    level, substances = opened.level, opened.level.chemistry.substances.values()
    descriptions = {it.description for it in substances if it.description}
    names = {it.name for it in (*substances, *level.prizes.values(), level)}
    texts = filter(None, (level.description, *descriptions, *names))
    assert {f"phrase.{it}" for it in texts} - POLISH.catalogue.keys() == set()
    assert len(set(map(POLISH.phrase, descriptions))) == len(descriptions)


@pytest.mark.parametrize("name", CLASSES)
async def test_three_stars_can_be_earned_with_a_persons_reflexes(name):
    async with mission(name) as game:
        await game.run(bot=lagging(PLAYS[name], 0.6))
        assert game.outcome == "won"
        assert [goal.met for goal in game.view.goals] == [True, True]


@pytest.mark.parametrize("style", [styles.both_attentive, styles.simple])
@pytest.mark.parametrize("name", CLASSES)
async def test_brewing_and_covering_earn_at_most_one_star(name, style):
    async with mission(name) as game:
        await game.run(bot=lagging(style, 0.6))
        assert [goal.met for goal in game.view.goals] == [False, False]


@pytest.mark.parametrize("name", CLASSES)
async def test_an_idle_pair_lose(name):
    async with mission(name) as it:
        await it.run()
        assert it.outcome == "lost"


def test_at_the_fork_three_jars_tell_nothing_of_the_potion():
    starts = {"".join(it.added for it in plan.steps[:3]) for plan in plans("the-fork").values()}
    assert starts == {"123"}


def test_in_east_and_west_one_student_can_make_only_the_cheapest_potion():
    hands = sorted((prize.points, plan.hands) for prize, plan in plans("east-and-west").items())
    assert [n for _, n in hands] == [1, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("turns", "result"), [(0, "hospitalised"), (4, "scored"), (7, "hospitalised")]
)
async def test_the_mirage_is_poison_before_its_time_and_after(turns, result):
    async with undisturbed("mirage") as it:
        it.add("harry", "123")
        it.order("harry", "wait", seconds=max(0.1, (turns - 1) * 2.5))
        it.order("harry", "show")
        await it.run(50)
        assert [e.kind for e in it.events if e.kind in ("scored", "hospitalised")] == [result]
