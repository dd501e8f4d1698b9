"""The cells that water, lava or a trigger may cover. What is unseen spares none of them (T8)."""

from collections.abc import Container

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world.geometry import Search
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import OPEN_GROUND
from jurassic_potions.island.world.traits import wallows_of
from jurassic_potions.island.world.units import Dinosaur


def can_cover(world: Island, cell: Cell) -> bool:
    """Tell whether a twist may cover a cell: open ground that is not known to be in use (I25)."""
    is_in_use = world.known_occupant(cell) or cell in world.detectors or cell in world.docks
    is_a_wallow = cell in wallows_of(world).values()
    return world.terrain(cell) in OPEN_GROUND and not is_in_use and not is_a_wallow


def drive_off(world: Island, cell: Cell, symbol: str, doomed: Container[Cell]) -> bool:
    """Move unseen dinosaurs, and haunts, off a cell that is to become a terrain closed to them.

    Returns False if one has nowhere to go, and then the cell must be spared.
    """
    for dinosaur in world.dinosaurs:
        is_there = dinosaur.at == cell
        has_a_stake = is_there or (dinosaur.haunt == cell and not dinosaur.is_out)
        if not has_a_stake or dinosaur.tuning.can_stand_on(symbol):
            continue
        if not (refuge := _refuge(world, dinosaur, cell, doomed)):
            return False
        if dinosaur.haunt == cell:
            dinosaur.haunt = refuge
        if is_there:
            dinosaur.route.clear()
            world.step(dinosaur, refuge, 0, seen=False)
            world.wake(dinosaur)
    return True


def _refuge(world: Island, dinosaur: Dinosaur, start: Cell, doomed: Container[Cell]) -> Cell | None:
    """Find the nearest free, open cell that is out of sight, and that a dinosaur can walk to."""
    for cell in Search([start], lambda cell: dinosaur.tuning.can_stand_on(world.terrain(cell))):
        is_in_use = cell in world.occupants or cell in world.detectors_by_place
        is_unfit = cell in doomed or cell in world.visibility
        if world.terrain(cell) in OPEN_GROUND and not (is_in_use or is_unfit):
            return cell
    return None
