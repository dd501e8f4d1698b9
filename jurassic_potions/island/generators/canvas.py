"""A board on which a generator draws terrain.

Generators use only whole numbers, the four basic operations and the square root, which IEEE 754
makes the same on every platform. So there is no sine, power or logarithm here.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.generators.masks import (
    Field,
    best,
    by_side,
    joined,
    reachable,
    steps_from,
)
from jurassic_potions.island.levels.reachability import Mask
from jurassic_potions.island.world.geometry import gaps_squared
from jurassic_potions.island.world.terrain import FLAT, FOREST, OCEAN, OPEN_GROUND, RIVER, ROCK


class TerrainCanvas:
    def __init__(self, chance: Chance, size: tuple[int, int]) -> None:
        self.chance = chance
        self.size = size
        self.xs, self.ys = np.indices(size)
        self.cells = np.full(size, OCEAN)

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple("".join(row) for row in self.cells.T.tolist())

    @property
    def land(self) -> Mask:
        return ~self.where(OCEAN)

    def coast(self) -> Mask:
        return self.land & by_side(~self.land)

    def margins(self) -> NDArray[np.int_]:
        """Return each cell's distance from the board's edge."""
        width, height = self.size
        least: NDArray[np.int_] = np.min(
            [self.xs, width - 1 - self.xs, self.ys, height - 1 - self.ys], axis=0
        )
        return least

    def nowhere(self) -> Mask:
        return np.zeros(self.size, np.bool_)

    def mask_of(self, cells: Iterable[Cell]) -> Mask:
        mask = self.nowhere()
        for cell in cells:
            mask[cell] = True
        return mask

    def where(self, symbols: str) -> Mask:
        found = self.nowhere()
        for symbol in symbols:
            found |= self.cells == symbol
        return found

    def gaps(self, cell: Cell) -> NDArray[np.int_]:
        """Return the square of every cell's distance from this one."""
        return gaps_squared(cell, self.size)

    def noise(self, grain: float) -> Field:
        """Make smooth hills and hollows about `grain` cells across, from 0 to 1."""
        return (2 * self._lattice(grain) + self._lattice(grain / 2)) / 3

    def _lattice(self, grain: float) -> Field:
        columns, rows = (int(side / grain) + 3 for side in self.size)
        knots = self.chance.fractions(columns * rows).reshape(columns, rows)
        fx, fy = (axis / grain + self.chance.between(0, 1) for axis in (self.xs, self.ys))
        x, y = fx.astype(int), fy.astype(int)
        u, v = (t * t * (3 - 2 * t) for t in (fx - x, fy - y))
        above = knots[x, y] * (1 - u) + knots[x + 1, y] * u
        below = knots[x, y + 1] * (1 - u) + knots[x + 1, y + 1] * u
        noise: Field = above * (1 - v) + below * v
        return noise

    def keep_land(self, land: Mask) -> None:
        """Make a flat island of the main part of a mask, with no islets and no lakes of ocean."""
        land = joined(land, best(steps_from(~land), land))
        self.cells[:] = np.where(joined(~land, (0, 0)), OCEAN, FLAT)

    def fill_pockets(self, base: Cell) -> None:
        """Turn to rock the ground that no machine could get to, where a dinosaur could be lost."""
        cut_off = ~reachable(self.where(OPEN_GROUND + FOREST + RIVER), base)
        self.cells[cut_off & self.where(OPEN_GROUND + FOREST)] = ROCK
