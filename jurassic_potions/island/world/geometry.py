"""Small geometry: round ranges, local searches, and finding what is near a cell."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from jurassic_potions.engine.grid import Cell

T = TypeVar("T")

# Sides before corners, so that searches prefer straight steps.
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))

_SECTOR = 16  # cells a side


def around(cell: Cell) -> list[Cell]:
    """The eight cells that touch this one, on the board or off it."""
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in STEPS]


def square(centre: Cell, reach: int) -> list[Cell]:
    """The cells up to `reach` steps away, on the board or off it."""
    span = range(-reach, reach + 1)
    return [(centre[0] + dx, centre[1] + dy) for dy in span for dx in span]


def ring_round(cells: Iterable[Cell]) -> list[Cell]:
    """The cells that touch any of these, without these themselves."""
    inside = dict.fromkeys(cells)
    return list(dict.fromkeys(it for cell in inside for it in around(cell) if it not in inside))


def gap_squared(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def within(a: Cell, b: Cell, radius: int) -> bool:
    """Sight and scent are round: dx² + dy² <= (r + ½)², in whole numbers (I5)."""
    return gap_squared(a, b) <= radius * (radius + 1)


def are_opposite(centre: Cell, a: Cell, b: Cell) -> bool:
    """Whether two cells lie 120° or more apart, as seen from the centre."""
    dot = (a[0] - centre[0]) * (b[0] - centre[0]) + (a[1] - centre[1]) * (b[1] - centre[1])
    return dot < 0 and 4 * dot * dot >= gap_squared(a, centre) * gap_squared(b, centre)


class Search:
    """Yields the cells that can be walked to from the starts, nearest first.

    It looks no further than it is asked to, which suits questions about a unit's surroundings.
    """

    def __init__(self, starts: Iterable[Cell], is_open: Callable[[Cell], bool]) -> None:
        self.came_from: dict[Cell, Cell | None] = dict.fromkeys(starts)
        self._is_open = is_open

    def __iter__(self) -> Iterator[Cell]:
        queue = deque(self.came_from)
        while queue:
            here = queue.popleft()
            for cell in around(here):
                if cell not in self.came_from and self._is_open(cell):
                    self.came_from[cell] = here
                    queue.append(cell)
                    yield cell

    def route_to(self, cell: Cell) -> list[Cell]:
        """The way to a cell that has been yielded, without the start."""
        route = []
        while (before := self.came_from[cell]) is not None:
            route.append(cell)
            cell = before
        return route[::-1]


class Sectors(Generic[T]):
    """Things by their cell, filed so that finding the near ones costs the same on any board."""

    def __init__(self, things: Iterable[tuple[Cell, T]] = ()) -> None:
        self._sectors: dict[Cell, dict[Cell, T]] = {}
        for cell, thing in things:
            self.add(cell, thing)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._sectors.get((cell[0] // _SECTOR, cell[1] // _SECTOR), ())

    def add(self, cell: Cell, thing: T) -> None:
        self._sectors.setdefault((cell[0] // _SECTOR, cell[1] // _SECTOR), {})[cell] = thing

    def remove(self, cell: Cell) -> None:
        del self._sectors[cell[0] // _SECTOR, cell[1] // _SECTOR][cell]

    def near(self, centre: Cell, radius: int) -> list[T]:
        """Nearest first, and in an order that does not depend on when each was added."""
        x, y = centre
        limit = radius * (radius + 1)
        found = []
        for column in range((x - radius) // _SECTOR, (x + radius) // _SECTOR + 1):
            for row in range((y - radius) // _SECTOR, (y + radius) // _SECTOR + 1):
                if sector := self._sectors.get((column, row)):
                    for cell, thing in sector.items():
                        dx, dy = cell[0] - x, cell[1] - y
                        if (gap := dx * dx + dy * dy) <= limit:
                            found.append((gap, cell, thing))
        found.sort()  # no two share a cell, so things are never compared
        return [thing for _, _, thing in found]
