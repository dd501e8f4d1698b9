"""The places of a room's lamps."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.world.level import FLOOR, WALL

# All in cells.
_WALL_PER_LAMP = 5
_LEAST_GAP = 3
_DARK_FROM = 4.5


def sconces(rows: Sequence[str]) -> frozenset[Cell]:
    """Space lamps evenly along each stretch of wall, less those that would crowd another."""
    lit: set[Cell] = set()
    near = range(1 - _LEAST_GAP, _LEAST_GAP)
    for stretch in sorted(_stretches(rows), key=len, reverse=True):
        count = max(1, round(len(stretch) / _WALL_PER_LAMP))
        for n in range(count):
            x, y = stretch[int((n + 0.5) * len(stretch) / count)]
            if lit.isdisjoint((x + dx, y + dy) for dx in near for dy in near):
                lit.add((x, y))
    return frozenset(lit)


def _stretches(rows: Sequence[str]) -> Iterator[list[Cell]]:
    """Yield each unbroken run of wall with floor below it."""
    for y, (row, below) in enumerate(pairwise(rows)):
        columns = enumerate(zip(row, below, strict=True))
        for marks, run in groupby(columns, key=lambda column: column[1]):
            if marks == (WALL, FLOOR):
                yield [(x, y) for x, _ in run]


def candles(ledges: Iterable[Cell], hung: Iterable[Cell]) -> frozenset[Cell]:
    """Find the ledges that need a light of their own, as no other is near."""
    lit: set[Cell] = set()
    for ledge in ledges:
        if all(math.dist(ledge, other) > _DARK_FROM for other in (*hung, *lit)):
            lit.add(ledge)
    return frozenset(lit)
