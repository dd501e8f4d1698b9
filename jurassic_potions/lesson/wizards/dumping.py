"""The way that Harry or Hermione gets rid of a useless brew, under a `brew` order (L10, L38)."""

from jurassic_potions.engine.grid import beside, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import RefusedError
from jurassic_potions.lesson.wizards import actions, duties
from jurassic_potions.lesson.wizards.approaching import can_reach, get_ready, has_a_sink
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Role, Wizard


def dump(world: Lesson, student: Wizard) -> int:
    """Make for a sink, or else for somebody's cauldron where Snape is not looking."""
    pace = world.tuning.pair.pace
    if has_a_sink(world, student):
        if again := get_ready(world, student, world.room.by_a_sink, pace):
            return again
        actions.empty(world, student)
        return world.tick + 1
    for other in _takers(world, student):
        places = [cell for cell in world.room.beside(other.cell) if cell not in actions.gaze(world)]
        if other.covered or not can_reach(world, student, places):
            continue
        if beside(student.cell, other.cell) and _might_go_off(world, student, other):
            student.shunned.append(other.name)
            continue
        if again := get_ready(world, student, places, pace):
            return again
        student.shunned.clear()
        actions.pour(world, student, other)
        return world.tick + 1
    student.route.clear()
    student.waiting = say("waits.to_dump")
    return world.tick + LOOK_AGAIN


def _takers(world: Lesson, student: Wizard) -> list[Wizard]:
    """List the ordinary students, the nearest first, or the rivals if there are none."""
    others = [
        other
        for other in world.wizards
        if other.at and other.house and not other.yours and other.name not in student.shunned
    ]
    others = [other for other in others if can_reach(world, student, [other.cell])]
    if not others:
        student.shunned.clear()
        raise RefusedError(say("refused.nowhere_to_empty"))
    bystanders = [other for other in others if other.role is Role.STUDENT]
    return sorted(bystanders or others, key=lambda other: distance(other.cell, student.cell))


def _might_go_off(world: Lesson, student: Wizard, other: Wizard) -> bool:
    book = mode_of(world).recipe_book()
    return any(
        load and book[book.mix(held, load)].goes_off
        for held in duties.could_be(world, other)
        for load in duties.could_be(world, student)
    )
