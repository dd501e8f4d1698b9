"""A cone whose ribs of old lava run out to sea as capes, with valleys between and passes."""

import numpy as np

from jurassic_potions.island.generators.masks import best, grown
from jurassic_potions.island.generators.sketch import Sketch, length, towards
from jurassic_potions.island.world.terrain import FLAT, FOREST, ROCK


def draw(sketch: Sketch, divided: bool) -> None:
    peak = sketch.spot(0, 0, stray=0.12)
    bearings = sketch.bearings(sketch.chance.pick((5, 5, 6)), stray=0.18)
    capes = [sketch.spot(1.1 * x, 1.15 * y) for x, y in bearings]
    ribs = [sketch.meander(peak, it, bend=0.13) for it in capes]
    from_peak = sketch.away([peak])
    from_ribs = sketch.away(point for rib in ribs for point in rib)
    sketch.raise_land(0.7 * sketch.rough(4) - 0.7 * from_peak - 0.95 * from_ribs, 0.56)

    sketch.paint(from_ribs < 1.6 - from_peak / (28 * sketch.scale) + 0.4 * sketch.rough(4), ROCK)
    cone = from_peak + 0.3 * from_ribs < 5.2 * sketch.scale + 0.8 * sketch.rough(4)
    for crest in map(sketch.trace, ribs):
        sketch.paint(crest, ROCK)
        slope = crest & ~grown(cone) & ~grown(~sketch.land, 2)
        saddle = best(sketch.rough(4), slope if slope.any() else crest & sketch.land & ~cone)
        sketch.paint(sketch.away([saddle]) < sketch.chance.between(1.3, 1.8), FLAT)
    sketch.paint(cone, ROCK)

    if divided:
        for first in (0, sketch.chance.pick((1, 2))):
            x, y = towards(capes[first], capes[first + 1], 0.5)
            far = length(x - peak[0], y - peak[1])
            bearing = (x - peak[0]) / far, (y - peak[1]) / far
            spring = towards(peak, (x, y), 3.5 * sketch.scale / far)
            sketch.stream(spring, bearing)
    sketch.cover(FOREST, 0.08, sketch.rough(5) + 0.1 * np.minimum(from_peak, 12))
