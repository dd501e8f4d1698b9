"""A wild island's layout: a base, hideaways that take a tool, and ways to all the rest."""

from itertools import groupby

import numpy as np

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, Costs, find_route, flood
from jurassic_potions.island.generators import tidying
from jurassic_potions.island.generators.masks import (
    best,
    grown,
    highest,
    parts_of,
    reachable,
    steps_over,
)
from jurassic_potions.island.generators.settings import ShapeSettings
from jurassic_potions.island.generators.sketch import TerrainSketch, towards
from jurassic_potions.island.levels.reachability import Mask, cells_of, neighbours_in
from jurassic_potions.island.world.geometry import summed_nearby
from jurassic_potions.island.world.terrain import (
    BASE,
    BRIDGE,
    FLAT,
    FOREST,
    OPEN_GROUND,
    RIVER,
    ROAD,
    ROCK,
)

_CAMP = 3  # cells round the base that are kept clear
_GLADE_CELLS = 34
_BELT = 2  # cells of forest round a glade, at least
_LEAST_MEADOW = 5  # roomy cells in a hideaway
_MOST_WORK = {RIVER: 2, FOREST: 4}  # cells on the way into one
_MOST_WAYS = 24
_STEP = 10  # what a step over open ground costs a way
# And a step that must be cut: the least, and how much more on a bump of the usual height.
_CUTTING = {FOREST: (10, 7), RIVER: (16, 12), ROCK: (120, 60)}
_SHORT_CUT = 7 * _STEP  # what a new way must save


def meadows(ground: Mask) -> Mask:
    """Find the cells of some ground that have room round them for a hunt."""
    return ground & (neighbours_in(ground) >= 7)


class Layout:
    """A base and ways on a sketch. Each terrain in `needs` must shut some ground away."""

    def __init__(self, sketch: TerrainSketch, style: ShapeSettings, needs: str) -> None:
        self.sketch, self._style = sketch, style
        self.flaws = 0
        tidying.smooth(sketch)
        self.base = self._pitch_camp()
        tidying.close_gaps(sketch)
        shut_away = {RIVER: self._far_bank()} if RIVER in needs else {}
        if FOREST in needs:
            shut_away[FOREST] = self._hide_glade(shut_away.get(RIVER, sketch.nowhere()))
        self._sealed = sketch.nowhere()  # no way may be cut here
        for terrain, hideaway in shut_away.items():
            self._sealed |= grown(hideaway, _BELT) & sketch.where(terrain + ROCK) & ~hideaway
        hills = np.maximum(0.2, 1 + sketch.rough(2.5))
        self._bumps = hills * hills  # which the ways wind between

        # The player's earthworks stand for a while, so that the other ways are cut to suit them.
        self.works = {
            terrain: self._plan_work(terrain, hideaway) for terrain, hideaway in shut_away.items()
        }
        self._cut_ways()
        roomy = meadows(sketch.where(OPEN_GROUND)) | sketch.where(BASE)
        tidying.trim_tails(sketch, spared=grown(roomy, 2))
        tidying.fill_strays(sketch, self.base)
        for terrain, cells in self.works.items():
            sketch.cells[cells] = terrain
        tidying.widen_dead_ends(sketch, self._sealed)
        worked = np.any([sketch.where(OPEN_GROUND), *self.works.values()], axis=0)
        self.ground = reachable(worked, self.base)  # once the work is done
        self.home = reachable(sketch.where(OPEN_GROUND), self.base)
        self.hideaways = {
            terrain: reachable(self.ground & ~self._other_works(terrain), self.base) & ~self.home
            for terrain in self.works
        }
        self.steps = steps_over(self.ground, self.base)
        if not tidying.is_tidy(sketch, self.base):
            self.flaws += 5
        if tidying.looks_ruled(sketch):
            self.flaws += 1
        if tidying.has_a_bottleneck(sketch, self.ground):
            self.flaws += 2

    def _other_works(self, terrain: str) -> Mask:
        return self.works.get(FOREST if terrain == RIVER else RIVER, self.sketch.nowhere())

    def _pitch_camp(self) -> Cell:
        """Place the base on a roomy coast, towards one end so that there is far to go."""
        sketch = self.sketch
        dry = sketch.where(FLAT + FOREST)
        room = np.minimum(summed_nearby(sketch.where(FLAT), _CAMP), 20) + summed_nearby(dry, 5) / 8
        wet = summed_nearby(sketch.where(RIVER), _CAMP)
        stony = summed_nearby(sketch.where(ROCK), _CAMP) / 2
        # The pen is drawn on the sea beside it, and needs water all round.
        berths = ~grown(sketch.land) & (sketch.margins() >= 3)
        inset = 25 * grown(berths, 2) + 8 * np.minimum(sketch.margins(), 4)
        outlying = sketch.away([sketch.spot(0, 0)]) / sketch.scale
        shore = sketch.coast() & (neighbours_in(sketch.land) >= 4)
        base = best(room - 3 * wet - stony + inset + 0.7 * outlying + 5 * sketch.rough(6), shore)
        camp = sketch.away([base]) < _CAMP + 0.7 + 0.6 * sketch.rough(3)
        sketch.cells[camp & sketch.where(FOREST + ROCK)] = FLAT
        sketch.cells[base] = BASE
        return base

    def _hide_glade(self, far_bank: Mask) -> Mask:
        """Make a glade in a wood, against the sea or the rock if it can be, and clear of rivers."""
        sketch = self.sketch
        afar = np.minimum(sketch.away([self.base]) / sketch.scale, 20)
        allowed = sketch.where(FLAT + FOREST) & (sketch.gaps(self.base) > 10 * 10)
        allowed &= ~grown(sketch.where(RIVER), _BELT) & ~far_bank
        if not allowed.any():
            return allowed
        room = np.minimum(summed_nearby(allowed & sketch.where(FLAT), 2), 20)
        spoilt = summed_nearby(sketch.where(FLAT), 6) / 9
        centre = best(room - spoilt + 0.4 * afar + 3 * sketch.rough(6), allowed)
        spread = flood((allowed * (10 + 30 * sketch.noise(4))).astype(np.int32), [centre])
        nearness = -spread / 3 - 10 * sketch.away([centre])
        liking = nearness + 25 * sketch.where(FLAT) + 22 * sketch.rough(3)
        glade = reachable(highest(liking, spread != UNREACHABLE, _GLADE_CELLS), centre)
        glade &= grown(meadows(glade))
        if not glade.any():
            return glade
        # The wood straggles off to one side, or it would be a ring.
        spur = sketch.meander(centre, towards(centre, sketch.spot(0, 0, stray=1), 0.5))
        wood = grown(glade, _BELT) | (sketch.away(cells_of(glade)) < 3.2 + 2.6 * sketch.rough(3))
        wood |= (sketch.away(spur) < 1.8 + 1.5 * sketch.rough(3)) & allowed
        sketch.cells[wood & sketch.where(FLAT)] = FOREST
        sketch.cells[glade] = FLAT
        return glade

    def _far_bank(self) -> Mask:
        """Find land that the shape's own water cuts off, and that leads nowhere else."""
        sketch = self.sketch
        dry, passable = sketch.where(FLAT + FOREST), sketch.where(FLAT + FOREST + RIVER)
        roomy = meadows(sketch.where(FLAT))
        choices = []
        for part in parts_of(dry & ~reachable(dry, self.base)):
            if (part & roomy).sum() >= _LEAST_MEADOW:
                rest = reachable(passable & ~grown(part, _BELT), self.base)
                if 2 * (rest & dry).sum() > dry.sum():
                    choices.append(part)
        return sketch.chance.pick(choices) if choices else sketch.nowhere()

    def _costs(self) -> Costs:
        sketch = self.sketch
        costs = _STEP * sketch.where(OPEN_GROUND).astype(np.int32)
        for terrain, (least, more) in _CUTTING.items():
            cut = sketch.where(terrain) & ~self._sealed
            costs[cut] = least + (more * self._bumps[cut]).astype(np.int32)
        # One track beside another would make a knot.
        costs[(costs > 0) & sketch.where(FOREST) & grown(sketch.where(ROAD))] += 3 * _STEP
        return costs

    def _plan_work(self, terrain: str, hideaway: Mask) -> Mask:
        """Choose the cells to bridge or clear on the way into a hideaway, where they are fewest."""
        sketch = self.sketch
        roomy = meadows(hideaway & sketch.where(FLAT))
        barrier = self._sealed & sketch.where(terrain) & grown(hideaway, _BELT)
        costs = np.where(barrier, 30 * _STEP, self._costs()).astype(np.int32)
        route = find_route(costs, self.base, [best(self._bumps, roomy)]) if roomy.any() else None
        way = self._winding(route or [])
        work = way & barrier
        sketch.cells[work] = BRIDGE if terrain == RIVER else ROAD
        self._cut(way)
        if not 0 < work.sum() <= _MOST_WORK[terrain]:
            self.flaws += 10
        return work

    def _cut_ways(self) -> None:
        """Join up all the roomy ground, and cut short any long way round."""
        sketch = self.sketch
        wanted = meadows(sketch.where(FLAT))
        for _ in range(_MOST_WAYS):
            costs = self._costs()
            direct = flood(costs, [self.base]).astype(np.int64)
            steps = steps_over(sketch.where(OPEN_GROUND), self.base).astype(np.int64)
            wanting = wanted & (direct != UNREACHABLE) & (_STEP * steps - direct > _SHORT_CUT)
            if not wanting.any():
                return
            goal = best(-direct, wanting)
            route = find_route(costs, self.base, [goal]) or []
            # With bends, a short cut might be none.
            self._cut(self._winding(route) if steps[goal] == UNREACHABLE else sketch.mask_of(route))

    def _winding(self, route: list[Cell]) -> Mask:
        """Mark a route's cells, with a bend in each long stretch through forest."""
        sketch = self.sketch
        trees = sketch.where(FOREST) & ~self._sealed
        way = sketch.nowhere()
        for is_wooded, cells in groupby(route, trees.item):
            stretch = list(cells)
            bent = sketch.path(stretch[0], stretch[-1]) if is_wooded and len(stretch) > 3 else []
            way |= sketch.mask_of(bent if bent and all(map(trees.item, bent)) else stretch)
        return way

    def _cut(self, way: Mask) -> None:
        """Cut a way. Old roads and bridges are one cell wide. Gaps, fords and passes are wider."""
        sketch = self.sketch
        built = {FOREST: ROAD} if self._style.tracks else {}
        if sketch.chance.happens(self._style.bridges) and (way & sketch.where(RIVER)).sum() <= 3:
            built[RIVER] = BRIDGE
        for terrain in _CUTTING:
            cut = way & sketch.where(terrain)
            if terrain not in built:
                cut |= np.roll(cut, 1, 0) | (np.roll(cut, 1, 1) & (terrain != RIVER))
            sketch.cells[cut & sketch.where(terrain) & ~self._sealed] = built.get(terrain, FLAT)
        tidying.dry_gaps(sketch, self._sealed)
