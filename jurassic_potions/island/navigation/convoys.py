"""Convoys, which cross a pass one cell wide from one side at a time (I9).

Nobody keeps a list of turns. A pass belongs to the side that has somebody on the move in it or
close to it. Those on the other side stand still, and so have no claim until the last has gone by.
"""

from collections.abc import Iterator

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Member, Occupant

_APPROACH = 3  # steps before a pass from which a unit has a claim on it
_LOOK_AHEAD = 16  # steps of its route in which a unit looks for a pass


def is_waiting_its_turn(unit: Occupant | None) -> bool:
    if not isinstance(unit, Member) or unit.detour or not unit.waiting:
        return False
    return unit.waiting.code == "waits.giving_way"


def whom_to_wait_for(world: Island, member: Member) -> Member | None:
    """Find the first of a convoy that is coming the other way through a pass ahead, if one is."""
    if member.detour or _is_fleeing(member):
        return None
    cells = [member.cell, *member.route[: _LOOK_AHEAD - 1]]
    if not _may_meet_anyone(world, set(cells[1:])):  # which is quicker to rule out than a pass
        return None
    # One that is in a pass already goes on, as stopping there does no good.
    if not (steps_away := world.chart.first_narrow(member.kind, cells)):
        return None
    way_in, gate = cells[steps_away - 1], cells[steps_away]
    convoy = sorted(_oncoming(world, member, way_in, gate), key=lambda entry: entry[0])
    if not convoy or convoy[0][0] >= _length_of_pass(world, member, steps_away) + _APPROACH:
        return None
    # The longer the convoy, the more room it needs to come out.
    is_near = steps_away <= _APPROACH + len(convoy)
    is_queuing = is_waiting_its_turn(world.occupants.get(member.route[0]))
    return convoy[0][1] if is_near or is_queuing else None


def _may_meet_anyone(world: Island, cells: set[Cell]) -> bool:
    moving = (other for other in world.party if other.pressing)
    return any(other.at in cells or not cells.isdisjoint(other.route) for other in moving)


def _is_fleeing(member: Member) -> bool:
    return bool(member.jobs) and member.task.order.do == "flee"


def _length_of_pass(world: Island, member: Member, steps_away: int) -> int:
    length = 1
    for n, cell in enumerate(member.route[steps_away:], start=2):
        if n - length > _APPROACH:  # a shorter gap is no place for two convoys to meet
            break
        if world.chart.is_narrow(member.kind, cell):
            length = n
    return length


def _oncoming(
    world: Island, member: Member, way_in: Cell, gate: Cell
) -> Iterator[tuple[int, Member]]:
    """List those on their way out through a pass's first cell, with their steps to it."""
    # A convoy that has come to a halt may need the others to move first.
    stalled = world.tick - ticks(world.tuning.patience_seconds)
    for other in world.party:
        if not other.pressing or other.detour or gate not in (other.at, *other.route):
            continue
        steps = [other.at, *other.route].index(gate)
        sides = world.chart.sides(member.kind, gate) if steps < len(other.route) else []
        comes_out = any(way_in in side and other.route[steps] in side for side in sides)
        if comes_out and (other.blocked_since is None or other.blocked_since > stalled):
            yield steps, other
