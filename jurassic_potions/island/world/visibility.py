"""The cells that are being watched, kept up to date one watcher at a time (I5, I6)."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import costs_of
from jurassic_potions.engine.sight import field_of_view
from jurassic_potions.island.world.geometry import gaps_squared
from jurassic_potions.island.world.terrain import FLAT, SCREENS

Watcher = str | Cell  # a unit's name, or a detector's cell

_SKY = ""  # the watcher of the whole board, whose name no unit can have
_MEMORY = 30_000  # about a third of the cells that the kept outlooks may hold between them


class Sight(NamedTuple):
    radius: int
    is_piercing: bool = False  # forest, rock and ferns hide nothing from it
    fern_cells: int | None = None  # beyond which ferns stop it; None if it is above them


@cache
def _disc(radius: int) -> NDArray[np.bool_]:
    side = 2 * radius + 1
    return gaps_squared((radius, radius), (side, side)) <= radius * (radius + 1)


@lru_cache(maxsize=2)
def _cells_of(width: int, height: int) -> NDArray[np.object_]:
    """Make a grid of the cells themselves, as outlooks that share them are small and quick."""
    return np.fromiter(product(range(width), range(height)), object).reshape(width, height)


class Visibility:
    """What each watcher sees. `cell in visibility` asks whether any of them sees it."""

    def __init__(self, rows: Sequence[str], ferns: Iterable[Cell] = ()) -> None:
        self._clear: NDArray[np.bool_] = costs_of(rows, dict.fromkeys(SCREENS, 1)) == 0
        self._fern_beds = frozenset(ferns)  # ferns stand on those of them that are flat
        self._ferns = np.zeros_like(self._clear)
        for x, y in self._fern_beds:
            self._ferns[x, y] = rows[y][x] == FLAT
        self._board = _cells_of(*self._clear.shape)
        self._sights: dict[Watcher, frozenset[Cell]] = {}
        self._watchers: dict[Cell, int] = {}  # how many see each cell
        # The party drives the same roads again and again, so what is seen from where is kept.
        self._outlooks: dict[tuple[Cell, Sight], frozenset[Cell]] = {}
        self._cells: frozenset[Cell] | None = None

    def __contains__(self, cell: object) -> bool:
        return cell in self._watchers

    @property
    def cells(self) -> frozenset[Cell]:
        if self._cells is None:
            self._cells = frozenset(self._watchers)
        return self._cells

    def look(self, watcher: Watcher, at: Cell, sight: Sight) -> list[Cell]:
        """Have a watcher look from a cell. Returns the cells that came into sight or left it."""
        if (outlook := self._outlooks.get((at, sight))) is None:
            if len(self._outlooks) * (sight.radius + 1) ** 2 > _MEMORY:
                self._outlooks.clear()
            outlook = self._outlooks[at, sight] = self._outlook(at, sight)
        return self._replace(watcher, outlook)

    def _outlook(self, at: Cell, sight: Sight) -> frozenset[Cell]:
        (x, y), radius = at, sight.radius
        window, seen = field_of_view(self._clear_for(at, sight), at, radius)
        width, height = seen.shape
        left, top = max(0, radius - x), max(0, radius - y)  # what the board's edge cuts off
        in_range = _disc(radius)[left : left + width, top : top + height]
        return frozenset(self._board[window][seen & in_range].tolist())

    def _clear_for(self, at: Cell, sight: Sight) -> NDArray[np.bool_]:
        """Mark the cells that a watcher sees through."""
        if sight.is_piercing:
            return np.ones_like(self._clear)
        if sight.fern_cells is None or not self._fern_beds:
            return self._clear
        (x, y), reach = at, max(0, sight.fern_cells - 1)
        close_by = np.s_[max(0, x - reach) : x + reach + 1, max(0, y - reach) : y + reach + 1]
        clear: NDArray[np.bool_] = self._clear & ~self._ferns
        clear[close_by] = self._clear[close_by]
        return clear

    def set_fog(self, has_fog: bool) -> list[Cell]:
        """Have the whole board watched, or not. Returns the cells that came into sight or left."""
        return self._replace(_SKY, frozenset(() if has_fog else self._board.ravel().tolist()))

    def close(self, watcher: Watcher) -> list[Cell]:
        """Remove a watcher. Returns the cells that left sight."""
        changed = self._replace(watcher, frozenset())
        del self._sights[watcher]
        return changed

    def reshape(self, cell: Cell, symbol: str) -> bool:
        """Note a cell's new terrain. Returns whether it is a screen. Watchers should look again."""
        self._clear[cell] = symbol not in SCREENS
        self._ferns[cell] = symbol == FLAT and cell in self._fern_beds
        is_a_screen = bool(self._ferns[cell] or not self._clear[cell])
        # A new screen can cast a shadow even for a watcher who did not see its cell.
        kept = () if is_a_screen else self._outlooks.items()
        self._outlooks = {key: outlook for key, outlook in kept if cell not in outlook}
        return is_a_screen

    def has_ferns(self, cell: Cell) -> bool:
        return bool(self._ferns[cell])

    def sees(self, watcher: Watcher, cell: Cell) -> bool:
        return cell in self._sights[watcher]

    def _replace(self, watcher: Watcher, sight: frozenset[Cell]) -> list[Cell]:
        before = self._sights.get(watcher, frozenset())
        self._sights[watcher] = sight
        watchers, changed = self._watchers, []
        for cell in sight - before:
            watchers[cell] = count = watchers.get(cell, 0) + 1
            if count == 1:
                changed.append(cell)
        for cell in before - sight:
            watchers[cell] -= 1
            if not watchers[cell]:
                del watchers[cell]
                changed.append(cell)
        if changed:
            self._cells = None
        return sorted(changed)  # a set's own order must never reach the game
