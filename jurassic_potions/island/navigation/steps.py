"""One step by a member of the party: its fuel, its work and what it comes to see (I10 to I13)."""

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.abilities.catch import catch_beside
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.kinds import WORKS, Kind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import RIVER
from jurassic_potions.island.world.units import Member, Work


def step_ticks(world: Island, member: Member, terrain: str) -> int | None:
    """None if the terrain is closed. A machine enters its work as if that were done already."""
    raw, made = WORKS.get(member.kind, (None, ""))
    return world.tuning.step_ticks(member.kind).get(made if terrain == raw else terrain)


def lacks_material(world: Island, member: Member, cell: Cell) -> bool:
    return (
        member.kind is Kind.BUILDER
        and world.chart.terrain(cell) == RIVER
        and member.material < world.tuning.builder.material_per_bridge
    )


def enter(world: Island, member: Member, cell: Cell, duration: int) -> int:
    """Step into a free cell. Returns when the member is next free."""
    world.party_by_place.remove(member.cell)
    world.step(member, cell, duration)
    world.party_by_place.add(cell, member)
    if member.is_machine:
        _burn_fuel(world, member)
    if member.kind in WORKS and world.terrain(cell) == WORKS[member.kind][0]:
        _begin_work(world, member)
    fog.look(world, member)
    if member.kind is Kind.CATCHER:
        catch_beside(world, member)
    return member.busy_until


def _burn_fuel(world: Island, machine: Member) -> None:
    thirst = world.tuning.fuel_per_cell(machine.kind)
    from_tank = min(thirst, machine.fuel)
    machine.fuel -= from_tank
    if from_tank < thirst:
        machine.take_out(thirst - from_tank)
    if machine.cell in world.docks:
        machine.fuel = world.tuning.tank(machine.kind)
    if world.is_dry(machine):
        world.tell("dry", machine, at=machine.cell)


def _begin_work(world: Island, machine: Member) -> None:
    if machine.kind is Kind.BUILDER:
        machine.material -= world.tuning.builder.material_per_bridge
    ends_at = max(machine.busy_until, world.tick + ticks(world.tuning.work_seconds(machine.kind)))
    machine.work = Work(world.tick, ends_at)
    machine.busy_until = ends_at


def finish_work(world: Island, machine: Member) -> None:
    cell = machine.cell
    machine.work = None
    world.reshape(cell, WORKS[machine.kind][1])
    world.visibility.open_up(cell)
    fog.reveal(world, [cell])
    fog.look_again(world, through=cell)
    world.tell("bridged" if machine.kind is Kind.BUILDER else "cleared", machine, at=cell)
