"""Where a kind of unit could ever get to on a level, counting all that may change on the way."""

from collections.abc import Iterable, Iterator

import numpy as np

from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.levels.reachability import Mask, cells_of, landing_cells
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import Level, TwistKind
from jurassic_potions.island.world.terrain import LAND, RIVER, ROCK
from jurassic_potions.island.world.tuning import IslandTuning, wares

_LAID_BY_TWIST = {TwistKind.FLOOD.value: RIVER, TwistKind.LAVA.value: ROCK}


def can_get_near(
    level: Level,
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
    for cells, symbol in _terrain_changes(level):
        if symbol in terrains:
            for cell in cells:
                costs[cell] = 1
    starts = list(_starts(level, tuning, kind))
    return bool(starts) and bool(_near(flood(costs, starts) != UNREACHABLE, *place).any())


def _terrain_changes(level: Level) -> Iterator[tuple[Iterable[Cell], str]]:
    for trigger in level.trigger:
        if trigger.terrain:
            yield trigger.terrain.covered(size_of(level.rows)), trigger.terrain.to
    for twist in level.all_twists:
        if twist.kind in _LAID_BY_TWIST:
            yield twist.cells, _LAID_BY_TWIST[twist.kind]


def _starts(level: Level, tuning: IslandTuning, kind: Kind) -> Iterator[Cell]:
    yield from (unit.at for unit in level.units if unit.kind == kind.key)
    if level.has_shop(tuning) and (kind.leads or kind.key in wares(tuning)):
        yield from landing_cells(level)
    for at in {spawn.at for spawn in level.spawns if spawn.kind == kind.key}:
        yield at
        # Its cell may be closed to it, or taken, and then it comes on one that is further off.
        standable = {symbol: 1 for symbol in LAND if kind.can_stand_on(symbol)}
        xs, ys = np.indices(size_of(level.rows))
        steps = np.maximum(abs(xs - at[0]), abs(ys - at[1]))
        if (ground := costs_of(level.rows, standable) > 0).any():
            yield from cells_of(ground & (steps <= max(1, steps[ground].min())))


def _near(mask: Mask, cell: Cell, reach: int) -> Mask:
    x, y = cell
    return mask[max(0, x - reach) : x + reach + 1, max(0, y - reach) : y + reach + 1]
