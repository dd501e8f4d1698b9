"""A full class from a seed: a room, a tree of recipes, and what each potion is worth there."""

import math
from statistics import fmean

from jurassic_potions.engine.chance import Chance
from jurassic_potions.lesson.chemistry.planning import plan_for
from jurassic_potions.lesson.chemistry.substances import LARGEST_NUMBER, Chemistry
from jurassic_potions.lesson.generators import naming
from jurassic_potions.lesson.generators.drafting import ClassDraft, first_that_fits
from jurassic_potions.lesson.generators.draws import DeadEndError, one
from jurassic_potions.lesson.generators.rooms import DUNGEONS
from jurassic_potions.lesson.generators.settings import ClassSettings, Recipes, settings
from jurassic_potions.lesson.generators.tree import Tree
from jurassic_potions.lesson.levels.effort import Effort
from jurassic_potions.lesson.world.level import LessonLevel, Look, Prize


def generate(seed: int) -> LessonLevel:
    """Generate a class. It counts in turns, so neither the difficulty nor the tuning matters."""
    chance = Chance.of(seed, "class")
    look = chance.pick(list(DUNGEONS))
    return first_that_fits(lambda: _draft(chance, settings(), look), look)


def _draft(chance: Chance, numbers: ClassSettings, look: Look) -> LessonLevel:
    recipes = numbers.recipes
    draft = ClassDraft(chance, numbers.rooms, look, recipes.tree, recipes.traps)
    names = naming.name_all(chance, numbers.words, draft.tree, draft.lookalikes)
    chemistry, usual, slowest = draft.chemistry(), draft.effort(fmean), draft.effort(max)
    prizes = {
        formula: Prize(
            name,
            _points(recipes, chemistry, formula, usual),
            _turns(recipes, chemistry, formula, slowest),
        )
        for formula, name in names.items()
    }
    # Going on with a potion must pay better than handing it in.
    for prize in draft.tree.prizes:
        earlier = (prizes[stage].points for stage in prize.path[:-1] if stage in prizes)
        if max(earlier, default=0) >= prizes[prize.formula].points:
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
    """Pick a cheap potion from each stem, and a dearer one that one of them could become."""
    cheap = [
        one(chance, (prize.formula for prize in tree.prizes if prize.path[-2] == stem.formula))
        for stem in tree.stems
    ]
    dearer = (prize.formula for prize in tree.prizes if any(on in cheap for on in prize.path[:-1]))
    return (*cheap, one(chance, dearer))
