"""A full class from a seed: a room, a tree of recipes, and what each potion is worth there."""

import math
from statistics import fmean

from jurassic_potions.engine.chance import Chance
from jurassic_potions.lesson.chemistry.planning import plan_for
from jurassic_potions.lesson.chemistry.substances import LARGEST_NUMBER, Chemistry
from jurassic_potions.lesson.generators import naming
from jurassic_potions.lesson.generators.drafting import ClassDraft, first_that_fits
from jurassic_potions.lesson.generators.luck import DeadEndError, one
from jurassic_potions.lesson.generators.rooms import DUNGEONS
from jurassic_potions.lesson.generators.settings import Recipes, Settings, settings
from jurassic_potions.lesson.generators.tree import Tree
from jurassic_potions.lesson.levels.effort import Effort
from jurassic_potions.lesson.world.level import Level, Look, Prize


def generate(seed: int) -> Level:
    """It counts in turns, so neither the difficulty nor the tuning changes it."""
    chance = Chance.of(seed, "class")
    look = chance.pick(list(DUNGEONS))
    return first_that_fits(lambda: _draft(chance, settings(), look), look)


def _draft(chance: Chance, given: Settings, look: Look) -> Level:
    recipes = given.recipes
    draft = ClassDraft(chance, given.rooms, look, recipes.tree, recipes.traps)
    names = naming.name_all(chance, given.words, draft.tree, draft.lookalikes)
    chemistry, usual, slowest = draft.chemistry(), draft.effort(fmean), draft.effort(max)
    prizes = {
        it: Prize(
            name, _points(recipes, chemistry, it, usual), _turns(recipes, chemistry, it, slowest)
        )
        for it, name in names.items()
    }
    # Going on with a potion must pay better than handing it in.
    for it in draft.tree.prizes:
        if any(
            prizes[on].points >= prizes[it.formula].points for on in it.path[:-1] if on in prizes
        ):
            raise DeadEndError
    return draft.level(prizes, _opening(chance, draft.tree))


def _points(recipes: Recipes, chemistry: Chemistry, formula: str, usual: Effort) -> int:
    scale, plan = recipes.points, plan_for(chemistry, formula)
    points: float = scale.per_turn * usual.work(plan) ** scale.growth
    points *= scale.for_two if plan.hands > 1 else 1
    return min(LARGEST_NUMBER, max(1, round(points / scale.multiple)) * scale.multiple)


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
