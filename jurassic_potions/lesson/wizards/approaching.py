"""Walking up to something and acting on it, for any student (T6, L8)."""

from collections.abc import Collection

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN, walk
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
