"""Draws a generated island's terrain: coast, mountain, rivers, base, a hidden glade and forests.

It uses only whole numbers and the four basic operations, which give the same result everywhere.
"""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, Costs, flood
from jurassic_potions.island.levels.reachability import Mask, cells_of, neighbours_in
from jurassic_potions.island.world.geometry import STEPS
from jurassic_potions.island.world.terrain import BASE, FLAT, FOREST, OCEAN, RIVER, ROCK
from jurassic_potions.island.world.tuning import DifficultyTuning

Field = NDArray[np.float64]

_MOST_RIVERS = 12
_CAMP = 3  # cells round the base that are kept clear
_GLADE_CELLS = 36
_BELT = 2  # cells of forest round the glade, at least


class Landscape:
    def __init__(self, chance: Chance, plan: DifficultyTuning, land_share: float) -> None:
        self._chance = chance
        self._size = (plan.width, plan.height)
        self._xs, self._ys = np.indices(self._size)
        self._cells = np.full(self._size, OCEAN)
        self._land = self._raise_land(land_share)
        self._inland = _steps_from(~self._land)
        self._cells[self._land] = FLAT
        forest, rock, river = (
            round(share * int(self._land.sum()))
            for share in (plan.shares.forest, plan.shares.rock, plan.shares.river)
        )
        peak = self._raise_mountain(rock // 2)
        self._cut_rivers(peak, river, at_least=2 if plan.cut_off else 1)
        self.base = self._pitch_camp()
        spared = self._gaps(self.base) <= _CAMP * (_CAMP + 1)
        self.glade = self._hide_glade(spared) if plan.cut_off and forest else self._nowhere()
        self._grow_forests(forest, spared | self.glade)
        self._raise_ridges(rock, spared | self.glade)
        self._cells[self.base] = BASE
        self._fill_nooks(spared)
        self._fill_pockets()

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple("".join(row) for row in self._cells.T.tolist())

    def _nowhere(self) -> Mask:
        return np.zeros(self._size, np.bool_)

    def _where(self, symbols: str) -> Mask:
        return np.isin(self._cells, list(symbols))

    def _gaps(self, cell: Cell) -> NDArray[np.int64]:
        gaps: NDArray[np.int64] = (self._xs - cell[0]) ** 2 + (self._ys - cell[1]) ** 2
        return gaps

    def _noise(self, grain: float) -> Field:
        """Smooth hills and hollows about `grain` cells across, from 0 to 1."""
        return (2 * self._lattice(grain) + self._lattice(grain / 2)) / 3

    def _lattice(self, grain: float) -> Field:
        columns, rows = (int(side / grain) + 3 for side in self._size)
        knots = np.array([self._chance.between(0, 1) for _ in range(columns * rows)])
        knots = knots.reshape(columns, rows)
        fx, fy = (it / grain + self._chance.between(0, 1) for it in (self._xs, self._ys))
        x, y = fx.astype(int), fy.astype(int)
        u, v = (it * it * (3 - 2 * it) for it in (fx - x, fy - y))
        above = knots[x, y] * (1 - u) + knots[x + 1, y] * u
        below = knots[x, y + 1] * (1 - u) + knots[x + 1, y + 1] * u
        noise: Field = above * (1 - v) + below * v
        return noise

    def _raise_land(self, share: float) -> Mask:
        width, height = self._size
        x, y = self._xs * 2 / (width - 1) - 1, self._ys * 2 / (height - 1) - 1
        dome = (1 - x * x) * (1 - y * y)
        roughness = self._noise(height / 3.5) + 0.3 * self._noise(4)
        altitude = dome / (dome + 0.2) + 0.8 * roughness * dome / (dome + 0.1)
        land = _highest(altitude, dome > 0, round(share * width * height))
        land = _joined(land, _best(_steps_from(~land), land))
        return ~_joined(~land, (0, 0))  # a lake would be ocean that is not the coast

    def _raise_mountain(self, cells: int) -> Cell:
        peak = _best(self._inland + 8 * self._noise(8), self._inland * 3 >= self._inland.max() * 2)
        height = self._noise(4) - self._gaps(peak) / (cells + 1)
        self._cells[_highest(height, self._inland > 1, cells)] = ROCK
        return peak

    def _cut_rivers(self, peak: Cell, cells: int, at_least: int) -> None:
        """They all rise on the one mountain, so any two of them cut the island in two."""
        coast = self._coast()
        rivers: list[list[Cell]] = []
        remoteness = np.full(self._size, 1.0)
        while cells and len(rivers) < _MOST_RIVERS:
            if len(rivers) >= at_least and self._where(RIVER).sum() >= 0.75 * cells:
                break
            mouth = _best(remoteness * (0.3 + self._noise(8)), coast)
            gaps = self._gaps(mouth)
            remoteness = np.minimum(remoteness, gaps) if rivers else gaps.astype(float)
            rivers.append(self._cut_river(peak, mouth))
        self._widen(rivers, cells - int(self._where(RIVER).sum()))
        self._close_diagonals()

    def _coast(self) -> Mask:
        sea = ~self._land
        by_side = (np.roll(sea, shift, axis) for shift in (1, -1) for axis in (0, 1))
        coast: Mask = self._land & np.any(list(by_side), axis=0)
        return coast

    def _cut_river(self, peak: Cell, mouth: Cell) -> list[Cell]:
        """It winds through the hollows by straight steps, which no diagonal step can cross."""
        hills = self._noise(5)
        crowding = 40 * (_steps_from(self._where(RIVER)) <= 2) + 30 * (self._inland <= 2)
        costs = ((1 + 60 * hills * hills * hills + crowding) * self._land).astype(np.int32)
        left = _flood_by_sides(costs, mouth)
        course: list[Cell] = []
        here = peak
        while True:
            if course or self._cells[here] != ROCK:
                course.append(here)
                self._cells[here] = RIVER
            if here == mouth:
                return course
            here = min(((here[0] + dx, here[1] + dy) for dx, dy in STEPS[:4]), key=left.item)

    def _widen(self, rivers: list[list[Cell]], cells: int) -> None:
        """Rivers grow broader towards the sea."""
        upstream = np.full(self._size, 10.0**6)
        for course in filter(None, rivers):
            upstream = np.minimum(upstream, self._gaps(course[-1]))
        while cells > 0:
            river = self._where(RIVER)
            banks = (np.roll(river, 1, 0) | np.roll(river, 1, 1)) & self._where(FLAT)
            if not banks.any():
                return
            self._cells[_highest(-upstream, banks, cells)] = RIVER
            cells -= int(banks.sum())

    def _close_diagonals(self) -> None:
        while True:
            wet, dry = self._where(RIVER), self._where(FLAT + ROCK)
            gaps = self._nowhere()
            gaps[1:, :-1] |= wet[:-1, :-1] & wet[1:, 1:] & dry[1:, :-1] & dry[:-1, 1:]
            gaps[:-1, :-1] |= wet[1:, :-1] & wet[:-1, 1:] & dry[:-1, :-1] & dry[1:, 1:]
            if not gaps.any():
                return
            self._cells[gaps] = RIVER

    def _pitch_camp(self) -> Cell:
        """On the coast, with room round it, and clear of rivers if it can be."""
        room = neighbours_in(self._land)
        peace = np.minimum(_steps_from(self._where(RIVER + ROCK)), _CAMP + 3)
        base = _best(10 * peace + 5 * np.minimum(room, 5) + 4 * self._noise(6), self._coast())
        camp = self._gaps(base) <= _CAMP * (_CAMP + 1)
        self._cells[camp & self._where(ROCK)] = FLAT
        return base

    def _hide_glade(self, camp: Mask) -> Mask:
        """Open ground that only a road can reach: no river passes through the trees round it."""
        allowed = self._where(FLAT) & (_steps_from(self._where(RIVER)) > _BELT)
        allowed &= _steps_from(camp) > _BELT + 1
        if not allowed.any():
            return self._nowhere()
        centre = _best(np.minimum(_steps_from(~allowed), 3) + self._noise(6), allowed)
        shape = self._noise(4) - self._gaps(centre) / _GLADE_CELLS
        glade = _highest(shape, allowed & (self._gaps(centre) <= _GLADE_CELLS), _GLADE_CELLS)
        self._cells[(_steps_from(glade) <= _BELT) & self._where(FLAT) & ~glade] = FOREST
        return glade

    def _grow_forests(self, cells: int, spared: Mask) -> None:
        by_the_glade = 0.25 / np.maximum(1, _steps_from(self.glade) - _BELT)
        lushness = self._noise(6) + by_the_glade + 0.015 * np.minimum(self._inland, 4)
        wanted = cells - int(self._where(FOREST).sum())
        self._cells[_highest(lushness, self._where(FLAT) & ~spared, wanted)] = FOREST

    def _raise_ridges(self, cells: int, spared: Mask) -> None:
        ridges = self._noise(9) - 3 * np.abs(self._noise(10) - 0.5)
        wanted = cells - int(self._where(ROCK).sum())
        self._cells[_highest(ridges, self._where(FLAT) & ~spared, wanted)] = ROCK

    def _fill_nooks(self, spared: Mask) -> None:
        """No two catchers could get beside a dinosaur at the end of a blind alley."""
        while True:
            ground = self._where(FLAT + FOREST)
            nooks = ground & (neighbours_in(ground) <= 1) & ~spared
            if not nooks.any():
                return
            self._cells[nooks] = ROCK

    def _fill_pockets(self) -> None:
        """Ground that no machine could ever get to would only be a place to lose a dinosaur."""
        workable = self._where(FLAT + FOREST + RIVER).astype(np.int32)
        cut_off = flood(workable, [self.base]) == UNREACHABLE
        self._cells[cut_off & self._where(FLAT + FOREST)] = ROCK


def _highest(values: Field, among: Mask, count: int) -> Mask:
    ranked = np.argsort(np.where(among, -values, np.inf), axis=None, kind="stable")
    chosen = np.zeros(among.shape, np.bool_)
    chosen.flat[ranked[: max(0, count)]] = True
    return chosen & among


def _best(values: NDArray[np.number], among: Mask) -> Cell:
    x, y = np.unravel_index(np.where(among, values, -np.inf).argmax(), among.shape)
    return int(x), int(y)


def _steps_from(mask: Mask) -> Costs:
    return flood(np.ones(mask.shape, np.int32), cells_of(mask)).clip(0, sum(mask.shape))


def _flood_by_sides(costs: Costs, start: Cell) -> Costs:
    total = np.full(costs.shape, UNREACHABLE, np.int32)
    total[start] = 0
    tcod.path.dijkstra2d(total, costs, cardinal=1, diagonal=None, out=total)
    return total


def _joined(mask: Mask, cell: Cell) -> Mask:
    """The part of a mask that is joined to a cell by sides."""
    joined: Mask = _flood_by_sides(mask.astype(np.int32), cell) != UNREACHABLE
    return joined
