"""The order `serve`: a transporter finds its own errands, until it is given another order (I20)."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.abilities import cargo
from jurassic_potions.island.abilities.cargo import Hold
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.abilities.earthworks import Bridging
from jurassic_potions.island.abilities.hauling import Hauling, loading_places
from jurassic_potions.island.abilities.supplying import Supplying
from jurassic_potions.island.navigation import errands, walking
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import THE_BASE, Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import RIVER
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.units import Dinosaur, Member, State, Unit

U = TypeVar("U", bound=Unit)
Errand = dict[str, Any]  # an order's fields

_ERRANDS = {**Hold.verbs(), **Hauling.verbs(), **Supplying.verbs()}
_PAUSE = 2 * walking.POLL
_PASSING = 4  # steps within which it offers a machine the fuel that is left in its hold


def _check(world: Island, transporter: Member, order: Order, first: bool) -> None:
    cargo.require_ability(transporter, Supplying if transporter.tuning.has(Supplying) else Hauling)


def _serve(world: Island, transporter: Member, job: Job) -> int | None:
    if len(transporter.jobs) > 1:
        return DONE
    if world.is_dry(transporter):
        transporter.last_errand = None  # for another to take on
        return walking.hold(world, transporter, say("waits.fuel"))
    errand = transporter.errand
    if not errand or transporter.blocked_since is not None or _is_following(world, transporter):
        choice = _choose(world, transporter)
        errand = errands.begin(transporter, **choice) if choice else None
    if errand is None:
        transporter.route.clear()
        transporter.last_errand, transporter.waiting = None, say("waits.for_an_errand")
        return world.tick + _PAUSE
    try:
        if again := _run(world, transporter, errand):
            return again
    except RefusedError as refusal:
        transporter.waiting = refusal.reason
    transporter.route.clear()
    transporter.last_errand = None
    return max(transporter.busy_until, world.tick + (_PAUSE if transporter.waiting else 1))


def _run(world: Island, transporter: Member, errand: Job) -> int | None:
    if verb := _ERRANDS.get(errand.order.do):
        return verb.carry_out(world, transporter, errand)
    return walking.go(world, transporter, world.docks)


def _is_following(world: Island, transporter: Member) -> bool:
    """Following a hunt is what it does for want of anything better."""
    errand = transporter.errand
    quarry = world.herd.get(errand.order.target or "") if errand else None
    return quarry is not None and quarry.state is State.FREE


# Choosing an errand


def _choose(world: Island, transporter: Member) -> Errand | None:
    """The most pressing errand that its fuel is enough for, or else a drive home for more."""
    for errand, unit in _errands(world, transporter):
        home = errands.steps_home(world, transporter)
        if unit is None or home is None or walking.is_cut_off(world, transporter):
            return errand
        there, back = _round_trip(world, transporter, unit, home)
        if there + back <= errands.steps_in(world, transporter, transporter.fuel):
            return errand
        if home and 2 * back <= errands.steps_in(world, transporter, transporter.tuning.tank):
            return _go_home(world, transporter)
    return None


def _errands(world: Island, transporter: Member) -> Iterator[tuple[Errand, Unit | None]]:
    """Each that it could run, most pressing first, with the unit that it would go to."""
    has_supplies = transporter.cargo in cargo.SUPPLIES
    has_room = transporter.cargo is None or cargo.room_in_hold(transporter, Cargo.DINOSAURS) > 0
    catches = _share(world, transporter, Hauling, _catches(world))
    needy = _share(world, transporter, Supplying, [it for it in world.living() if _need(world, it)])
    if has_supplies:
        for member in _takers(world, transporter, needy):
            yield {"do": "unload", "target": member.name}, member
    if catches and has_supplies and walking.is_cut_off(world, transporter):
        yield {"do": "haul", "target": catches[0].name}, None  # which tips the cargo out
    for catch in catches if has_room else ():
        yield _fuel_on_the_way(world, transporter, catch) or _collect(catch), catch
    for member in needy:
        yield _supply(world, member, needy), member
    for quarry, hunter in _hunts(world, transporter) if has_room else ():
        if not transporter.aboard or _is_worth_waiting(world, transporter, quarry):
            yield _collect(quarry), hunter
    if transporter.cargo:
        yield _go_home(world, transporter), None


def _collect(dinosaur: Unit) -> Errand:
    return {"do": "collect", "target": dinosaur.name}


def _go_home(world: Island, transporter: Member) -> Errand:
    if transporter.cargo:
        return {"do": "unload", "target": THE_BASE}
    return {"do": "move", "to": world.base[0]}


def _catches(world: Island) -> list[Dinosaur]:
    return [it for it in world.dinosaurs if it.state is State.HELD]


def _need(world: Island, member: Member) -> Cargo | None:
    """What a member waits for, or is on its way to wait for."""
    if world.is_dry(member) or (member.waiting and member.waiting.code == "waits.fuel"):
        return Cargo.FUEL if cargo.room_for(member, Cargo.FUEL) else None
    bridging = member.tuning.get(Bridging)
    is_short = bridging and member.material < bridging.material_per_bridge <= bridging.material
    if is_short and any(world.chart.terrain(cell) == RIVER for cell in member.route):
        return Cargo.MATERIAL
    return None


def _supply(world: Island, member: Member, needy: Sequence[Member]) -> Errand:
    """It fetches just what will be taken off it, so as to have room for a catch afterwards."""
    wanted = _need(world, member) or Cargo.FUEL
    amount = sum(cargo.room_for(it, wanted) for it in needy if _need(world, it) is wanted)
    return {"do": "supply", "target": member.name, "cargo": str(wanted), "amount": amount}


def _fuel_on_the_way(world: Island, transporter: Member, catch: Dinosaur) -> Errand | None:
    """Leaving the base for a catch, it takes fuel for the catchers if they are running low."""
    supplying, holders = transporter.tuning.get(Supplying), world.holders(catch)
    if not supplying or transporter.cargo or transporter.at not in world.docks:
        return None
    in_reach = (it for it in holders if _way(world, transporter, it) is not None)
    room = sum(cargo.room_for(it, Cargo.FUEL) for it in in_reach)
    tanks = sum(it.tuning.capacity(Cargo.FUEL) for it in holders)
    is_worth_it = room > supplying.worth_a_trip * tanks
    return {"do": "load", "cargo": str(Cargo.FUEL), "amount": room} if is_worth_it else None


def _takers(world: Island, transporter: Member, needy: Sequence[Member]) -> list[Member]:
    """Who would take the cargo that is aboard: those in need, then catchers and passers-by."""
    takers = [it for it in needy if _need(world, it) is transporter.cargo]
    for it in world.living() if transporter.cargo is Cargo.FUEL else ():
        room = cargo.room_for(it, Cargo.FUEL) if it.tuning.fuel_per_cell else 0
        is_passing = distance(it.cell, transporter.cell) <= _PASSING and 2 * room > it.fuel
        is_wanted = room and it is not transporter and (it.holds or is_passing)
        if is_wanted and _way(world, transporter, it) is not None:
            takers.append(it)
    return takers


def _hunts(world: Island, transporter: Member) -> list[tuple[Dinosaur, Member]]:
    """Each quarry that no other transporter follows, with one of its hunters. Nearest first."""
    hunts = {
        quarry: it
        for it in world.living(Catching)
        if it.jobs and (quarry := world.herd.get(it.jobs[0].order.target or ""))
        if quarry.state is State.FREE and not _is_claimed(world, transporter, quarry)
    }
    pairs = list(hunts.items()) if transporter.tuning.has(Hauling) else []
    return sorted(pairs, key=lambda it: distance(it[1].cell, transporter.cell))


def _is_worth_waiting(world: Island, transporter: Member, quarry: Dinosaur) -> bool:
    """With a catch aboard, it follows only a hunt that is nearer than there and back home."""
    home = world.chart.steps_home(transporter.kind, transporter.cell)
    return distance(quarry.last_seen or transporter.cell, transporter.cell) < 2 * home


# Sharing the work


def _share(
    world: Island, transporter: Member, ability: type[Ability], units: Sequence[U]
) -> list[U]:
    """Those that it can get to and that no other is better placed to see to, nearest first."""
    others = [it for it in world.living(ability) if it is not transporter and _is_free(world, it)]
    steps: dict[U, int] = {}
    for unit in units if transporter.tuning.has(ability) else ():
        if unit is transporter or _is_claimed(world, transporter, unit):
            continue
        if (way := _way(world, transporter, unit)) is not None:
            theirs = (_way(world, it, unit) for it in others if it is not unit)
            if all(it is None or len(it) >= len(way) for it in theirs):
                steps[unit] = len(way)
    return sorted(steps, key=steps.__getitem__)


def _is_free(world: Island, other: Member) -> bool:
    is_serving = [job.order.do for job in other.jobs] == ["serve"]
    is_between_errands = not other.errand or _is_following(world, other)
    return is_serving and is_between_errands and not other.cargo and not world.is_stuck(other)


def _is_claimed(world: Island, transporter: Member, unit: Unit) -> bool:
    others = (it for it in world.living(Hold) if it is not transporter and not world.is_stuck(it))
    jobs = (job for it in others for job in (*it.jobs, it.errand) if job)
    return any(job.order.target == unit.name for job in jobs)


def _way(world: Island, transporter: Member, unit: Unit) -> list[Cell] | None:
    """Round whoever cannot give way."""
    places = loading_places(world, unit) if isinstance(unit, Dinosaur) else around(unit.cell)
    stuck = walking.stuck_cells(world, transporter)
    return world.chart.route(transporter.kind, transporter.cell, places, stuck)


def _round_trip(world: Island, transporter: Member, unit: Unit, home: int) -> tuple[int, int]:
    """The steps to a unit, and those from there to the base."""
    if not (way := _way(world, transporter, unit)):
        return 0, home
    return len(way), min(world.chart.steps_home(transporter.kind, way[-1]), len(way) + home)


VERBS = {"serve": Verb(_serve, _check, preview=errands.preview)}
