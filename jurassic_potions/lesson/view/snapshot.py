"""Takes the player's view of a lesson, and the report that holds the whole truth."""

from functools import lru_cache
from types import MappingProxyType
from typing import Any

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import in_plain_view
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.commentary import losses
from jurassic_potions.lesson.view import class_view
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import Cauldron, Container, SnapesTurn, WizardView
from jurassic_potions.lesson.wizards import actions, duties, lids, strolling
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.lesson.world.state import Brew, House, Lesson, Role, Span, Wizard
from jurassic_potions.lesson.world.timetable import Conditions
from jurassic_potions.lesson.world.tuning import Charm
from jurassic_potions.scenario.views import goal_reports, goal_views

_EMPTY = Cauldron()


def view(world: Lesson) -> LessonView:
    room, analysis, mode = world.room, world.analysis, mode_of(world)
    near = {cell for mate in world.present(House.GRYFFINDOR) for cell in room.beside(mate.cell)}
    present = [wizard for wizard in world.wizards if wizard.at is not None]
    wizards = {wizard.name: _remembered(world, wizard, near) for wizard in present}
    return LessonView(
        tick=world.tick,
        difficulty=world.difficulty,
        ending=world.ending,
        rows=room.rows,
        goals=goal_views(world),
        setbacks=losses.setbacks(world) if world.ending else (),
        wizards=MappingProxyType(wizards),
        hospital=tuple([wizard.name for wizard in world.wizards if wizard.at is None]),
        containers=_containers(room, analysis),
        gaze=actions.gaze(world),
        next_turn=_next_turn(world),
        chemistry=mode.recipe_book(),
        recipe=mode.wanted_recipes()[0],
        malfoys_progress=mode.malfoys_progress(),
        malfoys_furthest=world.malfoys_furthest,
        speed=world.level.speed,
        tuning=world.tuning,
        conditions=Conditions.of(world),
        analysis=analysis,
        **class_view.fields(world),
    )


def _next_turn(world: Lesson) -> SnapesTurn | None:
    if not world.tuning.gives(Role.PAIR, Charm.FORESIGHT):
        return None
    route, tick = strolling.foresee(world, snape := world.named["snape"])
    if not route:
        return None
    (x, y), end = [snape.cell, *route][-2:]
    return SnapesTurn(tuple(route), world.room.gaze(end, (end[0] - x, end[1] - y)), tick)


@lru_cache(1)
def _containers(room: Room, analysis: RecipeAnalysis) -> tuple[Container, ...]:
    jars = room.marks.items()
    return tuple(Container(cell, mark, str(analysis.chemistry[mark].name)) for cell, mark in jars)


def _remembered(world: Lesson, wizard: Wizard, near: set[Cell]) -> WizardView:
    """View a wizard, reusing the last view of a far-off student, who changes only by a step."""
    if wizard.role is not Role.STUDENT or wizard.at in near:
        return _wizard(world, wizard, near)
    last: WizardView | None = world.bystander_views.get(wizard.name)
    if last is None or last.arrives_at != wizard.arrives_at or last.at != wizard.at:
        last = world.bystander_views[wizard.name] = _wizard(world, wizard, near)
    return last


def _wizard(world: Lesson, wizard: Wizard, near: set[Cell]) -> WizardView:
    def running(span: Span | None) -> Span | None:
        return span if span and world.tick < span.end else None

    open_to_us = wizard.at in near and not wizard.covered and wizard.role is not Role.SNAPE
    duty = duties.duty_of(world, wizard) if wizard.yours else None
    return WizardView(
        **in_plain_view(wizard),
        role=wizard.role,
        house=wizard.house,
        cauldron=_cauldron(world, wizard.brew) if wizard.yours or open_to_us else None,
        covered=wizard.covered,
        covering=wizard.covering,
        scolding=running(wizard.scolding),
        cooldown=running(wizard.cooldown) if wizard.yours else None,
        wind_up=wizard.wind_up,
        ploy=wizard.ploy,
        reading=wizard.reading is not None,
        reading_since=wizard.reading.start if wizard.reading else None,
        facing=wizard.facing,
        route=tuple(wizard.route) if wizard.yours else (),
        threatened=wizard.yours and lids.is_threatened(world, wizard),
        potion=duty.plan.makes if duty else None,
        helping=duty.owner.name if duty and duty.owner is not wizard else None,
        idle_since=_idle_since(world, wizard) if wizard.yours and not duty else None,
        step=duty.hint if duty else None,
    )


def _idle_since(world: Lesson, student: Wizard) -> int | None:
    if student.jobs:
        return None
    return student.spell.since if student.spell and student.spell.kind == "idle" else world.tick


def _cauldron(world: Lesson, brew: Brew | None) -> Cauldron:
    if brew is None or House.GRYFFINDOR in brew.followed_by:
        return known_cauldron(world, brew)
    description = world.level.chemistry[brew.formula].description
    alike = world.analysis.lookalikes(brew.formula)
    return Cauldron(description, brew.formula if len(alike) == 1 else None, alike)


def known_cauldron(world: Lesson, brew: Brew | None) -> Cauldron:
    """View a cauldron as one who can tell exactly what it holds."""
    if brew is None:
        return _EMPTY
    description = world.level.chemistry[brew.formula].description
    return Cauldron(description, brew.formula, (brew.formula,), brew.timer)


def report(world: Lesson) -> dict[str, Any]:
    units = {wizard.name: _whole_truth(wizard) for wizard in world.wizards}
    common = {"units": units, "map": list(world.room.rows), "goals": goal_reports(world)}
    return common | class_view.report(world)


def _whole_truth(wizard: Wizard) -> dict[str, Any]:
    if wizard.role is Role.SNAPE:
        return {"at": wizard.at, "facing": wizard.facing}
    return {"at": wizard.at, "holds": wizard.holds, "covered": wizard.covered}
