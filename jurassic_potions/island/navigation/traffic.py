"""The rules of giving way, so that the party never jams (I9).

Routes are planned as if nobody were about. A unit that finds its next cell taken slips past if
that costs little. If not, it waits for a unit that is moving on, and sends aside one that stands.
When two meet head on, the older order has the right of way. `convoys` keeps most such meetings out
of the narrow places.
"""

from collections.abc import Sequence
from itertools import islice

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.island.navigation import convoys, sidestepping, steps
from jurassic_potions.island.navigation.sidestepping import right_of_way
from jurassic_potions.island.world.geometry import Search
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member, Occupant, State

POLL = 8  # ticks after which a unit in traffic looks again

_LONG_POLL = 45  # ticks; for a block that nobody here can do anything about
_SLIP_REACH = 3  # cells from itself within which a unit looks for a way past
_COURTESY = 30  # ticks that it waits for a unit which stands aside for an older order


def slip_past(world: Island, member: Member, goals: Sequence[Cell]) -> bool:
    """Bend the way round whoever is next on it, if that costs little."""
    chart, kind, way, here = world.chart, member.kind, member.way, member.cell
    costs = chart.costs(kind)
    near = [cell for cell in (*way, *goals) if distance(here, cell) <= _SLIP_REACH]
    if all(world.known_occupant(cell) for cell in near):
        return False
    left, top = max(0, here[0] - _SLIP_REACH), max(0, here[1] - _SLIP_REACH)
    xs, ys = costs[left : here[0] + _SLIP_REACH + 1, top : here[1] + _SLIP_REACH + 1].nonzero()
    room = set(zip((xs + left).tolist(), (ys + top).tolist(), strict=True))
    room -= {cell for cell in room & world.occupants.keys() if world.known_occupant(cell)}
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


def is_staying(world: Island, unit: Occupant | None) -> bool:
    """Tell whether somebody is on a cell, and not just passing through."""
    if not isinstance(unit, Member):
        return isinstance(unit, Dinosaur) and unit.watched
    settled = not (unit.detour or unit.is_moving or (unit.jobs and unit.waiting is None))
    return (settled and not convoys.is_waiting_its_turn(unit)) or world.is_stuck(unit)


def is_crowded_out(world: Island, member: Member) -> bool:
    """Tell whether all the rest of a member's route is taken by those who stay."""
    return all(is_staying(world, world.occupants.get(cell)) for cell in member.route)


def stuck_on_the_way(world: Island, member: Member) -> Occupant | None:
    ahead = (world.known_occupant(cell) for cell in member.way)
    return next((unit for unit in ahead if unit and world.is_stuck(unit)), None)


def wait_or_push(world: Island, member: Member, goals: Sequence[Cell]) -> int:
    """Deal with whoever has the next cell. Returns when to look again."""
    other = world.occupants[member.way[0]]
    if member.blocked_since is None:
        member.blocked_since = world.tick
    if stuck := stuck_on_the_way(world, member):
        member.waiting = say("waits.blocked", who=stuck.name)
        member.replan = True  # a way round may have opened
        return world.tick + _LONG_POLL
    if not isinstance(other, Member):
        member.pressing = True
        is_known = isinstance(other, Dinosaur) and other.watched
        member.waiting = say("waits.blocked", who=other.name) if is_known else say("waits.way")
        return _lose_patience(world, member, goals)
    hindrances = (steps.hindrance(world, member, cell) for cell in member.way[:2])
    if not other.is_moving and (why := next(filter(None, hindrances), None)):
        member.waiting = why  # so it would gain nothing by taking the cell
        return world.tick + _LONG_POLL
    member.pressing = True
    member.waiting = say("waits.for_work" if other.work else "waits.blocked", who=other.name)
    if other.busy_until > world.tick:
        return min(other.busy_until + 1, world.tick + _LONG_POLL)
    is_gridlocked = has_waited_very_long(world, member) and _ring_ahead(world, member)
    if is_gridlocked and sidestepping.back_out(world, member, other):
        return world.tick + 1
    if _may_push(world, member, other):
        if sidestepping.shuffle_up(world, member, other):
            return world.tick + 1
        if not sidestepping.clear_the_way(world, member, other):
            return _lose_patience(world, member)
    return world.tick + POLL


def _lose_patience(world: Island, member: Member, goals: Sequence[Cell] = ()) -> int:
    """Take a long way round, but only once the short one has stayed shut for a while."""
    waited = world.tick - (member.blocked_since or 0)
    if waited < ticks(world.tuning.patience_seconds):
        return world.tick + 2 * POLL
    way = member.way
    ends, avoid = way[-1:], way[:1]
    if goals and not member.detour:  # another goal will do as well, if dinosaurs crowd this one
        ends = list(goals)
    # One that has dropped out of sight counts too, or two passes would be tried in turn for ever.
    free = world.dinosaurs_in(State.FREE)
    avoid += [dinosaur.last_seen for dinosaur in free if dinosaur.last_seen]
    avoid += [dinosaur.cell for dinosaur in world.dinosaurs_in(State.HELD)]
    if long_way := world.chart.route(member.kind, member.cell, ends, avoid):
        way[:] = long_way
        return world.tick + 1
    return world.tick + _LONG_POLL


def _may_push(world: Island, member: Member, other: Member) -> bool:
    if other.work or not (member.jobs or member.detour):
        return False
    if other.is_moving and (other.jobs or other.detour):  # not just going back to its place
        return min(_ring_ahead(world, member), key=right_of_way, default=None) is member
    if other.detour:
        # The older order may itself be held up by this one, which no ring would show.
        has_waited = world.tick - (member.blocked_since or 0) >= _COURTESY
        return other.detour.rank >= right_of_way(member)[0] or has_waited
    if convoys.is_waiting_its_turn(other) and other.route:
        return convoys.whom_to_wait_for(world, other) is not None  # or else its turn has come
    return not other.jobs or other.waiting is not None  # or else it is about to act


def _ring_ahead(world: Island, member: Member) -> list[Member]:
    """Find the units that wait for each other in a ring, if a member is in one or queues for it."""
    queue = [member]
    while isinstance(ahead := world.occupants.get(queue[-1].way[0]), Member) and ahead.is_moving:
        if ahead in queue:
            return queue[queue.index(ahead) :]
        queue.append(ahead)
    return []


def has_waited_very_long(world: Island, member: Member) -> bool:
    patience = world.tuning.traffic.gridlock_patience * ticks(world.tuning.patience_seconds)
    return member.blocked_since is not None and world.tick - member.blocked_since >= patience
