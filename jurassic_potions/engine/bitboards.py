"""Sets of cells as bitboards: integers with a bit for each cell of a board.

A shift moves every cell of a set one step, so a search can take its whole frontier at once.
"""

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell

Mask = NDArray[np.bool_]


def reached(is_open: Mask, start: Cell, most_steps: int) -> Mask:
    """The start, and the open cells that are within so many steps of it."""
    width, height = is_open.shape
    column = height + 1  # a closed cell at its foot stops a step from wrapping round
    board = np.zeros((width, column), bool)
    board[:, :height] = is_open
    ground = int.from_bytes(np.packbits(board, bitorder="little").tobytes(), "little")

    cells = 1 << int(start[0] * column + start[1])  # numpy's integers would overflow
    for _ in range(most_steps):
        tall = cells | cells << 1 | cells >> 1
        wider = cells | (tall | tall << column | tall >> column) & ground
        if wider == cells:
            break
        cells = wider

    packed = np.frombuffer(cells.to_bytes(board.size // 8 + 1, "little"), np.uint8)
    found = np.unpackbits(packed, count=board.size, bitorder="little").view(bool)
    return found.reshape(board.shape)[:, :height]
