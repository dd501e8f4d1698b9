"""The ability `cargo`: a hold for one cargo at a time, and the orders `load` and `unload` (I11)."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.files.tuning import from_next_game
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import THE_BASE, Capacity, Cargo, Kind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Ability, Contradiction, Verbs
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import Dinosaur, Member, State

SUPPLIES = (Cargo.FUEL, Cargo.MATERIAL, Cargo.DETECTORS)  # what the base gives out


@frozen(kw_only=True)
class Loads:
    """How much of each cargo fills a hold."""

    fuel: Capacity
    material: Capacity
    detectors: Capacity
    dinosaurs: Capacity


@frozen(kw_only=True)
class Hold(Ability):
    key = "cargo"

    cargo: Loads = from_next_game()

    def figures(self) -> Iterator[Message]:
        yield say("figure.dinosaurs", n=self.cargo.dinosaurs)

    @staticmethod
    def verbs() -> Verbs:
        return {
            "load": Verb(_load, _check_load, ("cargo",), ("amount",), _preview_load),
            "unload": Verb(_unload, _check_unload, needs=("target",), preview=preview_unload),
        }

    @staticmethod
    def contradictions(world: Island) -> Iterator[Contradiction]:
        for member in world.party:
            if (member.cargo is None) != (member.load == 0):
                yield member, "load"
            if member.cargo and not member.tuning.has(Hold):
                yield member, "cargo"
            are_off_the_ground = all(
                n in world.herd and not world.herd[n].at for n in member.aboard
            )
            if len(member.aboard) != member.carrying(Cargo.DINOSAURS) or not are_off_the_ground:
                yield member, "aboard"
        for dinosaur in world.dinosaurs:
            carriers = sum(member.aboard.count(dinosaur.name) for member in world.party)
            if carriers != (dinosaur.state is State.CARRIED):
                yield dinosaur, "state"

    def report(self, member: Member) -> Mapping[str, Any]:
        return {"cargo": {str(member.cargo): member.load} if member.cargo else {}}


def most_cargo(kind: Kind, cargo: Cargo) -> int:
    """Return how much of one cargo fills a kind's hold: 0 if it has none."""
    hold = kind.get(Hold)
    return getattr(hold.cargo, cargo) if hold else 0


def require_ability(member: Member, ability: type[Ability]) -> None:
    """Refuse a member that lacks `Hold`, or the given ability that needs it."""
    if not member.tuning.has(Hold):
        raise RefusedError(say("refused.not_a_transporter"))
    if not member.tuning.has(ability):
        raise RefusedError(say("refused.lacks_ability", ability=ability.key))


def room_in_hold(transporter: Member | MemberView, cargo: Cargo) -> int:
    if transporter.cargo not in (None, cargo):
        return 0
    return max(0, most_cargo(transporter.tuning, cargo) - transporter.load)


def room_for(member: Member | MemberView, cargo: Cargo) -> int:
    """Return how much a member would take from a transporter: for its own use if it has one."""
    if cargo in member.tuning.stores:
        stored: int = getattr(member, cargo)
        return max(0, member.tuning.capacity(cargo) - stored)
    return room_in_hold(member, cargo)


def require_room_in_hold(transporter: Member, cargo: Cargo) -> int:
    if transporter.cargo not in (None, cargo):
        raise RefusedError(say("refused.other_cargo", cargo=str(transporter.cargo)))
    if not (room := room_in_hold(transporter, cargo)):
        raise RefusedError(say("refused.hold_full"))
    return room


# Loading at the base


def loadable(world: Island, member: Member, cargo: Cargo) -> int:
    """Return how much a member could load at the base. Refuses if that is nothing."""
    if member.tuning.has(Hold):
        room = require_room_in_hold(member, cargo)
    elif not (room := room_for(member, cargo)):
        raise RefusedError(say("refused.hands_full"))
    if cargo is not Cargo.DETECTORS:
        return room
    if not world.spare_detectors:
        raise RefusedError(say("refused.base_has_none"))
    return min(room, world.spare_detectors)


def load_at_base(world: Island, member: Member, cargo: Cargo, wanted: int | None) -> None:
    most = loadable(world, member, cargo)
    amount = min(most, wanted or most)
    if cargo is Cargo.DETECTORS:
        world.spare_detectors -= amount
    if member.tuning.has(Hold):
        member.put_in(cargo, amount)
    else:
        member.detectors += amount
    world.tell("loaded", member, at=member.cell, cargo=str(cargo), amount=amount)


def _check_load(world: Island, member: Member, order: Order, first: bool) -> None:
    cargo = Cargo(order.cargo or "")
    if cargo is not Cargo.DETECTORS or cargo not in member.tuning.stores:
        require_ability(member, Hold)
    if first:
        loadable(world, member, cargo)
        walking.require_route(world, member, world.docks)


def _load(world: Island, member: Member, job: Job) -> int | None:
    cargo = Cargo(job.order.cargo or "")
    loadable(world, member, cargo)
    if again := walking.go(world, member, world.docks):
        return again
    load_at_base(world, member, cargo, job.order.amount)
    return DONE


def _preview_load(traveller: Traveller, order: Order) -> None:
    traveller.go(traveller.chart.docks)
    if order.cargo in SUPPLIES:
        preview_filling(traveller, Cargo(order.cargo), order.amount)


def preview_filling(traveller: Traveller, cargo: Cargo, wanted: int | None) -> None:
    most = most_cargo(traveller.kind, cargo)
    traveller.carry(cargo, min(most, wanted or most))


# Handing over


def recipient_of(world: Island, transporter: Member, order: Order) -> Member:
    recipient = world.members.get(order.target or "")
    if recipient is None or recipient is transporter:
        raise RefusedError(say("refused.not_a_recipient"))
    if recipient.at is None:
        raise RefusedError(say("refused.recipient_gone", who=recipient.name))
    return recipient


def require_use(recipient: Member, cargo: Cargo) -> None:
    if not (cargo in recipient.tuning.stores or recipient.tuning.has(Hold)):
        raise RefusedError(say("refused.no_use", who=recipient.name, cargo=str(cargo)))


def _require_cargo(transporter: Member) -> Cargo:
    if transporter.cargo is None:
        raise RefusedError(say("refused.hold_empty"))
    return transporter.cargo


def take_to_base(world: Island, transporter: Member) -> int | None:
    """Drive home and empty the hold there."""
    cargo, amount = _require_cargo(transporter), transporter.load
    if again := walking.go(world, transporter, world.docks):
        return again
    transporter.take_out(amount)
    tell_unloaded(world, transporter, cargo, amount, THE_BASE)
    if cargo is Cargo.DETECTORS:
        world.spare_detectors += amount
    deliver(world, transporter)
    return DONE


def deliver(world: Island, transporter: Member) -> None:
    """Put the dinosaurs that have been taken out of a hold into the pen."""
    for name in transporter.aboard:
        rescue(world, world.herd[name], transporter.cell, transporter.name)
    transporter.aboard.clear()


def rescue(world: Island, dinosaur: Dinosaur, at: Cell, by: str | None) -> None:
    dinosaur.state = State.DELIVERED
    world.delivered.append(dinosaur.name)
    world.tell("delivered", dinosaur, at=at, by=by)


def take_to(world: Island, transporter: Member, recipient: Member) -> int | None:
    """Drive up to a member, and hand over what it has room for."""
    cargo = _require_cargo(transporter)
    require_use(recipient, cargo)
    if again := walking.go(world, transporter, around(recipient.cell)):
        return again
    amount = min(transporter.load, room_for(recipient, cargo))
    if not amount:
        raise RefusedError(say("refused.no_room", who=recipient.name, cargo=str(cargo)))
    transporter.take_out(amount)
    if cargo in recipient.tuning.stores:
        recipient.store(cargo, amount)
    else:
        recipient.put_in(cargo, amount)
        recipient.aboard += transporter.aboard[:amount]
        del transporter.aboard[:amount]
    tell_unloaded(world, transporter, cargo, amount, recipient.name)
    if cargo is Cargo.FUEL and world.is_dry(transporter):
        world.tell("dry", transporter, at=transporter.cell)
    world.wake(recipient)
    return DONE


def tell_unloaded(world: Island, unit: Member, cargo: Cargo, amount: int, target: str) -> None:
    world.tell("unloaded", unit, at=unit.cell, cargo=str(cargo), amount=amount, target=target)


def _check_unload(world: Island, transporter: Member, order: Order, first: bool) -> None:
    require_ability(transporter, Hold)
    recipient = None if order.target == THE_BASE else recipient_of(world, transporter, order)
    if first:
        cargo = _require_cargo(transporter)
        if recipient:
            require_use(recipient, cargo)
        goals = around(recipient.cell) if recipient else world.docks
        walking.require_route(world, transporter, goals)


def _unload(world: Island, transporter: Member, job: Job) -> int | None:
    if job.order.target == THE_BASE:
        return take_to_base(world, transporter)
    return take_to(world, transporter, recipient_of(world, transporter, job.order))


def preview_unload(traveller: Traveller, order: Order) -> None:
    if order.target == THE_BASE:
        traveller.go(traveller.chart.docks)
        traveller.carry(None, 0)
        return
    traveller.go(traveller.beside(order.target))
    if traveller.cargo and (recipient := traveller.party.get(order.target or "")):
        traveller.carry(traveller.cargo, traveller.load - room_for(recipient, traveller.cargo))
