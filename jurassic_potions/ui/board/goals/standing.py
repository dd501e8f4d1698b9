"""How a goal stands, as an icon and in words."""

from collections.abc import Iterable

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.views import GoalView
from jurassic_potions.files.words import Words
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.script import required_among
from jurassic_potions.ui.shell.text import joined


def before_play(level: LevelNotes) -> tuple[GoalView, ...]:
    """Return a level's goals as they stand before there is a game."""
    return tuple(
        GoalView(
            text=goal.text,
            optional=goal.optional,
            met=False,
            failed=False,
            begun=goal.when.after is None,
            done=0,
            needed=1,
            in_seconds=False,
            when=goal.when,
        )
        for goal in level.goal
    )


def replace_usual_win(goals: Iterable[GoalView]) -> bool:
    return bool(required_among(goals))


def count(words: Words, goals: Iterable[GoalView]) -> str:
    """Say how many of the goals that replace the usual win are met, if there are any."""
    met = [goal.met for goal in required_among(goals)]
    return words("goals.count", done=sum(met), all=len(met)) if met else ""


def is_open(goal: GoalView) -> bool:
    return goal.begun and not (goal.met or goal.failed)


def prevents_a_win(goal: GoalView) -> bool:
    return goal.failed and not goal.optional


def icon_of(goal: GoalView, *, is_over: bool = False) -> str:
    if goal.met:
        return "star" if goal.optional else "tick"
    if goal.failed or (is_over and not goal.optional):
        return "close"
    return "star-empty" if goal.optional else "flag"


def caption(words: Words, goal: GoalView, *, is_over: bool = False) -> str:
    """Say whether a goal is required, and how far it has got."""
    if prevents_a_win(goal) and not is_over:
        return words("goals.cannot_win")
    kind = words("goals.optional" if goal.optional else "goals.required")
    return joined(kind, _state(words, goal, is_over=is_over))


def _state(words: Words, goal: GoalView, *, is_over: bool) -> str:
    if goal.met or goal.failed:
        return words("goals.met" if goal.met else "goals.failed")
    if is_over:
        return words("goals.unmet")
    if not goal.begun:
        return words("goals.later")
    if goal.in_seconds:
        return words("status.time_left", time=clock_face(ticks(goal.needed - goal.done)))
    if goal.needed == 1:
        return ""
    if goal.when.never:
        return words("goals.allowed", done=goal.done, most=goal.needed - 1)
    return f"{goal.done} / {goal.needed}"
