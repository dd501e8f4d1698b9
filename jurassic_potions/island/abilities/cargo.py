"""The orders `load`, `unload` and `collect` (I11, I14)."""

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.abilities.catch import catch_beside
from jurassic_potions.island.abilities.catching import quarry_of, require_seen
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.world.geometry import around, ring_round
from jurassic_potions.island.world.kinds import MACHINES, PEOPLE, THE_BASE, Cargo, Kind, State
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member

SUPPLIES = (Cargo.FUEL, Cargo.MATERIAL, Cargo.DETECTORS)  # what the base gives out

_USERS = {
    Cargo.FUEL: MACHINES,
    Cargo.MATERIAL: (Kind.BUILDER,),
    Cargo.DETECTORS: PEOPLE,
    Cargo.DINOSAURS: (),
}


def require_transporter(member: Member) -> None:
    if member.kind is not Kind.TRANSPORTER:
        raise RefusedError(say("refused.not_a_transporter"))


def can_take(member: Member, cargo: Cargo) -> bool:
    """Whether a kind has any use or any place for a cargo."""
    return member.kind is Kind.TRANSPORTER or member.kind in _USERS[cargo]


def room_in_hold(world: Island, transporter: Member, cargo: Cargo) -> int:
    if transporter.cargo not in (None, cargo):
        return 0
    return max(0, world.tuning.most_cargo(cargo) - transporter.load)


def room_for(world: Island, member: Member, cargo: Cargo) -> int:
    """How much a member would take from a transporter. Fuel always goes into the tank."""
    if cargo is Cargo.FUEL:
        return max(0, world.tuning.tank(member.kind) - member.fuel)
    if member.kind is Kind.TRANSPORTER:
        return room_in_hold(world, member, cargo)
    if cargo is Cargo.MATERIAL:
        return max(0, world.tuning.most_material(member.kind) - member.material)
    return max(0, world.tuning.most_detectors(member.kind) - member.detectors)


def _require_room_in_hold(world: Island, transporter: Member, cargo: Cargo) -> int:
    if transporter.cargo not in (None, cargo):
        raise RefusedError(say("refused.other_cargo", cargo=str(transporter.cargo)))
    if not (room := room_in_hold(world, transporter, cargo)):
        raise RefusedError(say("refused.hold_full"))
    return room


# Loading at the base


def loadable(world: Island, member: Member, cargo: Cargo) -> int:
    """How much a member could load at the base. Refuses if that is nothing."""
    if member.is_machine:
        room = _require_room_in_hold(world, member, cargo)
    elif not (room := room_for(world, member, cargo)):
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
    if member.is_machine:
        member.put_in(cargo, amount)
    else:
        member.detectors += amount
    world.tell("loaded", member, at=member.cell, cargo=str(cargo), amount=amount)


def _check_load(world: Island, member: Member, order: Order, first: bool) -> None:
    cargo = Cargo(order.cargo or "")
    if member.is_machine or cargo is not Cargo.DETECTORS:
        require_transporter(member)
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


# Handing over


def recipient_of(world: Island, transporter: Member, order: Order) -> Member:
    recipient = world.members.get(order.target or "")
    if recipient is None or recipient is transporter:
        raise RefusedError(say("refused.not_a_recipient"))
    if recipient.at is None:
        raise RefusedError(say("refused.recipient_gone", who=recipient.name))
    return recipient


def require_use(recipient: Member, cargo: Cargo) -> None:
    if not can_take(recipient, cargo):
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
    for name in transporter.aboard:
        world.herd[name].state = State.DELIVERED
        world.delivered.append(name)
        world.tell("delivered", world.herd[name], at=transporter.cell, by=transporter.name)
    transporter.aboard.clear()
    return DONE


def take_to(world: Island, transporter: Member, recipient: Member) -> int | None:
    """Drive up to a member, and hand over what it has room for."""
    cargo = _require_cargo(transporter)
    require_use(recipient, cargo)
    if again := walking.go(world, transporter, around(recipient.cell)):
        return again
    amount = min(transporter.load, room_for(world, recipient, cargo))
    if not amount:
        raise RefusedError(say("refused.no_room", who=recipient.name, cargo=str(cargo)))
    transporter.take_out(amount)
    if cargo is Cargo.FUEL:
        recipient.fuel += amount
    elif recipient.kind is Kind.TRANSPORTER:
        recipient.put_in(cargo, amount)
        recipient.aboard += transporter.aboard[:amount]
        del transporter.aboard[:amount]
    elif cargo is Cargo.MATERIAL:
        recipient.material += amount
    else:
        recipient.detectors += amount
    tell_unloaded(world, transporter, cargo, amount, recipient.name)
    if cargo is Cargo.FUEL and world.is_dry(transporter):
        world.tell("dry", transporter, at=transporter.cell)
    world.wake(recipient)
    return DONE


def tell_unloaded(world: Island, unit: Member, cargo: Cargo, amount: int, target: str) -> None:
    world.tell("unloaded", unit, at=unit.cell, cargo=str(cargo), amount=amount, target=target)


def _check_unload(world: Island, transporter: Member, order: Order, first: bool) -> None:
    require_transporter(transporter)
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


# Collecting a catch


def require_on_the_island(dinosaur: Dinosaur) -> None:
    if dinosaur.at is None:
        raise RefusedError(say("refused.already_collected", dinosaur=dinosaur.name))


def loading_places(world: Island, dinosaur: Dinosaur) -> list[Cell]:
    return ring_round([dinosaur.cell, *(holder.cell for holder in world.holders(dinosaur))])


def require_collectable(world: Island, transporter: Member, dinosaur: Dinosaur) -> None:
    """What can be known against collecting a dinosaur before the order's first tick."""
    require_seen(dinosaur)
    if dinosaur.state is State.HELD:
        walking.require_route(world, transporter, loading_places(world, dinosaur))


def _is_hunted(world: Island, dinosaur: Dinosaur) -> bool:
    catchers = world.living(Kind.CATCHER)
    return any(job.order.target == dinosaur.name for it in catchers for job in it.jobs)


def pick_up(world: Island, transporter: Member, dinosaur: Dinosaur) -> int | None:
    """Drive up to a held dinosaur and take it aboard, which frees its catchers."""
    require_on_the_island(dinosaur)
    _require_room_in_hold(world, transporter, Cargo.DINOSAURS)
    if dinosaur.state is State.FREE:
        if not _is_hunted(world, dinosaur):
            raise RefusedError(say("refused.not_caught", dinosaur=dinosaur.name))
        transporter.route.clear()
        return walking.hold(world, transporter, say("waits.for_the_catch", dinosaur=dinosaur.name))
    if again := walking.go(world, transporter, loading_places(world, dinosaur)):
        return again
    world.tell(
        "loaded", transporter, at=dinosaur.cell, cargo="dinosaurs", amount=1, dinosaur=dinosaur.name
    )
    world.remove(dinosaur)
    dinosaur.state, dinosaur.watched = State.CARRIED, False
    transporter.put_in(Cargo.DINOSAURS, 1)
    transporter.aboard.append(dinosaur.name)
    transporter.busy_until = world.tick + ticks(world.tuning.transporter.loading_seconds)
    holders = world.holders(dinosaur)
    for catcher in holders:
        catcher.holds = None
        world.wake(catcher)
    for catcher in holders:
        catch_beside(world, catcher)
    return DONE


def _check_collect(world: Island, transporter: Member, order: Order, first: bool) -> None:
    require_transporter(transporter)
    require_on_the_island(dinosaur := quarry_of(world, order))
    if first:
        _require_room_in_hold(world, transporter, Cargo.DINOSAURS)
        require_collectable(world, transporter, dinosaur)


def _collect(world: Island, transporter: Member, job: Job) -> int | None:
    return pick_up(world, transporter, quarry_of(world, job.order))


VERBS = {
    "load": Verb(_load, _check_load, needs=("cargo",), may=("amount",)),
    "unload": Verb(_unload, _check_unload, needs=("target",)),
    "collect": Verb(_collect, _check_collect, needs=("target",)),
}
