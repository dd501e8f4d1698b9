"""The search for the monitor that a window is on. pyglet remembers only the first."""

import sys
from typing import Any


def monitor_under(window: Any) -> Any:
    """Return the pyglet screen that shows most of a window, ready for `set_fullscreen`."""
    screens = window.display.get_screens()
    left, top = window.get_location()
    is_mac = sys.platform == "darwin"
    # A Mac places things in points, and the others in pixels.
    width, height = window.get_size() if is_mac else window.get_framebuffer_size()
    if is_mac:
        # pyglet lists screens by their tops, counting down, but hands those figures to Cocoa,
        # which wants their bottoms, counting up from that of the main screen.
        main_height = window.display.get_default_screen().height
        for screen in screens:
            screen.y = main_height - screen.y - screen.height

    def area_shown(screen: Any) -> int:
        # On a Mac, `top` counts down from the height of whichever screen has the window.
        y = screen.height - top - height if is_mac else top
        across = _overlap(left, width, screen.x, screen.width)
        return across * _overlap(y, height, screen.y, screen.height)

    return max(screens, key=area_shown)


def _overlap(start: int, length: int, other_start: int, other_length: int) -> int:
    return max(0, min(start + length, other_start + other_length) - max(start, other_start))
