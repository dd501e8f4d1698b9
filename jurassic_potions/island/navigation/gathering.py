"""Places for each of a group that is sent to one cell beyond a pass (I9)."""

from collections.abc import Callable
from itertools import islice

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.navigation import traffic
from jurassic_potions.island.world.geometry import Search, around, gap_squared
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import WATER
from jurassic_potions.island.world.units import Member

_ROOM = 150  # cells round a goal in which a place is looked for


def needs_a_place(world: Island, member: Member, goal: Cell) -> bool:
    """Tell whether stopping behind those at the goal could leave a member in or before a pass."""
    if not traffic.is_staying(world, world.occupants.get(goal)):
        return False
    is_pass = _passes(world, member, goal)
    if traffic.is_crowded_out(world, member):
        return any(map(is_pass, [member.cell, *around(member.cell), *member.route]))
    # Places are chosen in the order of crossing. On a road, the place is behind the others.
    is_crossing = is_pass(member.cell) or is_pass(member.route[0])
    return is_crossing and not world.chart.is_narrow(member.kind, goal)


def _passes(world: Island, member: Member, goal: Cell) -> Callable[[Cell], bool]:
    """Make a test for cells that part the goal's side from the rest, its own road excepted."""
    chart, kind = world.chart, member.kind
    is_on_a_road = chart.is_narrow(kind, goal)

    def is_pass(cell: Cell) -> bool:
        if not chart.admits(kind, cell):
            return False
        return chart.terrain(cell) in WATER or (not is_on_a_road and chart.is_narrow(kind, cell))

    return is_pass


def find_place(world: Island, member: Member, goal: Cell) -> Cell | None:
    """Find a free cell near the goal that blocks no pass: on the goal's side, if there is room."""
    chart, kind, is_pass = world.chart, member.kind, _passes(world, member, goal)
    others = (other for other in world.party if other is not member)
    group = [other for other in others if other.jobs and other.jobs[0].order.to == goal]
    promised = {other.route[-1] for other in group if other.route and other.aim == goal}
    promised |= {other.post for other in world.party if other.post and not other.jobs}
    followers = sum(other.aim != goal for other in group)

    def is_vacant(cell: Cell) -> bool:
        is_taken = cell != member.at and traffic.is_staying(world, world.occupants.get(cell))
        return not is_taken and cell not in promised

    def is_free(cell: Cell) -> bool:
        return is_vacant(cell) and not is_pass(cell) and not chart.is_narrow(kind, cell)

    def is_open(cell: Cell) -> bool:
        return chart.admits(kind, cell)

    def is_this_side(cell: Cell) -> bool:
        return is_open(cell) and not is_pass(cell)

    # With no room left over there, it may queue on a road, but not on a bridge.
    stop = next(filter(is_vacant, reversed(member.route)), member.cell)
    for ground in (is_this_side, is_open) if chart.terrain(stop) in WATER else (is_this_side,):
        free = list(filter(is_free, islice(Search([goal], ground), _ROOM)))
        if places := [cell for cell in free if not any(map(is_pass, around(cell)))] or free:
            places.sort(key=lambda cell: (gap_squared(cell, goal), gap_squared(cell, member.cell)))
            # The first to come go furthest, so that the rest need not push through them.
            return max(places[: followers + 1], key=lambda cell: gap_squared(cell, member.cell))
    return None
