"""An island's twists: the triggers that start its own, and how far each has come (I25)."""

import math
from enum import StrEnum, auto
from typing import Annotated

from attrs import define, frozen

from jurassic_potions.engine.clock import LAST_TICK, ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.schema import Between
from jurassic_potions.island.world.level import IslandLevel, TwistKind
from jurassic_potions.island.world.tuning import IslandTuning, TwistTuning
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Trigger, TwistStart


class Phase(StrEnum):
    UNTOLD = auto()  # it waits for a whole second, and for the twist before it to end
    COMING = auto()
    UNDER_WAY = auto()
    OVER = auto()


@frozen
class Flooded:
    at: Cell
    was: str  # the terrain that comes back


@define(kw_only=True)
class StartedTwist:
    """A twist that a trigger has started. Its times are whole seconds, as the timers run then."""

    kind: TwistKind
    cells: tuple[Cell, ...]
    is_own: bool  # it is the level's `[twist]`
    phase: Phase = Phase.UNTOLD
    begins_at: Annotated[int, Between(0, LAST_TICK)] = 0  # set when it is announced

    def ends_at(self, tuning: TwistTuning) -> int:
        return self.begins_at + ticks(math.ceil(getattr(tuning, f"{self.kind}_seconds")))


@frozen(kw_only=True)
class OwnTwistStart(TwistStart):
    """The start of the level's `[twist]`, which only the first of its triggers brings about."""


def own_twist_triggers(level: IslandLevel, tuning: IslandTuning) -> dict[str, Trigger]:
    """Return, by key, the triggers that a level's `[twist]` stands for."""
    if not (twist := level.twist):
        return {}
    start = OwnTwistStart(kind=twist.kind, cells=twist.cells)
    seconds = max(0, math.ceil(twist.at_seconds) - math.ceil(tuning.twists.warning_seconds))
    triggers = {"twist": Trigger(when=When(seconds=seconds), twist=start)}
    if hidden := sum(unit.hidden for unit in level.units):
        dinosaurs = {key for key, kind in tuning.kinds.items() if kind.is_dinosaur}
        others = sum(unit.kind in dinosaurs for unit in level.units) - hidden
        all_caught = When(event="caught", count=others) if others > 0 else When(seconds=0)
        triggers["early_twist"] = Trigger(when=all_caught, twist=start)
    return triggers
