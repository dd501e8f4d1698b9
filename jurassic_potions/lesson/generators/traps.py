"""What lies one wrong ingredient off the recipes, whether by a slip or from a crony's cauldron."""

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.lesson.generators.luck import one, some
from jurassic_potions.lesson.generators.settings import Traps
from jurassic_potions.lesson.generators.tree import Stage, Tree


def add_lookalikes(chance: Chance, traps: Traps, tree: Tree) -> dict[str, str]:
    """Returns the formula of each, with that of the prize which it passes for."""
    by_adding = (it for it in tree.prizes if it.marks[-1] in tree.substances[it.formula].parts)
    models = {}
    for n, prize in enumerate(some(chance, by_adding, chance.pick(traps.lookalikes))):
        sham = tree.mix(*one(chance, _near_misses(tree, prize)))
        tree.substances[sham.formula] = evolve(sham, poisons=n % 2 == 0)
        models[sham.formula] = prize.formula
    return models


def add_accidents(chance: Chance, traps: Traps, tree: Tree) -> None:
    """No two befall the same brew, and none a single ingredient, so a first slip is only a slip."""
    explosions, splashes = chance.pick(traps.explosions), chance.pick(traps.splashes)
    brews = (it for it in tree.stages.values() if len(it.path) > 1 and tree.unused(it))
    for n, held in enumerate(some(chance, brews, explosions + splashes)):
        accident = tree.mix(held.formula, chance.pick(tree.unused(held)))
        if n < explosions:
            accident = evolve(accident, explodes=chance.pick(traps.explosion_radius))
        else:
            accident = evolve(accident, splash=chance.pick(traps.splash_radius))
        tree.substances[accident.formula] = accident


def _near_misses(tree: Tree, prize: Stage) -> list[tuple[str, str]]:
    """The recipe with its last step but one left out, or with the wrong last ingredient."""
    earlier, held = (tree.stages[it] for it in prize.path[-3:-1])
    short_cuts = [(earlier.formula, it) for it in tree.unused(earlier) if it == prize.marks[-1]]
    return short_cuts or [(held.formula, it) for it in tree.unused(held)]
