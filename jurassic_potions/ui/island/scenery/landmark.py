"""The place of an island's one great mountain. The rules know it only as rock."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from jurassic_potions.engine.grid import Cell, symbols
from jurassic_potions.island.world.geometry import square
from jurassic_potions.island.world.terrain import ROCK

_LEAST_RADIUS, _MOST_RADIUS = 2.2, 4  # cells


class Landmark(NamedTuple):
    picture: str
    at: Cell
    size: float  # in cells


def landmark_of(rows: Sequence[str], picture: str) -> Landmark | None:
    """Fit the landmark into the widest circle of rock, so that it hides no other ground."""
    if not picture:
        return None
    rock = dict.fromkeys(cell for cell, symbol in symbols(rows) if symbol == ROCK)

    def radius(cell: Cell) -> float:
        others = (near for near in square(cell, _MOST_RADIUS) if near not in rock)
        return min((math.dist(cell, other) for other in others), default=math.inf)

    radii = {cell: radius(cell) for cell in rock}
    heart = max(radii, key=radii.__getitem__, default=None)
    if heart is None or radii[heart] < _LEAST_RADIUS:
        return None
    return Landmark(f"island/{picture}", heart, 2 * min(radii[heart], _MOST_RADIUS))
