"""The game's window. It turns the system's keys, clicks and dropped files into the app's."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import arcade

from jurassic_potions.ui.controls.keyboard import Keyboard, Press
from jurassic_potions.ui.controls.wheel import Wheel
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.window.frame_window import FrameWindow

_SHIFT_KEYS = (arcade.key.LSHIFT, arcade.key.RSHIFT)
_GRABBING = arcade.key.MOD_ALT | arcade.key.MOD_OPTION  # a touchpad has no middle button


class GameWindow(FrameWindow):
    def begin(self, tunings: Sequence[str] = ()) -> None:
        self._keyboard, self._wheel = Keyboard(sys.platform), Wheel(sys.platform)
        self._mouse: tuple[float, float] | None = None  # as the last event gave it
        self._wants_full_screen = False
        super().begin(tunings)

    def _handle(self, handler: Callable[[], object], *, needs_spots: bool = True) -> None:
        """Handle input on what is there now, even if two clicks come within one frame."""
        if self._running and self.app.screens:
            if needs_spots and not self._laid_out:
                self.paint()
            handler()
            self.app.inputs += 1
            self._laid_out = False
            self._wake()

    def _point_at(self, x: float, y: float) -> Point:
        """Move the pointer, by shares of the window, which hold at any size and density."""
        ui, self._mouse = self.app.ui, (x, y)
        ui.pointer = (x + 0.5) / self.width * ui.whole.w, (1 - (y + 0.5) / self.height) * ui.whole.h
        ui.focus = ui.cursor = None
        self._wake()
        return ui.pointer

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._running:
            self._point_at(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self._running:
            self.app.ui.pointer = self._mouse = None
            self._wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        def press() -> None:
            app, point = self.app, self._point_at(x, y)
            app.ui.shift = bool(modifiers & arcade.key.MOD_SHIFT)
            # Ctrl and a click is the right click of a mouse with one button.
            right = button == arcade.MOUSE_BUTTON_RIGHT or bool(modifiers & arcade.key.MOD_CTRL)
            if (spot := app.ui.spot_at(point)) and spot.action and not right:
                app.activate(spot)
            elif button == arcade.MOUSE_BUTTON_MIDDLE or (modifiers & _GRABBING and not right):
                app.top.grab(point)
            else:
                app.top.press(point, right=right)

        self._handle(press)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self._running and self.app.screens:
            self.app.top.drag(self._point_at(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._handle(lambda: self.app.top.release(self._point_at(x, y)), needs_spots=False)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if not (self._running and self.app.screens):
            return
        zooms = self.app.top.zooms
        if pages := self._wheel.turn(scroll_x, scroll_y, time.monotonic(), repeating=zooms):
            # On Windows, pyglet only repeats the last motion's place, and forgets to scale it.
            place = self._mouse if sys.platform == "win32" else (x, y)
            if zooms and place:
                self._point_at(*place)
            self._handle(lambda: self.app.top.scroll(pages), needs_spots=not zooms)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if self._running and (press := self._keyboard.press(symbol, modifiers, self.key_code())):
            self._handle(lambda: self._key(press, is_shift=symbol in _SHIFT_KEYS))

    def _key(self, press: Press, *, is_shift: bool) -> None:
        app = self.app
        app.ui.shift = press.shift or is_shift
        is_full_screen = press.key == app.keymap.key_for("full_screen")
        self._wants_full_screen = is_full_screen and not app.top.wants_every_key
        app.top.key(press)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if self._running and self.app.screens:
            self.app.ui.shift &= symbol not in _SHIFT_KEYS
            if key := self._keyboard.release(symbol, self.key_code()):
                self.app.top.key_up(key)
            # Not on the press: the release would be lost as the window changes, and the key stick.
            if self._wants_full_screen:
                self._wants_full_screen = False
                self.app.change_settings(full_screen=not self.app.settings.full_screen)
            self._wake()

    def on_deactivate(self) -> None:
        """Release the held keys, as their releases will go to another window."""
        if not (self._running and self.app.screens):
            return
        self.app.ui.shift = self._wants_full_screen = False
        for key in self._keyboard.release_all():
            self.app.top.key_up(key)
        self._wake()

    def on_text(self, text: str) -> None:
        if self._running and self.app.screens and text.isprintable():
            self.app.top.typed(text)
            self._wake()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._handle(lambda: self.navigator.dropped(Path(paths[0])))
