"""The order `hunt` (I14)."""

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island import traffic, walking
from jurassic_potions.island.chart import Ground
from jurassic_potions.island.kinds import Kind, Mood, State
from jurassic_potions.island.space import are_opposite, around, gap_squared
from jurassic_potions.island.state import Island
from jurassic_potions.island.units import Dinosaur, Member

_FLANK_STEPS = 5  # extra steps that going round to the far side may take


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
        return _follow_the_trail(world, catcher, job, quarry, last_seen)
    job.until = None
    if beside(catcher.cell, quarry.cell):
        catcher.route.clear()
        catcher.waiting = say("waits.second_catcher")
        return world.tick + traffic.POLL
    if _head_for_far_side(world, catcher, quarry):
        return walking.advance(world, catcher)
    sides = [cell for cell in around(quarry.cell) if not _is_manned(world, cell)]
    if walking.find_route(world, catcher, sides):
        return walking.advance(world, catcher, sides)
    if again := _draw_near(world, catcher, quarry.cell):
        return again
    catcher.waiting = say("waits.out_of_reach", dinosaur=quarry.name)
    return world.tick + 2 * walking.POLL


def _is_manned(world: Island, cell: Cell) -> bool:
    unit = world.occupants.get(cell)
    return isinstance(unit, Member) and unit.kind is Kind.CATCHER and bool(unit.jobs or unit.holds)


def _head_for_far_side(world: Island, catcher: Member, quarry: Dinosaur) -> bool:
    """Of two hunters, the one behind goes round, unless it would lose a running quarry by that."""
    here, at = catcher.cell, quarry.cell
    hunters = [
        it
        for it in world.living(Kind.CATCHER)
        if it.jobs and it.jobs[0].order.target == quarry.name and not it.holds
    ]
    first = min(hunters, key=lambda it: (gap_squared(it.cell, at), it.number))
    if first is catcher or quarry.mood is Mood.FLEEING:
        return False
    far = [cell for cell in around(at) if are_opposite(at, cell, first.cell)]
    if walking.is_bound_for(catcher, far):
        return True
    near = [cell for cell in (at, *around(at)) if cell not in far]
    route = world.chart.route(catcher.kind, here, far, avoid=near)
    if not route or any(traffic.is_staying(world, world.occupants.get(cell)) for cell in route):
        return False
    if len(route) > distance(here, at) + _FLANK_STEPS:
        return False
    walking.take_route(catcher, route)
    return True


def _draw_near(world: Island, catcher: Member, cell: Cell) -> int | None:
    """Get as close to a cell as the ground and the crowd allow."""
    if cell != catcher.at and not walking.find_route(world, catcher, [cell]):
        cell = world.chart.nearest_reachable(catcher.kind, catcher.cell, cell, Ground.OPEN)
        walking.find_route(world, catcher, [cell])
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
