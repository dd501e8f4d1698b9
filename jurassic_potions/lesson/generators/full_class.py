"""A full class from a seed: a room, a tree of recipes, and what each potion is worth there."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean

from jurassic_potions.engine.chance import Chance
from jurassic_potions.lesson.chemistry.planning import plan_for
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.generators import naming, seating, traps
from jurassic_potions.lesson.generators.luck import DeadEndError, one, shuffled
from jurassic_potions.lesson.generators.rooms import BUILDERS
from jurassic_potions.lesson.generators.rooms.sketch import Sketch
from jurassic_potions.lesson.generators.settings import Recipes, Rooms, Settings, settings
from jurassic_potions.lesson.generators.tree import Tree
from jurassic_potions.lesson.levels.effort import Effort
from jurassic_potions.lesson.world.level import SINK, Level, Look, Prize
from jurassic_potions.lesson.world.room import Room

_DRAFTS = 200  # a few will do, unless the numbers in data/classes ask for the impossible


def generate(seed: int) -> Level:
    """It counts in turns, so neither the difficulty nor the tuning changes it."""
    chance = Chance.of(seed, "class")
    look = chance.pick(list(BUILDERS))
    for _ in range(_DRAFTS):
        with suppress(DeadEndError):
            return _draft(chance, settings(), look)
    raise DeadEndError(f"no class fits the numbers in data/classes, with the look {look}")


def _draft(chance: Chance, given: Settings, look: Look) -> Level:
    recipes, rooms, family = given.recipes, given.rooms, given.rooms.families[look]
    # Digits, so that each jar shows the key that adds from it.
    marks = [str(n + 1) for n in range(chance.pick(recipes.tree.ingredients))]
    sketch = _furnished(chance, rooms, look, marks)
    room = Room(sketch.rows)
    slowest = Effort(room, min(room.floor), step=1 / rooms.speed, judge=max)
    usual = Effort(room, min(room.floor), step=1 / rooms.speed, judge=fmean)

    tree = Tree(chance, recipes.tree, marks, slowest)
    roots = [it.root for it in tree.stems]
    students = chance.pick(family.students)
    sketch.cells |= seating.seat(chance, room, roots, students, rooms.sides_apart)

    lookalikes = traps.add_lookalikes(chance, recipes.traps, tree)
    traps.add_accidents(chance, recipes.traps, tree)
    names = naming.name_all(chance, given.words, tree, lookalikes)
    chemistry = _in_reading_order(tree, lookalikes)
    prizes = {
        it: Prize(
            names[it],
            _points(recipes, chemistry, it, usual),
            _turns(recipes, chemistry, it, slowest),
        )
        for it in chemistry.substances
        if it in names
    }
    # Going on with a potion must pay better than handing it in.
    for it in tree.prizes:
        if any(
            prizes[on].points >= prizes[it.formula].points for on in it.path[:-1] if on in prizes
        ):
            raise DeadEndError
    return Level(
        name=family.name,
        description=family.description,
        look=look,
        rows=sketch.rows,
        speed=rooms.speed,
        chemistry=chemistry,
        prizes=prizes,
        blackboard=_opening(chance, tree),
    )


def _furnished(chance: Chance, rooms: Rooms, look: Look, marks: Sequence[str]) -> Sketch:
    family = rooms.families[look]
    sketch = Sketch(chance.pick(family.widths), chance.pick(family.heights))
    places = iter(BUILDERS[look](sketch, chance))
    for mark in shuffled(chance, marks):
        sketch.fit(mark, places, rooms.spacing)
    # The sinks go west and east by turns, so that one is never far.
    for n in range(chance.pick(rooms.sinks)):
        walls = shuffled(chance, sketch.outer_wall())
        side = (it for it in walls if it[0] * 3 // sketch.width == (0, 2, 1)[n % 3])
        sketch.fit(SINK, side, rooms.spacing)
    return sketch


def _in_reading_order(tree: Tree, lookalikes: Mapping[str, str]) -> Chemistry:
    """As its exported file would declare them, so that the two play the very same game."""
    prizes = [it.formula for it in tree.prizes]

    def depth(formula: str) -> int:
        return 1 + max(map(depth, tree.substances[formula].sources), default=0)

    def place(formula: str) -> tuple[int, bool, bool, bool]:
        is_accident = tree.substances[formula].goes_off
        return depth(formula), is_accident, formula in prizes, formula in lookalikes

    substances = {it: tree.substances[it] for it in sorted(tree.substances, key=place)}
    return Chemistry(substances, min(prizes, key=place))


def _points(recipes: Recipes, chemistry: Chemistry, formula: str, usual: Effort) -> int:
    scale, plan = recipes.points, plan_for(chemistry, formula)
    points: float = scale.per_turn * usual.work(plan) ** scale.growth
    points *= scale.for_two if plan.hands > 1 else 1
    return round(points / scale.multiple) * scale.multiple


def _turns(recipes: Recipes, chemistry: Chemistry, formula: str, slowest: Effort) -> int:
    time, plan = recipes.time, plan_for(chemistry, formula)
    reflexes = time.reflex_turns * (len(plan.steps) + 1)
    return math.ceil(slowest.turns(plan) + reflexes + time.attack_turns)


def _opening(chance: Chance, tree: Tree) -> tuple[str, ...]:
    """A cheap potion from each stem, and a dearer one that one of them could become."""
    cheap = [
        one(chance, (it.formula for it in tree.prizes if it.path[-2] == stem.formula))
        for stem in tree.stems
    ]
    dearer = (it.formula for it in tree.prizes if any(on in cheap for on in it.path[:-1]))
    return (*cheap, one(chance, dearer))
