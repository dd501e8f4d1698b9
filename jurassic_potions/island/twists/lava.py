"""The lava twist: it turns open ground into rock, but never shuts the only way (I25)."""

from collections.abc import Sequence
from itertools import islice

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, Costs, costs_of, find_route, flood
from jurassic_potions.island.navigation.escaping import Area
from jurassic_potions.island.twists.ground import can_cover, drive_off
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import cell_of
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import (
    BASE,
    FLAT,
    FOREST,
    OPEN_GROUND,
    RIVER,
    ROCK,
    UNKNOWN,
)
from jurassic_potions.island.world.twist_state import StartedTwist

# A party may have either tool, both or neither.
_GROUNDS = [BASE + OPEN_GROUND + rough for rough in ("", FOREST, RIVER, FOREST + RIVER)]
_BREACH = 1000  # steps that a new way goes round, sooner than break through one more cell


def flow(world: Island, twist: StartedTwist) -> None:
    """Cover the next cells. One that is spared is tried again each second, as it may be free.

    Only the chart decides which are spared, or a spared cell would tell of the unknown (T8).
    """
    free = (cell for cell in twist.cells if can_cover(world, cell))
    doomed = (cell for cell in free if not _cuts_off(world, twist, cell))
    for cell in islice(doomed, world.tuning.twists.lava_cells):
        if drive_off(world, cell, ROCK, twist.cells):
            joined = {ground: _joined(world, _costs(world.rows, ground)) for ground in _GROUNDS}
            fog.reshape(world, cell, ROCK)
            for ground, was_joined in joined.items():
                _reopen(world, twist, ground, was_joined)


def _charted(world: Island, twist: StartedTwist) -> Sequence[str]:
    """Return the chart with the twist's own cells filled in, as their fate is no secret."""
    return world.chart.with_terrain({cell: world.terrain(cell) for cell in twist.cells}).rows


def _costs(rows: Sequence[str], ground: str) -> Costs:
    return costs_of(rows, dict.fromkeys(ground, 1))


def _joined(world: Island, costs: Costs) -> Area:
    joined: Area = flood(costs, world.base) != UNREACHABLE
    return joined


def _cuts_off(world: Island, twist: StartedTwist, cell: Cell) -> bool:
    """Tell whether other ground would lose its way to the base, whatever the unknown may hold."""
    for ground in _GROUNDS:
        costs = _costs(_charted(world, twist), ground + UNKNOWN)
        before = _joined(world, costs)
        costs[cell], before[cell] = 0, False
        if (before & ~_joined(world, costs)).any():
            return True
    return False


def _reopen(world: Island, twist: StartedTwist, ground: str, was_joined: Area) -> None:
    """Have a tremor open a way through the unknown to any ground that has just been cut off."""
    while True:
        costs = _costs(world.rows, ground)
        lost = was_joined & (costs > 0) & ~_joined(world, costs)
        if not lost.any():
            return
        costs[(costs == 0) & (_costs(_charted(world, twist), UNKNOWN) > 0)] = _BREACH
        way = find_route(costs, cell_of(lost.argmax(), world.size), world.base)
        assert way is not None  # or else the chart would have spared the cell
        fog.reshape_all(world, [cell for cell in way if costs[cell] == _BREACH], FLAT)
