"""The rate at which ticks come, which never changes what happens in them (T3)."""

import time
from collections.abc import Iterator

from jurassic_potions.engine.clock import TICKS_PER_SECOND

SPEEDS = (0.5, 1.0, 2.0, 4.0)  # the buttons', which multiply the tuning's

_LONGEST_CATCH_UP_SECONDS = 0.2  # after a stall the game goes on, and does not leap ahead
_BUDGET_SECONDS = 0.012  # of a frame, so that a slow machine still draws and takes orders


class Pace:
    def __init__(self, *, paused: bool) -> None:
        self.paused = paused
        self.speed = 1.0
        self.tuned = 1.0  # `game` in the table [speed]
        self.racing = False  # as fast as it can go
        self._owed = 0.0

    @property
    def fraction(self) -> float:
        """Return how far real time is into the next tick, which keeps slow motion smooth."""
        return self._owed % 1

    def label(self, speed: float) -> str:
        """Label one of the buttons' speeds, among which 1× is the speed that the player tuned."""
        return "½×" if speed < 1 else f"{speed:g}×"

    @property
    def faster(self) -> float:
        return min((speed for speed in SPEEDS if speed > self.speed), default=self.speed)

    @property
    def slower(self) -> float:
        return max((speed for speed in SPEEDS if speed < self.speed), default=self.speed)

    def ticks_due(self, seconds: float) -> Iterator[None]:
        """Yield once for each tick that this frame should run, unless it is paused meanwhile."""
        rate = TICKS_PER_SECOND * self.speed * self.tuned
        self._owed = min(self._owed + seconds * rate, max(2, _LONGEST_CATCH_UP_SECONDS * rate))
        deadline = time.perf_counter() + _BUDGET_SECONDS
        while not self.paused and (self.racing or self._owed >= 1):
            self._owed = max(0, self._owed - 1)
            yield
            if time.perf_counter() > deadline:
                return
