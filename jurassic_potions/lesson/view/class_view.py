"""A full class's part of the view and of the report."""

from types import MappingProxyType
from typing import Any

from jurassic_potions.lesson.view.parts import Assignment
from jurassic_potions.lesson.world.contest import Posting
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.modes.full_class import ClassMode
from jurassic_potions.lesson.world.state import House, Lesson, Span
from jurassic_potions.lesson.world.timetable import steps_after


def fields(world: Lesson) -> dict[str, Any]:
    """Return the fields of the view that only a lesson with a blackboard fills in."""
    if not isinstance(mode := mode_of(world), ClassMode):
        return {}
    contest = mode.contest
    emptying = tuple([name for name in mode.contenders() if mode.is_emptying(world.named[name])])
    return {
        "blackboard": tuple([_assignment(mode, posting, emptying) for posting in contest.board]),
        "prizes": MappingProxyType(world.level.prizes),
        "points": MappingProxyType({house: contest.points(house) for house in House}),
        "awards": tuple(contest.awards),
        "bell": contest.bell,
        "last_minute": mode.last_minute(),
        "back_at": MappingProxyType(
            {wizard.name: wizard.back_at for wizard in world.wizards if wizard.back_at}
        ),
        "malfoys_jars": tuple(contest.jars.get("malfoy", ())),
        "goyles_jars": tuple(contest.jars.get("goyle", ())),
        "contenders": mode.contenders(),
        "emptying": emptying,
        "last_deeds": {
            name: deed.start for name in mode.contenders() if (deed := world.named[name].cooldown)
        },
        "rivals_are_keen": mode.rivals_are_keen(),
        "haul": mode.haul(),
    }


def _assignment(mode: ClassMode, posting: Posting, emptying: tuple[str, ...]) -> Assignment:
    formula, plan = posting.formula, mode.world.analysis.plan_for(posting.formula)
    prize = mode.world.level.prizes[formula]
    is_for_goyle = "goyle" in mode.contenders() and plan.hands == 1

    def steps_of(rival: str) -> int | None:
        if not mode.may_be_aiming_at(rival, formula):
            return None
        return 0 if rival in emptying else steps_after(plan, mode.contest.jars.get(rival, []))

    return Assignment(
        formula=formula,
        name=prize.name,
        key=prize.key,
        points=mode.worth(formula),
        timer=Span(posting.start, posting.end),
        recipe=plan,
        malfoys_steps=steps_of("malfoy"),
        goyles_steps=steps_of("goyle") if is_for_goyle else None,
    )


def report(world: Lesson) -> dict[str, Any]:
    if (contest := world.contest) is None:
        return {}
    return {
        "points": {str(house): contest.points(house) for house in House},
        "blackboard": [posting.formula for posting in contest.board],
    }
