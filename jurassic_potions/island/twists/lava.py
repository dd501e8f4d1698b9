"""The lava twist: it turns open ground into rock, but never shuts the only way (I25)."""

from itertools import islice

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.twists.ground import can_cover, drive_off
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST, OPEN_GROUND, RIVER, ROCK
from jurassic_potions.island.world.twist_state import StartedTwist

# A party may have either tool, both or neither.
_WORKABLE = ("", FOREST, RIVER, FOREST + RIVER)


def flow(world: Island, twist: StartedTwist) -> None:
    """Cover the next cells. One that is spared is tried again each second, as it may be free."""
    doomed = (cell for cell in twist.cells if can_cover(world, cell) and not _cuts_off(world, cell))
    for cell in islice(doomed, world.tuning.twists.lava_cells):
        if drive_off(world, cell, ROCK, twist.cells):
            fog.reshape(world, cell, ROCK)


def _cuts_off(world: Island, cell: Cell) -> bool:
    """Tell whether any other ground would lose its way to the base with this cell."""
    for rough in _WORKABLE:
        costs = costs_of(world.rows, dict.fromkeys(OPEN_GROUND + rough, 1))
        before = flood(costs, world.base) != UNREACHABLE
        costs[cell], before[cell] = 0, False
        if (before & (flood(costs, world.base) == UNREACHABLE)).any():
            return True
    return False
