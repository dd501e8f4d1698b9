"""Sets of cells as bitboards: integers with a bit for each cell of a board.

A shift moves every cell of a set one step, so a search can take its whole frontier at once.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell

Bits = int


class BitGrid:
    """A grid of costs as bitboards. A cost of 0 closes a cell."""

    def __init__(self, costs: NDArray[np.int32]) -> None:
        width, self._height = map(int, costs.shape)
        self._column = self._height + 1  # a closed cell at its foot stops a step wrapping round
        self._costs = np.zeros((width, self._column), np.int32)
        self._costs[:, : self._height] = costs
        self._open = _packed(self._costs != 0)

    def place(self, cell: Cell) -> int:
        """Which bit stands for a cell."""
        return int(cell[0] * self._column + cell[1])  # numpy's integers overflow in a shift

    def as_grid(self, cells: Bits) -> NDArray[np.bool_]:
        size = self._costs.size
        packed = np.frombuffer(cells.to_bytes(size // 8 + 1, "little"), np.uint8)
        grid = np.unpackbits(packed, count=size, bitorder="little").view(bool)
        return grid.reshape(self._costs.shape)[:, : self._height]

    def widened(self, cells: Bits) -> Bits:
        """These cells and those that touch them, open or not."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self._column | cells >> self._column

    def reached(self, start: Cell, most_steps: int) -> Bits:
        cells = 1 << self.place(start)
        for _ in range(most_steps):
            if (wider := cells | self.widened(cells) & self._open) == cells:
                break
            cells = wider
        return cells

    @cached_property
    def by_cost(self) -> dict[int, Bits]:
        """The open cells, by what entering them costs."""
        found, left = {}, self._open
        while left:
            cost = self._costs.item(left.bit_length() - 1)
            found[cost] = _packed(self._costs == cost)
            left ^= found[cost]
        return found

    def waves(self, starts: Mapping[Cell, int]) -> Iterator[tuple[int, Bits]]:
        """Dijkstra's search, from cells that have each cost so much already.

        Yields each total in rising order, with the cells that it is the cost of reaching.
        """
        due: dict[int, Bits] = {}
        unreached, grounds = self._open, self.by_cost.items()
        for cell, total in starts.items():
            due[total] = due.get(total, 0) | 1 << self.place(cell)
            unreached &= ~due[total]
        while due:
            total = min(due)
            yield total, (wave := due.pop(total))
            # A cell costs the same from every side, so the first wave to touch it is the best.
            if touched := self.widened(wave) & unreached:
                unreached ^= touched
                for cost, ground in grounds:
                    if entered := touched & ground:
                        due[total + cost] = due.get(total + cost, 0) | entered


def _packed(grid: NDArray[np.bool_]) -> Bits:
    return int.from_bytes(np.packbits(grid, bitorder="little").tobytes(), "little")
