"""A level's goals as the player, a bot and a report see them."""

from typing import Any

from jurassic_potions.engine.views import GoalView
from jurassic_potions.scenario.evaluator import share_done
from jurassic_potions.scenario.script import Goal
from jurassic_potions.scenario.world import AnyScenarioWorld


def goal_views(world: AnyScenarioWorld) -> tuple[GoalView, ...]:
    parts = world.script.items()
    return tuple(_view_of(world, key, part) for key, part in parts if isinstance(part, Goal))


def goal_reports(world: AnyScenarioWorld) -> list[dict[str, Any]]:
    return [
        {"text": goal.text, "met": goal.met, "optional": goal.optional}
        for goal in goal_views(world)
    ]


def _view_of(world: AnyScenarioWorld, key: str, goal: Goal) -> GoalView:
    when, has_held = goal.when, world.held_at(key) is not None
    done, needed, is_time = share_done(world, when, key)
    return GoalView(
        text=goal.text,
        optional=goal.optional,
        met=(world.ending is not None and not has_held) if when.never else has_held,
        failed=when.never and has_held,
        begun=world.start_of(when) is not None,
        done=needed if has_held else done,
        needed=needed,
        in_seconds=is_time,
        when=when,
    )
