"""What can be reached from the base on a map whose terrain is all known."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, on_board, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.world.geometry import STEPS, Search
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.terrain import BASE, FOREST, LAND, OPEN_GROUND
from jurassic_potions.island.world.tuning import IslandTuning

Mask = NDArray[np.bool_]  # indexed by cell


def cells_of(mask: Mask) -> list[Cell]:
    xs, ys = mask.nonzero()
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def part_round(grid: NDArray[Any], cell: Cell, reach: int) -> NDArray[Any]:
    """Slice out the part of a grid round a cell. Writing to it writes to the grid."""
    x, y = cell
    return grid[max(0, x - reach) : x + reach + 1, max(0, y - reach) : y + reach + 1]


def neighbours_in(mask: Mask) -> NDArray[np.int64]:
    """Count how many of each cell's neighbours are in a mask."""
    width, height = mask.shape
    counts = np.zeros((width + 2, height + 2), np.int64)
    for dx, dy in STEPS:
        counts[1 + dx : 1 + dx + width, 1 + dy : 1 + dy + height] += mask
    return counts[1:-1, 1:-1]


def base_of(rows: Sequence[str]) -> list[Cell]:
    return [cell for cell, symbol in symbols(rows) if symbol == BASE]


def reached(rows: Sequence[str], ground: str, starts: Iterable[Cell]) -> Mask:
    """Find the cells that can be walked to over these terrains."""
    mask: Mask = flood(costs_of(rows, dict.fromkeys(ground, 1)), starts) != UNREACHABLE
    return mask


def machine_ground(
    rows: Sequence[str], party: Iterable[Kind], starts: Iterable[Cell] | None = None
) -> Mask:
    """Find where catchers can get to with the party's help, from the base or these cells."""
    ground = OPEN_GROUND
    for kind in party:
        ground += "".join([*kind.reshapes, *(kind.speed.ticks if kind.has(Catching) else ())])
    return reached(rows, ground, base_of(rows) if starts is None else starts)


def catching_ground(level: IslandLevel, party: list[Kind], tuning: IslandTuning) -> Mask:
    """Find where two catchers can both get to, and a transporter can come from the base."""
    rows = level.rows
    ground: Mask = machine_ground(rows, party) & (costs_of(rows, {BASE: 1}) == 0)
    if level.has_shop(tuning):
        return ground
    catchers = np.zeros(ground.shape, np.int32)
    parts: list[Mask] = []
    for unit in (unit for unit in level.units if tuning.kinds[unit.kind].has(Catching)):
        if (part := next((known for known in parts if known[unit.at]), None)) is None:
            parts.append(part := machine_ground(rows, party, [unit.at]))
        catchers += part
    ground &= catchers >= Catching.party_needs
    return ground


def hunting_grounds(level: IslandLevel, tuning: IslandTuning) -> list[Cell]:
    """Find where each dinosaur is to be caught: its own cell, or the nearest open ground."""
    rows = level.rows

    def ground_of(start: Cell) -> Cell:
        nearby = chain([start], Search([start], lambda cell: _is_in(rows, cell, LAND)))
        return next((cell for cell in nearby if _is_in(rows, cell, OPEN_GROUND)), start)

    return [ground_of(cell) for cell in level.dinosaur_cells(tuning)]


def out_of_reach(level: IslandLevel, catching: Mask, tuning: IslandTuning) -> list[Placing]:
    """List the dinosaurs that could not even wander to where they can be caught."""

    @cache
    def can_come(kind: str) -> Mask:
        ground = OPEN_GROUND + FOREST + "".join(tuning.kinds[kind].speed.ticks)
        return reached(level.rows, ground, cells_of(catching))

    dinosaurs = (unit for unit in level.units if tuning.kinds[unit.kind].is_dinosaur)
    return [unit for unit in dinosaurs if not can_come(unit.kind)[unit.at]]


def blind_alleys(level: IslandLevel, catching: Mask, tuning: IslandTuning) -> list[Cell]:
    """Find the cells that a dinosaur can be driven to, where only one catcher fits beside it."""
    alleys = np.zeros(catching.shape, np.bool_)
    for kind in (kind for kind in tuning.kinds.values() if kind.is_dinosaur):
        if starts := [unit.at for unit in level.units if unit.kind == kind.key]:
            roamed = reached(level.rows, "".join(kind.speed.ticks), starts)
            room = neighbours_in(roamed | catching)
            alleys |= roamed & catching & (room <= 1)
    return cells_of(alleys)


def landing_cells(level: IslandLevel) -> list[Cell]:
    """List where a party from the shop can stand, nearest the base first (I3)."""
    taken = {unit.at for unit in level.units}
    return [cell for cell in open_ground_from_base(level.rows) if cell not in taken]


def open_ground_from_base(rows: Sequence[str]) -> list[Cell]:
    """List the open ground that joins the base, nearest first."""
    return list(Search(base_of(rows), lambda cell: _is_in(rows, cell, OPEN_GROUND)))


def _is_in(rows: Sequence[str], cell: Cell, terrains: str) -> bool:
    return on_board(cell, size_of(rows)) and rows[cell[1]][cell[0]] in terrains
