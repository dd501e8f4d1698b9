"""Turns of a mouse's wheel and strokes of a touchpad, as pages to turn or steps of zoom."""

import math

_PAUSE_SECONDS = 0.3  # after which the next movement is a new swipe
_REPEAT_SECONDS = 0.2
_MAC_NOTCH = 0.1  # of a wheel turned slowly; elsewhere a notch is 1


class Wheel:
    def __init__(self, platform: str) -> None:
        self._is_mac = platform == "darwin"
        self._moved_at = self._turned_at = -math.inf
        self._is_forward = False
        self._notches = 0.0  # since the last page

    def turn(self, across: float, up: float, now: float, *, repeating: bool = False) -> int:
        """Note a movement. Returns 1 for the next page, -1 for the one before, or 0.

        With `repeating`, a Mac's swipe goes on turning for as long as it lasts, at a steady pace.
        """
        if abs(up) <= abs(across):
            return 0
        # pyglet turns a Mac's direction round.
        notches = up / _MAC_NOTCH if self._is_mac else -up
        is_due = repeating and self._notches < 0 and now - self._turned_at > _REPEAT_SECONDS
        is_new_swipe = self._is_mac and (is_due or now - self._moved_at > _PAUSE_SECONDS)
        if is_new_swipe or self._is_forward != (notches > 0):
            self._is_forward, self._notches = notches > 0, 0
        self._moved_at = now
        self._notches += abs(notches)
        if round(self._notches, 3) < 1:
            return 0
        # A Mac's swipe coasts on through dozens of events, so it is worth one page in all.
        self._notches, self._turned_at = -math.inf if self._is_mac else 0, now
        return 1 if self._is_forward else -1
