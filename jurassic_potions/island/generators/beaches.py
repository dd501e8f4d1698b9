"""Where and when the rival lands on a wild island (I36)."""

import numpy as np

from jurassic_potions.island.generators.layout import Layout
from jurassic_potions.island.generators.masks import best, by_side, grown, steps_over
from jurassic_potions.island.generators.settings import settings
from jurassic_potions.island.levels.reachability import neighbours_in
from jurassic_potions.island.world.level import IslandLevel, Rival
from jurassic_potions.island.world.terrain import FLAT, OCEAN
from jurassic_potions.island.world.tuning import LEAST_WARNING_SECONDS, IslandTuning

_ROOM = 3  # open cells round a beach, at least
_BERTH = 6  # cells from a barge, whose traffic would smash his cages in passing


def place_rival(layout: Layout, level: IslandLevel, tuning: IslandTuning) -> Rival | None:
    """Choose a beach that machines can drive to in time, and a fair march from the herd."""
    sketch, style = layout.sketch, settings().rival
    drive, herd = steps_over(layout.home, layout.base), level.dinosaur_cells(tuning)
    taken = [*herd, *(find.at for find in level.finds), *(level.twist.cells if level.twist else ())]
    sites = sketch.where(FLAT) & by_side(sketch.where(OCEAN)) & ~grown(sketch.mask_of(taken))
    sites &= ~grown(sketch.mask_of(level.barges), _BERTH)
    sites &= layout.home & (neighbours_in(layout.home) >= _ROOM) & (drive <= style.most_steps)
    if not sites.any():
        return None
    too_near = np.maximum(0, style.least_steps - np.minimum(drive, style.most_steps))
    spare = sketch.away(herd) - style.herd_cells
    amiss = 2 * too_near + np.maximum(spare, -3 * spare)  # a short march leaves no time to answer
    share = sketch.chance.between(style.earliest, style.latest)
    seconds = max(LEAST_WARNING_SECONDS, round(share * (level.par_seconds or 0)))
    return Rival(at=best(sketch.rough(4) - amiss, sites), at_seconds=seconds)
