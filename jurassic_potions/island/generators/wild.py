"""Wild islands from a seed."""

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import classic
from jurassic_potions.island.world.level import Level, Shape
from jurassic_potions.island.world.tuning import IslandTuning


def shape_for(seed: int) -> Shape:
    """The shape that "any" means for a seed."""
    return Chance.of(seed, "island/shape").pick([it for it in Shape if it is not Shape.CLASSIC])


def generate(
    seed: int, difficulty: Difficulty, tuning: IslandTuning, shape: Shape | None = None
) -> Level:
    level = classic.generate(seed, difficulty, tuning)
    if shape is Shape.CLASSIC:
        return level
    return evolve(level, shape=shape or shape_for(seed), par_seconds=240)
