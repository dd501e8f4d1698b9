"""Game time, which is counted in whole ticks (T3)."""

import math
from functools import lru_cache

TICKS_PER_SECOND = 60

# When an actor with nothing to do is due. Only `World.wake` brings it back.
NEVER = 2**62
# No game gets this far, and no duration is longer, so their sum always comes before `NEVER`.
LAST_TICK = 2**50


@lru_cache(maxsize=256)  # the rules ask for the same few on every step
def ticks(seconds: float) -> int:
    """Convert seconds to the nearest whole number of ticks, with halves rounded up."""
    # Without the nudge, a half that a float holds as 0.49999… would be rounded down.
    return math.floor(min(seconds * TICKS_PER_SECOND + 0.5 + 1e-9, LAST_TICK))


def step_ticks(cells_a_second: float) -> int:
    """Return the ticks for which one step keeps a unit busy (T4)."""
    return max(1, ticks(1 / cells_a_second))


def clock_face(tick: int) -> str:
    """Format a tick as minutes and seconds, as in 2:05."""
    minutes, seconds = divmod(max(0, tick) // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def countdown_face(ticks_left: int) -> str:
    """Format the time left, rounded up so that it shows 0:00 only when the time is gone."""
    return clock_face(ticks_left + TICKS_PER_SECOND - 1)


def clock_reading(tick: int, deadline: int | None) -> str:
    """Format a tick as a game's clock shows it, which counts down if there is a deadline."""
    return clock_face(tick) if deadline is None else countdown_face(deadline - tick)


def stretched(end: int, now: int, ratio: float) -> int:
    """Return the tick when something ends, if what is left of it takes `ratio` times as long."""
    return min(now + math.ceil((end - now) * ratio), LAST_TICK) if now < end < NEVER else end
