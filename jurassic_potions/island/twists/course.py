"""A twist's course: it is announced, begins, goes on for a while and ends (I25)."""

from collections.abc import Callable

from attrs import frozen

from jurassic_potions.island.twists import film_crew, flood, lava, rousing
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.level import Twist, TwistKind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.twist_state import Phase, TwistTimes

Step = Callable[[Island, Twist], None]


def _nothing(world: Island, twist: Twist) -> None:
    """Do nothing, for a step that a twist leaves out."""


def _change_the_light(world: Island, twist: Twist) -> None:
    for member in world.party:
        world.refit(member)
    fog.look_again(world)


@frozen(kw_only=True)
class Course:
    begin: Step = _nothing
    go_on: Step = _nothing  # each second, from the first
    end: Step = _nothing


COURSES = {
    TwistKind.FILM_CREW: Course(begin=film_crew.wake_filmers, end=film_crew.wake_filmers),
    TwistKind.FLOOD: Course(begin=flood.rise, end=flood.fall),
    TwistKind.LAVA: Course(go_on=lava.flow),
    TwistKind.NIGHTFALL: Course(begin=_change_the_light, end=_change_the_light),
}


def run(world: Island) -> None:
    """Move the twist on through its phases. Call it on each whole second."""
    twist = world.level.twist
    if twist is None:
        return
    if world.twist_phase is Phase.UNTOLD and rousing.is_awaited(world):
        world.twist_hastened_at = world.tick
    course = COURSES[twist.kind]
    times = TwistTimes.of(twist, world.tuning.twists, world.twist_hastened_at)

    def enter(phase: Phase, event: str, step: Step) -> None:
        world.twist_phase = phase
        step(world, twist)
        at = twist.cells[0] if twist.cells else world.base[0]
        world.tell(event, None, at=at, twist=str(twist.kind))

    if world.twist_phase is Phase.UNTOLD and world.tick >= times.told_at:
        enter(Phase.COMING, "twist_coming", _nothing)
    if world.twist_phase is Phase.COMING and world.tick >= times.begins_at:
        enter(Phase.UNDER_WAY, "twist_began", course.begin)
    if world.twist_phase is Phase.UNDER_WAY:
        course.go_on(world, twist)
        if world.tick >= times.ends_at:
            enter(Phase.OVER, "twist_ended", course.end)
    if world.twist_phase in (Phase.UNDER_WAY, Phase.OVER):  # its place may be taken at first
        rousing.rouse(world)
