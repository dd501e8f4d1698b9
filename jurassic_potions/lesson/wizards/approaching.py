"""Walking up to something and getting ready to act on it, for any student (T6, L8)."""

from collections.abc import Callable, Collection, Sequence

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN, walk, way_to_any
from jurassic_potions.lesson.world.state import Lesson, Wizard


def get_ready(world: Lesson, student: Wizard, places: Collection[Cell], pace: float) -> int | None:
    """Walk to one of these places and sit out the cooldown.

    Return when to go on, or None if the student can act now.
    """
    if student.cell not in places:
        return walk(world, student, places, pace)
    student.route.clear()
    student.blocked_since = None
    if world.tick >= student.ready_at:
        return None
    # One who has acted here already has had a turn at the cell (L5).
    last = student.cooldown
    student.claims_cell = bool(last and student.came_from and last.start <= student.stepped_at)
    student.waiting = say("waits.cooldown")
    return min(student.ready_at, world.tick + LOOK_AGAIN)


def can_reach(world: Lesson, student: Wizard, places: Collection[Cell]) -> bool:
    return world.room.leads_to(student.cell, places)


def stand(world: Lesson, student: Wizard) -> int:
    student.route.clear()
    student.blocked_since = None
    return world.tick + max(1, world.tuning.ticks_for(student.role, world.tuning.glance_seconds))


def go(world: Lesson, student: Wizard, places: Collection[Cell], pace: float) -> int:
    if student.cell in places or not can_reach(world, student, places):
        return stand(world, student)
    return walk(world, student, places, pace)


def go_to_any(world: Lesson, student: Wizard, will_do: Callable[[Cell], bool], pace: float) -> int:
    """Make for the nearest cell that will do and is in nobody's way."""

    def suits(cell: Cell) -> bool:
        return world.room.is_roomy(cell) and will_do(cell)

    student.route = way_to_any(world, student, suits) or way_to_any(
        world, student, world.room.is_roomy
    )
    return (
        walk(world, student, student.route[-1:], pace) if student.route else stand(world, student)
    )


def has_a_sink(world: Lesson, student: Wizard) -> bool:
    return can_reach(world, student, world.room.by_a_sink)


def places_for(world: Lesson, hint: Hint) -> Sequence[Cell]:
    """List the cells on which to stand to do what a hint says."""
    if hint.then:
        return places_for(world, hint.then)
    if hint.do is Need.ADD:
        return world.room.serving(hint.target)
    whom = "snape" if hint.do is Need.SHOW else hint.target
    return world.room.beside(world.named[whom].cell) if whom else ()
