"""Low, wet land: creeks fan out among pools to a ragged coast of spits and inlets."""

import numpy as np

from jurassic_potions.island.generators.masks import steps_from
from jurassic_potions.island.generators.sketch import TerrainSketch, towards
from jurassic_potions.island.world.terrain import FOREST, RIVER


def draw(sketch: TerrainSketch, divided: bool) -> None:
    # Broad bights, and on them small creeks and spits.
    ragged = 3.2 * sketch.rough(7) + 3 * sketch.rough(3.2)
    middle = sketch.meander(sketch.spot(-0.45, -0.15, 0.15), sketch.spot(0.45, 0.15, 0.15))
    sketch.raise_land(ragged - sketch.away(middle) / sketch.scale, 0.7)
    land = sketch.land
    for bearing in sketch.bearings(7):
        mouth = sketch.shore(heart := sketch.chance.pick(middle), bearing)
        inlet = sketch.meander(mouth, towards(mouth, heart, 0.4))
        land &= ~sketch.trace(inlet) & (sketch.away(inlet) > 0.8)
    sketch.keep_land(land)

    fork = sketch.spot(0.05, 0, stray=0.2)
    for bearing in sketch.bearings(4)[: 3 + sketch.chance.below(2)]:
        sketch.stream(fork, bearing)
    inland = np.minimum(steps_from(~sketch.land), 3)
    dry = np.minimum(steps_from(sketch.where(RIVER)), 3)
    sketch.cover(RIVER, 0.09, sketch.rough(3.5) + 0.4 * inland + 0.25 * dry)
    sketch.open_mouths()
    sketch.cover(FOREST, 0.1, sketch.rough(5))
