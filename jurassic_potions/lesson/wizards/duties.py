"""Shares a `brew` order between Harry and Hermione, and says what it needs of each next (L38).

It goes only by their queues and their cauldrons, so the view can tell as soon as an order is given.
"""

from collections.abc import Sequence

from attrs import frozen

from jurassic_potions.engine.orders import Job, Order
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.teamwork import Hint, share_out
from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Wizard
from jurassic_potions.lesson.world.tuning import Charm


@frozen
class Duty:
    """A student's part in a `brew` order."""

    job: Job
    owner: Wizard  # whose order it is
    helper: Wizard | None
    plan: Plan
    hint: Hint | None  # None if the rest of the work is the helper's


def duty_of(world: Lesson, student: Wizard) -> Duty | None:
    """Find the order that a student works on. Of two that each take both, the older comes first."""
    pair = world.sides[House.GRYFFINDOR]
    orders = [(job, owner) for owner in pair if (job := _brew_job(owner))]
    for job, owner in sorted(orders, key=lambda order: order[0].number):
        plan, helper = plan_of(world, job.order), partner_of(world, owner)
        if plan.hands > 1 and helper and _can_help(world, helper, owner, job):
            hints = _hints(world, plan, owner, helper)
            if helper.name in hints:
                return Duty(job, owner, helper, plan, hints.get(student.name))
    if own := _brew_job(student):
        plan = plan_of(world, own.order)
        return Duty(own, student, None, plan, _hints(world, plan, student)[student.name])
    return None


def plan_of(world: Lesson, order: Order) -> Plan:
    target = order.target
    return world.analysis.plan_for(target) if target else mode_of(world).wanted_recipes()[0]


def partner_of(world: Lesson, student: Wizard) -> Wizard | None:
    """Return the other of the pair, unless they are in hospital."""
    return next((mate for mate in world.present(House.GRYFFINDOR) if mate is not student), None)


def could_be(world: Lesson, student: Wizard) -> Sequence[str | None]:
    return knowledge.could_be(world, House.GRYFFINDOR, student)


def needs_help(world: Lesson, student: Wizard, plan: Plan) -> bool:
    held, *others = could_be(world, student)
    return any(step.brew for step in plan.steps[0 if others else plan.stage(held) or 0 :])


def next_job(student: Wizard) -> Job | None:
    """Return the first job in a queue that is not just about seeing off an attack."""
    return next((job for job in student.jobs if job.order.do not in ("guard", "uncover")), None)


def has_anything_to_lose(world: Lesson, student: Wizard) -> bool:
    """Say whether one of the pair has a brew, or work in hand, that a pour might ruin."""
    if world.tuning.gives(student.role, Charm.SHIELDED):
        return False
    is_at_work = student.brew or next_job(student) or student.called_for
    return bool(is_at_work) and not knowledge.is_plainly_spoiled(world, student)


def _brew_job(student: Wizard) -> Job | None:
    job = next_job(student)
    return job if job and job.order.do == "brew" else None


def _can_help(world: Lesson, helper: Wizard, owner: Wizard, job: Job) -> bool:
    if not world.room.leads_to(helper.cell, [owner.cell]):
        return False
    if not (own := _brew_job(helper)):
        return next_job(helper) is None
    if helper.called_for == job.number and not own.order.replace:  # it was queued meanwhile
        return True
    plan = plan_of(world, own.order)
    return plan is plan_of(world, job.order) or (
        own.number > job.number and needs_help(world, helper, plan)
    )


def _hints(world: Lesson, plan: Plan, *team: Wizard) -> dict[str, Hint]:
    return share_out(world.analysis, {mate.name: could_be(world, mate) for mate in team}, plan)
