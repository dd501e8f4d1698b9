"""The order `move`."""

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.navigation import gathering, traffic, walking
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import around, gap_squared
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import BRIDGE, NAMES, UNKNOWN
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Member

# The stages of a move.
_ON_ITS_WAY = 0
_SETTLED = 1  # it has joined the crowd round a goal that is taken
_PLACED = 2  # its route ends on a place of its own in that crowd


def destination(order: Order) -> Cell:
    assert order.to is not None
    return order.to


def require_open(world: Island, member: Member, cell: Cell) -> None:
    charts = (world.chart, world.dry_chart)
    terrain = world.chart.terrain(cell)
    is_open = any(chart.admits(member.kind, cell, Passable.WORKABLE) for chart in charts)
    if terrain != UNKNOWN and not is_open:
        raise RefusedError(say("refused.closed_ground", terrain=NAMES[terrain]))


def _check(world: Island, member: Member, order: Order, first: bool) -> None:
    to = destination(order)
    if to == member.at:
        return
    # By the time a queued order's turn comes, there may be a road or a bridge.
    if first or not any(world.chart.needs_work(kind, to) for kind in world.tuning.kinds):
        require_open(world, member, to)
    if first:
        walking.require_route(world, member, [to])


def _move(world: Island, member: Member, job: Job) -> int | None:
    to = destination(job.order)
    if to == member.at or job.stage == _SETTLED:
        return DONE
    require_open(world, member, to)
    if job.stage == _PLACED and member.route and member.aim == to:
        if again := _take_place(world, member, job, member.route[-1]):
            return again
        job.stage = _ON_ITS_WAY
    can_go = not world.is_stuck(member) and walking.ensure_route(world, member, [to])
    if can_go and gathering.needs_a_place(world, member, to):
        place = gathering.find_place(world, member, to)
        if place == member.at:
            return DONE
        if place and (again := _take_place(world, member, job, place)):
            return again
        walking.ensure_route(world, member, [to])
    if can_go and traffic.is_crowded_out(world, member):
        return _join_the_crowd(world, member, job, to)
    return walking.go(world, member, [to])


def _take_place(world: Island, member: Member, job: Job, place: Cell) -> int | None:
    """Step towards a place. None if it is taken, or behind somebody who cannot give way."""
    if traffic.is_staying(world, world.occupants.get(place)):
        return None
    if not walking.ensure_route(world, member, [place]) or traffic.stuck_on_the_way(world, member):
        return None
    member.aim = job.order.to
    again = walking.advance(world, member)
    job.stage = _SETTLED if member.at == place else _PLACED
    return again


def _join_the_crowd(world: Island, member: Member, job: Job, to: Cell) -> int | None:
    """End a move to a taken goal as close to it as one more step can bring."""
    free = [
        cell
        for cell in around(member.cell)
        if cell not in world.occupants and world.chart.admits(member.kind, cell, Passable.KNOWN)
        if world.chart.terrain(cell) != BRIDGE
    ]
    best = min([member.cell, *free], key=lambda cell: gap_squared(cell, to))
    if best == member.at:
        return DONE
    job.stage = _SETTLED
    walking.take_route(member, [best])
    return walking.advance(world, member)


def preview(traveller: Traveller, order: Order) -> None:
    """Preview any order that is carried out on the cell `to`, or else on the spot."""
    if order.to:
        traveller.go([order.to])


VERBS = {"move": Verb(_move, _check, needs=("to",), preview=preview)}
