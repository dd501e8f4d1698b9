"""A short class in a ship's hold, whose potions are for keeps (L35)."""

from collections.abc import Sequence

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.files.words import readable
from jurassic_potions.lesson.generators import naming
from jurassic_potions.lesson.generators.drafting import ClassDraft, first_that_fits
from jurassic_potions.lesson.generators.draws import shuffled
from jurassic_potions.lesson.generators.settings import ClassSettings, settings
from jurassic_potions.lesson.world.level import MOST_FOR_KEEPS, LessonLevel, Look, Prize


def generate(seed: int, potions: Sequence[str], seconds: float) -> LessonLevel:
    """Generate a class from keys in the blackboard's order. The seed deals out the recipes."""
    if not (0 < len(set(potions)) == len(potions) <= MOST_FOR_KEEPS and all(potions)):
        raise ValueError(f"a ship's class takes 1 to {MOST_FOR_KEEPS} different keys: {potions}")
    chance = Chance.of(seed, "ship's class")
    level = first_that_fits(lambda: _draft(chance, settings(), potions), Look.HOLD)
    return evolve(level, seconds=seconds)


def _draft(chance: Chance, numbers: ClassSettings, keys: Sequence[str]) -> LessonLevel:
    ship = numbers.ship
    branches = ship.short_branches if len(keys) > len(ship.tree.branches) else ship.tree.branches
    shape = evolve(ship.tree, branches=branches[: len(keys)])
    draft = ClassDraft(chance, numbers.rooms, Look.HOLD, shape, ship.traps)
    formulas = shuffled(chance, (prize.formula for prize in draft.tree.prizes))
    keyed = dict(zip(formulas, keys, strict=True))
    colours = {formula: ship.colours[key] for formula, key in keyed.items() if key in ship.colours}
    naming.name_all(chance, numbers.words, draft.tree, draft.lookalikes, colours)
    # A point each, so that a house's points are its bottles.
    prizes = {formula: Prize(readable(key), 1, key=key) for formula, key in keyed.items()}
    return draft.level(prizes, formulas)
