"""The orders `haul` and `supply`: a transporter's whole errands, each at one click."""

from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.orders import Job, Order
from jurassic_potions.island.abilities import cargo
from jurassic_potions.island.abilities.catching import quarry_of
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.navigation.journeys import is_worth_the_trip, obvious_need
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import Cargo, State
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member

# A supply's stage is 0, then 1 plus its cargo's place in `SUPPLIES` while it fetches, then this.
_DELIVERING = 1 + len(cargo.SUPPLIES)
_SHARED = 4  # a transporter that has to share its tank parts with one in this many units


def _check_haul(world: Island, transporter: Member, order: Order, first: bool) -> None:
    cargo.require_transporter(transporter)
    dinosaur = quarry_of(world, order)
    if dinosaur.name not in transporter.aboard:
        cargo.require_on_the_island(dinosaur)
        if first:
            cargo.require_collectable(world, transporter, dinosaur)


def _haul(world: Island, transporter: Member, job: Job) -> int | None:
    dinosaur = quarry_of(world, job.order)
    if dinosaur.name in world.delivered:
        return DONE
    if dinosaur.state is State.HELD:
        _make_room_if_cut_off(world, transporter)
    has_room = cargo.room_in_hold(world, transporter, Cargo.DINOSAURS) > 0
    if dinosaur.name in transporter.aboard:
        to_fetch = _next_catch(world, transporter) if has_room else None
    else:
        cargo.require_on_the_island(dinosaur)
        to_fetch = dinosaur if has_room else None
    if to_fetch:
        again = cargo.pick_up(world, transporter, to_fetch)
    else:
        again = cargo.take_to_base(world, transporter)
    if dinosaur.name in world.delivered:
        return DONE
    return again or max(world.tick + 1, transporter.busy_until)


def _make_room_if_cut_off(world: Island, transporter: Member) -> None:
    """A catch may bar the way home. Then what the base has no end of is tipped out."""
    endless = transporter.cargo in (Cargo.FUEL, Cargo.MATERIAL)
    if endless and walking.is_cut_off(world, transporter):
        kind, amount = str(transporter.cargo), transporter.load
        world.tell("dumped", transporter, at=transporter.cell, cargo=kind, amount=amount)
        transporter.take_out(amount)


def _next_catch(world: Island, transporter: Member) -> Dinosaur | None:
    """A catch that is to be hauled next anyway, and can share this trip home."""
    for job in transporter.jobs[1:]:
        if job.order.do != "haul":
            return None
        dinosaur = quarry_of(world, job.order)
        if dinosaur.state is State.HELD:
            places = cargo.loading_places(world, dinosaur)
            can_get_there = transporter.at in places or walking.find_route(
                world, transporter, places
            )
            return dinosaur if can_get_there else None
    return None


def _wanted(world: Island, order: Order, recipient: Member) -> Cargo:
    if order.cargo:
        return Cargo(order.cargo)
    return obvious_need(world.tuning, recipient.kind, recipient.fuel, recipient.material)


def _check_supply(world: Island, transporter: Member, order: Order, first: bool) -> None:
    cargo.require_transporter(transporter)
    recipient = cargo.recipient_of(world, transporter, order)
    cargo.require_use(recipient, _wanted(world, order, recipient))
    if first:
        walking.require_route(world, transporter, around(recipient.cell))


def _supply(world: Island, transporter: Member, job: Job) -> int | None:
    recipient = cargo.recipient_of(world, transporter, job.order)
    if job.stage <= 0:
        job.stage = _first_stage(world, transporter, recipient, job.order)
    if job.stage < _DELIVERING:
        wanted = cargo.SUPPLIES[job.stage - 1]
        if (
            wanted is Cargo.FUEL
            and world.is_dry(recipient)
            and walking.is_cut_off(world, transporter)
        ):
            return _share_tank(world, transporter, recipient)
        if wanted is Cargo.DETECTORS and transporter.cargo is None:
            cargo.loadable(world, transporter, wanted)
        if again := walking.go(world, transporter, world.docks):
            return again
        if transporter.cargo:
            cargo.take_to_base(world, transporter)
        cargo.load_at_base(world, transporter, wanted, job.order.amount)
        job.stage = _DELIVERING
    return cargo.take_to(world, transporter, recipient)


def _share_tank(world: Island, transporter: Member, recipient: Member) -> int | None:
    """A dry machine may bar the way home. Then the transporter shares what is in its own tank."""
    if again := walking.go(world, transporter, around(recipient.cell)):
        return again
    amount = min(transporter.fuel // _SHARED, cargo.room_for(world, recipient, Cargo.FUEL))
    transporter.fuel -= amount
    recipient.fuel += amount
    cargo.tell_unloaded(world, transporter, Cargo.FUEL, amount, recipient.name)
    world.wake(recipient)
    return DONE


def _first_stage(world: Island, transporter: Member, recipient: Member, order: Order) -> int:
    wanted = _wanted(world, order, recipient)
    load, room = transporter.carrying(wanted), cargo.room_for(world, recipient, wanted)
    if is_worth_the_trip(load, room, order.amount or world.tuning.most_cargo(wanted)):
        return _DELIVERING
    return 1 + cargo.SUPPLIES.index(wanted)


VERBS = {
    "haul": Verb(_haul, _check_haul, needs=("target",)),
    "supply": Verb(_supply, _check_supply, needs=("target",), may=("cargo", "amount")),
}
