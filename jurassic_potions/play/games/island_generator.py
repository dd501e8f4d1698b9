"""The record of what makes islands, classic and wild."""

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import classic, wild
from jurassic_potions.island.world.level import IslandLevel, Shape
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.play.games.records import Generator
from jurassic_potions.play.games.shapes import Shapes


def _island(
    seed: int, difficulty: Difficulty, tuning: IslandTuning, shape: str | None = None
) -> IslandLevel:
    if shape is None:
        return classic.generate(seed, difficulty, tuning)
    return wild.generate(seed, difficulty, tuning, Shape(shape))


GENERATOR = Generator(
    game="island",
    title="",
    generate=_island,
    is_featured=True,
    shapes=Shapes(
        plain=str(Shape.CLASSIC),
        others=tuple(str(shape) for shape in Shape if shape is not Shape.CLASSIC),
        pick=lambda seed: str(wild.shape_for(seed)),
    ),
)
