"""Sidestepping: how a unit gets out of another's way, once `traffic` has said that it must (I9).

A unit that is sent aside borrows the other's right of way, so it can clear its own way in turn.
"""

from collections import deque
from collections.abc import Collection
from itertools import islice

from jurassic_potions.engine.clock import NEVER, ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.navigation import steps
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import Search, around
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Detour, Member, Occupant

_WAYS_OUT = 60  # cells outside a dead end that are tried as a passing place
_BACKING_ROOM = 80  # cells that it looks through for a place to back out to


def right_of_way(member: Member) -> tuple[int, int, int]:
    """Rank a member in traffic. The lowest goes first."""
    if member.detour:
        return member.detour.rank, 0 if member.detour.leads else 2, member.number
    return member.jobs[0].number if member.jobs else NEVER, 1, member.number


def shuffle_up(world: Island, member: Member, other: Member) -> bool:
    """Free a member's next cell at once: a row of units each take one step towards a gap.

    They all step on one tick. In a crowd, any gap that was left for longer would be taken.
    """
    if not (found := _row_to_a_gap(world, member, other)):
        return False
    row, gap = found
    for unit in reversed(row):
        if world.is_stuck(unit):  # the one before it has just made a catch with it
            break
        vacated = unit.cell
        _send_aside(world, unit, [], member, right_of_way(member)[0]).until_past = other.cell
        duration = steps.step_ticks(unit, world.terrain(gap))
        assert duration is not None
        steps.enter(world, unit, gap, duration)
        gap = vacated
    return True


def _row_to_a_gap(world: Island, member: Member, other: Member) -> tuple[list[Member], Cell] | None:
    """Find the shortest row from the other to a free cell that is off the way and in no pass."""
    chart, rows, asked = world.chart, deque([[other]]), {member, other}
    while rows:
        row = rows.popleft()
        kind = row[-1].kind
        for cell in around(row[-1].cell):
            if not chart.admits(kind, cell, Passable.KNOWN) or chart.is_narrow(kind, cell):
                continue
            occupant = world.occupants.get(cell)
            if occupant is None and cell not in member.way:
                return row, cell
            is_ready = (
                occupant is not None and occupant.busy_until <= world.tick and occupant not in asked
            )
            if is_ready and isinstance(occupant, Member) and _can_give_way(world, occupant):
                asked.add(occupant)
                rows.append([*row, occupant])
    return None


def _can_give_way(world: Island, unit: Occupant) -> bool:
    return isinstance(unit, Member) and not unit.work and not world.is_stuck(unit)


def clear_the_way(world: Island, member: Member, other: Member) -> bool:
    """Have one of the two get out of the other's way. False if there is no room for that."""
    rank = right_of_way(member)[0]
    served = member
    if member.detour and not member.detour.leads:
        served = world.members[member.detour.for_whom]
    keep_off = {*member.way, *served.way}
    closed = [member.cell, served.at or member.cell]
    theirs = _refuge(world, other, keep_off, closed) or _refuge(world, other, member.way, closed)
    if other.is_moving and not member.detour:
        mine = _refuge(world, member, other.way, [other.cell])
        is_free = mine and not any(cell in world.occupants for cell in mine)
        if mine and is_free and (not theirs or len(mine) < len(theirs)):
            _send_aside(world, member, mine, other, right_of_way(other)[0])
            return True
    if theirs:
        _send_aside(world, other, theirs, served, rank)
        return True
    if way_out := _way_out(world, member, other):
        _send_aside(world, other, way_out, member, rank, leads=True)
        return True
    return False


def _search_from(world: Island, member: Member, closed: Collection[Cell]) -> Search:
    """Search the cells that a member could get to if all who can gave way."""

    def is_open(cell: Cell) -> bool:
        if cell in closed or not world.chart.admits(member.kind, cell):
            return False
        occupant = world.known_occupant(cell)
        return occupant is None or _can_give_way(world, occupant)

    return Search([member.cell], is_open)


def _refuge(
    world: Island, member: Member, keep_off: Collection[Cell], closed: Collection[Cell]
) -> list[Cell] | None:
    """Find the shortest way to a cell off a route. Whoever is on it can move further in."""
    search = _search_from(world, member, closed)
    for cell in search:
        if cell not in keep_off and world.known_occupant(cell) is None:
            route = search.route_to(cell)
            return route[: next(n for n, step in enumerate(route) if step not in keep_off) + 1]
    return None


def _way_out(world: Island, member: Member, trapped: Member) -> list[Cell] | None:
    """Find a route out of a dead end, past the member who wants in, to where two can pass."""
    search = _search_from(world, trapped, ())
    outside = (route for cell in search if member.cell in (route := search.route_to(cell))[:-1])
    for route in islice(outside, _WAYS_OUT):
        if _refuge(world, member, route, [trapped.cell, route[-1]]):
            return route
    return None


def back_out(world: Island, member: Member, other: Member) -> bool:
    """Back a member out of a crowd that is too dense to give way, to loosen it from its edge."""
    search = _search_free_ground(world, member)
    if not (room := list(islice(search, _BACKING_ROOM))):
        return False
    # Each picks a place of its own, or they would all come back at the same moment.
    route = search.route_to(member.chance.pick(room[len(room) // 2 :]))
    _send_aside(world, member, route, other, right_of_way(member)[0])
    return True


def way_out_of_a_pass(world: Island, member: Member) -> list[Cell]:
    """Find the free way to the nearest cell where it would block nobody. Empty if it needs none."""
    chart, search = world.chart, _search_free_ground(world, member)
    if chart.is_narrow(member.kind, member.cell):
        for cell in islice(search, _BACKING_ROOM):
            if not chart.is_narrow(member.kind, cell):
                return search.route_to(cell)
    return []


def _search_free_ground(world: Island, member: Member) -> Search:
    def is_open(cell: Cell) -> bool:
        return cell not in world.occupants and world.chart.admits(member.kind, cell, Passable.KNOWN)

    return Search([member.cell], is_open)


def _send_aside(
    world: Island, unit: Member, route: list[Cell], whom: Member, rank: int, *, leads: bool = False
) -> Detour:
    shared = [cell for cell in whom.way if cell == unit.at or cell in route]
    longest = ticks(world.tuning.traffic.aside_seconds)
    unit.detour = Detour(
        for_whom=whom.name,
        route=route,
        until_past=shared[-1] if shared else unit.cell,
        rank=rank,
        expires_at=world.tick + world.chart.ticks_along(unit.kind, route) + longest,
        leads=leads,
    )
    unit.post = unit.post or unit.cell
    unit.blocked_since = None
    world.wake(unit)
    return unit.detour


def is_still_in_the_way(world: Island, member: Member, detour: Detour) -> bool:
    """Tell whether a member that has stepped aside would block the other by going back now."""
    other = world.members[detour.for_whom]
    if detour.leads and other.detour and other.detour.for_whom == member.name:
        return True
    return other.is_moving and (detour.until_past in other.way or detour.until_past == other.at)
