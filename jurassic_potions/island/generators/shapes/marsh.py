"""A low, ragged delta: creeks fan out through pools to a coast of spits and inlets."""

import numpy as np

from jurassic_potions.island.generators.masks import steps_from
from jurassic_potions.island.generators.sketch import Sketch
from jurassic_potions.island.world.terrain import FOREST, RIVER


def draw(sketch: Sketch, divided: bool) -> None:
    head = sketch.spot(-0.62, 0, stray=0.15)
    tips = [(-0.45, -0.85), (0.25, -0.85), (0.85, -0.5), (0.9, 0.35), (0.35, 0.85), (-0.4, 0.85)]
    ends = [sketch.spot(*it, stray=0.12) for it in tips]
    arms = [sketch.meander(head, it, bend=0.14) for it in ends]
    spread = sketch.away(point for arm in arms for point in arm[::2])
    body = sketch.away([sketch.spot(-0.3, 0)]) / sketch.scale
    sketch.raise_land(1.6 * sketch.rough(3.5) - spread - 0.1 * body, 0.6)

    # One creek runs from shore to shore, and the others branch off it.
    fork = sketch.spot(0.05, 0, stray=0.2)
    for bearing in sketch.bearings(4)[: 3 + sketch.chance.below(2)]:
        sketch.stream(fork, bearing)
    inland = np.minimum(steps_from(~sketch.land), 3)
    dry = np.minimum(steps_from(sketch.where(RIVER)), 3)
    sketch.cover(RIVER, 0.1, sketch.rough(4) + 0.4 * inland + 0.25 * dry)
    sketch.cover(FOREST, 0.1, sketch.rough(5))
