"""The ability `catching`: two catchers catch a dinosaur, and take the order `hunt` (I14)."""

from collections.abc import Iterator

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.abilities.fittings import LoneCatching, Staking
from jurassic_potions.island.dinosaurs.fleeing import fear_distance
from jurassic_potions.island.dinosaurs.movement import net
from jurassic_potions.island.navigation import flanking, traffic, walking
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import around, gap_squared
from jurassic_potions.island.world.kinds import Kind, Reach
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import (
    Ability,
    Contradiction,
    Verbs,
    can_be_netted,
    habits_of,
    known_protection,
    tears_net,
)
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import Dinosaur, Member, State


@frozen(kw_only=True)
class Catching(Ability):
    key = "catching"
    excludes = ("cargo",)  # holding a catch, it could not drive up to collect it
    party_needs = 2

    search_seconds: Seconds
    resume_seconds: Seconds
    stalk_steps: Reach
    flank_steps: Reach
    ambush_cells: Reach

    @staticmethod
    def verbs() -> Verbs:
        return {"hunt": Verb(hunt, _check, needs=("target",), preview=_preview)}

    @staticmethod
    def contradictions(world: Island) -> Iterator[Contradiction]:
        for catcher in (member for member in world.party if member.holds is not None):
            held = world.herd.get(catcher.holds or "")
            is_near = held and held.at and catcher.at and beside(held.at, catcher.at)
            if not (is_near and catcher.tuning.has(Catching)):
                yield catcher, "holds"
        possible = {
            _holders_needed(kind) for kind in world.tuning.kinds.values() if kind.has(Catching)
        }
        possible |= {0} if world.tuning.detector.snares else set()
        for dinosaur in world.dinosaurs:
            if len(world.holders(dinosaur)) not in (
                possible if dinosaur.state is State.HELD else {0}
            ):
                yield dinosaur, "state"

    def on_meeting(self, world: Island, member: Member, dinosaur: Dinosaur) -> None:
        """Catch the dinosaur, if two free catchers are beside it."""
        near = world.party_by_place.near(dinosaur.cell, 1)
        free = (
            other for other in near if other.holds is None and other.stalled_until <= world.tick
        )
        able = [other for other in free if other.tuning.has(Catching) and not other.is_chasing]
        able.sort(key=lambda catcher: catchers_needed(catcher.tuning))
        needed = catchers_needed(able[0].tuning) if able else Catching.party_needs
        if len(catchers := able[:needed]) < needed or not can_be_netted(world, dinosaur):
            return
        if tears_net(world, dinosaur, catchers):
            return
        is_staked = any(catcher.tuning.has(Staking) for catcher in catchers)
        for catcher in catchers:
            catcher.holds = None if is_staked else dinosaur.name
            world.wake(catcher)
        net(world, dinosaur, by=[catcher.name for catcher in catchers])


def catchers_needed(kind: Kind) -> int:
    """Count the catchers that a catch takes, if one of them is of this kind."""
    return 1 if kind.has(LoneCatching) else Catching.party_needs


def _holders_needed(kind: Kind) -> int:
    return 0 if kind.has(Staking) else catchers_needed(kind)


def quarry_of(world: Island, order: Order) -> Dinosaur:
    if order.target not in world.herd:
        raise RefusedError(say("refused.not_a_dinosaur"))
    return world.herd[order.target]


def require_seen(dinosaur: Dinosaur) -> Cell:
    if dinosaur.last_seen is None:
        raise RefusedError(say("refused.never_seen"))
    return dinosaur.last_seen


def _preview(traveller: Traveller, order: Order) -> None:
    traveller.go(traveller.beside(order.target), or_as_near=True)


def require_catcher(member: Member) -> None:
    if not member.tuning.has(Catching):
        raise RefusedError(say("refused.not_a_catcher"))


def _check(world: Island, catcher: Member, order: Order, first: bool) -> None:
    require_catcher(catcher)
    quarry = quarry_of(world, order)
    if quarry.state not in (State.FREE, State.HIDDEN):
        raise RefusedError(say("refused.already_caught", dinosaur=quarry.name))
    if first:
        require_seen(quarry)


def hunt(world: Island, catcher: Member, job: Job) -> int | None:
    quarry = quarry_of(world, job.order)
    if quarry.state not in (State.FREE, State.HIDDEN):
        return DONE
    last_seen = require_seen(quarry)
    if catcher.holds:
        return walking.hold(world, catcher, say("waits.holding", dinosaur=catcher.holds))
    if again := _hold_off(world, catcher, quarry, last_seen):
        return again
    if not quarry.watched:
        return _follow_the_trail(world, catcher, job, quarry, last_seen)
    if job.until is not None:
        job.stage, job.until = flanking.APPROACHING, None
    pack, skill = _hunters_of(world, quarry), catcher.tuning[Catching]
    if beside(catcher.cell, quarry.cell):
        return flanking.make_room(world, catcher, pack) or _keep_at_bay(world, catcher, quarry)
    return (
        flanking.stalk(world, catcher, job, quarry, pack, skill.stalk_steps)
        or flanking.take_far_side(world, catcher, quarry, pack, skill.flank_steps)
        or _close_in(world, catcher, quarry, pack)
    )


def _hold_off(world: Island, catcher: Member, quarry: Dinosaur, place: Cell) -> int | None:
    """Wait out a flood, or keep still near a quarry that a chase would only drive away."""
    if world.flooded and walking.is_held_up_by_flood(world, catcher, around(place)):
        return walking.go(world, catcher, around(place))
    is_too_quick = any(habit.outruns_hunters for habit in habits_of(quarry.tuning))
    is_close = is_too_quick and distance(catcher.cell, place) <= fear_distance(quarry)
    if is_close and (why := known_protection(world, quarry)):
        catcher.route.clear()
        return walking.hold(world, catcher, why)
    return None


def _hunters_of(world: Island, quarry: Dinosaur) -> list[Member]:
    """List a quarry's hunters, nearest first, but last any that is going round."""

    def place(hunter: Member) -> tuple[bool, int, int]:
        is_going_round = hunter.task.stage == flanking.STALKING
        return is_going_round, gap_squared(hunter.cell, quarry.cell), hunter.number

    catchers = (unit for unit in world.living(Catching) if unit.jobs and not world.is_stuck(unit))
    hunters = (catcher for catcher in catchers if catcher.task.order.target == quarry.name)
    return sorted(hunters, key=place)


def _keep_at_bay(world: Island, catcher: Member, quarry: Dinosaur) -> int:
    catcher.route.clear()
    catcher.waiting = known_protection(world, quarry) or say("waits.second_catcher")
    return world.tick + traffic.POLL


def _close_in(world: Island, catcher: Member, quarry: Dinosaur, pack: list[Member]) -> int:
    sides = [cell for cell in around(quarry.cell) if not _is_manned(world, cell)]
    if walking.ensure_route(world, catcher, sides, avoid=[quarry.cell]):
        ahead = world.occupants.get(catcher.route[0])
        if not (ahead and ahead in pack and beside(ahead.cell, quarry.cell)):
            return walking.advance(world, catcher, sides)
        if traffic.slip_past(world, catcher, sides):
            return walking.advance(world, catcher)
        return walking.hold(world, catcher, say("waits.blocked", who=ahead.name))
    if again := _draw_near(world, catcher, quarry.cell):
        return again
    out_of_reach = say("waits.out_of_reach", dinosaur=quarry.name)
    catcher.waiting = known_protection(world, quarry) or out_of_reach
    return world.tick + 2 * walking.POLL


def _is_manned(world: Island, cell: Cell) -> bool:
    unit = world.occupants.get(cell)
    return isinstance(unit, Member) and unit.tuning.has(Catching) and bool(unit.jobs or unit.holds)


def _draw_near(world: Island, catcher: Member, cell: Cell) -> int | None:
    """Get as close to a cell as the ground and the crowd allow."""
    on_its_way = catcher.aim == cell and walking.is_bound_for(catcher, catcher.route[-1:])
    if not on_its_way and cell != catcher.at and not walking.ensure_route(world, catcher, [cell]):
        closest = world.chart.nearest_reachable(catcher.kind, catcher.cell, cell, Passable.OPEN)
        walking.ensure_route(world, catcher, [closest])
        catcher.aim = cell
    if cell == catcher.at or traffic.is_crowded_out(world, catcher):
        catcher.route.clear()
        return None
    return walking.advance(world, catcher)


def _follow_the_trail(
    world: Island, catcher: Member, job: Job, quarry: Dinosaur, last_seen: Cell
) -> int:
    skill = catcher.tuning[Catching]
    if job.until is None or quarry.last_seen_at > job.until - ticks(skill.search_seconds):
        job.stage, job.until = flanking.APPROACHING, None
        if again := _draw_near(world, catcher, last_seen):
            return again
        job.until = world.tick + ticks(skill.search_seconds)
    is_warm = world.tick < quarry.last_seen_at + ticks(skill.resume_seconds)
    if is_warm and (why := known_protection(world, quarry)):
        return walking.hold(world, catcher, why)
    if world.tick < job.until:
        return walking.hold(world, catcher, say("waits.searching", dinosaur=quarry.name))
    if job.stage != flanking.TRAIL_LOST:
        job.stage = flanking.TRAIL_LOST
        world.tell("trail_lost", catcher, at=last_seen, dinosaur=quarry.name)
    if len(catcher.jobs) == 1 and world.tick < job.until + ticks(skill.resume_seconds):
        return walking.hold(world, catcher, say("waits.sighting", dinosaur=quarry.name))
    raise RefusedError(say("refused.trail_lost", dinosaur=quarry.name))
