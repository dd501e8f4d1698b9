"""Wide grassland with a sweeping bay, a few copses, an outcrop and a waterhole."""

import numpy as np

from jurassic_potions.island.generators.sketch import Sketch, towards
from jurassic_potions.island.world.terrain import FOREST, RIVER, ROCK


def draw(sketch: Sketch, divided: bool) -> None:
    middle = sketch.away(sketch.meander(sketch.spot(-0.5, 0, 0.2), sketch.spot(0.5, 0, 0.2)))
    bay = sketch.away([sketch.spot(sketch.chance.between(0, 0.6), 1.15)])
    bite = np.maximum(0, sketch.chance.between(8, 12) * sketch.scale - bay)
    sketch.raise_land(2.5 * sketch.rough(14) - middle - 1.5 * bite, 0.7)

    waterhole = sketch.inland_spot()
    pool = sketch.meander(waterhole, towards(waterhole, sketch.spot(0, 0, stray=1), 0.25))
    sketch.cover(RIVER, 0.035, sketch.rough(4) - sketch.away(pool))
    if divided:
        sketch.drain(waterhole, divided)
    sketch.cover(ROCK, 0.02, sketch.rough(7))
    sketch.cover(FOREST, 0.1, sketch.rough(4.5))
