"""The flood twist: rivers rise over low ground and bridges, and later fall again (I25)."""

from jurassic_potions.engine.grid import symbols
from jurassic_potions.island.twists.ground import can_cover
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import BRIDGE, RIVER
from jurassic_potions.island.world.twist_state import Flooded, StartedTwist
from jurassic_potions.island.world.units import Member


def rise(world: Island, twist: StartedTwist) -> None:
    """Cover the twist's cells. A dinosaur that nobody is watching is left standing in the water."""
    bridges = [cell for cell, symbol in symbols(world.rows) if symbol == BRIDGE]
    if twist.is_own and world.level.twist and world.level.twist.spares_bridges:
        bridges = []
    for cell in (*twist.cells, *bridges):
        if can_cover(world, cell):
            world.flooded.append(Flooded(cell, world.terrain(cell)))
            fog.reshape(world, cell, RIVER)


def fall(world: Island, twist: StartedTwist) -> None:
    """End the flood. A bridge that was built over it stays, and one that is begun is finished."""
    for flooded in world.flooded:
        unit = world.occupants.get(flooded.at)
        if world.terrain(flooded.at) == RIVER and not (isinstance(unit, Member) and unit.work):
            fog.reshape(world, flooded.at, flooded.was)
    world.flooded.clear()
    for member in world.party:
        member.replan = True
