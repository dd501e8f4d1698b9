"""The `brew` order, with which Harry or Hermione sees a whole potion through (L38)."""

from collections.abc import Sequence

from attrs import evolve

from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.engine.jobs import DONE
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.wizards import actions, dumping, duties
from jurassic_potions.lesson.wizards.approaching import can_reach, get_ready, go_to_any, places_for
from jurassic_potions.lesson.wizards.duties import Duty
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN, walk
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Wizard

_AT_HAND = 2  # cells from Snape within which to wait with a potion that has yet to go up


def check(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    if order.target not in (None, *world.level.wanted_potions):
        raise RefusedError(say("refused.not_wanted"))
    plan = duties.plan_of(world, order)
    if _has_come_down(world, order, plan):
        raise RefusedError(say("refused.not_on_the_blackboard"))
    _must_have_the_hands(world, student, plan)


def brew(world: Lesson, student: Wizard, job: Job) -> int | None:
    plan = duties.plan_of(world, job.order)
    if job.order.target is None:  # the first potion on the blackboard may change
        job.order = evolve(job.order, target=plan.makes)
    duty = duties.duty_of(world, student)
    assert duty is not None, "the student has an order"
    _stop_if_in_vain(world, student, duty.job if duty.plan is plan else job, plan)
    _must_have_the_hands(world, student, plan)
    if duty.plan is not plan:  # the partner's order is the older
        return help_partner(world, student) or world.tick + 1
    if duty.helper and duty.helper.called_for != duty.job.number:
        world.wake(duty.helper)
    return _work(world, student, duty, duty.hint) if duty.hint else _hand_over(world, duty)


def help_partner(world: Lesson, student: Wizard) -> int | None:
    """Do what the partner's order needs of a student. Return None if it needs nothing."""
    duty = duties.duty_of(world, student)
    if duty is None or duty.hint is None:
        student.route.clear()
        return None
    # It is for the order's owner to stop it, or to hand it over for the showing.
    if _is_ruined(world, student, duty.job, duty.plan) or duty.hint.do is Need.SHOW:
        return world.tick + LOOK_AGAIN
    try:
        return _work(world, student, duty, duty.hint)
    except RefusedError as refusal:
        student.waiting = refusal.reason
        return world.tick + world.tuning.ticks_per_turn


def forget_old_duty(world: Lesson, student: Wizard) -> None:
    if (student.called_for or student.brew_is_for) and not duties.duty_of(world, student):
        student.called_for = student.brew_is_for = None


def _has_come_down(world: Lesson, order: Order, plan: Plan) -> bool:
    return order.careful is not False and mode_of(world).is_off_the_blackboard([plan.makes])


def _must_have_the_hands(world: Lesson, student: Wizard, plan: Plan) -> None:
    hands = sum(not mate.is_out for mate in world.sides[House.GRYFFINDOR])
    if plan.hands > hands and duties.needs_help(world, student, plan):
        raise RefusedError(say("refused.too_few_hands"))


def _is_on_the_way(world: Lesson, student: Wizard, plan: Plan) -> bool:
    held, *others = duties.could_be(world, student)
    return not others and any(brew.stage(held) for brew in plan.brews())


def _is_ruined(world: Lesson, student: Wizard, job: Job, plan: Plan) -> bool:
    return student.brew_is_for == job.number and not _is_on_the_way(world, student, plan)


def _stop_if_in_vain(world: Lesson, student: Wizard, job: Job, plan: Plan) -> None:
    mode = mode_of(world)
    if any(_is_ruined(world, mate, job, plan) for mate in world.present(House.GRYFFINDOR)):
        cause = "spoiled"
    elif _has_come_down(world, job.order, plan):
        cause = "taken" if mode.was_taken(plan.makes) else "expired"
    else:
        return
    wanted = mode.wanted_recipes()
    offers = tuple(other.makes for other in wanted if _is_on_the_way(world, student, other))
    details = {"formula": plan.makes, "cause": cause, "could_become": offers}
    world.tell("brew_stopped", student, seen=True, at=student.cell, **details)
    raise RefusedError(say(f"refused.brew_{cause}"))


def _hand_over(world: Lesson, duty: Duty) -> int | None:
    """Pass an order to the helper, who has the only brew that is left to finish."""
    assert duty.helper is not None, "one who works alone always has a next step"
    queue, own = duty.helper.jobs, duties.next_job(duty.helper)
    if own and duties.plan_of(world, own.order) is duty.plan:
        return DONE
    duty.owner.jobs.remove(duty.job)
    duty.job.order = evolve(duty.job.order, unit=duty.helper.name)
    queue.insert(queue.index(own) if own else len(queue), duty.job)
    world.wake(duty.helper)
    return world.tick + 1


def _work(world: Lesson, student: Wizard, duty: Duty, hint: Hint) -> int | None:
    """Do one atomic thing for a potion. Return when to go on, or `DONE` once it is shown."""
    if student is duty.helper and student.called_for != duty.job.number:
        student.called_for = duty.job.number
        asker, potion = duty.owner.name, duty.plan.makes
        world.tell("called", student, at=student.cell, target=asker, formula=potion)
    again = make_way(world, student) or _take_step(world, student, duty.plan, hint)
    becomes = world.level.chemistry[student.holds].becomes if student.holds else None
    is_meant_to_splash = any(brew.makes == becomes for brew in [*duty.plan.brews()][:-1])
    is_sound = again and not is_meant_to_splash and _is_on_the_way(world, student, duty.plan)
    student.brew_is_for = duty.job.number if is_sound else None
    return again


def _take_step(world: Lesson, student: Wizard, plan: Plan, hint: Hint) -> int | None:
    if hint.do in (Need.DUMP, Need.UNKNOWN):
        return dumping.dump(world, student)
    if why := _reason_to_wait(world, student, plan, hint):
        return _wait(world, student, hint, why)
    places = _places_for(world, student, hint)
    if hint.do is Need.ADD and not places:
        raise RefusedError(say("refused.no_container"))
    if again := get_ready(world, student, places, world.tuning.pair.pace):
        return again
    if hint.do is Need.SHOW:
        actions.show(world, student)
        return DONE
    if hint.do is Need.ADD:
        actions.add(world, student, str(hint.target))
    else:
        actions.pour(world, student, world.named[str(hint.target)])
    return world.tick + 1


def _places_for(world: Lesson, student: Wizard, hint: Hint) -> Sequence[Cell]:
    if (hint.then or hint).do is Need.SHOW:
        return actions.places_to_show(world, student)
    return places_for(world, hint)


def _reason_to_wait(world: Lesson, student: Wizard, plan: Plan, hint: Hint) -> Message | None:
    if hint.do is Need.WAIT:
        return say("waits.reaction")
    if hint.do is Need.HOLD:
        return say("waits.for_brew", who=hint.target) if hint.target else say("waits.for_partner")
    if hint.do is Need.POUR and world.named[str(hint.target)].covered:
        return say("waits.for_lid", who=str(hint.target))
    if hint.beside and not beside(student.cell, world.named[hint.beside].cell):
        return say("waits.for_brew", who=hint.beside)
    if hint.do is Need.SHOW and mode_of(world).is_off_the_blackboard([plan.makes]):
        return say("waits.to_go_up")
    return None


def _wait(world: Lesson, student: Wizard, hint: Hint, why: Message) -> int:
    """Spend a wait on walking to where the next deed will be."""
    places, pace = _places_for(world, student, hint), world.tuning.pair.pace
    if hint.do is Need.HOLD and hint.target:
        student.uncover()  # a brew is on its way
    snape = world.named["snape"].cell
    is_at_hand = hint.do is Need.SHOW and distance(student.cell, snape) <= _AT_HAND
    if student.cell not in places and not is_at_hand and can_reach(world, student, places):
        return walk(world, student, places, pace)
    student.route.clear()
    student.waiting, student.blocked_since = why, None
    timer = student.brew.timer if student.brew else None
    return min(world.tick + LOOK_AGAIN, timer.end) if timer else world.tick + LOOK_AGAIN


def make_way(world: Lesson, student: Wizard) -> int | None:
    """Back off from a blocker, who may be trying to get out. A rival would have done so first."""
    patience = world.tuning.ticks_for(student.role, world.tuning.stand_off_seconds)
    if student.blocked_since and world.tick > student.blocked_since + 2 * patience:
        student.blocked_since, student.making_way_until = None, world.tick + patience
    if world.tick >= student.making_way_until:
        return None
    others = [other.cell for other in world.wizards if other.at and other.house != student.house]
    return go_to_any(
        world,
        student,
        lambda cell: all(distance(cell, other) > 1 for other in others),
        world.tuning.pair.pace,
    )
