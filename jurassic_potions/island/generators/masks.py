"""Working with whole boards at once: masks of cells, and fields of numbers over them."""

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine import routes
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, Costs, flood
from jurassic_potions.island.levels.reachability import Mask, cells_of

Field = NDArray[np.float64]


def highest(values: NDArray[np.number], among: Mask, count: int) -> Mask:
    ranked = np.argsort(np.where(among, -values, np.inf), axis=None, kind="stable")
    chosen = np.zeros(among.shape, np.bool_)
    chosen.flat[ranked[: max(0, count)]] = True
    return chosen & among


def best(values: NDArray[np.number], among: Mask) -> Cell:
    x, y = np.unravel_index(np.where(among, values, -np.inf).argmax(), among.shape)
    return int(x), int(y)


def steps_from(mask: Mask) -> Costs:
    return flood(np.ones(mask.shape, np.int32), cells_of(mask)).clip(0, sum(mask.shape))


def steps_over(ground: Mask, start: Cell) -> Costs:
    """Count the steps from a cell to every other over some ground, or give `UNREACHABLE`."""
    return flood(ground.astype(np.int32), [start])


def reachable(ground: Mask, start: Cell) -> Mask:
    """Find the part of some ground that can be walked to from a cell."""
    part: Mask = ground & routes.reachable(ground, start)
    return part


def parts_of(ground: Mask) -> list[Mask]:
    """Split some ground into the parts between which there is no walking."""
    parts, left = [], ground.copy()
    while left.any():
        parts.append(reachable(left, best(left.astype(int), left)))
        left &= ~parts[-1]
    return parts


def joined(mask: Mask, cell: Cell) -> Mask:
    """Find the part of a mask that is joined to a cell by sides."""
    part: Mask = flood(mask.astype(np.int32), [cell], diagonals=False) != UNREACHABLE
    return part


def grown(mask: Mask, steps: int = 1) -> Mask:
    """Grow a mask by all the cells that are up to so many steps from it."""
    for _ in range(steps):
        mask = mask.copy()
        for view in (mask, mask.T):
            view[1:] |= view[:-1]
            view[:-1] |= view[1:]
    return mask


def by_side(mask: Mask) -> Mask:
    """Find the cells that share a side with one of a mask's. The board wraps round."""
    shifted = [np.roll(mask, shift, axis) for shift in (1, -1) for axis in (0, 1)]
    beside: Mask = np.any(shifted, axis=0)
    return beside


def diagonal_gaps(wet: Mask, dry: Mask) -> Mask:
    """List one dry cell of each pair that a diagonal step between two wet cells would join."""
    gaps = np.zeros(wet.shape, np.bool_)
    gaps[1:, :-1] |= wet[:-1, :-1] & wet[1:, 1:] & dry[1:, :-1] & dry[:-1, 1:]
    gaps[:-1, :-1] |= wet[1:, :-1] & wet[:-1, 1:] & dry[:-1, :-1] & dry[1:, 1:]
    return gaps
