"""The cells that each drawing tool covers."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple, Self

from jurassic_potions.engine.grid import DIRECTIONS, Cell, on_board, size_of


class CellRegion(NamedTuple):
    """A rectangle of cells, with both its corners in it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> Self:
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(one, other, strict=True))
        return cls(left, top, right, bottom)

    @property
    def size(self) -> Cell:
        return self.right - self.left + 1, self.bottom - self.top + 1

    def has(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def shifted(self, dx: int, dy: int) -> "CellRegion":
        return CellRegion(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def grown(self, cells: int) -> "CellRegion":
        return CellRegion(
            self.left - cells, self.top - cells, self.right + cells, self.bottom + cells
        )

    def cells(self) -> list[Cell]:
        return list(product(range(self.left, self.right + 1), range(self.top, self.bottom + 1)))

    def outline(self) -> list[Cell]:
        inside = self.grown(-1)
        return [cell for cell in self.cells() if not inside.has(cell)]


def line(start: Cell, end: Cell) -> list[Cell]:
    """List a line's cells. They join by their sides, as a diagonal step would slip through."""
    (x, y), cells = start, [start]
    across, down = end[0] - x, end[1] - y
    while (x, y) != end:
        # Step whichever way is further behind.
        if (2 * abs(x - start[0]) + 1) * abs(down) < (2 * abs(y - start[1]) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        cells.append((x, y))
    return cells


def thickened(cells: Iterable[Cell], radius: int) -> list[Cell]:
    """Put a round dab on each cell."""
    near = range(-radius, radius + 1)
    dab = [(dx, dy) for dx, dy in product(near, near) if dx**2 + dy**2 <= radius * (radius + 1)]
    return list(dict.fromkeys((x + dx, y + dy) for x, y in cells for dx, dy in dab))


def patch_round(rows: Sequence[str], start: Cell) -> list[Cell]:
    """List the cells that have one cell's symbol, and are joined to it by their sides."""
    symbol, size, cells, seen = rows[start[1]][start[0]], size_of(rows), [start], {start}
    for x, y in cells:
        for near in ((x + dx, y + dy) for dx, dy in DIRECTIONS[::2]):
            if near not in seen and on_board(near, size) and rows[near[1]][near[0]] == symbol:
                seen.add(near)
                cells.append(near)
    return cells
