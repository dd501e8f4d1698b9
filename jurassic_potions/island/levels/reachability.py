"""What can be reached from the base on a map whose terrain is all known."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, on_board, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.world.geometry import STEPS, Search
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import Level, Placing
from jurassic_potions.island.world.terrain import BASE, FOREST, OPEN_GROUND
from jurassic_potions.island.world.tuning import IslandTuning

Mask = NDArray[np.bool_]  # indexed by cell


def cells_of(mask: Mask) -> list[Cell]:
    xs, ys = mask.nonzero()
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def neighbours_in(mask: Mask) -> NDArray[np.int64]:
    """How many of each cell's neighbours are in a mask that does not touch the board's edge."""
    counts: NDArray[np.int64] = np.sum([np.roll(mask, step, (0, 1)) for step in STEPS], axis=0)
    return counts


def base_of(rows: Sequence[str]) -> list[Cell]:
    return [cell for cell, symbol in symbols(rows) if symbol == BASE]


def reached(rows: Sequence[str], ground: str, starts: Iterable[Cell]) -> Mask:
    """The cells that can be walked to over these terrains."""
    mask: Mask = flood(costs_of(rows, dict.fromkeys(ground, 1)), starts) != UNREACHABLE
    return mask


def machine_ground(rows: Sequence[str], party: Iterable[Kind]) -> Mask:
    """Where the catchers among these kinds can get to from the base, helped by the rest."""
    ground = OPEN_GROUND
    for kind in party:
        ground += "".join([*kind.reshapes, *(kind.speed.ticks if kind.has(Catching) else ())])
    return reached(rows, ground, base_of(rows))


def out_of_reach(level: Level, party: Iterable[Kind], tuning: IslandTuning) -> list[Placing]:
    """The dinosaurs that could not even wander to where this party's catchers can get."""
    rows = level.rows
    meeting = [(x, y) for x, y in cells_of(machine_ground(rows, party)) if rows[y][x] != BASE]

    @cache
    def can_come(kind: str) -> Mask:
        return reached(
            rows, OPEN_GROUND + FOREST + "".join(tuning.kinds[kind].speed.ticks), meeting
        )

    dinosaurs = (unit for unit in level.units if tuning.kinds[unit.kind].is_dinosaur)
    return [unit for unit in dinosaurs if not can_come(unit.kind)[unit.at]]


def landing_cells(level: Level) -> list[Cell]:
    """Where a party from the shop can stand, nearest the base first (I3)."""
    taken = {unit.at for unit in level.units}
    return [cell for cell in open_ground_from_base(level.rows) if cell not in taken]


def open_ground_from_base(rows: Sequence[str]) -> list[Cell]:
    """The open ground that joins the base, nearest first."""
    size = size_of(rows)

    def is_open(cell: Cell) -> bool:
        return on_board(cell, size) and rows[cell[1]][cell[0]] in OPEN_GROUND

    return list(Search(base_of(rows), is_open))
