"""The check for a game that can no longer be won (I17)."""

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island import airlift
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.abilities.table import shortfall
from jurassic_potions.island.world.kinds import Body, Kind
from jurassic_potions.island.world.state import Island
from jurassic_potions.scenario.conditions import YOURS, When
from jurassic_potions.scenario.script import Goal
from jurassic_potions.scenario.world import ConditionProgress


def why_hopeless(world: Island) -> Message | None:
    """Explain why the game cannot be won, if that is certain from what the player knows."""
    if world.level.goal and (goal := _lost_goal(world)):
        return say("hopeless.goal", text=goal.text)
    if _may_get_help(world) or airlift.could_come(world) or not _needs_a_delivery(world):
        return None
    if shortfall([member.tuning for member in world.living()]):
        return say("hopeless.party")
    # One that stands by the base has a full tank, and one with fuel aboard is not dry.
    haulers = world.living(Hauling)
    if all(world.is_dry(hauler) and hauler.at not in world.docks for hauler in haulers):
        return say("hopeless.dry")
    return None


def _lost_goal(world: Island) -> Goal | None:
    """Find a required "never" that is broken, or a place that too few are left to reach."""
    kinds, unfired = world.tuning.kinds, world.triggers(fired=False)
    to_come = [kinds[spawn.kind] for trigger in unfired for spawn in trigger.spawn]
    for key, goal in world.script.items():
        if not isinstance(goal, Goal) or goal.optional:
            continue
        when, has_held = goal.when, world.held_at(key) is not None
        if when.never and has_held:
            return goal
        if (
            world.poacher
            and not (when.never or has_held)
            and _is_poached_away(world, when, to_come)
        ):
            return goal
        unit = when.unit or YOURS
        is_the_partys = any(unit in world.labels_of(member) for member in world.party)
        if when.at and is_the_partys and not (when.never or has_held):
            left = sum(unit in world.labels_of(member) for member in world.living())
            left += sum(unit in kind.labels for kind in to_come)
            if left < when.units_needed:
                return goal
    return None


def _is_poached_away(world: Island, when: When, to_come: list[Kind]) -> bool:
    """Tell whether the rival has left too few dinosaurs for a condition."""
    poached = world.poached()
    left = [world.labels_of(dinosaur) for dinosaur in world.dinosaurs if dinosaur not in poached]
    left += [kind.labels for kind in to_come if kind.is_dinosaur]
    wanted = sum((when.unit or Body.DINOSAUR) in labels for labels in left)
    is_short = when.event in ("caught", "delivered") and wanted < when.count
    return bool(poached) and (is_short or len(left) < (when.rescued or 0))


def _may_get_help(world: Island) -> bool:
    """Tell whether a trigger may yet bring a machine, or change what the party's can do."""
    return any(
        trigger.tuning or any(world.tuning.kinds[spawn.kind].is_machine for spawn in trigger.spawn)
        for trigger in world.triggers(fired=False)
    )


def _needs_a_delivery(world: Island) -> bool:
    for key in world.required:
        when, mark = world.script[key].when, world.progress.get(key, ConditionProgress())
        lacks_events = when.event == "delivered" and mark.events < when.count
        if mark.held_at is None and (lacks_events or (when.rescued or 0) > len(world.delivered)):
            return True
    return not world.required
