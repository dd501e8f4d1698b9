"""What `time`, in the table [rules], does to a level's clock and to its deadlines."""

import math

from attrs import evolve

from jurassic_potions.engine.clock import ticks
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.script import Goal, Script, Trigger, keyed, waited_for


def clock_ticks(level: LevelNotes, seconds: float, times: float) -> int:
    """Return the length of a level's clock. Shortening it spares what its goals must wait out."""
    script = keyed(level.goal, level.trigger)
    chains = ([key, *waited_for(script, key)] for key in script if _is_to_be_met(script[key]))
    waits = [math.fsum(script[key].when.seconds or 0 for key in chain) for chain in chains]
    fixed = min(seconds, max(waits, default=0))
    return max(ticks(seconds * times), ticks(fixed + (seconds - fixed) * times))


def with_deadlines_stretched(script: Script, times: float) -> dict[str, Goal | Trigger]:
    """Multiply the `seconds` that lead to a loss or to a broken "never", and to no goal."""
    if times == 1:
        return dict(script)
    deadlines: set[str] = set()
    waits: set[str] = set()
    for key, part in script.items():
        if _is_to_be_met(part):
            waits.update([key, *waited_for(script, key)])
        elif isinstance(part, Goal) or part.lose:
            deadlines.update([key, *waited_for(script, key)])
    return {
        key: evolve(part, when=evolve(part.when, seconds=part.when.seconds * times))
        if part.when.seconds and key in deadlines and key not in waits
        else part
        for key, part in script.items()
    }


def _is_to_be_met(part: Goal | Trigger) -> bool:
    return isinstance(part, Goal) and not part.when.never
