"""The `spoil` order, with which Harry or Hermione ruins a rival's brew unseen by Snape (L42)."""

from collections.abc import Sequence

from jurassic_potions.engine.jobs import DONE
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.wizards import actions, brewing, duties
from jurassic_potions.lesson.wizards.approaching import can_reach, get_ready
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Wizard

_HAS_SEEN_A_BREW = 1  # a job's stage


def check(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    rival = world.named[str(order.target)]
    if rival.name not in mode_of(world).contenders():
        raise RefusedError(say("refused.not_a_brewer", who=rival.name))
    if rival.at is None:
        raise RefusedError(say("refused.in_hospital", who=rival.name))
    if not can_reach(world, student, [rival.cell]):
        raise RefusedError(say("refused.walled_off"))


def spoil(world: Lesson, student: Wizard, job: Job) -> int | None:
    check(world, student, job.order, first=True)
    rival, pace = world.named[str(job.order.target)], world.tuning.pair.pace
    if brews := mode_of(world).seems_to_hold(rival):
        job.stage = _HAS_SEEN_A_BREW
    elif job.stage == _HAS_SEEN_A_BREW:
        raise RefusedError(say("refused.nothing_to_spoil", who=rival.name))
    if again := brewing.make_way(world, student):
        return again
    if mark := _ingredient_wanted(world, student, rival, brews or world.analysis.stages):
        if again := get_ready(world, student, world.room.serving(mark), pace):
            return again
        actions.add(world, student, mark)
        return world.tick + 1
    beside_him, gaze = world.room.beside(rival.cell), actions.gaze(world)
    unseen = [cell for cell in beside_him if cell not in gaze]
    if again := get_ready(world, student, unseen or beside_him, pace):
        return again
    if brews and unseen and not rival.covered:
        actions.pour(world, student, rival)
        return DONE
    student.waiting = say("waits.to_spoil", who=rival.name)
    return world.tick + LOOK_AGAIN


def _ingredient_wanted(
    world: Lesson, student: Wizard, rival: Wizard, brews: Sequence[str]
) -> str | None:
    """Choose what to add, on the way to a rival, to get a load that spoils all of these brews."""
    book, held = mode_of(world).recipe_book(), duties.could_be(world, student)

    def spoils(loads: Sequence[str | None]) -> bool:
        return all(load and book.mix(brew, load) == SPOILED for load in loads for brew in brews)

    if spoils(held):
        return None
    choices = []
    for mark in dict.fromkeys(world.room.marks.values()):
        loads = [book.mix(formula, mark) for formula in held]
        is_of_use = list(held) != loads and not any(book[load].goes_off for load in loads)
        if is_of_use and (way := world.room.nearest(student.cell, world.room.serving(mark))):
            onward = world.room.steps(rival.cell, world.room.serving(mark)) or 0
            choices.append((not spoils(loads), way[0] + onward, mark))
    if not choices:
        raise RefusedError(say("refused.nothing_spoils"))
    return min(choices)[-1]
