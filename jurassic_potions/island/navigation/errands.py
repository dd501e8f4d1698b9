"""What the standing orders share. Each picks one errand after another, and the view shows which."""

from typing import Any

from jurassic_potions.engine.orders import Job, Order
from jurassic_potions.engine.routes import UNREACHABLE
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Member


def begin(member: Member, do: str, **details: Any) -> Job:
    """Set out on an errand for the first order in the queue, or carry on if it is the same."""
    order, errand = Order(member.name, do, **details), member.errand
    if not errand or errand.order != order:
        member.last_errand = errand = Job(member.jobs[0].number, order)
    return errand


def steps_home(world: Island, member: Member) -> int | None:
    """Count the steps to the base. None if a member needs no fuel or knows no way there."""
    if not member.tuning.fuel_per_cell:
        return None
    steps = world.chart.steps_home(member.kind, member.cell)
    return None if steps == UNREACHABLE else steps


def steps_in(world: Island, member: Member, fuel: int) -> int:
    """Return how far a machine can drive on this much, with some to spare for the traffic."""
    spare = min(world.tuning.traffic.spare_cells, member.tuning.tank // 4)
    return fuel // member.tuning.fuel_per_cell - spare


def preview(traveller: Traveller, order: Order) -> None:
    """Preview an order that chooses its own way, of which only the current leg is known."""
    if traveller.member.orders[:1] == (order,) and traveller.at == traveller.member.at:
        traveller.route += traveller.member.route
