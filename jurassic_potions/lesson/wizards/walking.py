"""Getting across a crowded room: routes, steps and swaps (L4, L5)."""

from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import Protocol

from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import RefusedError
from jurassic_potions.engine.routes import find_route
from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.lesson.world.state import House, Lesson, Role, Span, Wizard

LOOK_AGAIN = 6  # ticks after which whoever is held up tries again
_FURTHEST_SEARCH = 80  # cells

# What a route pays for each cell. A swap is as quick as a step, so it costs only enough to settle
# a tie. Somebody who blocks the way will probably soon move, but less so the longer they stand.
_STEP = 32
_SWAP = 1
_SWAP_THAT_UNCOVERS = 8
_BLOCKED = 2 * _STEP
_MOST_BLOCKED = 1000 * _STEP


class Bystander(Protocol):
    """The part of a wizard that is in plain view, so that the view can plan the same routes."""

    @property
    def at(self) -> Cell | None: ...
    @property
    def house(self) -> House | None: ...
    @property
    def covered(self) -> bool: ...
    @property
    def scolding(self) -> Span | None: ...
    @property
    def arrives_at(self) -> int: ...


def quickest_route(
    room: Room,
    start: Cell,
    places: Collection[Cell],
    *,
    house: House | None,
    crowd: Iterable[Bystander],
    tick: int,
    step_ticks: int,
    spared: Collection[Cell] = (),
) -> list[Cell] | None:
    """Find the way for a student of this house. Return None if it is walled off.

    They swap with any housemate who is not on one of the `spared` cells.
    """
    costs = room.costs * _STEP
    for other in crowd:
        if other.at is None:
            continue
        stays = other.at in spared or (other.scolding and tick < other.scolding.end)
        if house and other.house is house and not stays:
            costs[other.at] = _STEP + (_SWAP_THAT_UNCOVERS if other.covered else _SWAP)
        else:
            stood = max(0, tick - other.arrives_at) * _STEP // step_ticks
            costs[other.at] = _STEP + min(_BLOCKED + stood, _MOST_BLOCKED)
    return find_route(costs, start, places)


def walk(world: Lesson, wizard: Wizard, places: Collection[Cell], pace: float) -> int:
    """Take a step towards the nearest place, or say what stops it. Return when to go on."""
    if world.tick < wizard.free_at:
        wizard.waiting = say("waits.scolded")
        return wizard.free_at
    step_ticks = world.tuning.ticks_per_step(world.level.speed, pace, wizard.role)
    if not _route_holds(world, wizard, places):
        route = quickest_route(
            world.room,
            wizard.cell,
            places,
            house=wizard.house,
            crowd=[other for other in world.wizards if other is not wizard],
            tick=world.tick,
            step_ticks=step_ticks,
            spared=[mate.cell for mate in world.present(House.GRYFFINDOR) if _spares(wizard, mate)],
        )
        if not route:
            raise RefusedError(say("refused.walled_off"))
        wizard.route = route
    if not pace:
        wizard.waiting = say("waits.no_pace")
        return world.tick + world.tuning.ticks_per_turn
    other = world.occupants.get(wizard.route[0])
    if other and (again := _held_up_until(world, wizard, other)):
        wizard.waiting = say("waits.for_wizard", who=other.name)
        wizard.blocked_since = wizard.blocked_since or world.tick
        return again
    return step(world, wizard, wizard.route.pop(0), step_ticks)


def step(world: Lesson, wizard: Wizard, to: Cell, step_ticks: int) -> int:
    """Step to a neighbouring cell, swapping with whoever is there. Return when the step ends."""
    here = wizard.cell
    movers = [(wizard, to)]
    if other := world.occupants.get(to):
        movers.append((other, here))
        other.route = other.route[1:] if other.route[:1] == [here] else []
    for mover, cell in movers:
        world.step(mover, cell, step_ticks)
        mover.uncover()
        mover.claims_cell, mover.blocked_since = False, None
    for mover, cell in movers:
        knowledge.lose_track(world, mover)
        if mover.role is not Role.STUDENT:
            knowledge.lose_track_around(world, mover.came_from or cell)
    if wizard.role is Role.SNAPE:
        wizard.facing = to[0] - here[0], to[1] - here[1]
    return wizard.arrives_at


def way_to_any(world: Lesson, wizard: Wizard, will_do: Callable[[Cell], bool]) -> list[Cell]:
    """Find the shortest free way to a cell that will do. Empty if none is near, or needed."""
    ways: dict[Cell, list[Cell]] = {wizard.cell: []}
    queue = [wizard.cell]
    for cell in islice(queue, _FURTHEST_SEARCH):
        if will_do(cell):
            return ways[cell]
        for onward in world.room.beside(cell):
            if onward not in ways and onward not in world.occupants:
                ways[onward] = [*ways[cell], onward]
                queue.append(onward)
    return []


def _route_holds(world: Lesson, wizard: Wizard, places: Collection[Cell]) -> bool:
    route = wizard.route
    if not route or route[-1] not in places or not beside(route[0], wizard.cell):
        return False
    ahead = (world.occupants.get(cell) for cell in route[:2])
    return not any(other and not _may_swap(world, wizard, other) for other in ahead)


def _may_swap(world: Lesson, wizard: Wizard, other: Wizard) -> bool:
    """Say whether two wizards may swap cells (L5)."""
    is_free = world.tick >= other.free_at and not _spares(wizard, other)
    return other.house is wizard.house and is_free


def _spares(wizard: Wizard, other: Wizard) -> bool:
    """Say whether a student on a whole order keeps clear of the partner's guard (L38)."""
    if not (wizard.yours and other.yours and other.jobs and other.jobs[0].order.do == "guard"):
        return False
    return not wizard.jobs or wizard.jobs[0].order.do in ("brew", "spoil")


def _held_up_until(world: Lesson, wizard: Wizard, other: Wizard) -> int | None:
    """Return when to try again for the cell of `other`, or None if the two can swap now."""
    if not _may_swap(world, wizard, other):
        return world.tick + LOOK_AGAIN
    settled = min(
        other.arrives_at, other.stepped_at + world.tuning.ticks_per_step(world.level.speed)
    )
    if other.came_from and world.tick < settled:  # nobody is moved faster than L4 allows
        return settled
    head_on = other.route[:1] == [wizard.cell]
    if other.role is not Role.STUDENT and not head_on and _is_about_to_act(world, other):
        return max(world.tick, other.arrives_at) + 1
    if other.claims_cell or (not head_on and _is_ahead_in_a_queue(world, wizard, other)):
        return world.tick + LOOK_AGAIN
    return None


def _is_about_to_act(world: Lesson, wizard: Wizard) -> bool:
    """Say whether a wizard has yet to use the cell that it came for, or to walk on."""
    return world.tick <= wizard.arrives_at or wizard.due_at <= world.tick


def _is_ahead_in_a_queue(world: Lesson, wizard: Wizard, other: Wizard) -> bool:
    """Say whether both are held up by the same person, so that a swap would gain nothing."""
    onward = wizard.route[1:2]
    blocker = world.occupants.get(onward[0]) if onward else None
    return bool(blocker and other.route[:1] == onward and not _may_swap(world, wizard, blocker))
