"""The pair's orders for the lid: `cover`, `guard` and `uncover` (L9)."""

from enum import IntEnum
from itertools import takewhile

from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job
from jurassic_potions.lesson.wizards import actions
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN
from jurassic_potions.lesson.world.state import Lesson, Wizard


class _Guarding(IntEnum):
    AWAITING_ATTACK = 0
    UNDER_ATTACK = 1
    RELIEVED = 2


def is_closing_the_lid(student: Wizard) -> bool:
    return any(job.order.do in ("cover", "guard") for job in student.jobs[:1])


def _leading_guards(jobs: list[Job]) -> list[Job]:
    return list(takewhile(lambda job: job.order.do == "guard", jobs))


def _cover(world: Lesson, student: Wizard, job: Job) -> int | None:
    if world.tick < student.free_at:
        student.waiting = say("waits.scolded")
        return student.free_at
    return actions.cover(world, student)


def _guard(world: Lesson, student: Wizard, job: Job) -> int | None:
    # A second guard would outlast the attack, and hold the queue until the next one.
    if job.stage == _Guarding.RELIEVED or _leading_guards(student.jobs[1:]):
        return DONE
    if any(rival.is_attacking(student) for rival in world.wizards):
        job.stage = int(_Guarding.UNDER_ATTACK)
    elif job.stage == _Guarding.UNDER_ATTACK:
        return DONE
    soon = world.tick + LOOK_AGAIN
    if (again := _cover(world, student, job)) is not DONE:
        return min(again, soon)
    student.waiting = say("waits.out_the_attack" if job.stage else "waits.under_the_lid")
    return soon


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
