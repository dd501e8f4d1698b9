"""Gives a class's substances their names, descriptions and colours."""

import math
from collections.abc import Mapping

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.lesson.generators.draws import DeadEndError, some
from jurassic_potions.lesson.generators.settings import Colour, Vocabulary
from jurassic_potions.lesson.generators.tree import Tree


def name_all(
    chance: Chance,
    words: Vocabulary,
    tree: Tree,
    lookalikes: Mapping[str, str],
    chosen: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """Name everything, and return the prizes' names by formula. `chosen` fixes some colours."""
    substances, unused = tree.substances, dict(words.colours)
    colours = {formula: unused.pop(colour) for formula, colour in (chosen or {}).items()}
    ingredients = [name for name, entry in words.ingredients.items() if entry.colour in unused]
    for mark, name in zip(tree.marks, some(chance, ingredients, len(tree.marks)), strict=True):
        ingredient = words.ingredients[name]
        code = unused.pop(ingredient.colour).code
        substances[mark] = evolve(
            substances[mark], name=name, description=ingredient.description, colour=code
        )
    # The prizes choose first, as they are seen side by side on the blackboard.
    prizes = [prize.formula for prize in tree.prizes]
    brews = prizes + [stage for stage in tree.stages if stage not in (*prizes, *tree.marks)]
    plain = [brew for brew in brews if brew not in colours]
    spare = _most_unlike_first(chance.shuffled(unused.values()))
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
    return {prize: chance.pick(colours[prize].names) for prize in prizes}


def _most_unlike_first(colours: list[Colour]) -> list[Colour]:
    """Order colours so that each is the furthest of those left from all before it."""
    rgb = {colour: rgb_of(colour.code) for colour in colours}
    ordered, left = colours[:1], colours[1:]
    while left:
        furthest = max(
            left, key=lambda colour: min(math.dist(rgb[colour], rgb[to]) for to in ordered)
        )
        left.remove(furthest)
        ordered.append(furthest)
    return ordered
