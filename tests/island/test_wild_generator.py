"""What a wild island promises (I4), for every shape and difficulty."""

import hashlib
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import beside, distance, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, find_route, flood
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.generators import par
from jurassic_potions.island.generators.settings import settings
from jurassic_potions.island.generators.sketch import TerrainSketch
from jurassic_potions.island.generators.wild import SHAPES, generate, shape_for
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.reachability import base_of, cells_of, hunting_grounds
from jurassic_potions.island.levels.reading import read_table
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.levels.writing import write_level
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.finds import find_kinds
from jurassic_potions.island.world.geometry import Search, around
from jurassic_potions.island.world.level import Shape, TwistKind
from tests.island.expedition import tuned

NORMAL, HARD = Difficulty.NORMAL, Difficulty.HARD
TUNING = tuned()
OPEN = ".,="
WORK = 1000  # what a cell of earthworks adds to a route's cost
SEEDS = range(4)


@cache
def island(shape, difficulty, seed):
    return generate(seed, difficulty, TUNING, shape)


def steps(level, terrains, closed=()):
    costs = costs_of(level.rows, dict.fromkeys(terrains, 1))
    for cell in closed:
        costs[cell] = 0
    return flood(costs, base_of(level.rows))


def with_habit(level, habit):
    return [it.at for it in level.units if habit in TUNING.kinds[it.kind].habits]


def check_the_map(level, difficulty):
    rows, at, plan = level.rows, dict(symbols(level.rows)), TUNING.at(difficulty)
    size = settings().difficulty[difficulty].size
    assert (len(rows[0]), len(rows)) == (round(size * plan.width), round(size * plan.height))
    assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"~"}
    (base,) = base_of(rows)
    assert "~" in [at[cell] for cell in around(base)]
    everywhere = steps(level, OPEN + "Tw")
    for (x, y), symbol in at.items():
        if symbol in OPEN + "T":
            assert everywhere[x, y] != UNREACHABLE
            exits = OPEN + "T" * (symbol == "T")
            assert sum(at[it] in exits for it in around((x, y))) >= 2, "a blind alley"
        for dx in (-1, 1):
            if symbol == "w" == at[x + dx, y + 1]:
                assert {at[x + dx, y], at[x, y + 1]} & set("w=~"), "a diagonal step would cross"


def check_the_tools(level, difficulty):
    """With just those that the survey names, the work is modest and no way is absurdly long."""
    survey, at = survey_of(level, TUNING), dict(symbols(level.rows))
    party = shop.recommended(level, TUNING, difficulty)
    assert shop.objection(level, TUNING, difficulty, party) is None
    needed = "w" * bool(survey.beyond_water) + "T" * bool(survey.beyond_forest)
    assert needed == "w" * party["builder"] + "T" * party["clearer"]
    costs = costs_of(level.rows, dict.fromkeys(OPEN, 1) | dict.fromkeys(needed, WORK))
    with_needed, with_all = steps(level, OPEN + needed), steps(level, OPEN + "Tw")
    for ground in hunting_grounds(level, TUNING):
        work = Counter(at[it] for it in find_route(costs, base_of(level.rows)[0], [ground]))
        assert work["w"] <= 2
        assert work["T"] <= 4
        assert with_needed[ground] <= 2 * with_all[ground] + 6


def check_the_herd(level, difficulty):
    at, (base,) = dict(symbols(level.rows)), base_of(level.rows)
    herd = Counter(it.kind for it in level.units)
    assert herd.total() == settings().difficulty[difficulty].heads
    assert not any(unit.hidden for unit in level.units)
    assert 2 <= len(herd) <= 4
    assert herd.keys() - {"brontosaur", "tyrannosaur"}

    def room(cell):
        return sum(at[it] in OPEN for it in around(cell))

    for cell in with_habit(level, "preying"):
        assert distance(cell, base) >= TUNING.at(difficulty).predator_distance
    pack = with_habit(level, "curious")
    assert len(pack) in (0, 2, 3)
    assert all(beside(pack[0], it) for it in pack[1:])
    rammers = with_habit(level, "ramming")
    assert all(distance(*pair) >= 8 for pair in combinations([base, *rammers], 2))
    assert all(room(it) >= 7 for it in rammers + pack[:1])
    grounds = dict(zip(level.dinosaur_cells(TUNING), hunting_grounds(level, TUNING), strict=True))
    for cell in with_habit(level, "skulking"):
        assert at[cell] == "T"
        assert distance(cell, grounds[cell]) <= 2
        assert any(room(it) >= 7 for it in [grounds[cell], *around(grounds[cell])])
    for cell in with_habit(level, "basking"):
        water = list(Search([cell], lambda it: at[it] == "w"))
        assert at[cell] == "."
        assert room(cell) >= 2
        assert len(water) >= 8
        assert max(distance(cell, it) for it in water) >= 5
    assert max(distance(it, base) for it in grounds) >= 12, "nothing is far off"


def check_the_twist(level, difficulty):
    twist, at, (base,) = level.twist, dict(symbols(level.rows)), base_of(level.rows)
    assert 0.34 <= twist.at_seconds / level.par_seconds <= 0.51
    assert level.par_seconds < level.time_limit_seconds
    assert level.time_limit_seconds % 15 == 0
    assert all(distance(it, base) > 6 for it in twist.cells)
    assert not set(twist.cells) & set(level.dinosaur_cells(TUNING))
    if twist.kind is TwistKind.FILM_CREW:
        assert len(twist.cells) == 3
        assert all("~" in [at[it] for it in around(cell)] for cell in twist.cells)
    if twist.kind is TwistKind.FLOOD:
        water = [cell for cell, symbol in at.items() if symbol in "w="]
        assert all(min(distance(cell, it) for it in water) <= 2 for cell in twist.cells)
        before, after = steps(level, OPEN), steps(level, OPEN, twist.cells)
        stranded = (after == UNREACHABLE) & (before != UNREACHABLE)
        assert twist.spares_bridges
        assert set(cells_of(stranded)) <= set(twist.cells)
    assert survey_of(level, TUNING).news()[0].code == f"forecast.{twist.kind}"
    if twist.kind is TwistKind.LAVA:
        assert "^" in [at[it] for it in around(twist.cells[0])]
        for number, cell in enumerate(twist.cells[1:], 1):
            assert any(beside(cell, it) for it in twist.cells[:number])
        before, after = steps(level, OPEN), steps(level, OPEN, twist.cells)
        assert (after == UNREACHABLE).sum() - (before == UNREACHABLE).sum() <= len(twist.cells)
        if not survey_of(level, TUNING).needs():
            assert max(after[it] - before[it] for it in hunting_grounds(level, TUNING)) >= 6


def check_the_ferns_and_finds(level, difficulty):
    at, rumours = dict(symbols(level.rows)), survey_of(level, TUNING).finds
    assert {at[cell] for cell in level.ferns} == {"."}
    assert not set(level.ferns) & set(hunting_grounds(level, TUNING))
    assert 2 <= len({find.kind for find in level.finds}) == len(level.finds) <= 3
    assert rumours[0].finder == "leader"
    for find, rumour in zip(level.finds, rumours, strict=True):
        assert distance(find.at, rumour.at) <= rumour.radius
        assert steps(level, OPEN + "T" + at[find.at])[find.at] != UNREACHABLE


def check_the_export(level, difficulty):
    source = Source("wild.toml", write_level(level))
    read, warnings = read_table(source, toml.parse(source), TUNING)
    assert (evolve(read, name=""), warnings) == (level, [])


CHECKS = [check_the_map, check_the_tools, check_the_herd, check_the_twist]
CHECKS += [check_the_ferns_and_finds, check_the_export]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("shape", SHAPES)
def test_an_island_keeps_its_promises(shape, difficulty):
    for seed, check in product(SEEDS, CHECKS):
        check(island(shape, difficulty, seed), difficulty)


def test_islands_vary_in_their_needs_twists_and_species():
    levels = [island(*it) for it in product(SHAPES, [NORMAL, HARD], SEEDS)]
    surveys = [survey_of(it, TUNING) for it in levels]
    assert sum(not it.beyond_water for it in surveys) >= len(levels) / 4
    assert sum(not it.beyond_forest for it in surveys) >= len(levels) / 4
    assert sum(len(it.needs()) == 2 for it in surveys) >= len(levels) / 4
    assert {it.twist.kind for it in levels} == set(TwistKind)
    assert {find.kind for level in levels for find in level.finds} == find_kinds().keys()
    species = {key for key, kind in TUNING.kinds.items() if kind.is_dinosaur}
    assert {key for it in surveys for key in it.herd} == species - {*beasts_of(TUNING)}


def test_any_shape_is_the_one_that_the_seed_picks():
    assert {shape_for(seed) for seed in range(60)} == set(Shape) - {Shape.CLASSIC}
    assert generate(1, NORMAL, TUNING) == island(shape_for(1), NORMAL, 1)


def test_a_seed_gives_the_same_terrain_on_every_platform():
    rows = []
    for draw in SHAPES.values():
        draw(sketch := TerrainSketch(Chance.of(7, "sketch"), (40, 26)), True)
        rows += sketch.rows
    assert hashlib.sha256("".join(rows).encode()).hexdigest()[:12] == "5a1f961bd58f"


def test_par_is_the_weighted_sum_of_its_terms_and_the_limit_follows_the_minutes():
    level = island(Shape.MARSH, NORMAL, 0)
    terms = par.par_terms(level, TUNING, NORMAL)
    estimate = sum(settings().par[key] * amount for key, amount in terms.items())
    estimate *= settings().shape[Shape.MARSH].par
    assert level.par_seconds == pytest.approx(estimate * settings().difficulty[NORMAL].par, abs=7.5)
    longer = par.with_par(level, tuned(f"normal.minutes = {2 * TUNING.normal.minutes}"), NORMAL)
    assert longer.par_seconds == level.par_seconds
    assert longer.time_limit_seconds == pytest.approx(2 * level.time_limit_seconds, abs=15)


def test_a_players_changes_to_the_herd_show_on_wild_islands():
    changes = 'gorgosaur.like = "tyrannosaur"\nnormal.herd = { gorgosaur = 2, nothosaur = 0 }'
    level = generate(0, NORMAL, tuned(changes), Shape.MARSH)
    herd = Counter(it.kind for it in level.units)
    assert (herd["gorgosaur"], herd["nothosaur"]) == (2, 0)
    assert herd.total() == settings().difficulty[NORMAL].heads + 2


def test_a_tuning_without_the_new_species_gets_the_old_ones():
    new = ("velociraptor", "triceratops", "troodon", "nothosaur")
    old = evolve(TUNING, tables={key: it for key, it in TUNING.tables.items() if key not in new})
    assert {it.kind for it in generate(0, NORMAL, old).units} == {"brontosaur", "tyrannosaur"}


def test_an_island_needs_no_tool_that_the_budget_cannot_buy():
    poor = tuned("normal.budget = 0")
    assert not any(survey_of(generate(0, NORMAL, poor, it), poor).needs() for it in SHAPES)


ODD_TUNINGS = [
    "hard = { width = 16, height = 16 }",
    "hard = { width = 16, height = 16, herd.brontosaur = 300, predator_distance = 100 }",
    "hard = { width = 200, height = 16, minutes = 0.01 }",
    "hard = { width = 16, height = 120, minutes = 6000 }",
    "hard = { width = 100, height = 70, herd.brontosaur = 50, herd.tyrannosaur = 30 }",
    "grazer_distance = 100\nhard = { width = 20, height = 20 }",
]


@pytest.mark.parametrize(("shape", "changes"), list(zip(SHAPES, ODD_TUNINGS, strict=True)))
def test_any_allowed_tuning_gives_an_island_that_can_be_landed_on(shape, changes):
    tuning = tuned(changes)
    world = begin(generate(1, HARD, tuning, shape), tuning, 1, HARD)
    assert len(world.party) >= 4
    assert world.dinosaurs
