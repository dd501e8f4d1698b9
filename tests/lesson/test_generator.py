"""What a generated class promises."""

import math
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest
from attrs import evolve

from jurassic_potions.engine.routes import UNREACHABLE, flood
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.chemistry.planning import Do, plan_for
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.generators import full_class
from jurassic_potions.lesson.generators.rooms import DUNGEONS
from jurassic_potions.lesson.generators.settings import settings
from jurassic_potions.lesson.levels import timing
from jurassic_potions.lesson.levels.effort import Effort
from jurassic_potions.lesson.levels.writing import write_level
from jurassic_potions.lesson.world.level import FLOOR, PAIR
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.play.games import GENERATORS
from tests.lesson.classroom import STILL, TURN, lesson, tuned
from tests.lesson.reading.levels import from_toml

SEEDS = [*range(30), -1, 2**62]
each_seed = pytest.mark.parametrize("seed", SEEDS)
generate = cache(full_class.generate)


def plans(level):
    return {formula: plan_for(level.chemistry, formula) for formula in level.prizes}


def test_seeds_differ_and_reach_every_family():
    levels = [generate(seed) for seed in SEEDS]
    assert {it.look for it in levels} == set(DUNGEONS)
    assert len({it.rows for it in levels}) == len({tuple(it.prizes) for it in levels}) == len(SEEDS)
    assert full_class.generate(3) == generate(3)


@each_seed
def test_it_reads_back_from_its_file_in_the_same_order_with_no_warning(seed):
    level = generate(seed)
    read, warnings = from_toml(write_level(level))
    assert (read, warnings) == (level, [])
    assert list(read.chemistry.substances) == list(level.chemistry.substances)
    assert list(read.prizes) == list(level.prizes)
    assert list(timing.reasons_too_slow(level, tuned())) == []


@each_seed
def test_the_recipes_are_a_tree_with_every_kind_of_step(seed):
    level = generate(seed)
    chemistry, recipes = level.chemistry, plans(level).values()
    assert 8 <= len(recipes) <= 10
    stems = Counter(it.steps[1].makes for it in recipes)
    assert len(stems) == 2
    assert min(stems.values()) >= 3
    lengths = sorted(len(it.steps) for it in recipes)
    assert lengths[:3] == [3, 3, 3]
    assert 5 <= lengths[-1] <= 6
    steps = [step for it in recipes for step in it.steps]
    assert {it.added for it in steps if it.do is Do.ADD} == set(chemistry.ingredients)
    assert any(it.do is Do.WAIT for it in steps)
    assert any(it.do is Do.ADD and it.turns for it in steps)
    assert {it.hands for it in recipes} == {1, 2}
    rises = [
        level.prizes[it.makes].points - level.prizes[step.makes].points
        for it in recipes
        for step in it.steps[:-1]
        if step.makes in level.prizes
    ]
    assert len(rises) >= 3
    assert min(rises) > 0
    assert len(set(level.blackboard)) == 3


@each_seed
def test_there_are_lookalikes_and_accidents_that_one_poured_ingredient_can_cause(seed):
    level = generate(seed)
    chemistry, analysis = level.chemistry, RecipeAnalysis(level.chemistry)
    stages = {step.makes for it in plans(level).values() for step in it.steps}
    slips = [chemistry[chemistry.mix(it, mark)] for it in stages for mark in chemistry.ingredients]
    shams = {sham for it in level.prizes for sham in analysis.lookalikes(it)} - stages
    assert {chemistry[it].poisons for it in shams} == {True, False}
    assert shams <= {it.formula for it in slips}
    assert {it.explodes for it in slips} == {None, 1}
    assert {None} < {it.splash for it in slips} <= {None, 1, 2}
    assert not any(chemistry[it].poisons for it in stages)
    assert len({chemistry[it].description for it in stages}) == len(stages)


def test_dear_potions_and_those_for_two_pay_a_little_better_for_the_work():
    rates = defaultdict(list)
    for level in map(generate, SEEDS):
        usual = Effort(
            Room(level.rows), level.starts()["harry"], step=1 / level.speed, summarise=fmean
        )
        for formula, plan in plans(level).items():
            kind = "two" if plan.hands == 2 else len(plan.steps)
            rates[kind].append(level.prizes[formula].points / usual.work(plan))
    cheap, dear, for_two = (fmean(rates[kind]) for kind in (3, 5, "two"))
    assert 1.05 * cheap < dear < for_two < 1.4 * cheap


@each_seed
def test_neither_side_starts_better_placed(seed):
    level = generate(seed)
    room, starts = Room(level.rows), level.starts()
    firsts = (room.serving(it.steps[0].added) for it in plans(level).values())
    for goals in (*firsts, [starts["snape"]]):
        harry, hermione, malfoy = (
            room.steps(starts[who], goals) for who in ("harry", "hermione", "malfoy")
        )
        assert min(harry, hermione) == malfoy


@each_seed
def test_no_one_cell_is_the_only_way_to_anywhere(seed):
    room = Room(generate(seed).rows)
    assert len(room.sinks) >= 2
    served = [room.beside(it) for it in (*room.marks, *room.sinks)]
    assert min(map(len, served)) >= 3
    assert not any(set(one) & set(other) for one, other in combinations(served, 2))
    for blocked in room.floor:
        costs = room.costs.copy()
        costs[blocked] = 0
        reached = flood(costs, room.beside(blocked)[:1]) != UNREACHABLE
        assert reached.sum() == len(room.floor) - 1


def alone_with(level, plan, *, from_afar):
    """A lesson with this one target. The pair may start as far as can be from its first jar."""
    rows = level.rows
    if from_afar:
        room = Room(rows)
        steps = flood(room.costs, room.serving(plan.steps[0].added))
        grid = [list(row.replace(PAIR, FLOOR)) for row in rows]
        free = [(x, y) for x, y in sorted(room.floor) if grid[y][x] == FLOOR]
        for x, y in sorted(free, key=steps.item)[-2:]:
            grid[y][x] = PAIR
        rows = tuple(map("".join, grid))
    chemistry = Chemistry(level.chemistry.substances, plan.makes)
    return evolve(level, rows=rows, chemistry=chemistry, prizes={}, blackboard=())


async def follow(game, plan, unit):
    """Each order is given 0.6 s after the last was done."""
    for step in plan.steps:
        await game.run(0.6)
        if step.brew:
            game.order("hermione", "pour", unit)
        else:
            game.order(unit, "add" if step.added else "simmer", step.added)
        for _ in range(30 * TURN):
            if game[unit].holds == step.makes:
                break
            await game.run(ticks_more=1)


@pytest.mark.parametrize("from_afar", [False, True])
@pytest.mark.parametrize("look", DUNGEONS)
async def test_a_slow_pair_shows_every_potion_in_a_busy_room_with_time_for_an_attack(
    look, from_afar
):
    level = next(it for it in map(generate, SEEDS) if it.look is look)
    tuning = tuned({it: STILL[it] for it in ("malfoy", "cronies")})
    for formula, plan in plans(level).items():
        async with lesson(alone_with(level, plan, from_afar=from_afar), tuning) as game:
            for second in list(plan.brews())[:-1]:
                game.add("hermione", [step.added for step in second.steps])
            await follow(game, plan, "harry")
            await game.run(0.6)
            game.order("harry", "show")
            await game.run(60)
            assert game.outcome == "won"
            assert game.tick <= (level.prizes[formula].turns - 6) * TURN


def test_every_word_has_its_polish_and_is_short_enough_for_a_glance():
    words, polish = settings().words, Words("pl")
    names = [*words.ingredients, *(name for it in words.colours.values() for name in it.names)]
    descriptions = [it.description for it in words.ingredients.values()]
    descriptions += [text for it in words.colours.values() for text in it.descriptions]
    rooms = [
        text for it in settings().rooms.families.values() for text in (it.name, it.description)
    ]
    texts = [*names, *descriptions, *rooms, GENERATORS["class"].title]
    assert [it for it in texts if f"phrase.{it}" not in polish.catalogue] == []
    assert len(set(map(polish.phrase, texts))) == len(texts)
    assert [it for it in names if max(len(it), len(polish.phrase(it))) > 15] == []
    assert [it for it in descriptions if max(len(it), len(polish.phrase(it))) > 23] == []


@each_seed
def test_its_texts_are_translated_and_only_lookalikes_are_close_in_colour(seed):
    level = generate(seed)
    lasting = [it for it in level.chemistry.substances.values() if not it.goes_off]
    texts = [it.name for it in (level, *level.prizes.values(), *lasting) if it.name]
    texts += [it.description for it in (level, *lasting)]
    assert all(f"phrase.{it}" in Words("pl").catalogue for it in texts)
    for one, other in combinations(lasting, 2):
        gap = math.dist(rgb_of(one.colour), rgb_of(other.colour))
        assert gap == 0 if one.description == other.description else gap > 50
