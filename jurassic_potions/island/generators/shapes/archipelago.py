"""A chain of isles, with a shallow channel between each and the next."""

import numpy as np

from jurassic_potions.island.generators.masks import grown, steps_from
from jurassic_potions.island.generators.sketch import TerrainSketch, towards
from jurassic_potions.island.world.terrain import FOREST, OCEAN, RIVER, ROCK

# Where the isles lie, in the order of the chain.
_CHAINS = (
    ((-0.66, 0.42), (-0.4, -0.42), (0.02, 0.4), (0.36, -0.44), (0.68, 0.36)),
    ((-0.62, 0.48), (-0.6, -0.4), (0.0, -0.46), (0.62, -0.38), (0.5, 0.48)),
    ((-0.66, -0.4), (-0.36, 0.44), (0.2, 0.46), (0.68, 0.1), (0.22, -0.52)),
    ((-0.66, 0.34), (-0.22, -0.42), (0.24, 0.42), (0.66, -0.34)),
)


def draw(sketch: TerrainSketch, divided: bool) -> None:
    centres = [sketch.spot(*place, stray=0.08) for place in sketch.chance.pick(_CHAINS)]
    bulk = [sketch.chance.between(-1.2, 1.2) * sketch.scale for _ in centres]
    isles = [
        sketch.meander(centre, towards(centre, sketch.spot(0, 0, 1.5), 0.16)) for centre in centres
    ]
    gaps = np.array(
        [
            sketch.away(isle) - more + 1.6 * sketch.rough(4.5)
            for isle, more in zip(isles, bulk, strict=True)
        ]
    )
    nearest, second = np.sort(gaps, axis=0)[:2]
    necks = sketch.away(sketch.meander(*centres, bend=0.12)) + 0.5 * sketch.rough(4)
    strait = np.maximum(0, 5 - (second - nearest))
    sketch.raise_land(np.where(necks < 2.5, 0, -nearest - 1.5 * strait), 0.6)

    isle = gaps.argmin(axis=0)
    for number in range(1, len(centres)):
        sketch.paint(grown(sketch.land & (isle == number)) & (isle < number), RIVER)
    sketch.paint(second - nearest < 1.9 + 0.8 * sketch.rough(4), RIVER)
    # Shallows spread along the shores from each channel.
    shallows = steps_from(sketch.where(RIVER)) < 2.5 + 2 * sketch.rough(4)
    sketch.paint(sketch.coast() & shallows, RIVER)
    inland = np.minimum(steps_from(sketch.where(OCEAN + RIVER)), 3)
    sketch.cover(ROCK, 0.03, sketch.rough(5) + 0.6 * sketch.rough(2.5))
    sketch.cover(FOREST, 0.14, sketch.rough(5) + 0.4 * sketch.rough(2.5) + 0.15 * inland)
