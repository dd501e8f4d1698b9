"""The lesson, as the engine runs it."""

from collections.abc import Callable

from jurassic_potions.engine.events import News
from jurassic_potions.engine.rules import Rules
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.lesson.invariants import contradictions
from jurassic_potions.lesson.view import snapshot
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.wizards import cronies, malfoy, orders, strolling
from jurassic_potions.lesson.world import cauldrons, hospital
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Role, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning

_HABITS: dict[Role, Callable[[Lesson, Wizard], int]] = {
    Role.PAIR: orders.obey,
    Role.MALFOY: malfoy.brew,
    Role.CRONY: cronies.scheme,
    Role.STUDENT: strolling.stroll,
    Role.SNAPE: strolling.stroll,
}


def _run_timers(world: Lesson) -> None:
    cauldrons.run_timers(world)
    mode_of(world).run_timers()


def _behave(world: Lesson, wizard: Wizard) -> int:
    if wizard.at is None:
        return hospital.recover(world, wizard)
    if world.tick < wizard.busy_until:  # it was swapped while it slept
        return wizard.busy_until
    wizard.claims_cell = False
    wizard.waiting = None
    return _HABITS[wizard.role](world, wizard)


def _retune(world: Lesson, tuning: LessonTuning) -> None:
    for wizard in world.wizards:
        ratio = world.tuning.speed.of(wizard.role) / tuning.speed.of(wizard.role)
        wizard.stretch(world.tick, ratio)
    world.tuning = for_running_game(world.tuning, tuning)


RULES: Rules[Lesson, Wizard, LessonView] = Rules(
    name="lesson",
    world_type=Lesson,
    verbs=orders.VERBS,
    check_targets=orders.check_targets,
    contradictions=contradictions,
    events=(
        "added", "poured", "shown", "covered", "reacted", "spoiled", "wrong", "tasted", "gave_up",
        "winding_up", "feinted", "scolded", "exploded", "splashed", "hospitalised", "emptied",
        "scored", "penalised", "posted", "expired", "last_minute", "returned", "discovered",
    ),
    news=News(
        good=("added", "shown", "scored"),
        setbacks=("scolded",),
        disasters=("exploded", "splashed", "spoiled", "hospitalised"),
        only_yours=("added", "spoiled", "scored"),
    ),
    run_timers=_run_timers,
    behave=_behave,
    judge=lambda world: mode_of(world).judge(),
    retune=_retune,
    view=snapshot.view,
    report=snapshot.report,
)  # fmt: skip
