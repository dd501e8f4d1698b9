"""What can be reached from the base on a map whose terrain is all known."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell, on_board, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.world.geometry import STEPS, Search
from jurassic_potions.island.world.kinds import WORKS, Kind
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


def machine_ground(rows: Sequence[str], tools: Collection[str], tuning: IslandTuning) -> Mask:
    """Where catchers can get to from the base, helped by these kinds of machine."""
    ground = OPEN_GROUND + "".join(tuning.step_ticks(Kind.CATCHER))
    return reached(rows, ground + "".join(WORKS[tool][0] for tool in tools), base_of(rows))


def out_of_reach(
    rows: Sequence[str], dinosaurs: Iterable[Cell], tools: Collection[str], tuning: IslandTuning
) -> list[Cell]:
    """The dinosaurs that could not even wander to where catchers can get."""
    meeting = [
        (x, y) for x, y in cells_of(machine_ground(rows, tools, tuning)) if rows[y][x] != BASE
    ]
    can_come = reached(rows, OPEN_GROUND + FOREST, meeting)
    return [cell for cell in dinosaurs if not can_come[cell]]


def open_ground_from_base(rows: Sequence[str]) -> list[Cell]:
    """The open ground that joins the base, nearest first."""
    size = size_of(rows)

    def is_open(cell: Cell) -> bool:
        return on_board(cell, size) and rows[cell[1]][cell[0]] in OPEN_GROUND

    return list(Search(base_of(rows), is_open))
