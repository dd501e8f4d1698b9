"""The lava twist: it turns open ground into rock, but never shuts the only way (I25)."""

from itertools import islice

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.island.twists.ground import can_cover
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
        fog.reshape(world, cell, ROCK)


def _cuts_off(world: Island, cell: Cell) -> bool:
    """Tell whether any open ground, or anybody, would lose their way to the base with this cell."""
    matters = costs_of(world.rows, dict.fromkeys(OPEN_GROUND, 1)) > 0
    haunts = [dinosaur.haunt for dinosaur in world.dinosaurs if not dinosaur.is_out]
    for place in (*world.occupants, *haunts):
        matters[place] = True
    matters[cell] = False
    for rough in _WORKABLE:
        costs = costs_of(world.rows, dict.fromkeys(OPEN_GROUND + rough, 1))
        before = flood(costs, world.base) != UNREACHABLE
        costs[cell] = 0
        if (matters & before & (flood(costs, world.base) == UNREACHABLE)).any():
            return True
    return False
