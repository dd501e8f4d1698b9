"""Rids a sketch of speckle, blind alleys and water that a diagonal step would cross."""

import numpy as np

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.generators.canvas import Canvas
from jurassic_potions.island.generators.masks import by_side, diagonal_gaps, grown, reachable
from jurassic_potions.island.levels.reachability import Mask, neighbours_in
from jurassic_potions.island.world.terrain import (
    BASE,
    BRIDGE,
    FLAT,
    FOREST,
    OCEAN,
    OPEN_GROUND,
    RIVER,
    ROAD,
    ROCK,
)

_DRY = FLAT + ROAD + FOREST + ROCK


def smooth(canvas: Canvas) -> None:
    """Crumbs of a terrain go to the one that surrounds them."""
    for terrain in (FOREST, ROCK, RIVER, FLAT):
        mine = canvas.where(terrain)
        cores = mine & (neighbours_in(mine) >= (2 if terrain in (ROCK, RIVER) else 3))
        _merge(
            canvas,
            mine & ~(cores | by_side(cores)),
            (FLAT + FOREST + ROCK + RIVER).replace(terrain, ""),
        )


def _merge(canvas: Canvas, cells: Mask, terrains: str) -> None:
    """Give each cell whichever of some terrains is commonest round it, or else the first."""
    if cells.any():
        votes = np.argmax([neighbours_in(canvas.where(it)) for it in terrains], axis=0)
        canvas.cells[cells] = np.array(list(terrains))[votes[cells]]


def _gaps(canvas: Canvas) -> Mask:
    return diagonal_gaps(canvas.where(RIVER + BRIDGE), canvas.where(_DRY + BASE))


def has_gaps(canvas: Canvas) -> bool:
    return bool(_gaps(canvas).any())


def close_gaps(canvas: Canvas) -> None:
    while (gaps := _gaps(canvas) & ~canvas.where(BASE)).any():
        canvas.cells[gaps] = RIVER


def dry_gaps(canvas: Canvas, spared: Mask) -> None:
    """Where a ford has left water joined only by its corners, widen the ford."""
    while True:
        wet = diagonal_gaps(canvas.where(_DRY), canvas.where(RIVER + BRIDGE))
        if not (wet := wet & canvas.where(RIVER) & ~spared).any():
            return
        canvas.cells[wet] = FLAT


def fill_strays(canvas: Canvas, base: Cell) -> None:
    """Fill the scraps of open ground that no way leads to, and every blind alley."""
    scraps = canvas.where(OPEN_GROUND) & ~reachable(canvas.where(OPEN_GROUND), base)
    canvas.cells[scraps & grown(canvas.where(FOREST), 2)] = FOREST
    canvas.fill_pockets(base)
    while True:
        nooks = canvas.nowhere()
        for terrains in (OPEN_GROUND, OPEN_GROUND + FOREST, OPEN_GROUND + FOREST + RIVER):
            ground = canvas.where(terrains)
            ends = canvas.where(terrains[-1] if terrains != OPEN_GROUND else terrains)
            ends &= neighbours_in(ground) <= 1
            _merge(
                canvas,
                ends,
                "".join(it for it in ROCK + FOREST + RIVER + OCEAN if it not in terrains),
            )
            nooks |= ends
        if not nooks.any():
            return
