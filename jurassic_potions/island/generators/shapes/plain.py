"""Wide grassland with a sweeping bay, a few copses, an outcrop and a waterhole."""

import numpy as np

from jurassic_potions.island.generators.sketch import Sketch, towards
from jurassic_potions.island.world.terrain import FOREST, RIVER, ROCK


def draw(sketch: Sketch, divided: bool) -> None:
    middle = sketch.away(
        sketch.meander(sketch.spot(-0.36, 0.1, 0.12), sketch.spot(0.36, -0.2, 0.12))
    )
    bay = sketch.away([sketch.spot(sketch.chance.between(0, 0.6), 1.15)])
    bite = np.maximum(0, sketch.chance.between(9, 13) * sketch.scale - bay)
    sketch.raise_land(3 * sketch.rough(11) + sketch.rough(4.5) - middle - 1.6 * bite, 0.65)

    waterhole = sketch.inland_spot()
    pool = sketch.meander(waterhole, towards(waterhole, sketch.spot(0, 0, stray=1), 0.25))
    sketch.cover(RIVER, 0.035, 1.3 * sketch.rough(3.5) - sketch.away(pool))
    if divided:
        sketch.drain(waterhole, divided)
    sketch.cover(ROCK, 0.02, sketch.rough(7) + 0.5 * sketch.rough(3))
    sketch.cover(FOREST, 0.1, sketch.rough(4.5) + 0.5 * sketch.rough(2.5))
