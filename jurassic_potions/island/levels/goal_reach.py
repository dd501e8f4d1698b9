"""Where a kind of unit could ever get to on a level, counting all that may change on the way."""

from collections.abc import Iterable, Iterator

import numpy as np

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.island.levels.reachability import landing_cells, part_round
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import IslandLevel, TwistKind
from jurassic_potions.island.world.terrain import LAND, RIVER, ROCK
from jurassic_potions.island.world.tuning import IslandTuning, wares
from jurassic_potions.scenario.script import TerrainChange

_LAID_BY_TWIST = {TwistKind.FLOOD.value: RIVER, TwistKind.LAVA.value: ROCK}


def can_get_near(
    level: IslandLevel,
    tuning: IslandTuning,
    kind: Kind,
    place: tuple[Cell, int],
    *,
    helpers: Iterable[Kind] = (),
    ground: str = "",
) -> bool:
    """Tell whether a unit of a kind could come within so many steps of a cell.

    `helpers` make roads and bridges for it, and `ground` is what a change of tuning opens to it.
    """
    terrains = {*kind.speed.ticks, *ground}
    for helper in (kind, *helpers):
        terrains |= {raw for raw, made in helper.reshapes.items() if made in terrains}
    costs = costs_of(level.rows, dict.fromkeys(terrains, 1))
    for change in _terrain_changes(level):
        if change.to in terrains:
            for cell in change.cells:
                costs[cell] = 1
            if change.at:
                part_round(costs, change.at, change.within)[:] = 1
    starts = list(_starts(level, tuning, kind))
    return bool(starts) and bool(part_round(flood(costs, starts) != UNREACHABLE, *place).any())


def _terrain_changes(level: IslandLevel) -> Iterator[TerrainChange]:
    yield from (trigger.terrain for trigger in level.trigger if trigger.terrain)
    for twist in level.all_twists:
        if twist.kind in _LAID_BY_TWIST:
            yield TerrainChange(cells=twist.cells, to=_LAID_BY_TWIST[twist.kind])


def _starts(level: IslandLevel, tuning: IslandTuning, kind: Kind) -> Iterator[Cell]:
    yield from (unit.at for unit in level.units if unit.kind == kind.key)
    if level.has_shop(tuning) and (kind.leads or kind.key in wares(tuning)):
        yield from landing_cells(level)
    ground = costs_of(level.rows, {symbol: 1 for symbol in LAND if kind.can_stand_on(symbol)}) > 0
    xs, ys = ground.nonzero()
    for x, y in {spawn.at for spawn in level.spawns if spawn.kind == kind.key}:
        yield x, y
        # Its cell may be closed to it, or taken, and then it comes on one that is further off.
        steps = np.maximum(abs(xs - x), abs(ys - y))
        is_near = steps <= max(1, steps.min(initial=LONGEST_SIDE))
        yield from zip(xs[is_near].tolist(), ys[is_near].tolist(), strict=True)
