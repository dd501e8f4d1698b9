"""Islands from a seed (I4): a landscape, and dinosaurs placed so that the hunt needs every tool."""

import numpy as np

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import costs_of
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.dinosaurs.preying import Preying
from jurassic_potions.island.generators.drafts import LANDING_CELLS, affordable_tools, best_draft
from jurassic_potions.island.generators.landscape import ClassicTerrain
from jurassic_potions.island.levels import reachability, shop
from jurassic_potions.island.levels.reachability import Mask, cells_of
from jurassic_potions.island.world.geometry import gap_squared
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.terrain import BASE, FLAT, FOREST, LAND
from jurassic_potions.island.world.tuning import IslandTuning

_DRAFTS = 8
_CANDIDATES = 4  # cells drawn for each dinosaur, of which the loneliest is taken
_HOME_SHARE = 0.15  # of the land, that the party should be able to drive over from the start


def generate(seed: int, difficulty: Difficulty, tuning: IslandTuning) -> IslandLevel:
    plan = tuning.at(difficulty)
    chance = Chance.of(seed, f"island/{difficulty}")
    return best_draft(lambda: _ClassicDraft(chance, difficulty, tuning), plan, _DRAFTS).level


class _ClassicDraft:
    """A try at a classic island, with a count of the promises that it could not keep."""

    def __init__(self, chance: Chance, difficulty: Difficulty, tuning: IslandTuning) -> None:
        plan = tuning.at(difficulty)
        landscape = ClassicTerrain(chance, plan, tuning.land_share)
        self._chance, self._rows, self._base = chance, landscape.rows, landscape.base
        self._units: list[Placing] = []
        self.flaws = 0

        def ground(*tools: Kind) -> Mask:
            return reachability.machine_ground(self._rows, [*shop.essentials(tuning, []), *tools])

        home, everywhere = ground(), ground(*affordable_tools(tuning, difficulty))
        self._free = everywhere & self._where(FLAT + FOREST)
        for cell in reachability.open_ground_from_base(self._rows)[:LANDING_CELLS]:
            self._free[cell] = False
        flat = self._where(FLAT)
        self._meadows = flat & (reachability.neighbours_in(flat) >= 7)  # with room for a hunt
        if home.sum() < _HOME_SHARE * self._where(LAND + BASE).sum():
            self.flaws += 1

        # The first grazer is near at hand, to learn on. Each of the next needs one of the tools.
        beyond = [~ground(tool) for tool in reversed(shop.tools(tuning).values())]
        grounds = [home, *beyond] if plan.cut_off else [home]
        herd = [tuning.kinds[key] for key, heads in plan.herd.items() for _ in range(heads)]
        for number, kind in enumerate(sorted(herd, key=lambda kind: kind.has(Preying))):
            keep_away = plan.predator_distance if kind.has(Preying) else tuning.grazer_distance
            self._place(kind, grounds[number] if number < len(grounds) else everywhere, keep_away)
        self.level = IslandLevel(rows=self._rows, units=tuple(self._units))

    def _where(self, symbols: str) -> Mask:
        return costs_of(self._rows, dict.fromkeys(symbols, 1)) > 0

    def _place(self, kind: Kind, ground: Mask, keep_away: int) -> None:
        xs, ys = np.indices(ground.shape)
        steps = np.maximum(abs(xs - self._base[0]), abs(ys - self._base[1]))
        far = steps >= keep_away
        farthest = steps == steps.max(where=self._free, initial=0)
        for flaws, wish in enumerate((ground & far & self._meadows, ground & far, far, farthest)):
            if cells := cells_of(wish & self._free):
                self.flaws += flaws
                self._put(kind, [self._chance.pick(cells) for _ in range(_CANDIDATES)])
                return
        self.flaws += 100
        if not self._units:  # there is hardly any ground, so the party must share its landing
            self._put(kind, reachability.open_ground_from_base(self._rows)[-1:] or [self._base])

    def _put(self, kind: Kind, candidates: list[Cell]) -> None:
        def loneliness(cell: Cell) -> int:
            return min((gap_squared(cell, unit.at) for unit in self._units), default=0)

        cell = max(candidates, key=loneliness)
        self._free[cell] = False
        self._units.append(Placing(kind=kind.key, at=cell))
