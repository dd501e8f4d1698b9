"""The order `ambush`: catchers lie hidden round a cell, and net what comes there (I34)."""

from collections.abc import Collection

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order
from jurassic_potions.engine.routes import reachable, route_within
from jurassic_potions.island.abilities.catching import (
    Catching,
    catchers_needed,
    hunt,
    require_catcher,
)
from jurassic_potions.island.abilities.fittings import Staking
from jurassic_potions.island.navigation import errands, moving, walking
from jurassic_potions.island.world.geometry import around, gap_squared, square
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import can_be_netted, chance_until, wallows_of
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Dinosaur, Member, State

_CLOSE = 2  # steps from the centre: of its bait, of its catchers, and of a quarry that is alert
# The stages of an ambush, each of which follows the one before.
_AT_BAIT = 1  # so that it is of no use once that has gone
_HAS_CAUGHT = 2  # after which it makes way for a queued order


def baits_of(world: Island) -> dict[Cell, str]:
    """Map each place to which dinosaurs are known to come to "lure", "detector" or "wallow"."""
    lures = [cloud.at for cloud in world.clouds if world.tuning.potions[cloud.potion].lures]
    places = {"lure": lures, "detector": world.detectors, "wallow": [*wallows_of(world).values()]}
    baits: dict[Cell, str] = {}
    for bait, cells in places.items():
        baits |= {cell: bait for cell in cells if cell not in baits}
    return baits


def centre_of(cell: Cell, baits: Collection[Cell]) -> Cell:
    """Return the nearest bait, if any is close to a cell, or else that cell."""
    close = (bait for bait in baits if distance(bait, cell) <= _CLOSE)
    return min(close, key=lambda bait: gap_squared(bait, cell), default=cell)


def _check(world: Island, catcher: Member, order: Order, first: bool) -> None:
    require_catcher(catcher)
    if first:
        centre = centre_of(moving.destination(order), baits_of(world))
        walking.require_route(world, catcher, around(centre))


def _ambush(world: Island, catcher: Member, job: Job) -> int | None:
    if catcher.holds:
        job.stage, catcher.last_errand = _HAS_CAUGHT, None
        return walking.hold(world, catcher, say("waits.holding", dinosaur=catcher.holds))
    if _has_staked_its_quarry(world, catcher):
        job.stage = _HAS_CAUGHT
    if job.stage == _HAS_CAUGHT and len(catcher.jobs) > 1:
        return DONE
    baits = baits_of(world)
    centre = centre_of(moving.destination(job.order), baits)
    if centre in baits:
        job.stage = max(job.stage, _AT_BAIT)
    group = [other for other in world.living(Catching) if _centre_for(other, baits) == centre]
    if quarry := _quarry(world, catcher, centre, group):
        return hunt(world, catcher, errands.begin(catcher, "hunt", target=quarry.name))
    if place := _place(world, catcher, centre, group):
        errands.begin(catcher, "move", to=place)
    else:
        catcher.last_errand = None
    if again := walking.go(world, catcher, [place] if place else square(centre, _CLOSE)):
        return again
    catcher.lurking = True
    return walking.hold(world, catcher, _why_it_waits(world, job, centre, group))


def _has_staked_its_quarry(world: Island, catcher: Member) -> bool:
    quarry = world.herd.get(catcher.errand.order.target or "") if catcher.errand else None
    return catcher.tuning.has(Staking) and quarry is not None and quarry.state is State.HELD


def _centre_for(catcher: Member, baits: Collection[Cell]) -> Cell | None:
    order = catcher.jobs[0].order if catcher.jobs else None
    return centre_of(order.to, baits) if order and order.do == "ambush" and order.to else None


def _why_it_waits(world: Island, job: Job, centre: Cell, group: list[Member]) -> Message:
    if len(group) < catchers_needed(group[0].tuning):
        return say("waits.second_catcher")
    if not job.stage or centre in baits_of(world):
        return say("waits.in_ambush")
    near = world.party_by_place.near(centre, 1)
    has_live_bait = any(member.tuning.is_person for member in near)
    return say("waits.in_ambush" if has_live_bait else "waits.no_bait")


def _quarry(world: Island, catcher: Member, centre: Cell, group: list[Member]) -> Dinosaur | None:
    """Choose a dinosaur to spring at: the one that is hunted already, or else the nearest."""
    reach = catcher.tuning[Catching].ambush_cells
    near = (other for other in group if distance(other.cell, centre) <= reach + _CLOSE)
    ready = [other for other in near if not world.is_stuck(other)]
    if catcher not in ready or len(ready) < catchers_needed(catcher.tuning):
        return None
    hunted = [other.errand.order.target for other in ready if other.errand]

    def is_worth_a_spring(dinosaur: Dinosaur) -> bool:
        gap = distance(dinosaur.cell, centre)
        if gap > reach or not can_be_netted(world, dinosaur):
            return False
        if not (gap <= _CLOSE or dinosaur.name in hunted or chance_until(world, dinosaur)):
            return False
        costs, sides = world.chart.costs(catcher.kind), around(dinosaur.cell)
        return route_within(costs, catcher.cell, sides, reach + _CLOSE) is not None

    watched = (dinosaur for dinosaur in world.dinosaurs if dinosaur.watched)
    return min(
        filter(is_worth_a_spring, watched),
        key=lambda dinosaur: (dinosaur.name not in hunted, gap_squared(dinosaur.cell, centre)),
        default=None,
    )


def _place(world: Island, catcher: Member, centre: Cell, group: list[Member]) -> Cell | None:
    """Keep a catcher's place, or choose one: by choice beside the centre, and opposite another."""
    places = {other: other.errand.order.to for other in group if other.errand}
    own, chart = places.pop(catcher, None), world.chart

    def is_open(cell: Cell) -> bool:
        unit = world.known_occupant(cell)
        is_barred = unit not in (None, catcher) and not _can_give_way(world, unit)
        return cell != centre and chart.admits(catcher.kind, cell) and not is_barred

    def drawbacks(cell: Cell) -> tuple[int, ...]:
        opposite = 2 * centre[0] - cell[0], 2 * centre[1] - cell[1]
        is_unpaired = opposite not in places.values(), not is_open(opposite)
        gaps = gap_squared(cell, centre), gap_squared(cell, catcher.cell)
        return distance(cell, centre), *is_unpaired, *gaps

    is_kept = own and distance(own, centre) <= _CLOSE and is_open(own)
    if own and is_kept and (own == catcher.at or walking.ensure_route(world, catcher, [own])):
        return own
    in_reach = reachable(chart.costs(catcher.kind), catcher.cell)
    cells = (cell for cell in square(centre, _CLOSE) if is_open(cell) and in_reach[cell])
    return min((cell for cell in cells if cell not in places.values()), key=drawbacks, default=None)


def _can_give_way(world: Island, unit: object) -> bool:
    return isinstance(unit, Member) and not (unit.lurking or world.is_stuck(unit))


def _preview(traveller: Traveller, order: Order) -> None:
    traveller.go(around(centre_of(moving.destination(order), traveller.baits)), or_as_near=True)


VERBS = {"ambush": Verb(_ambush, _check, needs=("to",), preview=_preview)}
