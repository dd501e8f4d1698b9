"""Ridding a sketch of speckle, blind alleys and water that a diagonal step would cross."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.generators.canvas import TerrainCanvas
from jurassic_potions.island.generators.masks import (
    by_side,
    diagonal_gaps,
    grown,
    parts_of,
    reachable,
)
from jurassic_potions.island.generators.sketch import TerrainSketch
from jurassic_potions.island.levels.reachability import Mask, cells_of, neighbours_in
from jurassic_potions.island.world.geometry import STEPS, groups_of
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
_RULED = {FOREST: 9, RIVER: 9, ROCK: 10, OCEAN: 12}  # cells of straight edge that look drawn
_HEDGE = 5  # and of a single row of trees
_BOTTLENECK = 4  # cells
# Terrains, and the others onto which a dinosaur could leave them.
_WALKS = ((OPEN_GROUND, ""), (FOREST, OPEN_GROUND), (RIVER, OPEN_GROUND + FOREST))


def _others(terrains: str) -> str:
    return "".join(terrain for terrain in FLAT + FOREST + ROCK + RIVER if terrain not in terrains)


def smooth(canvas: TerrainCanvas) -> None:
    """Merge crumbs of a terrain, and thin strips of wood, into the terrain round them."""
    woods = canvas.where(FOREST)
    _merge(canvas, woods & ~grown(woods & (neighbours_in(woods) >= 6), 2), FLAT + ROCK)
    for terrain in (FOREST, ROCK, RIVER, FLAT):
        mine = canvas.where(terrain)
        cores = mine & (neighbours_in(mine) >= (2 if terrain in (ROCK, RIVER) else 3))
        _merge(canvas, mine & ~(cores | by_side(cores)), _others(terrain))


def _merge(canvas: TerrainCanvas, cells: Mask, terrains: str) -> None:
    """Give each cell whichever of some terrains is commonest round it, or else the first."""
    if cells.any():
        votes = np.argmax([neighbours_in(canvas.where(terrain)) for terrain in terrains], axis=0)
        canvas.cells[cells] = np.array(list(terrains))[votes[cells]]


def _gaps(canvas: TerrainCanvas) -> Mask:
    return diagonal_gaps(canvas.where(RIVER + BRIDGE), canvas.where(_DRY + BASE))


def dead_ends(ground: Mask) -> Mask:
    return ground & (neighbours_in(ground) <= 1)


def is_tidy(canvas: TerrainCanvas, base: Cell) -> bool:
    workable = canvas.where(OPEN_GROUND + FOREST + RIVER)
    lost = workable & ~reachable(workable, base) & ~canvas.where(RIVER)
    alleys = dead_ends(canvas.where(OPEN_GROUND)) | dead_ends(canvas.where(OPEN_GROUND + FOREST))
    return not (_gaps(canvas) | alleys | lost).any()


def has_a_bottleneck(canvas: TerrainCanvas, ground: Mask) -> bool:
    """Tell whether flat ground runs far in single file, where one dry machine stops everybody."""
    narrow = ground & canvas.where(FLAT) & (neighbours_in(ground) <= 2)
    return any(part.sum() >= _BOTTLENECK for part in parts_of(narrow))


def looks_ruled(canvas: TerrainSketch) -> bool:
    """Tell whether some terrain has a long, straight edge, or a wood runs like a hedge."""
    woods = canvas.where(FOREST + ROAD).astype(int)
    for grid in (woods, woods.T):
        thin = np.diff(grid, 2, axis=1) == -2
        if sliding_window_view(thin, _HEDGE, axis=0).all(-1).any():
            return True
    for terrains, cells in _RULED.items():
        inside, longest = canvas.where(terrains).astype(int), round(cells * max(1, canvas.scale))
        for grid in (inside, inside.T):
            if longest <= len(grid):
                runs = sliding_window_view(np.diff(grid, axis=1), longest, axis=0).sum(-1)
                if abs(runs).max() == longest:
                    return True
    return False


def close_gaps(canvas: TerrainCanvas) -> None:
    while (gaps := _gaps(canvas) & ~canvas.where(BASE)).any():
        canvas.cells[gaps] = RIVER


def dry_gaps(canvas: TerrainCanvas, spared: Mask) -> None:
    """Widen each ford that has left water joined only by its corners."""
    while True:
        wet = diagonal_gaps(canvas.where(_DRY), canvas.where(RIVER + BRIDGE))
        if not (wet := wet & canvas.where(RIVER) & ~spared).any():
            return
        canvas.cells[wet] = FLAT


def trim_tails(canvas: TerrainCanvas, spared: Mask) -> None:
    """Shorten narrow ground that leads nowhere, as a hunt that goes in there jams."""
    ground = canvas.where(OPEN_GROUND)
    narrow = canvas.where(FLAT) & ~spared
    while tips := cells_of(narrow & (neighbours_in(ground) <= 3)):
        tail = canvas.nowhere()
        for x, y in tips:
            if len(groups_of(tuple((dx, dy) for dx, dy in STEPS if ground[x + dx, y + dy]))) <= 1:
                ground[x, y], narrow[x, y], tail[x, y] = False, False, True
        if not tail.any():
            return
        _merge(canvas, tail, _others(FLAT) + OCEAN)


def fill_strays(canvas: TerrainCanvas, base: Cell) -> None:
    """Fill the scraps of open ground that no way leads to, and every blind alley."""
    scraps = canvas.where(OPEN_GROUND) & ~reachable(canvas.where(OPEN_GROUND), base)
    canvas.cells[scraps & grown(canvas.where(FOREST), 2)] = FOREST
    canvas.fill_pockets(base)
    while True:
        before = canvas.cells.copy()
        for terrains, beyond in _WALKS:
            ends = dead_ends(canvas.where(terrains + beyond)) & canvas.where(terrains)
            _merge(canvas, ends, _others(terrains + beyond) + OCEAN)
        if (canvas.cells == before).all():
            break
    canvas.cells[~reachable(canvas.land, base)] = OCEAN  # the specks that this has cut adrift


def widen_dead_ends(canvas: TerrainCanvas, spared: Mask) -> None:
    """Make room for two catchers at the end of a track where the player must build."""
    for end in cells_of(dead_ends(canvas.where(OPEN_GROUND))):
        beside = grown(canvas.mask_of([end])) & (neighbours_in(canvas.where(OPEN_GROUND)) >= 2)
        for cell in cells_of(beside & canvas.where(FOREST + ROCK) & ~spared)[:1]:
            canvas.cells[cell] = FLAT
