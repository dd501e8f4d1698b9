"""Part of the map as arrays of samples, to be blurred and pushed about."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import size_of
from jurassic_potions.island.world.terrain import OCEAN

Field = NDArray[np.floating]

SAMPLES = 6  # along a cell's side

_MARGIN = 7  # cells round a part of the map that the widest blur takes in
_MEANDER = 0.32  # cells
_NOISE = np.random.RandomState(7).uniform(-1, 1, (64, 64)).astype(np.float32)


class MapPart:
    """Part of the map, sampled with a cell to spare all round."""

    def __init__(self, rows: Sequence[str], xs: range, ys: range) -> None:
        self.size = size_of(rows)
        self.x, self.y = _sample_places(xs), _sample_places(ys)
        across, down = (
            np.arange(cells.start - _MARGIN, cells.stop + _MARGIN) for cells in (xs, ys)
        )
        self._gaps = [
            (at[:, None] - cells - 0.5).astype(np.float32)
            for at, cells in ((self.x, across), (self.y, down))
        ]
        self._weights: dict[float, list[Field]] = {}
        self._symbols = np.full((len(down), len(across)), ord(OCEAN), np.uint8)
        left, top = max(0, across[0]), max(0, down[0])
        known = [list(row[left : across[-1] + 1].encode()) for row in rows[top : down[-1] + 1]]
        self._symbols[top - down[0] :, left - across[0] :][: len(known), : len(known[0])] = known

        # A wave along each axis bends whatever runs along it. Noise keeps the waves from repeating.
        x, y = self.x[None, :], self.y[:, None]
        self._push = (
            _MEANDER * np.sin(1.3 * y + 1.2 * self.noise(3, 9)),
            _MEANDER * np.sin(1.3 * x + 1.2 * self.noise(3, 10)),
        )

    def cells(self, terrains: str) -> Field:
        table = np.zeros(128, np.float32)
        table[list(terrains.encode())] = 1
        return table[self._symbols]

    def blur(self, cells: Field, spread: float) -> Field:
        if spread not in self._weights:
            self._weights[spread] = [_bell(gaps / spread) for gaps in self._gaps]
        across, down = self._weights[spread]
        blurred: Field = down @ cells @ across.T
        return blurred

    def mass(self, cells: Field) -> Field:
        """Blur cells into a rounded mass, in which a cell that stands alone is not lost."""
        mass: Field = np.maximum(self.blur(cells, 0.6), 0.8 * self.blur(cells, 0.3))
        return mass

    def noise(self, cells: float, seed: int) -> Field:
        """Make noise that is mostly between -1 and 1, with bumps about so many cells apart."""
        weights, knots = [], []
        for at in (self.x / cells, self.y / cells):
            near = np.arange(int(at[0]) - 3, int(at[-1]) + 4)
            weights.append(_bell((at[:, None] - near).astype(np.float32) / 0.55))
            knots.append((near + 13 * seed) % len(_NOISE))
        bumps: Field = 1.8 * weights[1] @ _NOISE[knots[1]][:, knots[0]] @ weights[0].T
        return bumps

    def offing(self) -> Field:
        """Return a field that is 1 at the board's edge, where the sea must match the backdrop."""
        across, down = (
            np.minimum(at, most - at) for at, most in zip((self.x, self.y), self.size, strict=True)
        )
        gap = np.minimum(across[None, :], down[:, None])
        rise: Field = np.clip(1 - gap / 1.6, 0, 1) ** 2
        return rise

    def pushed(self, field: Field, share: Field | float = 1) -> Field:
        return _resampled(field, share * self._push[0], share * self._push[1])

    def lowered(self, field: Field, cells: Field | float) -> Field:
        return _resampled(field, -0.25 * cells, -cells)


def _sample_places(cells: range) -> Field:
    samples = np.arange((cells.start - 1) * SAMPLES, (cells.stop + 1) * SAMPLES + 1)
    return (samples / SAMPLES).astype(np.float32)


def _bell(gaps: Field) -> Field:
    """Make weights that add up to 1 along each row, and are nothing beyond 3.2."""
    weights = np.maximum(np.exp(-0.5 * np.minimum(gaps * gaps, 11)) - 0.006, 0)
    shares: Field = weights / weights.sum(axis=1, keepdims=True)
    return shares


def _resampled(field: Field, dx: Field | float, dy: Field | float) -> Field:
    """Return what the field is so many cells away from each sample."""
    height, width = field.shape
    x = np.clip(np.arange(width, dtype=np.float32) + dx * SAMPLES, 0, width - 1.001)
    y = np.clip(np.arange(height, dtype=np.float32)[:, None] + dy * SAMPLES, 0, height - 1.001)
    left, top = np.floor(x), np.floor(y)
    x, y, first = x - left, y - top, top.astype(int) * width + left.astype(int)
    a, b, c, d = (field.take(first + step) for step in (0, 1, width, width + 1))
    upper, lower = a + (b - a) * x, c + (d - c) * x
    moved: Field = upper + (lower - upper) * y
    return moved
