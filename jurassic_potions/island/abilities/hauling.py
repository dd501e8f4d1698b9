"""The ability `hauling`: fetching catches, by the orders `collect` and `haul` (I14)."""

from functools import partial

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.abilities import cargo
from jurassic_potions.island.abilities.catching import Catching, quarry_of, require_seen
from jurassic_potions.island.navigation import errands, steps, walking
from jurassic_potions.island.world.geometry import around, ring_round
from jurassic_potions.island.world.kinds import Cargo, Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Ability, Verbs
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Dinosaur, Member, State

_BEHIND = 3  # steps from a hunter, which leaves it room to turn


@frozen(kw_only=True)
class Hauling(Ability):
    key = "hauling"
    needs = ("cargo",)
    party_needs = 1

    loading_seconds: Seconds
    escort_cells: Reach

    @staticmethod
    def verbs() -> Verbs:
        return {
            "collect": Verb(_collect, _check_collect, needs=("target",), preview=_preview_collect),
            "haul": Verb(_haul, _check_haul, needs=("target",), preview=_preview_haul),
        }


# Collecting a catch


def _require_on_the_island(dinosaur: Dinosaur) -> None:
    if dinosaur.state is State.HIDDEN:
        require_seen(dinosaur)
    if dinosaur.at is None:
        raise RefusedError(say("refused.already_collected", dinosaur=dinosaur.name))


def loading_places(world: Island, dinosaur: Dinosaur) -> list[Cell]:
    return ring_round([dinosaur.cell, *(holder.cell for holder in world.holders(dinosaur))])


def _require_collectable(world: Island, transporter: Member, dinosaur: Dinosaur) -> None:
    """Refuse to collect a dinosaur, for what can be known before the order's first tick."""
    require_seen(dinosaur)
    if dinosaur.state is State.HELD:
        walking.require_route(world, transporter, loading_places(world, dinosaur))


def _hunters(world: Island, dinosaur: Dinosaur) -> list[Member]:
    """List the catchers that hunt a dinosaur, now or after their other orders."""
    catchers = world.living(Catching)
    return [
        catcher
        for catcher in catchers
        if any(job.order.target == dinosaur.name for job in catcher.jobs)
    ]


def _follow_the_hunt(world: Island, transporter: Member, dinosaur: Dinosaur) -> int:
    """Keep behind the nearest hunter, and too far from the quarry to frighten it."""
    here, route = transporter.cell, transporter.route
    lead = min((hunter.cell for hunter in _hunters(world, dinosaur)), key=partial(distance, here))
    if distance(here, lead) > _BEHIND and _can_drive_on(world, transporter):
        still_leads_there = route and distance(route[-1], lead) <= _BEHIND
        goals = route[-1:] if still_leads_there else around(lead)
        if walking.ensure_route(world, transporter, goals):
            gap = distance(transporter.route[0], dinosaur.last_seen or lead)
            if gap >= transporter.tuning[Hauling].escort_cells:
                return walking.advance(world, transporter)
    transporter.route.clear()
    return walking.hold(world, transporter, say("waits.for_the_catch", dinosaur=dinosaur.name))


def _can_drive_on(world: Island, transporter: Member) -> bool:
    home = errands.steps_home(world, transporter)
    return home is None or home < errands.steps_in(world, transporter, transporter.fuel)


def _pick_up(world: Island, transporter: Member, dinosaur: Dinosaur) -> int | None:
    """Drive up to a held dinosaur and take it aboard."""
    _require_on_the_island(dinosaur)
    cargo.require_room_in_hold(transporter, Cargo.DINOSAURS)
    if dinosaur.state is State.FREE:
        if not _hunters(world, dinosaur):
            raise RefusedError(say("refused.not_caught", dinosaur=dinosaur.name))
        return _follow_the_hunt(world, transporter, dinosaur)
    if again := walking.go(world, transporter, loading_places(world, dinosaur)):
        return again
    world.tell(
        "loaded", transporter, at=dinosaur.cell, cargo="dinosaurs", amount=1, dinosaur=dinosaur.name
    )
    transporter.put_in(Cargo.DINOSAURS, 1)
    transporter.aboard.append(dinosaur.name)
    transporter.busy_until = world.tick + ticks(transporter.tuning[Hauling].loading_seconds)
    lift(world, dinosaur)
    return DONE


def lift(world: Island, dinosaur: Dinosaur) -> None:
    """Take a catch off the ground, which frees its catchers."""
    world.remove(dinosaur)
    dinosaur.state, dinosaur.watched = State.CARRIED, False
    holders = world.holders(dinosaur)
    for catcher in holders:
        catcher.holds = None
        world.wake(catcher)
    for catcher in holders:
        steps.meet_dinosaurs(world, catcher)


def _check_collect(world: Island, transporter: Member, order: Order, first: bool) -> None:
    cargo.require_ability(transporter, Hauling)
    _require_on_the_island(dinosaur := quarry_of(world, order))
    if first:
        cargo.require_room_in_hold(transporter, Cargo.DINOSAURS)
        _require_collectable(world, transporter, dinosaur)


def _collect(world: Island, transporter: Member, job: Job) -> int | None:
    return _pick_up(world, transporter, quarry_of(world, job.order))


def _preview_collect(traveller: Traveller, order: Order) -> None:
    at = traveller.whereabouts(order.target or "")
    holders = [member.at for member in traveller.party.values() if member.holds == order.target]
    traveller.go(ring_round([at, *holders]) if at else [])
    traveller.carry(Cargo.DINOSAURS, traveller.load + 1)


# Hauling it home


def _check_haul(world: Island, transporter: Member, order: Order, first: bool) -> None:
    cargo.require_ability(transporter, Hauling)
    dinosaur = quarry_of(world, order)
    if dinosaur.name not in transporter.aboard:
        _require_on_the_island(dinosaur)
        if first:
            _require_collectable(world, transporter, dinosaur)


def _haul(world: Island, transporter: Member, job: Job) -> int | None:
    dinosaur = quarry_of(world, job.order)
    if dinosaur.name in world.delivered:
        return DONE
    if dinosaur.state is State.HELD:
        _make_room_if_cut_off(world, transporter)
    has_room = cargo.room_in_hold(transporter, Cargo.DINOSAURS) > 0
    if dinosaur.name in transporter.aboard:
        to_fetch = _next_catch(world, transporter) if has_room else None
    else:
        _require_on_the_island(dinosaur)
        to_fetch = dinosaur if has_room else None
    if to_fetch:
        again = _pick_up(world, transporter, to_fetch)
    else:
        again = cargo.take_to_base(world, transporter)
    if dinosaur.name in world.delivered:
        return DONE
    return again or max(world.tick + 1, transporter.busy_until)


def _make_room_if_cut_off(world: Island, transporter: Member) -> None:
    """Tip out fuel or material, of which the base has no end, if a catch bars the way home."""
    endless = transporter.cargo in (Cargo.FUEL, Cargo.MATERIAL)
    if endless and walking.is_cut_off(world, transporter):
        kind, amount = str(transporter.cargo), transporter.load
        world.tell("dumped", transporter, at=transporter.cell, cargo=kind, amount=amount)
        transporter.take_out(amount)


def _next_catch(world: Island, transporter: Member) -> Dinosaur | None:
    """Find a catch or a quarry that is to be hauled next, and can share this trip home."""
    for job in transporter.jobs[1:]:
        if job.order.do != "haul":
            return None
        dinosaur = quarry_of(world, job.order)
        if dinosaur.state is State.HELD:
            places = loading_places(world, dinosaur)
            if transporter.at in places or walking.ensure_route(world, transporter, places):
                return dinosaur
            return None
        if dinosaur.state is State.FREE and _hunters(world, dinosaur):
            return dinosaur if _can_drive_on(world, transporter) else None
    return None


def _preview_haul(traveller: Traveller, order: Order) -> None:
    if order.target not in traveller.member.aboard:
        is_full = traveller.load >= cargo.most_cargo(traveller.kind, Cargo.DINOSAURS)
        if is_full or traveller.cargo not in (None, Cargo.DINOSAURS):
            _preview_going_home(traveller)
        _preview_collect(traveller, order)
    has_room = traveller.load < cargo.most_cargo(traveller.kind, Cargo.DINOSAURS)
    if not (has_room and traveller.next_order and traveller.next_order.do == "haul"):
        _preview_going_home(traveller)


def _preview_going_home(traveller: Traveller) -> None:
    traveller.go(traveller.chart.docks)
    traveller.carry(None, 0)
