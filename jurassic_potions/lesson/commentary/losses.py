"""The tally of all that costs the pair time or points, for the end of the lesson to name (L41)."""

from collections.abc import Iterator, Sequence

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.setbacks import Loss, Setback, Trouble, added_up, costliest
from jurassic_potions.engine.world import Outcome
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Wizard

_HELD_UP = ("waits.for_wizard", "waits.for_partner", "waits.to_dump", "waits.to_spoil")


def note_tick(world: Lesson, events: Sequence[Event]) -> None:
    for student in world.sides[House.GRYFFINDOR]:
        kind = _kind_of_spell(world, student)
        if kind != (student.spell.kind if student.spell else None):
            _book(world, _spell_so_far(world, student))
            student.spell = Trouble(kind, world.tick) if kind else None
        if events:
            _book(world, _penalties(world, student, events))
            _book(world, _lost_work(world, student, events))


def setbacks(world: Lesson) -> tuple[Setback, ...]:
    """Name what has cost most in a lesson that is over."""
    mode, losses = mode_of(world), [*world.losses.items()]
    is_won = world.ending is not None and world.ending.outcome is Outcome.WON
    for student in world.sides[House.GRYFFINDOR]:
        losses += _spell_so_far(world, student)
        if student.began_at is not None and not is_won:
            losses.append((mode.loss_at_the_end, _work_so_far(world, student.began_at)))
    # A point is worth the time that the two of them took, on average, to earn one.
    ticks_per_point = len(PAIR_NAMES) * world.tick // max(mode.points() or 0, 100)
    return costliest(added_up(losses), ticks_per_point)


def _book(world: Lesson, losses: Iterator[tuple[str, Loss]]) -> None:
    if new := list(losses):
        world.losses = added_up([*world.losses.items(), *new])


def _kind_of_spell(world: Lesson, student: Wizard) -> str | None:
    """Say why one of the pair is getting nothing done, if they are not."""
    if student.at is None:
        return "hospital"
    if world.tick < student.free_at:
        return "scolded"
    if student.waiting and student.waiting.code in _HELD_UP:
        return "held_up"
    if student.jobs:
        return "covered" if student.jobs[0].order.do == "guard" else None
    return None if student.called_for else "idle"


def _spell_so_far(world: Lesson, student: Wizard) -> Iterator[tuple[str, Loss]]:
    if student.spell:
        yield from student.spell.losses(world.tick, TICKS_PER_SECOND)


def _work_so_far(world: Lesson, began_at: int) -> Loss:
    return Loss.once(world.tick, world.tick - began_at)


def _penalties(
    world: Lesson, student: Wizard, events: Sequence[Event]
) -> Iterator[tuple[str, Loss]]:
    own = {event.kind: event for event in events if event.unit == student.name}
    points = -own["penalised"].details["points"] if "penalised" in own else 0
    if "wrong" in own or "tasted" in own:
        yield "wrong", Loss.once(world.tick, world.tuning.ticks_per_turn, points)
    elif points:  # the scolding itself is counted as a spell
        yield "scolded", Loss(0, 0, points, 0, world.tick)


def _lost_work(
    world: Lesson, student: Wizard, events: Sequence[Event]
) -> Iterator[tuple[str, Loss]]:
    """Follow a brew from its first jar, and yield the work in it if it comes to nothing."""
    plans = (brew for plan in mode_of(world).wanted_recipes() for brew in plan.brews())
    began_at = student.began_at
    if any(plan.stage(student.holds) for plan in plans):
        if began_at is None:  # the walk to the first jar took about a turn
            student.began_at = max(0, world.tick - world.tuning.ticks_per_turn)
        return
    student.began_at = None
    if began_at is not None and (kind := _what_became_of_it(student, events)):
        yield kind, _work_so_far(world, began_at)


def _what_became_of_it(student: Wizard, events: Sequence[Event]) -> str | None:
    """Name the way that a brew was lost, or return None if it was put to use."""
    own = {event.kind for event in events if event.unit == student.name}
    if "emptied" in own:
        return "thrown_away"
    if "poured" in own or ("shown" in own and student.at):
        return None
    if own.isdisjoint(("spoiled", "reacted", "splashed", "hospitalised", "added")):
        for event in events:
            if event.kind == "scored":
                return "doubled" if event.unit in PAIR_NAMES else "race_lost"
            if event.kind == "expired":
                return "came_down"
    return "spoiled"
