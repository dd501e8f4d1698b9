"""Gives a class's substances their names, descriptions and colours."""

import math
from collections.abc import Mapping

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.lesson.generators.luck import DeadEndError, shuffled, some
from jurassic_potions.lesson.generators.settings import Colour, Vocabulary
from jurassic_potions.lesson.generators.tree import Tree


def name_all(
    chance: Chance,
    words: Vocabulary,
    tree: Tree,
    lookalikes: Mapping[str, str],
    chosen: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """Returns the prizes' names, by formula. `chosen` has the colours that some of them must be."""
    substances, unused = tree.substances, dict(words.colours)
    colours = {formula: unused.pop(colour) for formula, colour in (chosen or {}).items()}
    ingredients = [name for name, it in words.ingredients.items() if it.colour in unused]
    for mark, name in zip(tree.marks, some(chance, ingredients, len(tree.marks)), strict=True):
        it = words.ingredients[name]
        code = unused.pop(it.colour).code
        substances[mark] = evolve(
            substances[mark], name=name, description=it.description, colour=code
        )
    # The prizes choose first, as they are seen side by side on the blackboard.
    prizes = [it.formula for it in tree.prizes]
    brews = prizes + [it for it in tree.stages if it not in prizes and it not in tree.marks]
    plain = [it for it in brews if it not in colours]
    spare = _most_unlike_first(shuffled(chance, unused.values()))
    if len(spare) < len(plain):
        raise DeadEndError
    colours |= zip(plain, spare, strict=False)
    for formula, colour in colours.items():
        description = chance.pick(colour.descriptions)
        substances[formula] = evolve(
            substances[formula], description=description, colour=colour.code
        )
    for sham, prize in lookalikes.items():
        model = substances[prize]
        substances[sham] = evolve(
            substances[sham], description=model.description, colour=model.colour
        )
    return {it: chance.pick(colours[it].names) for it in prizes}


def _most_unlike_first(colours: list[Colour]) -> list[Colour]:
    """Each is the furthest of those left from all that come before it."""
    rgb = {it: rgb_of(it.code) for it in colours}
    ordered, left = colours[:1], colours[1:]
    while left:
        furthest = max(left, key=lambda it: min(math.dist(rgb[it], rgb[to]) for to in ordered))
        left.remove(furthest)
        ordered.append(furthest)
    return ordered
