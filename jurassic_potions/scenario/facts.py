"""What a game tells the checks about one of its levels, under one tuning."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.schema import Mistake
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Trigger
from jurassic_potions.scenario.tuning_changes import Overlay


@frozen(kw_only=True)
class LevelFacts:
    game: str
    size: Cell
    tuning: Any
    overlay: Overlay
    events: Collection[str]
    # All that a condition may call a unit, and how many of each there can ever be, spawns included.
    units: Mapping[str, float]
    numbered: Collection[str]  # the kinds whose units are named as `kind-N`
    actors: int  # how many the level places
    measures: Mapping[str, float]  # those that it keeps, and the most that each can reach
    seconds: float = math.inf  # the longest that it can last

    spawnable: Collection[str]
    terrains: Collection[str]  # the symbols that a trigger may lay down
    twists: Collection[str] = ()
    potions: Collection[str] = ()  # those that a trigger may give or burst
    has_fog: bool = False

    # What only the game can tell: why a condition can never hold, and a trigger's other faults.
    why_never: Callable[[When], Message | None] = lambda _: None
    trigger_faults: Callable[[Trigger], Iterable[Mistake]] = lambda _: ()

    def most_of(self, unit: str) -> float | None:
        """Return how many units can answer to a name, or None if it is nobody's."""
        kind, _, number = unit.rpartition("-")
        if unit not in self.units and number.isdecimal() and kind in self.numbered:
            return 1 if 0 < int(number[:9]) <= self.units[kind] else 0
        return self.units.get(unit)
