"""The order `hunt` (I14)."""

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.navigation import flanking, traffic, walking
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import Kind, State
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member


def quarry_of(world: Island, order: Order) -> Dinosaur:
    if order.target not in world.herd:
        raise RefusedError(say("refused.not_a_dinosaur"))
    return world.herd[order.target]


def require_seen(dinosaur: Dinosaur) -> Cell:
    if dinosaur.last_seen is None:
        raise RefusedError(say("refused.never_seen"))
    return dinosaur.last_seen


def _check(world: Island, catcher: Member, order: Order, first: bool) -> None:
    if catcher.kind is not Kind.CATCHER:
        raise RefusedError(say("refused.not_a_catcher"))
    quarry = quarry_of(world, order)
    if quarry.state is not State.FREE:
        raise RefusedError(say("refused.already_caught", dinosaur=quarry.name))
    if first:
        require_seen(quarry)


def _hunt(world: Island, catcher: Member, job: Job) -> int | None:
    quarry = quarry_of(world, job.order)
    if quarry.state is not State.FREE:
        return DONE
    last_seen = require_seen(quarry)
    if catcher.holds:
        return walking.hold(world, catcher, say("waits.holding", dinosaur=catcher.holds))
    if not quarry.watched:
        job.stage = flanking.APPROACHING
        return _follow_the_trail(world, catcher, job, quarry, last_seen)
    job.until = None
    pack = flanking.hunters_of(world, quarry)
    if beside(catcher.cell, quarry.cell):
        return flanking.make_room(world, catcher, pack) or _keep_at_bay(world, catcher)
    return (
        flanking.stalk(world, catcher, job, quarry, pack)
        or flanking.take_far_side(world, catcher, quarry, pack)
        or _close_in(world, catcher, quarry, pack)
    )


def _keep_at_bay(world: Island, catcher: Member) -> int:
    catcher.route.clear()
    catcher.waiting = say("waits.second_catcher")
    return world.tick + traffic.POLL


def _close_in(world: Island, catcher: Member, quarry: Dinosaur, pack: list[Member]) -> int:
    sides = [cell for cell in around(quarry.cell) if not _is_manned(world, cell)]
    if walking.find_route(world, catcher, sides, avoid=[quarry.cell]):
        ahead = world.occupants.get(catcher.route[0])
        if not (ahead and ahead in pack and beside(ahead.cell, quarry.cell)):
            return walking.advance(world, catcher, sides)
        if traffic.slip_past(world, catcher, sides):
            return walking.advance(world, catcher)
        return walking.hold(world, catcher, say("waits.blocked", who=ahead.name))
    if again := _draw_near(world, catcher, quarry.cell):
        return again
    catcher.waiting = say("waits.out_of_reach", dinosaur=quarry.name)
    return world.tick + 2 * walking.POLL


def _is_manned(world: Island, cell: Cell) -> bool:
    unit = world.occupants.get(cell)
    return isinstance(unit, Member) and unit.kind is Kind.CATCHER and bool(unit.jobs or unit.holds)


def _draw_near(world: Island, catcher: Member, cell: Cell) -> int | None:
    """Get as close to a cell as the ground and the crowd allow."""
    on_its_way = catcher.aim == cell and walking.is_bound_for(catcher, catcher.route[-1:])
    if not on_its_way and cell != catcher.at and not walking.find_route(world, catcher, [cell]):
        closest = world.chart.nearest_reachable(catcher.kind, catcher.cell, cell, Passable.OPEN)
        walking.find_route(world, catcher, [closest])
        catcher.aim = cell
    if cell == catcher.at or traffic.is_crowded_out(world, catcher):
        catcher.route.clear()
        return None
    return walking.advance(world, catcher)


def _follow_the_trail(
    world: Island, catcher: Member, job: Job, quarry: Dinosaur, last_seen: Cell
) -> int:
    if job.until is None:
        if again := _draw_near(world, catcher, last_seen):
            return again
        job.until = world.tick + ticks(world.tuning.catcher.search_seconds)
    if world.tick < job.until:
        return walking.hold(world, catcher, say("waits.searching", dinosaur=quarry.name))
    world.tell("trail_lost", catcher, at=last_seen, dinosaur=quarry.name)
    raise RefusedError(say("refused.trail_lost", dinosaur=quarry.name))


VERBS = {"hunt": Verb(_hunt, _check, needs=("target",))}
