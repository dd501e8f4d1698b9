"""The orders `place` and `pick_up` (I7)."""

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.navigation.moving import destination
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FLAT, UNKNOWN
from jurassic_potions.island.world.units import Member


def _require_person(member: Member) -> None:
    if member.is_machine:
        raise RefusedError(say("refused.not_a_person"))


def _require_flat(world: Island, cell: Cell) -> None:
    if world.chart.terrain(cell) not in (FLAT, UNKNOWN):
        raise RefusedError(say("refused.not_flat"))


def _require_placeable(world: Island, member: Member, cell: Cell) -> None:
    _require_flat(world, cell)
    if not member.detectors:
        raise RefusedError(say("refused.no_detector"))
    if cell in world.detectors:
        raise RefusedError(say("refused.detector_there"))


def _check_place(world: Island, member: Member, order: Order, first: bool) -> None:
    _require_person(member)
    if first:
        _require_placeable(world, member, order.to or member.cell)
        walking.require_route(world, member, [order.to or member.cell])
    elif order.to:
        _require_flat(world, order.to)


def _place(world: Island, member: Member, job: Job) -> int | None:
    cell = job.order.to or member.cell
    _require_placeable(world, member, cell)
    if again := walking.go(world, member, [cell]):
        return again
    member.detectors -= 1
    world.tell("placed", member, at=cell)
    fog.add_detector(world, cell)
    return DONE


def _require_takeable(world: Island, member: Member, cell: Cell) -> None:
    if cell not in world.detectors:
        raise RefusedError(say("refused.no_detector_there"))
    if member.detectors >= world.tuning.most_detectors(member.kind):
        raise RefusedError(say("refused.hands_full"))


def _check_pick_up(world: Island, member: Member, order: Order, first: bool) -> None:
    _require_person(member)
    if first:
        _require_takeable(world, member, destination(order))
        walking.require_route(world, member, [destination(order)])


def _pick_up(world: Island, member: Member, job: Job) -> int | None:
    cell = destination(job.order)
    _require_takeable(world, member, cell)
    if again := walking.go(world, member, [cell]):
        return again
    member.detectors += 1
    world.tell("picked_up", member, at=cell)
    fog.remove_detector(world, cell)
    return DONE


VERBS = {
    "place": Verb(_place, _check_place, may=("to",)),
    "pick_up": Verb(_pick_up, _check_pick_up, needs=("to",)),
}
