"""The ability `detectors`: carrying them, and the orders `place` and `pick_up` (I7)."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.files.tuning import from_next_game
from jurassic_potions.island.navigation import moving, walking
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.kinds import Amount, Body, Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FLAT, UNKNOWN
from jurassic_potions.island.world.traits import Ability, Verbs
from jurassic_potions.island.world.units import Member


@frozen(kw_only=True)
class Detectors(Ability):
    key = "detectors"
    bodies = (Body.PERSON, Body.MACHINE)
    excludes = ("cargo",)  # `load` could not tell which of the two it was meant for

    detectors: Amount = from_next_game()

    def stores(self) -> Mapping[Cargo, int]:
        return {Cargo.DETECTORS: self.detectors}

    def figures(self) -> Iterator[Message]:
        yield say("figure.detectors", n=self.detectors)

    @staticmethod
    def verbs() -> Verbs:
        return {
            "place": Verb(_place, _check_place, may=("to",), preview=moving.preview),
            "pick_up": Verb(_pick_up, _check_pick_up, needs=("to",), preview=moving.preview),
        }

    def report(self, member: Member) -> Mapping[str, Any]:
        return {"detectors": member.detectors}


def _require_ability(member: Member) -> None:
    if not member.tuning.has(Detectors):
        raise RefusedError(say("refused.not_a_person"))


def _require_flat(world: Island, cell: Cell) -> None:
    if world.dry_chart.terrain(cell) not in (FLAT, UNKNOWN):
        raise RefusedError(say("refused.not_flat"))


def _require_placeable(world: Island, member: Member, cell: Cell) -> None:
    _require_flat(world, cell)
    if not member.detectors:
        raise RefusedError(say("refused.no_detector"))
    if cell in world.detectors:
        raise RefusedError(say("refused.detector_there"))


def _check_place(world: Island, member: Member, order: Order, first: bool) -> None:
    _require_ability(member)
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
    if cell in world.drowned:  # a swimmer has got there
        return walking.hold(world, member, say("waits.flood"))
    member.detectors -= 1
    world.tell("placed", member, at=cell)
    fog.add_detector(world, cell)
    return DONE


def _require_takeable(world: Island, member: Member, cell: Cell) -> None:
    if cell not in world.detectors:
        raise RefusedError(say("refused.no_detector_there"))
    if member.detectors >= member.tuning.capacity(Cargo.DETECTORS):
        raise RefusedError(say("refused.hands_full"))


def _check_pick_up(world: Island, member: Member, order: Order, first: bool) -> None:
    _require_ability(member)
    if first:
        _require_takeable(world, member, moving.destination(order))
        walking.require_route(world, member, [moving.destination(order)])


def _pick_up(world: Island, member: Member, job: Job) -> int | None:
    cell = moving.destination(job.order)
    _require_takeable(world, member, cell)
    if again := walking.go(world, member, [cell]):
        return again
    member.detectors += 1
    world.tell("picked_up", member, at=cell)
    fog.remove_detector(world, cell)
    return DONE
