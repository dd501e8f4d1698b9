"""The orders that Harry and Hermione take (T6)."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from jurassic_potions.engine import jobs
from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.engine.jobs import COMMON_VERBS, DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.files.problems import with_suggestion
from jurassic_potions.lesson.wizards import actions, brewing, duties, spoiling
from jurassic_potions.lesson.wizards.approaching import get_ready
from jurassic_potions.lesson.wizards.lids import LID_VERBS, is_closing_the_lid
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN, walk
from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.lesson.world.state import House, Lesson, Role, Wizard

_RECEIVED = 1  # the stage of a `receive` whose pour has come


@frozen
class Surroundings:
    """The room and everyone's places, from which a preview finds where an order can be done."""

    room: Room
    places: Mapping[str, Cell]  # everyone's, by name

    def beside(self, name: str) -> Sequence[Cell]:
        return self.room.beside(self.places[name]) if name in self.places else ()


def obey(world: Lesson, student: Wizard) -> int:
    if not is_closing_the_lid(student):
        student.covering = None
    student.last_shelf = world.room.shelves.get(student.cell, student.last_shelf)
    brewing.forget_old_duty(world, student)
    again = jobs.work(world, student, VERBS)
    if again is None and student.at:
        again = brewing.help_partner(world, student)
    return NEVER if again is None else again


def _move(world: Lesson, student: Wizard, job: Job) -> int | None:
    assert job.order.to is not None
    if student.at == job.order.to:
        return DONE
    _must_be_floor(world, job.order.to)
    return walk(world, student, [job.order.to], world.tuning.pair.pace)


def _check_move(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    assert order.to is not None
    _must_be_floor(world, order.to)
    _must_reach(world, student, (order.to,))


def _places_to_move(scene: Surroundings, order: Order) -> Sequence[Cell]:
    return [order.to] if order.to else []


def _add(world: Lesson, student: Wizard, job: Job) -> int | None:
    _mind_the_brew(world, student, job)
    mark = str(job.order.target)
    _must_have_a_container(world, mark)
    if again := get_ready(world, student, world.room.serving(mark), world.tuning.pair.pace):
        return again
    actions.add(world, student, mark)
    return DONE


def _check_add(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    _must_have_a_container(world, order.target)
    _must_reach(world, student, world.room.serving(order.target))


def _places_to_add(scene: Surroundings, order: Order) -> Sequence[Cell]:
    return scene.room.serving(order.target)


def _pour(world: Lesson, student: Wizard, job: Job) -> int | None:
    _mind_the_brew(world, student, job)
    target = world.named[str(job.order.target)]
    _must_be_present(target)
    _must_hold_something(student)
    if again := get_ready(world, student, world.room.beside(target.cell), world.tuning.pair.pace):
        return again
    if receipt := next((job for job in target.jobs if job.order.do == "receive"), None):
        if receipt is not target.jobs[0] or receipt.stage == _RECEIVED or target.covered:
            student.waiting = say("waits.for_brew", who=target.name)
            return world.tick + LOOK_AGAIN
        receipt.stage = _RECEIVED
        world.wake(target)
    _must_be_open(target)
    actions.pour(world, student, target)
    return DONE


def _receive(world: Lesson, student: Wizard, job: Job) -> int | None:
    """Hold the queue, with the lid off, for a pour that the partner has been ordered."""
    if job.stage == _RECEIVED:
        return DONE
    _mind_the_brew(world, student, job)
    partner = duties.partner_of(world, student)
    orders = [(job.order.do, job.order.target) for job in partner.jobs] if partner else []
    if not partner or ("pour", student.name) not in orders:
        if job.order.careful:
            world.cancel_jobs(student, keeping=1)
        raise RefusedError(say("refused.no_pour_coming"))
    student.uncover()
    student.waiting = say("waits.for_pour", who=partner.name)
    return world.tick + LOOK_AGAIN


def _check_pour(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    target = world.named[str(order.target)]
    if target is student:
        raise RefusedError(say("refused.own_cauldron"))
    if target.role is Role.SNAPE:
        raise RefusedError(say("refused.snape_has_none"))
    _must_be_present(target)
    _must_reach(world, student, (target.cell,))
    if first:
        _must_hold_something(student)
        # Given time, the lid may come off: a cover refuses only a pour that would come now.
        now = world.tick >= max(student.ready_at, student.busy_until)
        if now and beside(student.cell, target.cell) and not target.jobs:
            _must_be_open(target)


def _places_to_pour(scene: Surroundings, order: Order) -> Sequence[Cell]:
    return scene.beside(str(order.target))


def _empty(world: Lesson, student: Wizard, job: Job) -> int | None:
    _must_have_a_sink(world)
    _must_hold_something(student)
    if again := get_ready(world, student, world.room.by_a_sink, world.tuning.pair.pace):
        return again
    actions.empty(world, student)
    return DONE


def _check_empty(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    _must_have_a_sink(world)
    _must_reach(world, student, world.room.by_a_sink)
    if first:
        _must_hold_something(student)


def _places_to_empty(scene: Surroundings, order: Order) -> Sequence[Cell]:
    return scene.room.by_a_sink


def _show(world: Lesson, student: Wizard, job: Job) -> int | None:
    _mind_the_brew(world, student, job)
    _must_hold_something(student)
    _mind_the_blackboard(world, student, job)
    places = actions.places_to_show(world, student)
    if again := get_ready(world, student, places, world.tuning.pair.pace):
        return again
    actions.show(world, student)
    return DONE


def _check_show(world: Lesson, student: Wizard, order: Order, first: bool) -> None:
    _must_reach(world, student, (world.named["snape"].cell,))
    if first:
        _must_hold_something(student)


def _places_to_show(scene: Surroundings, order: Order) -> Sequence[Cell]:
    return scene.beside("snape")


def _simmer(world: Lesson, student: Wizard, job: Job) -> int | None:
    _mind_the_brew(world, student, job)
    if job.until is not None and world.tick >= job.until:
        return DONE
    _must_hold_something(student)
    assert student.brew is not None
    # Ending on the dot would tell the player what they have no way of knowing (L7).
    guess = knowledge.guesses(world, student)[House.GRYFFINDOR]
    may_react = any(world.level.chemistry[held].after for held in guess.could_be if held)
    if may_react and not guess.knows_timer:
        raise RefusedError(say("refused.unknown_timer"))
    if student.brew.timer is None:
        return DONE
    job.until = student.brew.timer.end
    student.waiting = say("waits.reaction")
    return min(job.until, world.tick + LOOK_AGAIN)  # somebody may pour something in meanwhile


def _mind_the_brew(world: Lesson, student: Wizard, job: Job) -> None:
    if job.order.careful and knowledge.is_plainly_spoiled(world, student):
        world.cancel_jobs(student, keeping=1)
        raise RefusedError(say("refused.spoiled"))


def _mind_the_blackboard(world: Lesson, student: Wizard, job: Job) -> None:
    could_be = knowledge.could_be(world, House.GRYFFINDOR, student)
    if job.order.careful and mode_of(world).is_off_the_blackboard(could_be):
        world.cancel_jobs(student, keeping=1)
        raise RefusedError(say("refused.not_on_the_blackboard"))


def _must_be_floor(world: Lesson, cell: Cell) -> None:
    if cell not in world.room.floor:
        raise RefusedError(say("refused.not_floor"))


def _must_have_a_container(world: Lesson, mark: str | None) -> None:
    if mark not in world.room.marks.values():
        raise RefusedError(say("refused.no_container"))


def _must_have_a_sink(world: Lesson) -> None:
    if not world.room.sinks:
        raise RefusedError(say("refused.no_sink"))


def _must_reach(world: Lesson, student: Wizard, places: tuple[Cell, ...]) -> None:
    if not world.room.leads_to(student.cell, places):
        raise RefusedError(say("refused.walled_off"))


def _must_hold_something(student: Wizard) -> None:
    if student.brew is None:
        raise RefusedError(say("refused.empty_cauldron"))


def _must_be_present(target: Wizard) -> None:
    if target.at is None:
        raise RefusedError(say("refused.in_hospital", who=target.name))


def _must_be_open(target: Wizard) -> None:
    if target.covered:
        raise RefusedError(say("refused.covered", who=target.name))


VERBS: dict[str, Verb[Lesson, Wizard]] = {
    "move": Verb(_move, _check_move, needs=("to",), preview=_places_to_move),
    "add": Verb(_add, _check_add, needs=("target",), may=("careful",), preview=_places_to_add),
    "pour": Verb(_pour, _check_pour, needs=("target",), may=("careful",), preview=_places_to_pour),
    "show": Verb(_show, _check_show, may=("careful",), preview=_places_to_show),
    "empty": Verb(_empty, _check_empty, preview=_places_to_empty),
    "simmer": Verb(_simmer, may=("careful",)),
    "receive": Verb(_receive, may=("careful",)),
    "brew": Verb(brewing.brew, brewing.check, may=("target", "careful")),
    "spoil": Verb(spoiling.spoil, spoiling.check, needs=("target",), preview=_places_to_pour),
    **LID_VERBS,
    **COMMON_VERBS,
}


def check_targets(world: Lesson, order: Order) -> Message | None:
    target = str(order.target)
    if order.do == "add" and target not in (marks := world.level.chemistry.ingredients):
        return say("lesson.unknown_mark", mark=target, marks=", ".join(marks))
    if order.do in ("pour", "spoil") and target not in world.named:
        return with_suggestion(say("lesson.unknown_wizard", name=target), target, world.named)
    if order.do == "brew" and order.target is not None and target not in world.level.chemistry:
        potions = ", ".join(world.level.wanted_potions)
        return say("lesson.unknown_potion", formula=target, potions=potions)
    return None
