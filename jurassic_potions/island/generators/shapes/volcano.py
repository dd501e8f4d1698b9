"""A cone whose ribs of old lava run out to sea as capes, with valleys between and passes."""

import numpy as np

from jurassic_potions.island.generators.sketch import Sketch, length, towards
from jurassic_potions.island.world.terrain import FLAT, FOREST, ROCK


def draw(sketch: Sketch, divided: bool) -> None:
    peak = sketch.spot(0, 0, stray=0.12)
    bearings = sketch.bearings(sketch.chance.pick((5, 5, 6)), stray=0.18)
    capes = [sketch.spot(0.98 * x, 0.98 * y) for x, y in bearings]
    ribs = [sketch.meander(peak, it, bend=0.13) for it in capes]
    from_peak = sketch.away([peak])
    from_ribs = sketch.away(point for rib in ribs for point in rib)
    skirts = sketch.away([towards(peak, it, 0.3) for it in capes])
    sketch.raise_land(0.8 * sketch.rough(5) - 0.6 * skirts - from_ribs, 0.56)

    sketch.paint(from_ribs < 1.5 - from_peak / (24 * sketch.scale) + 0.4 * sketch.rough(4), ROCK)
    for rib in ribs:
        sketch.paint(sketch.trace(rib), ROCK)
        saddle = rib[int(len(rib) * sketch.chance.between(0.45, 0.7))]
        sketch.paint(sketch.away([saddle]) < sketch.chance.between(1.4, 1.9), FLAT)
    sketch.paint(from_peak + 0.5 * from_ribs < 4.4 * sketch.scale + sketch.rough(4), ROCK)

    if divided:
        for first in (0, 2):
            x, y = towards(capes[first], capes[first + 1], 0.5)
            far = length(x - peak[0], y - peak[1])
            bearing = (x - peak[0]) / far, (y - peak[1]) / far
            spring = towards(peak, (x, y), 2.5 * sketch.scale / far)
            sketch.stream(spring, bearing)
    sketch.cover(FOREST, 0.12, sketch.rough(5) + 0.04 * np.minimum(from_peak, 12))
