"""Traps that lie one wrong ingredient off the recipes, by a slip or from a crony's cauldron."""

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.lesson.generators.draws import one, some
from jurassic_potions.lesson.generators.settings import Traps
from jurassic_potions.lesson.generators.tree import BrewStage, Tree


def add_lookalikes(chance: Chance, traps: Traps, tree: Tree) -> dict[str, str]:
    """Add lookalikes. Return the formula of each, with that of the prize which it passes for."""
    by_adding = (
        prize for prize in tree.prizes if prize.marks[-1] in tree.substances[prize.formula].parts
    )
    models = {}
    for n, prize in enumerate(some(chance, by_adding, chance.pick(traps.lookalikes))):
        sham = tree.mix(*one(chance, _near_misses(tree, prize)))
        tree.substances[sham.formula] = evolve(sham, poisons=n % 2 == 0)
        models[sham.formula] = prize.formula
    return models


def add_accidents(chance: Chance, traps: Traps, tree: Tree) -> None:
    """Add accidents: at most one to a brew, and none to an ingredient, so a first slip is mild."""
    explosions, splashes = chance.pick(traps.explosions), chance.pick(traps.splashes)
    brews = (stage for stage in tree.stages.values() if len(stage.path) > 1 and tree.unused(stage))
    for n, held in enumerate(some(chance, brews, explosions + splashes)):
        accident = tree.mix(held.formula, chance.pick(tree.unused(held)))
        if n < explosions:
            accident = evolve(accident, explodes=chance.pick(traps.explosion_radius))
        else:
            accident = evolve(accident, splash=chance.pick(traps.splash_radius))
        tree.substances[accident.formula] = accident


def _near_misses(tree: Tree, prize: BrewStage) -> list[tuple[str, str]]:
    """Vary a recipe: leave out its last step but one, or end with the wrong ingredient."""
    earlier, held = (tree.stages[formula] for formula in prize.path[-3:-1])
    if prize.marks[-1] in tree.unused(earlier):
        return [(earlier.formula, prize.marks[-1])]
    return [(held.formula, mark) for mark in tree.unused(held)]
