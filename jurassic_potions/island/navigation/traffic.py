"""Who gives way to whom, so that the party never jams (I9).

Routes are planned as if nobody were about. A unit that finds its next cell taken slips past if
that costs little. If not, it waits for a unit that is moving on, and sends aside one that stands.
When two meet head on, the older order has the right of way. A unit that is sent aside borrows that
right, so it can clear its own way back in turn.
"""

from collections.abc import Collection, Sequence
from itertools import islice

from jurassic_potions.engine.clock import NEVER, ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.island.navigation.steps import hindrance
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import Search
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Detour, Dinosaur, Member, Unit

POLL = 8  # ticks after which a unit in traffic looks again

_LONG_POLL = 45  # ticks; for a block that nobody here can do anything about
_SLIP_REACH = 3  # cells from itself within which a unit looks for a way past
_WAYS_OUT = 60  # cells outside a dead end that are tried as a passing place
_BACKING_ROOM = 80  # cells that it looks through for a place to back out to


def slip_past(world: Island, member: Member, goals: Sequence[Cell]) -> bool:
    """Bend the way round whoever is next on it, if that costs little."""
    chart, kind, way, here = world.chart, member.kind, member.way, member.cell
    costs = chart.costs(kind)
    near = [cell for cell in (*way, *goals) if distance(here, cell) <= _SLIP_REACH]
    if all(_known_occupant(world, cell) for cell in near):
        return False
    left, top = max(0, here[0] - _SLIP_REACH), max(0, here[1] - _SLIP_REACH)
    xs, ys = costs[left : here[0] + _SLIP_REACH + 1, top : here[1] + _SLIP_REACH + 1].nonzero()
    room = set(zip((xs + left).tolist(), (ys + top).tolist(), strict=True))
    room -= {cell for cell in room & world.occupants.keys() if _known_occupant(world, cell)}
    rejoining, most_steps = room.intersection(near), world.tuning.traffic.slip_steps

    search = Search([here], room.__contains__)
    for cell in islice((cell for cell in search if cell in rejoining), len(rejoining)):
        skipped = way.index(cell) + 1 if cell in way else len(way)
        bend = search.route_to(cell)
        extra = chart.ticks_along(kind, bend) - chart.ticks_along(kind, way[:skipped])
        if extra <= most_steps * costs.item(cell) and bend[0] not in world.occupants:
            way[:skipped] = bend
            return True
    return False


def _known_occupant(world: Island, cell: Cell) -> Unit | None:
    unit = world.occupants.get(cell)
    return None if isinstance(unit, Dinosaur) and not unit.watched else unit


def is_staying(world: Island, unit: Unit | None) -> bool:
    """Whether somebody is on a cell, and not just passing through."""
    if not isinstance(unit, Member):
        return unit is not None and unit.watched
    settled = not (unit.detour or _is_moving(unit) or (unit.jobs and unit.waiting is None))
    return settled or world.is_stuck(unit)


def is_crowded_out(world: Island, member: Member) -> bool:
    """Whether all the rest of a member's route is taken by those who stay."""
    return all(is_staying(world, world.occupants.get(cell)) for cell in member.route)


def _is_moving(member: Member) -> bool:
    return bool(member.way) and (member.pressing or member.detour is not None)


def wait_or_push(world: Island, member: Member) -> int:
    """Deal with whoever has the next cell. Returns when to look again."""
    other = world.occupants[member.way[0]]
    if member.blocked_since is None:
        member.blocked_since = world.tick
    ahead = (_known_occupant(world, cell) for cell in member.way)
    if stuck := next((it for it in ahead if it and world.is_stuck(it)), None):
        member.waiting = say("waits.blocked", who=stuck.name)
        member.replan = True  # a way round may have opened
        return world.tick + _LONG_POLL
    if isinstance(other, Dinosaur):
        member.pressing = True
        member.waiting = say("waits.blocked", who=other.name) if other.watched else say("waits.way")
        return _lose_patience(world, member)
    hindrances = (hindrance(world, member, cell) for cell in member.way[:2])
    if not _is_moving(other) and (why := next(filter(None, hindrances), None)):
        member.waiting = why  # so it would gain nothing by taking the cell
        return world.tick + _LONG_POLL
    member.pressing = True
    member.waiting = say("waits.for_work" if other.work else "waits.blocked", who=other.name)
    if other.busy_until > world.tick:
        return min(other.busy_until + 1, world.tick + _LONG_POLL)
    if _is_gridlocked(world, member) and _back_out(world, member, other):
        return world.tick + 1
    if _may_push(world, member, other) and not _clear_the_way(world, member, other):
        return _lose_patience(world, member)
    return world.tick + POLL


def _lose_patience(world: Island, member: Member) -> int:
    """Take a long way round, but only once the short one has stayed shut for a while."""
    waited = world.tick - (member.blocked_since or 0)
    if waited < ticks(world.tuning.patience_seconds):
        return world.tick + 2 * POLL
    way = member.way
    if long_way := world.chart.route(member.kind, member.cell, way[-1:], avoid=way[:1]):
        way[:] = long_way
        return world.tick + 1
    return world.tick + _LONG_POLL


def _right_of_way(member: Member) -> tuple[int, int, int]:
    """The lowest goes first."""
    if member.detour:
        return member.detour.rank, 0 if member.detour.leads else 2, member.number
    return member.jobs[0].number if member.jobs else NEVER, 1, member.number


def _may_push(world: Island, member: Member, other: Member) -> bool:
    if other.work or not (member.jobs or member.detour):
        return False
    if _is_moving(other):
        ring = _deadlock(world, member)
        return bool(ring) and min(ring, key=_right_of_way) is member
    if other.detour:
        return other.detour.rank >= _right_of_way(member)[0]
    return not other.jobs or other.waiting is not None  # or else it is about to act


def _deadlock(world: Island, member: Member) -> list[Member]:
    """The units that wait for each other in a ring with this one, if they do."""
    ring = [member]
    while True:
        ahead = world.occupants.get(ring[-1].way[0])
        if ahead is member:
            return ring
        if not isinstance(ahead, Member) or not _is_moving(ahead) or ahead in ring:
            return []
        ring.append(ahead)


def _is_gridlocked(world: Island, member: Member) -> bool:
    """Whether it has waited very long in a queue that leads to a ring."""
    waited = world.tick - (member.blocked_since or 0)
    if waited < world.tuning.traffic.gridlock_patience * ticks(world.tuning.patience_seconds):
        return False
    queue, ahead = set(), member
    while ahead not in queue:
        queue.add(ahead)
        further = world.occupants.get(ahead.way[0])
        if not isinstance(further, Member) or not _is_moving(further):
            return False
        ahead = further
    return True


def _back_out(world: Island, member: Member, other: Member) -> bool:
    """In a dense crowd nobody has room to give way, so it is loosened from its edge inwards."""

    def is_open(cell: Cell) -> bool:
        return cell not in world.occupants and world.chart.admits(member.kind, cell, Passable.KNOWN)

    search = Search([member.cell], is_open)
    if not (room := list(islice(search, _BACKING_ROOM))):
        return False
    # Each picks a place of its own, or they would all come back at the same moment.
    route = search.route_to(member.chance.pick(room[len(room) // 2 :]))
    _send_aside(world, member, route, other, _right_of_way(member)[0])
    return True


def _clear_the_way(world: Island, member: Member, other: Member) -> bool:
    """Have one of the two get out of the other's way. False if there is no room for that."""
    rank = _right_of_way(member)[0]
    served = member
    if member.detour and not member.detour.leads:
        served = world.members[member.detour.for_whom]
    keep_off = {*member.way, *served.way}
    closed = [member.cell, served.at or member.cell]
    theirs = _refuge(world, other, keep_off, closed) or _refuge(world, other, member.way, closed)
    if _is_moving(other) and not member.detour:
        mine = _refuge(world, member, other.way, [other.cell])
        is_free = mine and not any(cell in world.occupants for cell in mine)
        if mine and is_free and (not theirs or len(mine) < len(theirs)):
            _send_aside(world, member, mine, other, _right_of_way(other)[0])
            return True
    if theirs:
        _send_aside(world, other, theirs, served, rank)
        return True
    if way_out := _way_out(world, member, other):
        _send_aside(world, other, way_out, member, rank, leads=True)
        return True
    return False


def _search_from(world: Island, member: Member, closed: Collection[Cell]) -> Search:
    """Over the cells that a member could get to if all who can gave way."""

    def is_open(cell: Cell) -> bool:
        if cell in closed or not world.chart.admits(member.kind, cell):
            return False
        it = _known_occupant(world, cell)
        return it is None or (isinstance(it, Member) and not it.work and not world.is_stuck(it))

    return Search([member.cell], is_open)


def _refuge(
    world: Island, member: Member, keep_off: Collection[Cell], closed: Collection[Cell]
) -> list[Cell] | None:
    """The shortest way to a cell off somebody's route. Whoever is on it can move further in."""
    search = _search_from(world, member, closed)
    for cell in search:
        if cell not in keep_off and _known_occupant(world, cell) is None:
            route = search.route_to(cell)
            return route[: next(n for n, it in enumerate(route) if it not in keep_off) + 1]
    return None


def _way_out(world: Island, member: Member, trapped: Member) -> list[Cell] | None:
    """A route out of a dead end, past the member who wants to go in, to where the two can pass."""
    search = _search_from(world, trapped, ())
    outside = (route for cell in search if member.cell in (route := search.route_to(cell))[:-1])
    for route in islice(outside, _WAYS_OUT):
        if _refuge(world, member, route, [trapped.cell, route[-1]]):
            return route
    return None


def _send_aside(
    world: Island, unit: Member, route: list[Cell], whom: Member, rank: int, *, leads: bool = False
) -> None:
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


def is_still_in_the_way(world: Island, member: Member, detour: Detour) -> bool:
    """Whether a member that has stepped aside would block the other by going back now."""
    other = world.members[detour.for_whom]
    if detour.leads and other.detour and other.detour.for_whom == member.name:
        return True
    return _is_moving(other) and (detour.until_past in other.way or detour.until_past == other.at)
