"""The pair's orders for the lid: `cover`, `guard` and `uncover` (L9)."""

from enum import IntEnum
from itertools import takewhile

from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job
from jurassic_potions.lesson.wizards import actions, duties
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN
from jurassic_potions.lesson.world.state import House, Lesson, Wizard


class _Guarding(IntEnum):
    NO_ATTACK_YET = 0
    UNDER_ATTACK = 1
    RELIEVED = 2


def is_closing_the_lid(student: Wizard) -> bool:
    return any(job.order.do in ("cover", "guard") for job in student.jobs[:1])


def is_threatened(world: Lesson, student: Wizard) -> bool:
    """Say whether a rival has raised his cauldron at one of the pair who has anything to lose."""
    is_attacked = any(rival.is_attacking(student) for rival in world.sides[House.SLYTHERIN])
    return is_attacked and duties.has_anything_to_lose(world, student)


def _leading_guards(jobs: list[Job]) -> list[Job]:
    return list(takewhile(lambda job: job.order.do == "guard", jobs))


def _cover(world: Lesson, student: Wizard, job: Job) -> int | None:
    if world.tick < student.free_at:
        student.waiting = say("waits.scolded")
        return student.free_at
    return actions.cover(world, student)


def _guard(world: Lesson, student: Wizard, job: Job) -> int | None:
    """Put the lid on, and keep it on for only as long as there is a threat."""
    if job.stage == _Guarding.RELIEVED or _leading_guards(student.jobs[1:]):
        return DONE
    if is_threatened(world, student):
        job.stage = int(_Guarding.UNDER_ATTACK)
    elif job.stage == _Guarding.UNDER_ATTACK or _has_come_too_late(world, student):
        student.covering = None
        return DONE
    soon = world.tick + LOOK_AGAIN
    if (again := _cover(world, student, job)) is not DONE:
        return min(again, soon)
    student.waiting = say("waits.out_the_attack")
    return soon if job.stage == _Guarding.UNDER_ATTACK else DONE


def _has_come_too_late(world: Lesson, student: Wizard) -> bool:
    """Say whether the brew has just left the cauldron, so that a lid would only delay the next."""
    has_just_acted = world.tick < student.ready_at
    return has_just_acted and student.brew is None and duties.next_job(student) is not None


def _uncover(world: Lesson, student: Wizard, job: Job) -> int | None:
    student.uncover()
    for guard in _leading_guards(student.jobs[1:]):
        guard.stage = int(_Guarding.RELIEVED)
    return DONE


LID_VERBS: dict[str, Verb[Lesson, Wizard]] = {
    "cover": Verb(_cover),
    "guard": Verb(_guard, jumps_queue=lambda student: True),
    "uncover": Verb(_uncover, jumps_queue=lambda student: bool(_leading_guards(student.jobs))),
}
