"""The cells that water and lava may cover (I25)."""

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import OPEN_GROUND


def can_cover(world: Island, cell: Cell) -> bool:
    """Tell whether a cell may be covered. Units, detectors, docks and haunts are spared."""
    is_in_use = cell in world.occupants or cell in world.detectors or cell in world.docks
    is_a_haunt = any(not dinosaur.is_out and dinosaur.haunt == cell for dinosaur in world.dinosaurs)
    return world.terrain(cell) in OPEN_GROUND and not is_in_use and not is_a_haunt
