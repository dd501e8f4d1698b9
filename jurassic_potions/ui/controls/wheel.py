"""Turns of a mouse's wheel and strokes of a touchpad, as pages to turn."""

import math

_PAUSE_SECONDS = 0.3  # after which the next movement is a new swipe
_MAC_NOTCH = 0.1  # of a wheel turned slowly; elsewhere a notch is 1


class Wheel:
    def __init__(self, platform: str) -> None:
        self._is_mac = platform == "darwin"
        self._moved_at = -math.inf
        self._is_forward = False
        self._notches = 0.0  # since the last page

    def turn(self, across: float, up: float, now: float) -> int:
        """Returns 1 for the next page, -1 for the one before, or 0."""
        if abs(up) <= abs(across):
            return 0
        # pyglet turns a Mac's direction round.
        notches = up / _MAC_NOTCH if self._is_mac else -up
        is_new_swipe = self._is_mac and now - self._moved_at > _PAUSE_SECONDS
        if is_new_swipe or self._is_forward != (notches > 0):
            self._is_forward, self._notches = notches > 0, 0
        self._moved_at = now
        self._notches += abs(notches)
        if round(self._notches, 3) < 1:
            return 0
        # A Mac's swipe coasts on through dozens of events, so it is worth one page in all.
        self._notches = -math.inf if self._is_mac else 0
        return 1 if self._is_forward else -1
