"""A step by a member of the party, and what its abilities make of it."""

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.finds import Find, find_kinds
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import abilities_of, meet
from jurassic_potions.island.world.units import Dinosaur, Member


def step_ticks(member: Member, terrain: str) -> int | None:
    """Return a step's ticks, or None if closed. A machine enters its work as if it were done."""
    return member.tuning.speed.ticks.get(member.tuning.reshapes.get(terrain, terrain))


def hindrance(world: Island, member: Member, cell: Cell) -> Message | None:
    """Return what a member must wait for before it can enter a free cell, if anything."""
    for ability in abilities_of(member.tuning):
        if found := ability.hindrance(world, member, cell):
            return found
    return None


def enter(world: Island, member: Member, cell: Cell, duration: int) -> int:
    """Step into a free cell. Returns when the member is next free."""
    world.party_by_place.remove(member.cell)
    world.step(member, cell, duration)
    world.party_by_place.add(cell, member)
    for ability in abilities_of(member.tuning):
        ability.after_step(world, member)
    fog.look(world, member)
    if cell in world.finds:
        _take_find(world, member, world.finds[cell])
    meet_dinosaurs(world, member)
    return member.busy_until


def _take_find(world: Island, member: Member, find: Find) -> None:
    if not world.is_taken(find) and find_kinds()[find.kind].finder.admits(member.tuning):
        world.tell("found", member, at=find.at, find=find.kind)  # which its trigger waits for


def meet_dinosaurs(world: Island, member: Member) -> None:
    for cell in around(member.cell):
        if isinstance(dinosaur := world.occupants.get(cell), Dinosaur):
            meet(world, member, dinosaur)
