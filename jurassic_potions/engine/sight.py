"""The one line-of-sight test that serves everything (T7)."""

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell


def in_sight(clear: NDArray[np.bool_], watcher: Cell, reach: int) -> list[Cell]:
    """The cells seen from `watcher`, up to `reach` steps away, in reading order.

    `clear[x, y]` says whether sight passes through a cell. The first cell that stops sight is
    itself seen, and the watcher's own cell never stops it.
    """
    (columns, rows), seen = field_of_view(clear, watcher, reach)
    ys, xs = seen.T.nonzero()
    return list(zip((xs + columns.start).tolist(), (ys + rows.start).tolist(), strict=True))


def field_of_view(
    clear: NDArray[np.bool_], watcher: Cell, reach: int
) -> tuple[tuple[slice, slice], NDArray[np.bool_]]:
    """The same as grids: the part of the board that is in reach, and which of that is seen."""
    import tcod.map  # slow to import, and a command may never look at a map

    x, y = watcher
    left, top = max(0, x - reach), max(0, y - reach)
    window = np.s_[left : x + reach + 1, top : y + reach + 1]
    algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    return window, tcod.map.compute_fov(clear[window], (x - left, y - top), algorithm=algorithm)
