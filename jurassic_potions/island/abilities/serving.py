"""The order `serve`: a transporter finds its own errands, until it is given another order (I20)."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from jurassic_potions.engine.clock import ticks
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
from jurassic_potions.island.world.geometry import around, square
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
    is_held_up = transporter.blocked_since is not None or (world.flooded and not transporter.route)
    if not errand or is_held_up or _is_following(world, transporter):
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
    if not (post := _post(world, transporter)):
        return walking.go(world, transporter, world.docks)
    again = walking.go(world, transporter, _waiting_places(transporter, post))
    return again or walking.hold(world, transporter, say("waits.by_the_ambush"))


def _post(world: Island, transporter: Member) -> Cell | None:
    """Return the ambush, or the travelling catcher's cell, that a transporter keeps near."""
    errand = transporter.errand
    if not (errand and transporter.tuning.has(Hauling)):
        return None
    return None if errand.order.to in world.base else errand.order.to


def _waiting_places(transporter: Member, post: Cell) -> list[Cell]:
    """List the cells that are just too far from the catchers to spoil their chance."""
    steps = transporter.tuning[Hauling].escort_cells + 1
    return [cell for cell in square(post, steps) if distance(cell, post) == steps]


def _is_following(world: Island, transporter: Member) -> bool:
    """Tell whether a transporter attends the catchers, for want of anything better."""
    errand = transporter.errand
    quarry = world.herd.get(errand.order.target or "") if errand else None
    is_hunted = quarry is not None and quarry.state is State.FREE
    return is_hunted or _post(world, transporter) is not None


# Choosing an errand


def _choose(world: Island, transporter: Member) -> Errand | None:
    """Choose the most pressing errand that the fuel is enough for, or else a drive home."""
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
    """List the possible errands, most pressing first, each with the unit that it leads to."""
    has_supplies = transporter.cargo in cargo.SUPPLIES
    has_room = transporter.cargo is None or cargo.room_in_hold(transporter, Cargo.DINOSAURS) > 0
    catches = _share(world, transporter, Hauling, world.dinosaurs_in(State.HELD))
    needy = _share(
        world, transporter, Supplying, [member for member in world.living() if _need(world, member)]
    )
    if has_supplies:
        for member in _takers(world, transporter, needy):
            yield {"do": "unload", "target": member.name}, member
    if catches and has_supplies and walking.is_cut_off(world, transporter):
        yield {"do": "haul", "target": catches[0].name}, None  # which tips the cargo out
    if has_room:
        yield from ((_fetch(world, transporter, catch), catch) for catch in catches)
    for member in needy:
        yield _supply(world, member, needy), member
    if has_room:
        yield from _escorts(world, transporter)
    if transporter.cargo:
        yield _go_home(world, transporter), None
    elif catcher := _catcher_to_keep_up_with(world, transporter):
        yield {"do": "move", "to": catcher.cell}, catcher


def _escorts(world: Island, transporter: Member) -> Iterator[tuple[Errand, Unit]]:
    """List the errands that keep a transporter close to where the next catch will be."""
    for quarry, hunter in _hunts(world, transporter):
        if not transporter.aboard or _is_worth_waiting(world, transporter, quarry):
            yield _collect(quarry), hunter
    for ambush, catcher in _ambushes(world, transporter):
        yield {"do": "move", "to": ambush}, catcher


def _fetch(world: Island, transporter: Member, catch: Dinosaur) -> Errand:
    return _fuel_on_the_way(world, transporter, catch) or _collect(catch)


def _collect(dinosaur: Unit) -> Errand:
    return {"do": "collect", "target": dinosaur.name}


def _go_home(world: Island, transporter: Member) -> Errand:
    if transporter.cargo:
        return {"do": "unload", "target": THE_BASE}
    return {"do": "move", "to": world.base[0]}


def _need(world: Island, member: Member) -> Cargo | None:
    """Return what a member waits for, or soon will."""
    is_low = world.is_low_on_fuel(member) and not member.tuning.has(Hold)  # that minds its own
    if is_low or world.is_dry(member) or (member.waiting and member.waiting.code == "waits.fuel"):
        return Cargo.FUEL if cargo.room_for(member, Cargo.FUEL) else None
    bridging = member.tuning.get(Bridging)
    is_short = bridging and member.material < bridging.material_per_bridge <= bridging.material
    if is_short and any(world.chart.terrain(cell) == RIVER for cell in member.route):
        return Cargo.MATERIAL
    return None


def _supply(world: Island, member: Member, needy: Sequence[Member]) -> Errand:
    """Make an errand to fetch just what is needed, so as to have room for a catch afterwards."""
    wanted = _need(world, member) or Cargo.FUEL
    amount = sum(cargo.room_for(other, wanted) for other in needy if _need(world, other) is wanted)
    return {"do": "supply", "target": member.name, "cargo": str(wanted), "amount": amount}


def _fuel_on_the_way(world: Island, transporter: Member, catch: Dinosaur) -> Errand | None:
    """Make an errand to load fuel before leaving the base, if a catch's holders are low."""
    supplying, holders = transporter.tuning.get(Supplying), world.holders(catch)
    if not supplying or transporter.cargo or transporter.at not in world.docks:
        return None
    in_reach = (holder for holder in holders if _way(world, transporter, holder) is not None)
    room = sum(cargo.room_for(holder, Cargo.FUEL) for holder in in_reach)
    tanks = sum(holder.tuning.capacity(Cargo.FUEL) for holder in holders)
    is_worth_it = room > supplying.worth_a_trip * tanks
    return {"do": "load", "cargo": str(Cargo.FUEL), "amount": room} if is_worth_it else None


def _takers(world: Island, transporter: Member, needy: Sequence[Member]) -> list[Member]:
    """List who would take the cargo that is aboard: those in need, then catchers and passers-by."""
    takers = [member for member in needy if _need(world, member) is transporter.cargo]
    if transporter.cargo is not Cargo.FUEL:
        return takers
    for member in world.living():
        room = cargo.room_for(member, Cargo.FUEL) if member.tuning.fuel_per_cell else 0
        is_passing = distance(member.cell, transporter.cell) <= _PASSING and 2 * room > member.fuel
        is_wanted = room and member is not transporter and (member.holds or is_passing)
        if is_wanted and _way(world, transporter, member) is not None:
            takers.append(member)
    return takers


def _hunts(world: Island, transporter: Member) -> list[tuple[Dinosaur, Member]]:
    """List each quarry that no other transporter follows, with a hunter. Nearest first."""
    hunts = {
        quarry: hunter
        for hunter in world.living(Catching)
        if hunter.jobs and (quarry := world.herd.get(hunter.jobs[0].order.target or ""))
        if quarry.state is State.FREE and not _is_claimed(world, transporter, quarry)
    }
    pairs = list(hunts.items()) if transporter.tuning.has(Hauling) else []
    return sorted(pairs, key=lambda hunt: distance(hunt[1].cell, transporter.cell))


def _ambushes(world: Island, transporter: Member) -> Iterator[tuple[Cell, Member]]:
    """List each ambush that no other transporter attends, with a catcher. Nearest first."""
    if not transporter.tuning.has(Hauling):
        return
    others = _colleagues(world, transporter, Hauling)
    attended = [_post(world, other) for other in others]
    ambushes = {
        to: catcher
        for catcher in world.living(Catching)
        if catcher.jobs and _is_ambushing(catcher)
        if (to := catcher.jobs[0].order.to) and to not in (*attended, *world.base)
    }
    for ambush in sorted(ambushes, key=lambda cell: distance(cell, transporter.cell)):
        has_a_way = _has_a_way_to_wait(world, transporter, ambush)
        if has_a_way and (not transporter.aboard or _is_about_to_pay(world, ambushes[ambush])):
            yield ambush, ambushes[ambush]


def _catcher_to_keep_up_with(world: Island, transporter: Member) -> Member | None:
    """Find the nearest catcher that no other transporter is nearer to, if it has drawn ahead."""
    if not (world.level.escorts and transporter.tuning.has(Hauling)):
        return None
    here = transporter.cell
    others = [other for other in _colleagues(world, transporter, Hauling) if _is_free(world, other)]
    alone = (
        catcher
        for catcher in world.living(Catching)
        if catcher.jobs and not _is_ambushing(catcher)
        if all(
            distance(catcher.cell, here) <= distance(catcher.cell, other.cell) for other in others
        )
    )
    catcher = min(alone, key=lambda catcher: distance(catcher.cell, here), default=None)
    if not catcher or distance(catcher.cell, here) <= transporter.tuning[Hauling].escort_cells + 1:
        return None
    return catcher if _has_a_way_to_wait(world, transporter, catcher.cell) else None


def _is_ambushing(catcher: Member) -> bool:
    return catcher.jobs[0].order.do == "ambush"


def _has_a_way_to_wait(world: Island, transporter: Member, post: Cell) -> bool:
    places = _waiting_places(transporter, post)
    return walking.is_bound_for(transporter, places) or (
        world.chart.route(transporter.kind, transporter.cell, places) is not None
    )


def _is_about_to_pay(world: Island, catcher: Member) -> bool:
    """Tell whether a dinosaur has just been seen near a catcher in ambush."""
    skill = catcher.tuning[Catching]
    lately = world.tick - ticks(skill.resume_seconds)
    return any(
        distance(dinosaur.last_seen, catcher.cell) <= 2 * skill.ambush_cells
        for dinosaur in world.dinosaurs_in(State.FREE)
        if dinosaur.last_seen and (dinosaur.watched or dinosaur.last_seen_at > lately)
    )


def _is_worth_waiting(world: Island, transporter: Member, quarry: Dinosaur) -> bool:
    """Tell whether a hunt is nearer than the way home and back, with a catch aboard."""
    home = world.chart.steps_home(transporter.kind, transporter.cell)
    return distance(quarry.last_seen or transporter.cell, transporter.cell) < 2 * home


# Sharing the work


def _share(
    world: Island, transporter: Member, ability: type[Ability], units: Sequence[U]
) -> list[U]:
    """List the units in reach that no other transporter is better placed for, nearest first."""
    others = [other for other in _colleagues(world, transporter, ability) if _is_free(world, other)]
    steps: dict[U, int] = {}
    if not transporter.tuning.has(ability):
        return []
    for unit in units:
        if unit is transporter or _is_claimed(world, transporter, unit):
            continue
        if (way := _way(world, transporter, unit)) is not None:
            theirs = (_way(world, other, unit) for other in others if other is not unit)
            if all(route is None or len(route) >= len(way) for route in theirs):
                steps[unit] = len(way)
    return sorted(steps, key=steps.__getitem__)


def _colleagues(world: Island, transporter: Member, ability: type[Ability]) -> list[Member]:
    able = world.living(ability)
    return [other for other in able if other is not transporter and not world.is_stuck(other)]


def _is_free(world: Island, other: Member) -> bool:
    is_serving = [job.order.do for job in other.jobs] == ["serve"]
    is_between_errands = not other.errand or _is_following(world, other)
    return is_serving and is_between_errands and not other.cargo


def _is_claimed(world: Island, transporter: Member, unit: Unit) -> bool:
    others = _colleagues(world, transporter, Hold)
    jobs = (job for other in others for job in (*other.jobs, other.errand) if job)
    return any(job.order.target == unit.name for job in jobs)


def _way(world: Island, transporter: Member, unit: Unit) -> list[Cell] | None:
    """Find a transporter's route to a unit, round whoever cannot give way."""
    places = loading_places(world, unit) if isinstance(unit, Dinosaur) else around(unit.cell)
    stuck = walking.stuck_cells(world, transporter)
    return world.chart.route(transporter.kind, transporter.cell, places, stuck)


def _round_trip(world: Island, transporter: Member, unit: Unit, home: int) -> tuple[int, int]:
    """Count the steps to a unit, and those from there to the base."""
    if not (way := _way(world, transporter, unit)):
        return 0, home
    return len(way), min(world.chart.steps_home(transporter.kind, way[-1]), len(way) + home)


VERBS = {"serve": Verb(_serve, _check, preview=errands.preview)}
