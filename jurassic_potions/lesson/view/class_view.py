"""A full class's part of the view and of the report."""

from types import MappingProxyType
from typing import Any

from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.view.lesson_view import Assignment
from jurassic_potions.lesson.world import blackboard
from jurassic_potions.lesson.world.contest import Contest, Posting
from jurassic_potions.lesson.world.haul import haul_of
from jurassic_potions.lesson.world.state import House, Lesson, Span

_NOTHING: MappingProxyType[Any, Any] = MappingProxyType({})
_CLASSIC: dict[str, Any] = {
    **dict.fromkeys(["blackboard", "awards", "malfoys_jars", "goyles_jars", "contenders"], ()),
    **dict.fromkeys(["prizes", "points", "back_at"], _NOTHING),
    **dict.fromkeys(["bell", "last_minute", "haul"]),
    "rivals_are_keen": False,
}


def fields(world: Lesson) -> dict[str, Any]:
    if (contest := world.contest) is None:
        return _CLASSIC
    prizes = world.level.prizes
    if world.level.is_for_keeps:  # so that those which are taken keep their places
        prizes = {it: prizes[it] for it in contest.posted}
    return {
        "blackboard": tuple([_assignment(world, contest, it) for it in contest.board]),
        "prizes": MappingProxyType(prizes),
        "points": MappingProxyType({house: contest.points(house) for house in House}),
        "awards": tuple(contest.awards),
        "bell": contest.bell,
        "last_minute": blackboard.last_minute(world, contest),
        "back_at": MappingProxyType({it.name: it.back_at for it in world.wizards if it.back_at}),
        "malfoys_jars": tuple(contest.jars.get("malfoy", ())),
        "goyles_jars": tuple(contest.jars.get("goyle", ())),
        "contenders": world.contenders,
        "rivals_are_keen": world.rivals_are_keen,
        "haul": haul_of(world) if world.level.is_for_keeps else None,
    }


def _assignment(world: Lesson, contest: Contest, posting: Posting) -> Assignment:
    formula, plan = posting.formula, world.analysis.plan_for(posting.formula)
    is_for_goyle = "goyle" in world.contenders and plan.hands == 1

    def steps_of(rival: str) -> int | None:
        # They make no secret of which potion they mean to keep (L35).
        if world.level.is_for_keeps and contest.aims.get(rival) != formula:
            return None
        return _steps_after(plan, contest.jars.get(rival, []))

    return Assignment(
        formula=formula,
        name=world.level.prizes[formula].name,
        key=world.level.prizes[formula].key,
        points=blackboard.worth(world, contest, formula),
        timer=Span(posting.start, posting.end),
        recipe=plan,
        malfoys_steps=steps_of("malfoy"),
        goyles_steps=steps_of("goyle") if is_for_goyle else None,
    )


def _steps_after(plan: Plan, jars: list[str]) -> int | None:
    """The steps of a plan up to the last of these jars, if they are how it begins."""
    adds = [(n, step.added) for n, step in enumerate(plan.steps, 1) if step.do is Do.ADD]
    if [mark for _, mark in adds[: len(jars)]] != jars:
        return None
    return adds[len(jars) - 1][0] if jars else 0


def report(world: Lesson) -> dict[str, Any]:
    if (contest := world.contest) is None:
        return {}
    return {
        "points": {str(house): contest.points(house) for house in House},
        "blackboard": [it.formula for it in contest.board],
    }
