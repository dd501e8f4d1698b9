"""A cone whose ribs of old lava run out to sea as capes, with valleys between and passes."""

import numpy as np

from jurassic_potions.island.generators.masks import best, grown
from jurassic_potions.island.generators.sketch import TerrainSketch, heading, towards
from jurassic_potions.island.world.terrain import FLAT, FOREST, ROCK

# The ribs' ends. Between the first two lies the apron, which is the widest valley.
_CAPES = (
    ((0.62, -0.9), (0.95, 0.5), (0.05, 1.15), (-0.8, 0.8), (-1.05, -0.15), (-0.35, -1.15)),
    ((0.95, -0.45), (0.6, 0.95), (-0.45, 1.1), (-1.1, -0.05), (-0.2, -1.15)),
)


def draw(sketch: TerrainSketch, divided: bool) -> None:
    peak = sketch.spot(-0.16, 0, stray=0.08)
    capes = [sketch.spot(*place, stray=0.12) for place in sketch.chance.pick(_CAPES)]
    ribs = [sketch.meander(peak, cape, bend=0.15) for cape in capes]
    apron = towards(peak, towards(capes[0], capes[1], 0.5), 0.6)
    from_peak = sketch.away([peak])
    from_ribs = sketch.away(point for rib in ribs for point in rib)
    slope = np.minimum(0.55 * from_peak + from_ribs, sketch.away([apron]) + 4.5 * sketch.scale)
    sketch.raise_land(0.8 * sketch.rough(4) - slope, 0.64)

    sketch.paint(from_ribs < 1.4 - from_peak / (30 * sketch.scale) + 0.4 * sketch.rough(4), ROCK)
    cone = from_peak + 0.6 * from_ribs < 5.2 * sketch.scale + 0.7 * sketch.rough(4)
    by_the_sea = grown(~sketch.land, 2)
    for crest in map(sketch.trace, ribs):
        sketch.paint(crest, ROCK)
        out = sketch.chance.between(6.5, 11) * sketch.scale
        saddle = best(-abs(from_peak - out) - 3 * by_the_sea, crest & sketch.land & ~grown(cone))
        sketch.paint(sketch.away([saddle]) < sketch.chance.between(1.1, 1.7), FLAT)
    sketch.paint(cone, ROCK)

    if divided:
        # A spring on the apron, so that the way round the cone stays dry.
        spring = towards(peak, apron, 0.85)
        for cape in capes[:2]:
            sketch.stream(spring, heading(spring, towards(cape, apron, 0.05)))
    sketch.cover(FOREST, 0.08, sketch.rough(5) + 0.1 * np.minimum(from_peak, 12))
