"""The part of the window that slips in between Arcade's class and pyglet's for this system."""

import math
import re
import sys
from typing import Any

import arcade  # noqa: F401  (it sets the options that pyglet reads on import)
import pyglet

from jurassic_potions.ui.systems import macos
from jurassic_potions.ui.systems.monitors import monitor_under

_USUAL_DPI = 96


class NativeWindow(pyglet.window.Window):  # type: ignore[misc]
    _x11_key_code: int | None = None
    _size_to_go_back_to: tuple[int, int] | None = None

    def __init__(self, **options: Any) -> None:
        """Open with a screen and `file_drops`, neither of which Arcade passes on."""
        screen = pyglet.display.get_display().get_default_screen()
        _allow_fractional_dpi(screen)
        super().__init__(**options, screen=screen, file_drops=True)

    def enter_full_screen(self) -> None:
        """Fill the monitor that the window is on, and remember the window's size."""
        width, height = (math.ceil(side / self.scale) for side in self.get_framebuffer_size())
        self._size_to_go_back_to = width, height  # rounded up, as pyglet will round down
        screen = monitor_under(self)
        _allow_fractional_dpi(screen)
        self.set_fullscreen(True, screen)

    def get_requested_size(self) -> tuple[int, int]:
        """Tell pyglet what size to leave full screen at. It would take the one it opened with."""
        size: tuple[int, int] = self._size_to_go_back_to or super().get_requested_size()
        return size

    def set_vsync(self, vsync: bool) -> None:
        """Set vsync, which on Windows pyglet would allow only in full screen."""
        if sys.platform == "win32":
            super().set_vsync(False)  # or some versions would wait a second time, in `flip`
            self.context.set_vsync(vsync)
        else:
            super().set_vsync(vsync)

    def key_code(self) -> int | None:
        """Return the hardware code of the key being handled. Windows' symbols need none."""
        if sys.platform == "darwin":
            return macos.key_code()
        code, self._x11_key_code = self._x11_key_code, None
        return code

    def _event_text_symbol(self, event: Any) -> Any:
        """Note an X11 key event's hardware code, which pyglet shows nowhere else."""
        self._x11_key_code = event.xkey.keycode
        # pyglet drops a press whose symbol it thinks is held, and Shift or Alt-Tab can make it
        # miss the release. `Keyboard` drops repeats instead, by their codes.
        self.pressed_keys: set[int] = set()
        return super()._event_text_symbol(event)


def _allow_fractional_dpi(screen: Any) -> None:
    """Read a fractional `Xft.dpi` from the complaint of pyglet's `int`, which alone shows it."""
    if sys.platform != "linux" or pyglet.options.headless:
        return
    try:
        screen.get_dpi()
    except ValueError as error:
        whole = re.search(r"'([1-9]\d*)", str(error))
        dpi = int(whole[1]) if whole else _USUAL_DPI
        screen.get_dpi = lambda: dpi
