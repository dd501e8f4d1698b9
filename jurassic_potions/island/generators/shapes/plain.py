"""Wide grassland that tapers round a bay, with a few copses, an outcrop and a waterhole."""

import numpy as np

from jurassic_potions.island.generators.sketch import TerrainSketch, towards
from jurassic_potions.island.world.terrain import FOREST, RIVER, ROCK


def draw(sketch: TerrainSketch, divided: bool) -> None:
    heart = sketch.spot(-0.3, 0.05, stray=0.12)
    tip = sketch.spot(0.85, sketch.chance.between(-0.4, 0.6))
    horn = sketch.meander(heart, sketch.spot(0.42, -0.3, stray=0.15), tip, bend=0.1)
    # The land narrows from its heart to the tip of the horn, which curls round the bay.
    slope = 0.75 * sketch.away(horn) + 0.45 * sketch.away([heart])
    bay = sketch.away([sketch.spot(sketch.chance.between(0.2, 0.6), 0.85)])
    bite = np.maximum(0, sketch.chance.between(6, 9) * sketch.scale - bay)
    sketch.raise_land(3 * sketch.rough(9) + 1.5 * sketch.rough(4) - slope - bite, 0.62)

    waterhole = sketch.inland_spot()
    pool = sketch.meander(waterhole, towards(waterhole, sketch.spot(0, 0, stray=1), 0.25))
    sketch.cover(RIVER, 0.035, 1.3 * sketch.rough(3.5) - sketch.away(pool))
    if divided:
        sketch.drain(waterhole, divided)
    sketch.cover(ROCK, 0.02, sketch.rough(7) + 0.5 * sketch.rough(3))
    sketch.cover(FOREST, 0.12, sketch.rough(4.5) + 0.4 * sketch.rough(2.5))
