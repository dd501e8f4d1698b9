"""The lesson, as the engine runs it."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from jurassic_potions.engine.events import News
from jurassic_potions.engine.rules import COMMON_EVENTS, Rules
from jurassic_potions.engine.world import Ending
from jurassic_potions.files import toml
from jurassic_potions.lesson.commentary import losses, remarks
from jurassic_potions.lesson.invariants import contradictions
from jurassic_potions.lesson.view import snapshot
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.wizards import cronies, malfoy, orders, strolling
from jurassic_potions.lesson.world import cauldrons, event_kinds, hospital, triggers
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Role, Wizard
from jurassic_potions.scenario import running
from jurassic_potions.scenario.hooks import ScenarioHooks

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


_HOOKS: ScenarioHooks[Lesson] = ScenarioHooks(
    game="lesson",
    defeat=lambda world: mode_of(world).defeat(),
    usual_win=lambda world: mode_of(world).usual_win(),
    why_won=lambda world: mode_of(world).why_won(),
    out_of_time=lambda world: mode_of(world).out_of_time(),
    overlay=toml.overlay,
    retune=triggers.retune,
    reshape=triggers.change_terrain,
    spawn=triggers.spawn_student,
)


def _judge(world: Lesson) -> Ending | None:
    latest = takewhile(lambda event: event.tick == world.tick, reversed(world.events))
    deeds = [event for event in latest if event.kind not in COMMON_EVENTS][::-1]
    losses.note_tick(world, deeds)
    remarks.note_tick(world, deeds)
    return running.judge(_HOOKS, world)


RULES: Rules[Lesson, Wizard, LessonView] = Rules(
    name="lesson",
    world_type=Lesson,
    verbs=orders.VERBS,
    check_targets=orders.check_targets,
    contradictions=contradictions,
    events=event_kinds.ALL,
    news=News(
        good=("added", "shown", "scored", "goal_met"),
        setbacks=("scolded",),
        disasters=("exploded", "splashed", "spoiled", "hospitalised"),
        only_yours=("added", "spoiled", "scored"),
    ),
    run_timers=_run_timers,
    behave=_behave,
    judge=_judge,
    retune=partial(running.retune, _HOOKS),
    view=snapshot.view,
    report=snapshot.report,
)
