"""The mooring of a wild island's barge, on the shore where it saves most hauling (I35)."""

import numpy as np

from jurassic_potions.engine.grid import Cell, neighbours, size_of
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.generators.masks import best, by_side, joined
from jurassic_potions.island.generators.settings import settings
from jurassic_potions.island.generators.sketch import TerrainSketch
from jurassic_potions.island.levels.reachability import base_of, neighbours_in
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.terrain import FLAT, FOREST, OCEAN, OPEN_GROUND, RIVER

_ROOM = 4  # open cells round the shore, so that transporters can pass each other there


def moor(sketch: TerrainSketch, level: IslandLevel, grounds: list[Cell]) -> tuple[Cell, ...]:
    """Choose a cell for the barge, unless none would shorten the hauls enough to matter."""
    style, is_open = settings().barge, sketch.where(OPEN_GROUND)
    workable = costs_of(level.rows, dict.fromkeys(OPEN_GROUND + FOREST + RIVER, 1))
    steps_home, saved = flood(workable, base_of(level.rows)), np.zeros(is_open.shape, np.int64)
    for ground in (ground for ground in grounds if steps_home[ground] != UNREACHABLE):
        steps = flood(is_open.astype(np.int32), [ground])
        saved += (int(steps_home[ground]) - steps.astype(np.int64)).clip(0)
    sea = joined(sketch.where(OCEAN), (0, 0))
    taken = [
        *grounds,
        *(find.at for find in level.finds),
        *(level.twist.cells if level.twist else ()),
    ]
    shores = sketch.where(FLAT) & by_side(sea) & (neighbours_in(is_open) >= _ROOM)
    shores &= (sketch.away(taken) > style.clear_cells) & (saved >= style.least_steps)
    if not shores.any():
        return ()
    afloat = [cell for cell in neighbours(best(saved, shores), size_of(level.rows)) if sea[cell]]
    land_round = neighbours_in(is_open)
    return tuple(sorted(afloat, key=lambda cell: -land_round[cell])[:1])
