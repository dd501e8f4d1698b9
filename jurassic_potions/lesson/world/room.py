"""What follows from a level's map alone: floor, containers, distances and lines of sight (L1)."""

from collections.abc import Iterable
from functools import lru_cache

from jurassic_potions.engine.grid import DIRECTIONS, Cell, beside, neighbours, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, Costs, costs_of, flood
from jurassic_potions.engine.sight import in_sight
from jurassic_potions.lesson.chemistry.substances import MARKS
from jurassic_potions.lesson.world.level import FLOOR, SINK, WALL, WIZARDS


class Room:
    """It never changes, so every game in the same room shares one: see `room_of`."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        without_cast = str.maketrans(dict.fromkeys(WIZARDS, FLOOR))
        self.rows = tuple(row.translate(without_cast) for row in rows)
        self.size = size_of(rows)
        self.floor = frozenset(cell for cell, it in symbols(self.rows) if it == FLOOR)
        self.marks = {cell: it for cell, it in symbols(self.rows) if it in MARKS}
        self.costs = costs_of(self.rows, {FLOOR: 1})
        self._clear = costs_of(self.rows, {WALL: 1}) == 0
        self.beside = lru_cache(4096)(self._floor_beside)
        self.gaze = lru_cache(64)(self._gaze)
        self.serving = lru_cache(len(MARKS))(self._serving)
        # For each cell that has a container beside it, that container's mark.
        self.shelves = {it: mark for cell, mark in self.marks.items() for it in self.beside(cell)}
        self.sinks = tuple(cell for cell, it in symbols(self.rows) if it == SINK)
        self.by_a_sink = tuple(dict.fromkeys(it for sink in self.sinks for it in self.beside(sink)))
        self._steps_from = lru_cache(256)(self._flood)
        self._parts: dict[Cell, frozenset[Cell]] = {}  # all that can be walked to from a cell
        self.is_roomy = lru_cache(4096)(self._is_roomy)

    def _floor_beside(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(it for it in neighbours(cell, self.size) if it in self.floor)

    def _serving(self, mark: str) -> tuple[Cell, ...]:
        """The cells from which this ingredient can be added."""
        containers = (cell for cell, it in self.marks.items() if it == mark)
        return tuple(dict.fromkeys(it for cell in containers for it in self.beside(cell)))

    def container_beside(self, cell: Cell, mark: str) -> Cell | None:
        return next((it for it in neighbours(cell, self.size) if self.marks.get(it) == mark), None)

    def _flood(self, start: Cell) -> Costs:
        return flood(self.costs, [start])

    def leads_to(self, start: Cell, places: Iterable[Cell]) -> bool:
        """Whether any of the places can be walked to. One flood serves a whole walled-off part."""
        if start not in self._parts:
            xs, ys = (self._flood(start) != UNREACHABLE).nonzero()
            part = frozenset(zip(xs.tolist(), ys.tolist(), strict=True))
            self._parts |= dict.fromkeys(part, part)
        return not self._parts[start].isdisjoint(places)

    def steps(self, start: Cell, places: Iterable[Cell]) -> int | None:
        """How far the nearest place is if nobody is in the way. None if all are walled off."""
        steps_to = self._steps_from(start).item
        least = min(map(steps_to, places), default=UNREACHABLE)
        return None if least == UNREACHABLE else int(least)

    def within(self, centre: Cell, radius: int) -> list[Cell]:
        """The cells in this radius and not behind a wall (T7), in reading order, without walls."""
        return [cell for cell in in_sight(self._clear, centre, radius) if self._clear.item(cell)]

    def _gaze(self, at: Cell, facing: Cell) -> frozenset[Cell]:
        """L17: all within 45° either side of the facing, both edges included."""
        (x, y), (fx, fy) = at, facing

        def ahead(dx: int, dy: int) -> bool:
            along, across = dx * fx + dy * fy, dx * fy - dy * fx
            return along > 0 and along >= abs(across)

        return frozenset(
            it for it in self.within(at, max(self.size)) if ahead(it[0] - x, it[1] - y)
        )

    def _is_roomy(self, cell: Cell) -> bool:
        """Whether one can linger on a cell without sealing off a container or a corridor (L19)."""
        if cell not in self.floor or cell in self.shelves or cell in self.by_a_sink:
            return False
        # Two can stop up a passage that is two cells wide, so its cells will not do either.
        is_wide = self._span(cell, 1, 0) > 2 and self._span(cell, 0, 1) > 2
        around = self.beside(cell)
        return is_wide and (len(around) == len(DIRECTIONS) or _joined(around))

    def _span(self, cell: Cell, dx: int, dy: int) -> int:
        """The length of the unbroken line of floor through a cell, counted up to two each way."""
        span = 1
        for sign in (1, -1):
            for far in (sign, 2 * sign):
                if (cell[0] + far * dx, cell[1] + far * dy) not in self.floor:
                    break
                span += 1
        return span


def _joined(cells: tuple[Cell, ...]) -> bool:
    """Whether one can walk from any of these cells to any other without leaving them."""
    reached = list(cells[:1])
    for cell in reached:
        reached += [it for it in cells if it not in reached and beside(it, cell)]
    return len(reached) == len(cells)


@lru_cache(8)
def room_of(rows: tuple[str, ...]) -> Room:
    return Room(rows)
