"""Every attack can be answered, however cunning (L21)."""

from itertools import pairwise

import pytest

from jurassic_potions.bots.lesson import play
from jurassic_potions.engine.bots.player import lagging
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.wizards.rivals import wind_up
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.play.packs.library import missions
from tests.lesson.classroom import MURKY, PINNED, STILL, built_in, lesson, room, tuned

TO_ANSWER = ticks(0.7)
LEVELS = ["lesson", "greenhouse", *(it.key for it in missions("lesson"))]
YARD = room("#@  %     #", "#         #", "#@  %     #", "#####1234##")

each_difficulty = pytest.mark.parametrize("difficulty", Difficulty)


def attacking(**skill):
    return tuned(PINNED, STILL, {"cronies": {"pace": 1, "attacks": True, "normal": skill}})


def arm(it, **last_shelves):
    for name, mark in last_shelves.items():
        it[name].last_shelf = mark
    it.fill(crabbe="spoiled", goyle="spoiled", **dict.fromkeys(last_shelves, "3"))


@each_difficulty
@pytest.mark.parametrize("level", LEVELS)
def test_a_wind_up_leaves_time_for_two_orders_the_rest_of_a_step_and_the_lid(level, difficulty):
    tuning = tuned()
    covering = tuning.ticks_per_step(built_in(level).speed) + ticks(tuning.cover_seconds)
    assert ticks(tuning.cronies.on(difficulty).wind_up_seconds) - covering >= 2 * TO_ANSWER


@each_difficulty
@pytest.mark.parametrize("first", ["harry", "hermione"])
@pytest.mark.parametrize("phase", [1, 9, 17])
async def test_two_attacks_at_once_on_walking_students_can_be_answered_in_either_order(
    difficulty, first, phase
):
    ready = tuned({"cronies": {difficulty.value: {"head_start_seconds": 0}}})
    async with lesson(YARD, ready, difficulty=difficulty) as it:
        for name, y in (("harry", 0), ("hermione", 2)):
            for x in (2, 1) * 9:
                it.order(name, "move", to=(x, y))
        await it.run(ticks_more=phase)
        arm(it, harry="3", hermione="3")
        for crony, victim in (("crabbe", "harry"), ("goyle", "hermione")):
            wind_up(it.world, it[crony], it[victim])
        for name in sorted(["harry", "hermione"], key=first.__ne__):
            await it.run(ticks_more=TO_ANSWER)
            it.order(name, "guard")
        await it.run(4)
        assert sorted(it.who("covered")) == ["harry", "hermione"]
        assert not it.happened("poured")
        assert max(it.ticks("covered")) < min(e.details["until"] for e in it.happened("winding_up"))


@pytest.mark.parametrize("seed", range(4))
async def test_in_a_hard_lesson_every_pour_on_the_pair_has_a_whole_wind_up_of_its_own(seed):
    async with lesson(built_in("lesson"), tuned(), seed=seed, difficulty="hard") as it:
        await it.run(60, bot=lagging(play, 1.5))
    skill = mode_of(it.world).crony_skill()
    pours = [e for e in it.happened("poured") if not it[e.unit].yours]
    pours = [e for e in pours if it[e.details["target"]].yours]
    assert pours
    for pour in pours:
        kinds = ("winding_up", "feinted", "gave_up", "poured")
        before = it.events[: it.events.index(pour)]
        last = [e for e in before if e.unit == pour.unit and e.kind in kinds][-1]
        assert (last.kind, last.details["target"]) == ("winding_up", pour.details["target"])
        assert pour.tick - last.tick >= ticks(skill.wind_up_seconds)


async def test_a_feint_shows_skips_the_rest_and_is_never_made_twice_running():
    level = room("#@  % #", "#     #", "#######", "#1234#")
    async with lesson(level, attacking(feints=1, rest_seconds=60)) as it:
        arm(it, harry="3")
        it.order("harry", "cover")
        await it.run(10, until="feinted")
        assert it.view.wizards["crabbe"].ploy == "feint"
        await it.run(10)
        kinds = [e.kind for e in it.events if e.unit == "crabbe" and e.kind != "step"]
        assert kinds == ["winding_up", "feinted", "winding_up", "gave_up"]
        assert it.view.wizards["crabbe"].ploy is None


@pytest.mark.parametrize(("pincers", "victims"), [(True, 1), (False, 2)])
async def test_a_pincer_is_for_the_student_who_has_been_to_the_last_container(pincers, victims):
    async with lesson(YARD, attacking(pincers=pincers)) as it:
        arm(it, harry="3", hermione="1")
        await it.run(1)
        targets = {e.details["target"] for e in it.happened("winding_up")}
        assert "hermione" in targets
        assert len(targets) == victims
        assert (it.view.wizards["crabbe"].ploy == "pincer") == pincers


async def test_two_cronies_cannot_keep_a_student_under_the_lid_by_taking_turns():
    skill = {"patience_seconds": 4, "rest_seconds": 1, "feints": 0.5, "retreat_cells": 1}
    async with lesson(YARD, attacking(**skill)) as it:
        arm(it, harry="3")
        it.order("harry", "cover")
        openings = []
        for _ in range(600):
            await it.run(0.1)
            if not (it["crabbe"].wind_up or it["goyle"].wind_up):
                openings.append(it.view.seconds)
    assert len(it.happened("winding_up")) > 12
    longest = mode_of(it.world).crony_skill().wind_up_seconds + 4
    assert max(b - a for a, b in pairwise([*openings, 60])) < longest + 0.5


@pytest.mark.parametrize("ambushes", [True, False])
async def test_an_ambush_is_laid_on_the_way_to_the_next_container(ambushes):
    level = room("#@" + " " * 16 + "4#", *["#" + " " * 17 + "#"] * 7, "#" + " " * 13 + "%   #")
    async with lesson(level, attacking(ambushes=ambushes)) as it:
        arm(it, harry="2")
        it.fill(harry=MURKY)
        it.add("harry", "4")
        await it.run(1)
        assert (it.view.wizards["crabbe"].ploy == "ambush") == ambushes


@pytest.mark.parametrize("suspects", [{"harry": "3"}, {}], ids=["blocked", "idle"])
async def test_two_cronies_who_stop_up_the_mouth_of_an_aisle_back_off(suspects):
    level = room("####       #", "####%      #", "#@@        #", "####%      #", "####       #")
    async with lesson(level, attacking(rest_seconds=0, retreat_cells=1)) as it:
        arm(it, **suspects)
        it.order("hermione", "move", to=(3, 2))
        await it.run(5.5)
        assert min(it[name].at[0] for name in ("crabbe", "goyle")) >= 6
