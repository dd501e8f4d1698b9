"""A wild island's herd: its species, and for each dinosaur the ground that its habits ask for."""

import math
from collections import Counter
from collections.abc import Mapping

import numpy as np

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.tuning import defaults
from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.dinosaurs.curious import Curious
from jurassic_potions.island.dinosaurs.preying import Preying
from jurassic_potions.island.dinosaurs.ramming import Ramming
from jurassic_potions.island.dinosaurs.skulking import Skulking
from jurassic_potions.island.generators.drafts import LANDING_CELLS
from jurassic_potions.island.generators.layout import Layout, meadows
from jurassic_potions.island.generators.masks import best, grown, parts_of, steps_from
from jurassic_potions.island.generators.settings import DifficultySettings, pick_by_weight, settings
from jurassic_potions.island.levels.reachability import (
    Mask,
    cells_of,
    neighbours_in,
    open_ground_from_base,
    part_round,
)
from jurassic_potions.island.world.geometry import summed_nearby
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import Placing
from jurassic_potions.island.world.terrain import FLAT, FOREST, OPEN_GROUND, RIVER
from jurassic_potions.island.world.tuning import IslandTuning

_ELBOW_ROOM = 9  # cells between dinosaurs, beyond which more is no better
_WOOD_CELLS = 11  # of the 25 round a skulker
_ROOMY_CELLS = 20  # of the 25 round a pack or a rammer


class Herd:
    """A wild island's dinosaurs. `flaws` counts those that did not get the ground they ask for."""

    def __init__(
        self,
        layout: Layout,
        likings: Mapping[str, float],
        usual: DifficultySettings,
        difficulty: Difficulty,
        tuning: IslandTuning,
        beast: str | None = None,
    ) -> None:
        self._layout, self._sketch = layout, layout.sketch
        self._tuning, self._difficulty = tuning, difficulty
        self.units: list[Placing] = []
        self.flaws = 0
        self._free = self._sketch.where(FLAT + FOREST)
        for cell in open_ground_from_base(self._sketch.rows)[:LANDING_CELLS]:
            self._free[cell] = False
        self._from_base = steps_from(self._sketch.gaps(layout.base) == 0)
        self._zones = [*layout.hideaways.values(), layout.home]
        self._haunts: dict[tuple[str, int], Mask] = {}
        if beast:  # on ground that takes no earthworks, where its first phase is at home
            self._place(tuning.kinds[beast].at_phase(0), 1, [len(self._zones) - 1], 1)
        self._settle(self._choose(likings, usual))
        farthest = max(self._from_base.item(unit.at) for unit in self.units)
        if farthest < settings().herd.far_cells * self._sketch.scale:
            self.flaws += 1

    def _choose(self, likings: Mapping[str, float], usual: DifficultySettings) -> Counter[str]:
        """Choose how many of each kind, with the changes that a tuning makes to the herd."""
        chance, kinds = self._sketch.chance, self._tuning.kinds
        asked = self._tuning.at(self._difficulty).herd
        shipped = defaults()["island"][self._difficulty]["herd"]
        changes = {
            key: n - shipped.get(key, 0) if key in likings else n for key, n in asked.items()
        }
        heads = max(1, usual.heads + sum(min(0, change) for change in changes.values()))
        suited = {
            key: liking
            for key, liking in likings.items()
            if key in kinds and kinds[key].is_dinosaur and asked.get(key) != 0
            if any(self._haunt(kinds[key], zone).any() for zone in range(len(self._zones)))
        }
        herd: Counter[str] = Counter()
        species = chance.pick(usual.species)
        while len(herd) < species and (room := heads - herd.total()):
            fresh = {
                key: liking
                for key, liking in suited.items()
                if key not in herd and room >= self._fewest(key)
            }
            novel = {
                key: liking for key, liking in fresh.items() if key not in settings().herd.familiar
            }
            if not fresh:
                break
            key = pick_by_weight(chance, fresh if herd else novel or fresh)
            herd[key] = self._fewest(key)
        while herd.total() < heads:
            spare = {
                key: liking for key, liking in suited.items() if herd[key] < self._most(key, heads)
            }
            known = {key: liking for key, liking in spare.items() if key in herd}
            if not spare:
                break
            if not known:
                self.flaws += 1
            herd[pick_by_weight(chance, known or spare)] += 1
        herd.update({key: more for key, more in changes.items() if more > 0})
        return herd or +Counter(asked)  # with no ground for any species, the classic herd

    def _fewest(self, key: str) -> int:
        return settings().herd.pack if self._tuning.kinds[key].has(Curious) else 1

    def _most(self, key: str, heads: int) -> int:
        most, times = settings().herd.most, max(1, heads / settings().herd.most_of)
        habits = self._tuning.kinds[key].habits
        return min(
            (math.ceil(most[habit] * times) for habit in habits if habit in most), default=heads
        )

    def _settle(self, herd: Counter[str]) -> None:
        """Place a group in each hideaway, one far off and one near, and spread the rest out."""
        chance, groups = self._sketch.chance, []
        for key, heads in herd.items():
            kind = self._tuning.kinds[key]
            size = self._most(key, heads) if kind.has(Curious) else 1
            groups += [(kind, min(size, heads - done)) for done in range(0, heads, size)]
        groups.sort(key=lambda _: chance.below(1000))
        home = len(self._zones) - 1
        for zone, outwards in [*((zone, 0) for zone in range(home)), (home, 1), (home, -1)]:
            if group := next(
                (candidate for candidate in groups if self._sites(candidate[0], [zone]).any()), None
            ):
                groups.remove(group)
                self._place(*group, [zone], outwards)
            elif zone != home:
                self.flaws += 10
        for group in groups:
            self._place(*group, list(range(home + 1)), 0)

    def _place(self, kind: Kind, heads: int, zones: list[int], outwards: int) -> None:
        sketch, ground = self._sketch, self._layout.ground & self._free
        far = self._from_base >= self._keep_away(kind)
        farthest = ground & (self._from_base == self._from_base.max(where=ground, initial=0))
        wishes = (self._sites(kind, zones), ground & far, farthest, self._free)
        flaws, sites = next(((n, wish) for n, wish in enumerate(wishes) if wish.any()), (100, None))
        self.flaws += flaws
        if sites is None:
            if not self.units:  # there is hardly any ground, so the party must share its landing
                landing = open_ground_from_base(sketch.rows) or [self._layout.base]
                self.units.append(Placing(kind=kind.key, at=landing[-1]))
            return
        apart = np.minimum(sketch.away(unit.at for unit in self.units), _ELBOW_ROOM)
        way = np.where(self._layout.ground, self._layout.steps, self._from_base)
        too_far = np.maximum(0, way - settings().herd.near_steps)
        first = best(apart + 0.5 * outwards * way - too_far + 1.5 * sketch.rough(5), sites)
        beside = ground & far & (sketch.gaps(first) <= 2) & (sketch.gaps(first) > 0)
        mates = sorted(cells_of(beside), key=lambda _: sketch.chance.below(1000))
        for cell in [first, *mates[: heads - 1]]:
            self._free[cell] = False
            self.units.append(Placing(kind=kind.key, at=cell))

    def _keep_away(self, kind: Kind) -> int:
        """Return the fewest cells from the base at which a kind may start."""
        return max(
            self._tuning.grazer_distance,
            self._tuning.at(self._difficulty).predator_distance if kind.has(Preying) else 0,
            settings().herd.rammer_cells if kind.has(Ramming) else 0,
        )

    def _sites(self, kind: Kind, zones: list[int]) -> Mask:
        """Find where one more of a kind could start, given those that are there already."""
        sites: Mask = self._free & np.any([self._haunt(kind, zone) for zone in zones], axis=0)
        for other in self.units:
            rivals = all(species.has(Ramming) for species in (kind, self._tuning.kinds[other.kind]))
            reach = settings().herd.rammer_cells - 1 if rivals else 2
            part_round(sites, other.at, reach)[:] = False
        return sites

    def _haunt(self, kind: Kind, zone: int) -> Mask:
        """Find the cells of a zone that suit a kind's habits."""
        if (kind.key, zone) not in self._haunts:
            ground = self._zones[zone] & self._sketch.where(FLAT)
            if kind.has(Skulking):
                cells = self._thickets(self._zones[zone])
            elif kind.has(Basking):
                cells = self._banks(ground)
            else:
                cells = meadows(ground)
                if kind.has(Curious) or kind.has(Ramming):
                    cells &= summed_nearby(ground, 2) >= _ROOMY_CELLS
            self._haunts[kind.key, zone] = cells & (self._from_base >= self._keep_away(kind))
        return self._haunts[kind.key, zone]

    def _thickets(self, zone: Mask) -> Mask:
        """Find forest just inside a wood, whose nearest open ground all has room for a hunt."""
        forest = self._sketch.where(FOREST)
        roomy = zone & grown(meadows(zone))
        cramped = self._sketch.where(OPEN_GROUND) & ~roomy
        edge = forest & grown(roomy) & ~grown(cramped)
        inside = forest & grown(edge) & ~grown(cramped, 2)
        return (edge | inside) & (summed_nearby(forest, 2) >= _WOOD_CELLS)

    def _banks(self, ground: Mask) -> Mask:
        """Find flat cells with room for two catchers, beside a long stretch of water."""
        sketch, least = self._sketch, settings().herd
        roomy = ground & (neighbours_in(ground) >= 4) & grown(meadows(ground))
        banks = sketch.nowhere()
        for stretch in parts_of(sketch.where(RIVER)):
            if stretch.sum() >= least.stretch_cells:
                beyond = summed_nearby(stretch, least.stretch_reach - 1) < stretch.sum()
                banks |= roomy & (neighbours_in(stretch) >= 2) & beyond
        return banks
