"""Getting a member of the party from here to there, one step at a time (I9)."""

from collections.abc import Sequence
from itertools import takewhile

from jurassic_potions.engine.clock import NEVER, ticks
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.engine.jobs import DONE
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import RefusedError
from jurassic_potions.island.navigation import convoys, sidestepping, squeezing, steps, traffic
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import UNKNOWN
from jurassic_potions.island.world.units import Member

POLL = 15  # ticks after which a unit that is held up looks again
_BACK_FROM_THE_WATER = 2  # cells


def hold(world: Island, member: Member, why: Message) -> int:
    member.waiting = why
    return world.tick + POLL


def go(world: Island, member: Member, goals: Sequence[Cell]) -> int | None:
    """Make for the nearest goal. Returns when to go on, or `DONE` once there."""
    if member.at in goals:
        member.route.clear()
        return DONE
    if not ensure_route(world, member, goals):
        return _wait_out_the_flood(world, member, goals)
    return advance(world, member, goals)


def _wait_out_the_flood(world: Island, member: Member, goals: Sequence[Cell]) -> int:
    """Go as far as the water and wait there. Refuses if there will be no way once it falls."""
    if not (way := world.dry_chart.route(member.kind, member.cell, goals)):
        raise RefusedError(say("refused.no_route"))
    dry_part = list(takewhile(lambda cell: world.chart.admits(member.kind, cell), way))
    take_route(member, dry_part[:-_BACK_FROM_THE_WATER])
    if not traffic.is_crowded_out(world, member):
        return advance(world, member)
    member.route.clear()
    return hold(world, member, say("waits.flood"))


def is_held_up_by_flood(world: Island, member: Member, goals: Sequence[Cell]) -> bool:
    """Tell whether there is no way to the goals now, but will be one once the water falls."""
    question = member.kind, member.cell, goals
    if not world.flooded or world.chart.route(*question) is not None:
        return False
    return world.dry_chart.route(*question) is not None


def is_bound_for(member: Member, goals: Sequence[Cell]) -> bool:
    route = member.route
    return (
        bool(route) and not member.replan and route[-1] in goals and beside(member.cell, route[0])
    )


def ensure_route(
    world: Island, member: Member, goals: Sequence[Cell], avoid: Sequence[Cell] = ()
) -> bool:
    """Keep a member's route to one of the goals, or plan one. False if there is none."""
    if is_bound_for(member, goals):
        return True
    route = world.chart.route(member.kind, member.cell, goals, avoid) or []
    if any(cell in world.occupants and world.is_stuck(world.occupants[cell]) for cell in route):
        stuck = stuck_cells(world, member)
        route = world.chart.route_round(member.kind, member.cell, goals, stuck, avoid) or []
    take_route(member, route)
    return bool(member.route)


def take_route(member: Member, route: list[Cell]) -> None:
    member.route, member.replan, member.aim = route, False, None


def is_cut_off(world: Island, member: Member) -> bool:
    """Tell whether units that cannot give way bar a member's only way to the base."""
    stuck = stuck_cells(world, member)
    return bool(stuck) and world.chart.route(member.kind, member.cell, world.docks, stuck) is None


def stuck_cells(world: Island, but: Member) -> list[Cell]:
    return [
        unit.at for unit in world.actors() if unit.at and unit is not but and world.is_stuck(unit)
    ]


def require_route(world: Island, member: Member, goals: Sequence[Cell]) -> None:
    """Refuse an order at once if it is known to lead nowhere (T6)."""
    question = member.kind, member.cell, goals
    if world.chart.route(*question) is None and world.dry_chart.route(*question) is None:
        raise RefusedError(say("refused.no_route"))


def advance(world: Island, member: Member, goals: Sequence[Cell] = ()) -> int:
    """Take the next step of the way, or wait and say what for."""
    way = member.way
    if member.holds:
        return hold(world, member, say("waits.holding", dinosaur=member.holds))
    if world.is_dry(member):
        return hold(world, member, say("waits.fuel"))
    if first := convoys.whom_to_wait_for(world, member):
        member.blocked_since = None
        return hold(world, member, say("waits.giving_way", to=first.name))
    if way[0] in world.occupants and not traffic.slip_past(world, member, goals):
        return squeezing.squeeze_by(world, member) or traffic.wait_or_push(world, member, goals)
    cell = way[0]
    member.blocked_since = None
    if world.chart.terrain(cell) == UNKNOWN:  # it is blind, and has to feel its way
        fog.reveal(world, [cell])
    duration = steps.step_ticks(member, world.terrain(cell))
    if duration is None or not beside(member.cell, cell):
        way.clear()
        return world.tick + 1
    if hindrance := steps.hindrance(world, member, cell):
        return hold(world, member, hindrance)
    member.pressing = True
    return steps.enter(world, member, way.pop(0), duration)


def give_way(world: Island, member: Member) -> int | None:
    """Get aside and stay there, while that is needed. Returns None once it is not."""
    detour = member.detour
    assert detour is not None
    if world.tick < detour.expires_at and not world.is_stuck(member):
        if detour.route:
            again = advance(world, member)
            member.waiting = say("waits.giving_way", to=detour.for_whom)
            return again
        if sidestepping.is_still_in_the_way(world, member, detour):
            member.waiting = say("waits.giving_way", to=detour.for_whom)
            return world.tick + traffic.POLL
    member.detour, member.waiting, member.replan = None, None, True
    return None


def return_to_post(world: Island, member: Member) -> int:
    """Walk an idle unit that stepped aside back to its place, unless that stays taken."""
    post, since = member.post, member.blocked_since
    patience = world.tuning.traffic.return_patience * ticks(world.tuning.patience_seconds)
    gave_up = since is not None and world.tick - since > patience
    if gave_up and (way_out := sidestepping.way_out_of_a_pass(world, member)):
        take_route(member, way_out)
        post = member.post = way_out[-1]
        member.blocked_since, gave_up = None, False
    if post and post != member.at and not gave_up and ensure_route(world, member, [post]):
        needs_work = any(world.chart.needs_work(member.kind, cell) for cell in member.route)
        # A machine must not go back only to run dry there, and be in the way for good.
        cost = (len(member.route) + world.tuning.traffic.spare_cells) * member.tuning.fuel_per_cell
        if not needs_work and not world.is_stuck(member) and cost <= member.fuel:
            return advance(world, member)
    member.post = member.blocked_since = None
    member.route.clear()
    return NEVER
