"""A twist's course: it is announced, begins, goes on for a while and ends (I25)."""

import math
from collections.abc import Callable

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.island.twists import film_crew, flood, lava, rousing
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.twist_state import OwnTwistStart, Phase, StartedTwist
from jurassic_potions.scenario.evaluator import holds
from jurassic_potions.scenario.script import TwistStart

Step = Callable[[Island, StartedTwist], None]


def _nothing(world: Island, twist: StartedTwist) -> None:
    """Do nothing, for a step that a twist leaves out."""


def _change_the_light(world: Island, twist: StartedTwist) -> None:
    for member in world.party:
        world.refit(member)
    fog.look_again(world)


@frozen(kw_only=True)
class TwistSteps:
    begin: Step = _nothing
    go_on: Step = _nothing  # each second, from the first
    end: Step = _nothing


COURSES = {
    TwistKind.FILM_CREW: TwistSteps(begin=film_crew.admit_filmers, end=film_crew.wake_filmers),
    TwistKind.FLOOD: TwistSteps(begin=flood.rise, end=flood.fall),
    TwistKind.LAVA: TwistSteps(go_on=lava.flow),
    TwistKind.NIGHTFALL: TwistSteps(begin=_change_the_light, end=_change_the_light),
}


def start(world: Island, wanted: TwistStart) -> None:
    """Put a twist in line to be announced."""
    is_own = isinstance(wanted, OwnTwistStart)
    if not (is_own and any(twist.is_own for twist in world.twists)):
        kind = TwistKind(wanted.kind)
        world.twists.append(StartedTwist(kind=kind, cells=wanted.cells, is_own=is_own))


def start_if_due_on_landing(world: Island) -> None:
    """Start the level's own twist ahead of its triggers, which fire only once a tick has run."""
    for key, trigger in world.built_in_triggers().items():
        if trigger.twist and holds(world, trigger.when, 0, key):
            start(world, trigger.twist)


def run(world: Island) -> None:
    """Move the first twist that is not over through its phases. Call it on each whole second."""
    if twist := next((twist for twist in world.twists if twist.phase is not Phase.OVER), None):
        _advance(world, twist)
    if rousing.is_due(world):  # and again each second, as a place may be taken at first
        rousing.rouse(world)


def _advance(world: Island, twist: StartedTwist) -> None:
    course = COURSES[twist.kind]

    def enter(phase: Phase, event: str, step: Step) -> None:
        twist.phase = phase
        step(world, twist)
        at = twist.cells[0] if twist.cells else world.base[0]
        world.tell(event, None, at=at, twist=str(twist.kind))

    if twist.phase is Phase.UNTOLD:
        enter(Phase.COMING, "twist_coming", _set_its_time)
    if twist.phase is Phase.COMING and world.tick >= twist.begins_at:
        enter(Phase.UNDER_WAY, "twist_began", course.begin)
    if twist.phase is Phase.UNDER_WAY:
        course.go_on(world, twist)
        if world.tick >= twist.ends_at(world.tuning.twists):
            enter(Phase.OVER, "twist_ended", course.end)


def _set_its_time(world: Island, twist: StartedTwist) -> None:
    """Give a full warning, unless that would make the level's own twist late for no reason."""
    twist.begins_at = world.tick + ticks(math.ceil(world.tuning.twists.warning_seconds))
    if (own := world.level.twist) and twist.is_own and twist is world.twists[0]:
        twist.begins_at = min(twist.begins_at, ticks(math.ceil(own.at_seconds)))
