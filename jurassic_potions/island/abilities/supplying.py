"""The ability `supplying`: the order `supply` fetches and delivers what a member needs (I11)."""

from attrs import frozen

from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.orders import Job, Order
from jurassic_potions.files.tuning import Share
from jurassic_potions.island.abilities import cargo
from jurassic_potions.island.abilities.earthworks import Bridging
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import Cargo, Kind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Ability, Verbs
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import Member

# A supply's stage is 0, then 1 plus its cargo's place in `SUPPLIES` while it fetches, then this.
_DELIVERING = 1 + len(cargo.SUPPLIES)


@frozen(kw_only=True)
class Supplying(Ability):
    key = "supplying"
    needs = ("cargo",)

    worth_a_trip: Share
    tank_share: Share

    @staticmethod
    def verbs() -> Verbs:
        return {"supply": Verb(_supply, _check_supply, ("target",), ("cargo", "amount"), _preview)}


def obvious_need(member: Member | MemberView) -> Cargo:
    """Return whichever a builder is shorter of. For anyone else, the first thing that it keeps."""
    kind = member.tuning
    bridging = kind.get(Bridging)
    if not bridging or member.fuel < kind.fuel_per_cell:
        return next(iter(kind.stores), Cargo.FUEL)
    cannot_build = member.material < bridging.material_per_bridge or Cargo.FUEL not in kind.stores
    shorter = member.material * kind.capacity(Cargo.FUEL) < member.fuel * bridging.material
    return Cargo.MATERIAL if cannot_build or shorter else Cargo.FUEL


def _wanted(order: Order, recipient: Member | MemberView) -> Cargo:
    return Cargo(order.cargo) if order.cargo in cargo.SUPPLIES else obvious_need(recipient)


def _must_fetch(kind: Kind, load: int, recipient: Member | MemberView, order: Order) -> bool:
    """Tell whether it tops up at the base first, as too little of what is wanted is aboard."""
    wanted = _wanted(order, recipient)
    full_load = min(
        cargo.room_for(recipient, wanted), order.amount or cargo.most_cargo(kind, wanted)
    )
    return not load or load < kind[Supplying].worth_a_trip * full_load


def _check_supply(world: Island, transporter: Member, order: Order, first: bool) -> None:
    cargo.require_ability(transporter, Supplying)
    recipient = cargo.recipient_of(world, transporter, order)
    cargo.require_use(recipient, _wanted(order, recipient))
    if first:
        walking.require_route(world, transporter, around(recipient.cell))


def _supply(world: Island, transporter: Member, job: Job) -> int | None:
    recipient = cargo.recipient_of(world, transporter, job.order)
    if job.stage <= 0:
        job.stage = _first_stage(transporter, recipient, job.order)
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
    """Share a transporter's own tank with a dry machine, as that may bar the way home."""
    if again := walking.go(world, transporter, around(recipient.cell)):
        return again
    spared = int(transporter.fuel * transporter.tuning[Supplying].tank_share)
    amount = min(spared, cargo.room_for(recipient, Cargo.FUEL))
    transporter.fuel -= amount
    recipient.fuel += amount
    cargo.tell_unloaded(world, transporter, Cargo.FUEL, amount, recipient.name)
    world.wake(recipient)
    return DONE


def _first_stage(transporter: Member, recipient: Member, order: Order) -> int:
    wanted = _wanted(order, recipient)
    if _must_fetch(transporter.tuning, transporter.carrying(wanted), recipient, order):
        return 1 + cargo.SUPPLIES.index(wanted)
    return _DELIVERING


def _preview(traveller: Traveller, order: Order) -> None:
    if recipient := traveller.party.get(order.target or ""):
        wanted = _wanted(order, recipient)
        load = traveller.load if traveller.cargo is wanted else 0
        if not traveller.kind.has(Supplying) or _must_fetch(traveller.kind, load, recipient, order):
            traveller.go(traveller.chart.docks)
            cargo.preview_filling(traveller, wanted, order.amount)
    cargo.preview_unload(traveller, order)
