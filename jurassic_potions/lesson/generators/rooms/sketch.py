"""A map while it is being drawn."""

from collections.abc import Iterable
from itertools import product

from jurassic_potions.engine.grid import Cell, distance, neighbours
from jurassic_potions.lesson.generators.draws import DeadEndError
from jurassic_potions.lesson.world.level import FLOOR, WALL

# With fewer cells to use it from, Crabbe and Goyle could shut a jar off between them.
_LEAST_ACCESS = 3


def block(xs: Iterable[int], ys: Iterable[int]) -> list[Cell]:
    return list(product(xs, ys))


class RoomSketch:
    """A map that begins as bare floor with a wall round it."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.middle = width // 2, height // 2
        self.cells = dict.fromkeys(block(range(width), range(height)), WALL)
        self.draw(block(range(1, width - 1), range(1, height - 1)), FLOOR)
        self._fittings: list[Cell] = []

    @property
    def rows(self) -> tuple[str, ...]:
        xs = range(self.width)
        return tuple("".join(self.cells[x, y] for x in xs) for y in range(self.height))

    def draw(self, cells: Iterable[Cell], symbol: str = WALL) -> None:
        self.cells.update(dict.fromkeys(cells, symbol))

    def walls(self) -> list[Cell]:
        return [cell for cell, symbol in self.cells.items() if symbol == WALL]

    def outer_wall(self) -> list[Cell]:
        return [
            (x, y) for x, y in self.walls() if x in (0, self.width - 1) or y in (0, self.height - 1)
        ]

    def fit(self, symbol: str, places: Iterable[Cell], spacing: int) -> None:
        """Put a jar or a sink in the first of these places that is clear of the others."""
        for place in places:
            is_clear = all(distance(place, other) >= spacing for other in self._fittings)
            if is_clear and self._access(place) >= _LEAST_ACCESS:
                self.cells[place] = symbol
                self._fittings.append(place)
                return
        raise DeadEndError

    def _access(self, cell: Cell) -> int:
        return sum(
            self.cells[near] == FLOOR for near in neighbours(cell, (self.width, self.height))
        )
