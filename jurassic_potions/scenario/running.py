"""Runs a level's goals and triggers at the end of each tick, and judges how the game ends."""

from typing import Any

from jurassic_potions.engine.clock import NEVER, ticks
from jurassic_potions.engine.grid import size_of
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.scenario.evaluator import holds
from jurassic_potions.scenario.hooks import ScenarioHooks, W
from jurassic_potions.scenario.script import Goal, Trigger
from jurassic_potions.scenario.tuning_changes import with_changes
from jurassic_potions.scenario.world import AnyScenarioWorld, ConditionProgress

EVENTS = ("goal_met", "said", "spawned")


def judge(hooks: ScenarioHooks[W], world: W) -> Ending | None:
    """Meet the goals and fire the triggers that are due, and say whether the game is over (T10)."""
    triggered_loss = _settle(hooks, world) if world.script else None
    ending = hooks.defeat(world) or triggered_loss or _win(hooks, world) or _timeout(hooks, world)
    return ending and _after_the_nevers(world, ending)


def next_due(world: AnyScenarioWorld) -> int:
    """Return the first tick in which `judge` may act though no actor has."""
    due = NEVER
    for key, part in world.script.items():
        when, start = part.when, world.start_of(part.when)
        if start is None or world.held_at(key) is not None:
            continue
        if holds(world, when, world.tick + 1, key):  # by an order that was given between ticks
            return world.tick
        if (deadline := start + ticks(when.seconds or 0) - 1) >= world.tick:
            due = min(due, deadline)
    return due


def retune(hooks: ScenarioHooks[W], world: W, tuning: Any) -> None:
    """Take up the player's tuning, under the changes of every trigger that has fired."""
    fired = [
        (tick, part)
        for key, part in world.script.items()
        if isinstance(part, Trigger) and part.tuning and (tick := world.held_at(key)) is not None
    ]
    world.players_tuning = tuning if fired else None
    for _, trigger in sorted(fired, key=lambda pair: pair[0]):
        tuning = with_changes(tuning, trigger.tuning, hooks.game, hooks.overlay, [])
    hooks.retune(world, tuning)


def _settle(hooks: ScenarioHooks[W], world: W) -> Ending | None:
    """Go round until nothing more holds, as one thing may lead to another within a tick."""
    now, loss, is_settled = world.tick + 1, None, False
    while not is_settled:
        is_settled = True
        for key, part in world.script.items():
            if world.held_at(key) is None and holds(world, part.when, now, key):
                world.progress.setdefault(key, ConditionProgress()).held_at = now
                is_settled = False
                if isinstance(part, Trigger):
                    loss = _fire(hooks, world, part) or loss
                elif not part.when.never:
                    world.tell("goal_met", None, text=part.text)
    return loss


def _fire(hooks: ScenarioHooks[W], world: W, trigger: Trigger) -> Ending | None:
    if trigger.tuning:
        retune(hooks, world, world.given_tuning)
        for actor in world.actors():
            world.wake(actor)
    _act_on_the_board(hooks, world, trigger)
    if trigger.twist:
        hooks.start_twist(world, trigger.twist)
    if trigger.say:
        world.tell("said", None, text=trigger.say, speaker=trigger.speaker)
    if not trigger.lose:
        return None
    why = say("phrased", text=trigger.say) if trigger.say else say("ending.scenario_lost")
    return Ending(Outcome.LOST, why)


def _act_on_the_board(hooks: ScenarioHooks[W], world: W, trigger: Trigger) -> None:
    size = size_of(world.level.rows)
    if trigger.terrain:
        hooks.reshape(world, trigger.terrain.covered(size), trigger.terrain.to)
    for spawn in trigger.spawn:
        hooks.spawn(world, spawn)
    if trigger.reveal:
        hooks.reveal(world, trigger.reveal.covered(size))
    if trigger.mark:
        hooks.mark(world, trigger.mark, trigger.mark_at_most)
    if trigger.give:
        hooks.give(world, trigger.give)
    if trigger.burst:
        hooks.burst(world, trigger.burst)


def _win(hooks: ScenarioHooks[W], world: W) -> Ending | None:
    if world.required:
        is_won = all(world.held_at(key) is not None for key in world.required)
        return Ending(Outcome.WON, say("ending.goals_met")) if is_won else None
    usual = hooks.usual_win(world)
    is_won = usual is not None and holds(world, usual, world.tick + 1)
    return Ending(Outcome.WON, hooks.why_won(world)) if is_won else None


def _timeout(hooks: ScenarioHooks[W], world: W) -> Ending | None:
    """End a game whose time is up. With goals still to meet, it is lost whatever the points."""
    ending = hooks.out_of_time(world)
    if ending and world.required:
        return Ending(Outcome.LOST, say("ending.goals_unmet"))
    return ending


def _after_the_nevers(world: AnyScenarioWorld, ending: Ending) -> Ending:
    """Meet each "never" that has been kept. A required one that was broken undoes a win."""
    for key, goal in world.script.items():
        if isinstance(goal, Goal) and goal.when.never:
            if world.held_at(key) is None:
                world.tell("goal_met", None, text=goal.text)
            elif ending.outcome is Outcome.WON and not goal.optional:
                ending = Ending(Outcome.LOST, say("ending.goal_failed", text=goal.text))
    return ending
