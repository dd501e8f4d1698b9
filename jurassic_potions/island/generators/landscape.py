"""A classic island's terrain: coast, mountain, rivers, base, a hidden glade and forests."""

import numpy as np

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import flood
from jurassic_potions.island.generators.canvas import TerrainCanvas
from jurassic_potions.island.generators.masks import best, highest, steps_from
from jurassic_potions.island.generators.tidying import close_gaps, dead_ends
from jurassic_potions.island.levels.reachability import Mask, neighbours_in
from jurassic_potions.island.world.geometry import STEPS
from jurassic_potions.island.world.terrain import BASE, FLAT, FOREST, RIVER, ROCK
from jurassic_potions.island.world.tuning import DifficultyTuning

_MOST_RIVERS = 12
_CAMP = 3  # cells round the base that are kept clear
_GLADE_CELLS = 36
_BELT = 2  # cells of forest round the glade, at least


class ClassicTerrain(TerrainCanvas):
    def __init__(self, chance: Chance, plan: DifficultyTuning, land_share: float) -> None:
        super().__init__(chance, (plan.width, plan.height))
        self._raise_land(land_share)
        self._inland = steps_from(~self.land)
        forest, rock, river = (
            round(share * int(self.land.sum()))
            for share in (plan.shares.forest, plan.shares.rock, plan.shares.river)
        )
        peak = self._raise_mountain(rock // 2)
        self._cut_rivers(peak, river, at_least=2 if plan.cut_off else 1)
        self.base = self._pitch_camp()
        spared = self.gaps(self.base) <= _CAMP * (_CAMP + 1)
        self.glade = self._hide_glade(spared) if plan.cut_off and forest else self.nowhere()
        self._grow_forests(forest, spared | self.glade)
        self._raise_ridges(rock, spared | self.glade)
        self.cells[self.base] = BASE
        self._fill_nooks(spared)
        self.fill_pockets(self.base)

    def _raise_land(self, share: float) -> None:
        width, height = self.size
        x, y = self.xs * 2 / (width - 1) - 1, self.ys * 2 / (height - 1) - 1
        dome = (1 - x * x) * (1 - y * y)
        roughness = self.noise(height / 3.5) + 0.3 * self.noise(4)
        altitude = dome / (dome + 0.2) + 0.8 * roughness * dome / (dome + 0.1)
        self.keep_land(highest(altitude, dome > 0, round(share * width * height)))

    def _raise_mountain(self, cells: int) -> Cell:
        peak = best(self._inland + 8 * self.noise(8), self._inland * 3 >= self._inland.max() * 2)
        height = self.noise(4) - self.gaps(peak) / (cells + 1)
        self.cells[highest(height, self._inland > 1, cells)] = ROCK
        return peak

    def _cut_rivers(self, peak: Cell, cells: int, at_least: int) -> None:
        """Cut rivers from the one mountain, so that any two of them cut the island in two."""
        coast = self.coast()
        rivers: list[list[Cell]] = []
        remoteness = np.full(self.size, 1.0)
        while cells and len(rivers) < _MOST_RIVERS:
            if len(rivers) >= at_least and self.where(RIVER).sum() >= 0.75 * cells:
                break
            mouth = best(remoteness * (0.3 + self.noise(8)), coast)
            gaps = self.gaps(mouth)
            remoteness = np.minimum(remoteness, gaps) if rivers else gaps.astype(float)
            rivers.append(self._cut_river(peak, mouth))
        self._widen(rivers, cells - int(self.where(RIVER).sum()))
        close_gaps(self)

    def _cut_river(self, peak: Cell, mouth: Cell) -> list[Cell]:
        """Cut a river through the hollows by straight steps, which no diagonal step can cross."""
        hills = self.noise(5)
        crowding = 40 * (steps_from(self.where(RIVER)) <= 2) + 30 * (self._inland <= 2)
        costs = ((1 + 60 * hills * hills * hills + crowding) * self.land).astype(np.int32)
        left = flood(costs, [mouth], diagonals=False)
        course: list[Cell] = []
        here = peak
        while True:
            if course or self.cells[here] != ROCK:
                course.append(here)
                self.cells[here] = RIVER
            if here == mouth:
                return course
            here = min(((here[0] + dx, here[1] + dy) for dx, dy in STEPS[:4]), key=left.item)

    def _widen(self, rivers: list[list[Cell]], cells: int) -> None:
        """Widen the rivers towards the sea."""
        upstream = np.full(self.size, 10.0**6)
        for course in filter(None, rivers):
            upstream = np.minimum(upstream, self.gaps(course[-1]))
        while cells > 0:
            river = self.where(RIVER)
            banks = (np.roll(river, 1, 0) | np.roll(river, 1, 1)) & self.where(FLAT)
            if not banks.any():
                return
            self.cells[highest(-upstream, banks, cells)] = RIVER
            cells -= int(banks.sum())

    def _pitch_camp(self) -> Cell:
        """Place the base on the coast, with room round it, and clear of rivers if it can be."""
        room = neighbours_in(self.land)
        peace = np.minimum(steps_from(self.where(RIVER + ROCK)), _CAMP + 3)
        base = best(10 * peace + 5 * np.minimum(room, 5) + 4 * self.noise(6), self.coast())
        camp = self.gaps(base) <= _CAMP * (_CAMP + 1)
        self.cells[camp & self.where(ROCK)] = FLAT
        return base

    def _hide_glade(self, camp: Mask) -> Mask:
        """Make a glade that only a road can reach: no river passes through the trees round it."""
        allowed = self.where(FLAT) & (steps_from(self.where(RIVER)) > _BELT)
        allowed &= steps_from(camp) > _BELT + 1
        if not allowed.any():
            return self.nowhere()
        centre = best(np.minimum(steps_from(~allowed), 3) + self.noise(6), allowed)
        shape = self.noise(4) - self.gaps(centre) / _GLADE_CELLS
        glade = highest(shape, allowed & (self.gaps(centre) <= _GLADE_CELLS), _GLADE_CELLS)
        self.cells[(steps_from(glade) <= _BELT) & self.where(FLAT) & ~glade] = FOREST
        return glade

    def _grow_forests(self, cells: int, spared: Mask) -> None:
        by_the_glade = 0.25 / np.maximum(1, steps_from(self.glade) - _BELT)
        lushness = self.noise(6) + by_the_glade + 0.015 * np.minimum(self._inland, 4)
        wanted = cells - int(self.where(FOREST).sum())
        self.cells[highest(lushness, self.where(FLAT) & ~spared, wanted)] = FOREST

    def _raise_ridges(self, cells: int, spared: Mask) -> None:
        ridges = self.noise(9) - 3 * np.abs(self.noise(10) - 0.5)
        wanted = cells - int(self.where(ROCK).sum())
        self.cells[highest(ridges, self.where(FLAT) & ~spared, wanted)] = ROCK

    def _fill_nooks(self, spared: Mask) -> None:
        """Fill each blind alley, at whose end no two catchers could get beside a dinosaur."""
        while (nooks := dead_ends(self.where(FLAT + FOREST)) & ~spared).any():
            self.cells[nooks] = ROCK
