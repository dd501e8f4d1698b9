"""A plump island of rounded lobes, all forest but for its clearings."""

import numpy as np

from jurassic_potions.island.generators.masks import best, steps_from
from jurassic_potions.island.generators.sketch import Point, TerrainSketch, towards
from jurassic_potions.island.world.terrain import FLAT, FOREST, ROCK


def draw(sketch: TerrainSketch, divided: bool) -> None:
    heart = sketch.spot(0, 0, stray=0.08)
    lobes = [
        sketch.spot(0.72 * x, 0.6 * y, stray=0.06)
        for x, y in sketch.bearings(sketch.chance.pick((4, 5, 5)), stray=0.12)
    ]
    bulk = np.minimum(sketch.away(lobes), sketch.away([heart]) - sketch.scale)
    sketch.raise_land(1.1 * sketch.rough(4.5) - bulk, 0.68)
    sketch.paint(sketch.land, FOREST)

    # Each clearing opens as far as may be from the others.
    inland = np.minimum(steps_from(~sketch.land), 3)
    clearings: list[Point] = [sketch.chance.pick(lobes)]
    for _ in range(round(7 * min(sketch.scale, 3))):
        room = sketch.away(clearings) + 2.5 * inland + sketch.rough(4)
        clearings.append(best(room, sketch.land))
    glades = clearings + [towards(centre, sketch.spot(0, 0, 1), 0.18) for centre in clearings]
    sketch.cover(FLAT, 0.4, 1.5 * sketch.rough(3.5) - sketch.away(glades), over=FOREST)

    source = sketch.inland_spot()
    sketch.paint(sketch.away([source]) < 1.8 + sketch.rough(3), ROCK)
    sketch.drain(source, divided)
