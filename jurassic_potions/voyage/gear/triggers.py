"""The triggers that gear adds to an island."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.schema import Mistake
from jurassic_potions.island.levels.reachability import base_of
from jurassic_potions.island.levels.scenario_facts import facts_of
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.scenario import checks
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import (
    MOST_TRIGGERS,
    Area,
    Bottles,
    Spawn,
    Trigger,
    TwistStart,
)
from jurassic_potions.voyage.gear.pieces import Gear, GearTrigger


def with_triggers(level: IslandLevel, tuning: IslandTuning, gear: Iterable[Gear]) -> IslandLevel:
    """Add gear's triggers to a level, but for any that this island cannot have."""
    wanted = (trigger for piece in gear for trigger in piece.trigger)
    sound = (trigger for trigger in wanted if not any(faults_in(trigger, level, tuning)))
    added = [placed for trigger in sound for placed in _placed(trigger, base_of(level.rows)[0])]
    return evolve(level, trigger=(*level.trigger, *added)[:MOST_TRIGGERS])


def faults_in(trigger: GearTrigger, level: IslandLevel, tuning: IslandTuning) -> Iterator[Mistake]:
    """List what would be wrong with a trigger on one island, by its own keys."""
    first = next(_placed(trigger, base_of(level.rows)[0]))
    alone = evolve(level, goal=(), trigger=(first,))
    for key, why in checks.faults(alone, facts_of(alone, tuning)):
        within = key.partition(".")[2]
        yield within if within.startswith("when") else within.split(".")[0].split("[")[0], why


def _placed(trigger: GearTrigger, base: Cell) -> Iterator[Trigger]:
    for time in range(1, trigger.repeats + 1):
        yield Trigger(
            when=_multiplied(trigger.when, time),
            spawn=tuple(Spawn(kind=kind, at=base) for kind in trigger.spawn),
            reveal=Area(at=base, within=trigger.reveal) if trigger.reveal else None,
            mark=trigger.mark,
            give=Bottles(potions=trigger.give, at=base) if trigger.give else None,
            burst=Bottles(potions=trigger.burst, at=base) if trigger.burst else None,
            twist=TwistStart(kind=str(trigger.twist)) if trigger.twist else None,
        )


def _multiplied(when: When, times: int) -> When:
    """Make the condition for a later time: twice the seconds and the counts for the second."""
    return evolve(
        when,
        seconds=when.seconds and when.seconds * times,
        count=when.count * times if when.event else when.count,
        rescued=when.rescued and when.rescued * times,
        lost=when.lost and when.lost * times,
    )
