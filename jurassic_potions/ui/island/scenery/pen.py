"""The place of the pen. The rules know nothing of it."""

import itertools
import math
from collections.abc import Sequence

from jurassic_potions.engine.grid import Cell, distance, size_of, symbols
from jurassic_potions.island.world.terrain import BASE, OCEAN
from jurassic_potions.ui.paint.box import Point

_WIDTH, _HEIGHT, _FURTHEST = 3, 2, 8  # cells
# What it is worth to avoid each of these, in cells further from the base.
_HIDING_LAND, _HIDING_BASE, _AT_THE_EDGE, _OFFSHORE = 1.6, 50, 2.5, 10


def pen_place(rows: Sequence[str]) -> Point:
    """Put the pen on a headland by the base, so that it hides no ground that is in play."""
    width, height = size_of(rows)
    base = [cell for cell, symbol in symbols(rows) if symbol == BASE]
    x, y = base[0]
    land = [
        cell
        for cell, symbol in symbols(rows)
        if symbol != OCEAN and distance(cell, base[0]) <= _FURTHEST
    ]

    def unsuitability(corner: Cell) -> float:
        left, top = corner
        under = [rows[top + dy][left + dx] for dx in range(_WIDTH) for dy in range(_HEIGHT)]
        gaps = [(abs(cell[0] - left - 1), abs(cell[1] - top - 0.5)) for cell in land]
        return (
            _HIDING_LAND * sum(symbol != OCEAN for symbol in under)
            + _HIDING_BASE * under.count(BASE)
            + _AT_THE_EDGE * (left in (0, width - _WIDTH) or top in (0, height - _HEIGHT))
            + _OFFSHORE
            * all(across > 2 or down > 1.5 or across + down > 3 for across, down in gaps)
            + min(math.dist((left + 1, top + 0.5), cell) for cell in base)
        )

    across = range(max(0, x - _FURTHEST), min(width - _WIDTH + 1, x + _FURTHEST))
    down = range(max(0, y - _FURTHEST), min(height - _HEIGHT + 1, y + _FURTHEST))
    left, top = min(itertools.product(across, down), key=unsuitability, default=(x - 1, y))
    return left + 1, top + 0.5
