"""How far an island's twist has come (I25)."""

import math
from enum import StrEnum, auto

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world.level import Twist
from jurassic_potions.island.world.tuning import TwistTuning


class Phase(StrEnum):
    UNTOLD = auto()
    COMING = auto()
    UNDER_WAY = auto()
    OVER = auto()


@frozen
class Flooded:
    at: Cell
    was: str  # the terrain that comes back


@frozen
class TwistTimes:
    """A twist's times in ticks, each on a whole second, which is when the island's timers run."""

    told_at: int
    begins_at: int
    ends_at: int

    @classmethod
    def of(cls, twist: Twist, tuning: TwistTuning, hastened_at: int | None) -> "TwistTimes":
        begins, warning = math.ceil(twist.at_seconds), math.ceil(tuning.warning_seconds)
        if hastened_at is not None:
            begins = min(begins, hastened_at // TICKS_PER_SECOND + warning)
        told = begins - warning
        ends = begins + math.ceil(getattr(tuning, f"{twist.kind}_seconds"))
        return cls(ticks(max(0, told)), ticks(begins), ticks(ends))
