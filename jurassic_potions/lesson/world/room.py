"""A map's geometry: floor, containers, distances and lines of sight (L1)."""

from collections.abc import Iterable
from functools import lru_cache

from jurassic_potions.engine.grid import DIRECTIONS, Cell, beside, neighbours, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, Costs, costs_of, flood
from jurassic_potions.engine.sight import in_sight
from jurassic_potions.lesson.chemistry.substances import MARKS
from jurassic_potions.lesson.world.level import FLOOR, SINK, WALL, WIZARDS


class Room:
    """A map's geometry. It never changes, so games share it: new terrain makes a new one."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        without_cast = str.maketrans(dict.fromkeys(WIZARDS, FLOOR))
        self.rows = tuple(row.translate(without_cast) for row in rows)
        self.size = size_of(rows)
        self.floor = frozenset(cell for cell, symbol in symbols(self.rows) if symbol == FLOOR)
        self.marks = {cell: symbol for cell, symbol in symbols(self.rows) if symbol in MARKS}
        self.costs = costs_of(self.rows, {FLOOR: 1})
        self._clear = costs_of(self.rows, {WALL: 1}) == 0
        self.beside = lru_cache(4096)(self._floor_beside)
        self.gaze = lru_cache(64)(self._gaze)
        self.serving = lru_cache(len(MARKS))(self._serving)
        # For each cell that has a container beside it, that container's mark.
        self.shelves = {
            near: mark for cell, mark in self.marks.items() for near in self.beside(cell)
        }
        self.sinks = tuple(cell for cell, symbol in symbols(self.rows) if symbol == SINK)
        self.by_a_sink = tuple(
            dict.fromkeys(near for sink in self.sinks for near in self.beside(sink))
        )
        self.nearest = lru_cache(4096)(self._nearest)
        self._steps_from = lru_cache(256)(self._flood)
        self._parts: dict[Cell, frozenset[Cell]] = {}  # all that can be walked to from a cell
        self.is_roomy = lru_cache(4096)(self._is_roomy)

    def _floor_beside(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(near for near in neighbours(cell, self.size) if near in self.floor)

    def _serving(self, mark: str) -> tuple[Cell, ...]:
        """Return the cells from which this ingredient can be added."""
        containers = (cell for cell, symbol in self.marks.items() if symbol == mark)
        return tuple(dict.fromkeys(near for cell in containers for near in self.beside(cell)))

    def container_beside(self, cell: Cell, mark: str) -> Cell | None:
        return next(
            (near for near in neighbours(cell, self.size) if self.marks.get(near) == mark), None
        )

    def _flood(self, start: Cell) -> Costs:
        return flood(self.costs, [start])

    def leads_to(self, start: Cell, places: Iterable[Cell]) -> bool:
        """Say whether any of the places can be walked to. One flood serves a walled-off part."""
        if start not in self._parts:
            xs, ys = (self._flood(start) != UNREACHABLE).nonzero()
            part = frozenset(zip(xs.tolist(), ys.tolist(), strict=True))
            self._parts |= dict.fromkeys(part, part)
        return not self._parts[start].isdisjoint(places)

    def steps(self, start: Cell, places: Iterable[Cell]) -> int | None:
        """Count the steps to the nearest place with nobody in the way, or None if walled off."""
        steps_to = self._steps_from(start).item
        least = min(map(steps_to, places), default=UNREACHABLE)
        return None if least == UNREACHABLE else int(least)

    def _nearest(self, start: Cell, places: tuple[Cell, ...]) -> tuple[int, Cell] | None:
        """Return the steps to the nearest place, and that place. None if all are walled off."""
        steps_to = self._steps_from(start).item
        nearest = min(((int(steps_to(place)), place) for place in places), default=None)
        return nearest if nearest and nearest[0] != UNREACHABLE else None

    def within(self, centre: Cell, radius: int) -> list[Cell]:
        """List the cells in this radius, in reading order, less walls and all behind them (T7)."""
        return [cell for cell in in_sight(self._clear, centre, radius) if self._clear.item(cell)]

    def _gaze(self, at: Cell, facing: Cell) -> frozenset[Cell]:
        """Return all within 45° either side of the facing, both edges included (L17)."""
        (x, y), (fx, fy) = at, facing

        def ahead(dx: int, dy: int) -> bool:
            along, across = dx * fx + dy * fy, dx * fy - dy * fx
            return along > 0 and along >= abs(across)

        return frozenset(
            cell for cell in self.within(at, max(self.size)) if ahead(cell[0] - x, cell[1] - y)
        )

    def _is_roomy(self, cell: Cell) -> bool:
        """Say whether one can linger on a cell and not seal off a container or corridor (L19)."""
        if cell not in self.floor or cell in self.shelves or cell in self.by_a_sink:
            return False
        # Two can stop up a passage that is two cells wide, so its cells will not do either.
        is_wide = self._span(cell, 1, 0) > 2 and self._span(cell, 0, 1) > 2
        around = self.beside(cell)
        return is_wide and (len(around) == len(DIRECTIONS) or _joined(around))

    def _span(self, cell: Cell, dx: int, dy: int) -> int:
        """Measure the unbroken line of floor through a cell, counting up to two each way."""
        span = 1
        for sign in (1, -1):
            for far in (sign, 2 * sign):
                if (cell[0] + far * dx, cell[1] + far * dy) not in self.floor:
                    break
                span += 1
        return span


def _joined(cells: tuple[Cell, ...]) -> bool:
    """Say whether one can walk from any of these cells to any other without leaving them."""
    reached = list(cells[:1])
    for cell in reached:
        reached += [other for other in cells if other not in reached and beside(other, cell)]
    return len(reached) == len(cells)


@lru_cache(8)
def room_of(rows: tuple[str, ...]) -> Room:
    return Room(rows)
