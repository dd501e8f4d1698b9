"""The pace at which files are checked for changes that were made outside the game."""

import math

_INTERVAL_SECONDS = 0.5


class Poll:
    def __init__(self, last_at: float = -math.inf) -> None:
        self._last_at = last_at

    def is_due(self, now: float) -> bool:
        """Tell whether it is time for another check, and if so start the next wait."""
        if is_due := now - self._last_at >= _INTERVAL_SECONDS:
            self._last_at = now
        return is_due
