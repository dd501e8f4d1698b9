"""Squeezing by, for a unit that has long been held up in a pass (I9).

A catch cannot be let go, and a dry machine cannot move. Without this, one of them in the wrong
place could end the hunt.
"""

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.navigation import steps, traffic
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import cut_pauses_short
from jurassic_potions.island.world.units import Dinosaur, Member, State


def squeeze_by(world: Island, member: Member) -> int | None:
    """Get past those who will not give way. Returns when it is next free, or None if it waits."""
    if not traffic.has_waited_very_long(world, member):
        return None
    way, ahead = member.way, world.occupants[member.way[0]]
    if not (isinstance(ahead, Dinosaur) or traffic.stuck_on_the_way(world, member)):
        return None
    taken = next((n for n, cell in enumerate(way) if cell not in world.occupants), len(way))
    if taken < len(way) and (duration := _ticks_along(world, member, way[: taken + 1])):
        cell = way[taken]
        del way[: taken + 1]
    elif (duration := _ticks_along(world, member, way[:1])) and _can_swap(world, member, ahead):
        assert isinstance(ahead, Dinosaur)
        ahead.route.clear()
        world.step(ahead, member.cell, duration)
        fog.keep_track(world, ahead)
        cell = way.pop(0)
    else:
        return None
    member.blocked_since = None
    cut_pauses_short(world)  # this is more than one step
    return steps.enter(world, member, cell, duration)


def _ticks_along(world: Island, member: Member, cells: list[Cell]) -> int | None:
    """Add up the ticks over some cells. None unless the member can drive them as they are."""
    ticks = member.tuning.speed.ticks
    terrains = [world.terrain(cell) for cell in cells]
    if any(terrain not in ticks or terrain in member.tuning.reshapes for terrain in terrains):
        return None
    return sum(ticks[terrain] for terrain in terrains)


def _can_swap(world: Island, member: Member, other: object) -> bool:
    return (
        isinstance(other, Dinosaur)
        and other.state is State.FREE
        and other.busy_until <= world.tick
        and world.terrain(member.cell) in other.tuning.speed.ticks
        and member.cell not in world.detectors_by_place
    )
