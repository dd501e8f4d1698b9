"""The Arcade window. It turns the system's events into the app's, and draws when asked to."""

import io
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import arcade
import pyglet

from jurassic_potions.play.crashes import CrashError
from jurassic_potions.ui.controls.keyboard import Keyboard, Press
from jurassic_potions.ui.controls.wheel import Wheel
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import bitmaps, logo
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.systems.native_window import NativeWindow

USUAL_SIZE = (1280, 720)  # at which one layout unit is one pixel
SMALLEST_SIZE = (960, 540)

_FRAME_SECONDS = 1 / 61  # pyglet's timer is always a little late, and this makes it 60 a second
_IDLE_FRAME_SECONDS = 1 / 4
_IDLE_AFTER_SECONDS = 0.5
# Every picture is rendered anew for a new size, so that waits until the dragging has stopped.
_RESIZE_SETTLES_SECONDS = 0.15
_SHIFT_KEYS = (arcade.key.LSHIFT, arcade.key.RSHIFT)
_GRABBING = arcade.key.MOD_ALT | arcade.key.MOD_OPTION  # a touchpad has no middle button
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "software", "swiftshader", "basic render")


class GameWindow(arcade.Window, NativeWindow):
    def __init__(self, tuning_file: Path | None = None, *, visible: bool = True) -> None:
        self._running = False  # some systems send events before the constructor has returned
        # Multisampling doubles a frame's time on software OpenGL, and the art is smooth already.
        super().__init__(
            *USUAL_SIZE, logo.NAME, resizable=True, antialiasing=False, visible=visible
        )
        self.crash: CrashError | None = None
        self._ui = Interface(self.ctx)
        self._pixels: tuple[int, int] = self.get_framebuffer_size()
        self._idle = False
        self.set_update_rate(_FRAME_SECONDS)
        self._full_screen = self._wants_full_screen = False
        if not self.headless:
            self._furnish()
            # At 150% scaling, a laptop's screen has no room for the usual size.
            if sys.platform != "darwin" and self._pixels[1] > 0.92 * self.screen.height:
                self.maximize()
        self._show_logo()
        self.begin(tuning_file)

    def _show_logo(self) -> None:
        ui = self._ui
        self._begin_frame(text_size=100)
        ui.fill(ui.whole, logo.SKY)
        logo.draw(ui)
        ui.finish(self.get_framebuffer_size())
        self.flip()

    def begin(self, tuning_file: Path | None = None) -> None:
        """Start the app, at its title screen."""
        # Importing these is most of start-up, so the logo goes up first.
        from jurassic_potions.ui.navigator import Navigator
        from jurassic_potions.ui.shell.app import App

        self._ui.pointer = None
        self._mouse: tuple[float, float] | None = None  # as the last event gave it
        self.app = App(self._ui, self._show_picture, tuning_file)
        self.app.go = self.navigator = Navigator(self.app)
        self.navigator.title()
        self._keyboard, self._wheel = Keyboard(sys.platform), Wheel(sys.platform)
        self._resized_at: float | None = None
        self._busy_at = 0.0
        self._laid_out = False
        self._running = True

    def _furnish(self) -> None:
        """Set what is lost on the way into or out of full screen: X11 makes a new window."""
        self.set_minimum_size(*SMALLEST_SIZE)
        self._set_icon()
        self._choose_vsync()

    def _set_icon(self) -> None:
        png = io.BytesIO()
        bitmaps.render_svg("icons/app", 64).save(png, "png")
        png.seek(0)
        self.set_icon(pyglet.image.load("app.png", png))

    def _choose_vsync(self) -> None:
        """Turn vsync on for a graphics card, which would tear, but not for slow software."""
        renderer = self.ctx.info.RENDERER.lower()
        self.set_vsync(not any(name in renderer for name in _SOFTWARE_RENDERERS))

    def dispatch_event(self, *event: Any) -> Any:
        """Catch errors, which on Windows and macOS ctypes would print and then carry on from."""
        try:
            return super().dispatch_event(*event)
        except Exception as error:
            if not self._running:
                raise
            if self.crash:  # even the news of it cannot be shown
                self.app.screens.clear()
            else:
                from jurassic_potions.ui.window.quitting import after_a_crash

                self.crash = after_a_crash(self.app, error)
            return None

    # Frames.

    def on_update(self, delta_time: float) -> None:
        app = self.app
        if app.is_asked_to_end or not app.screens:
            app.quit()
            arcade.exit()
            return
        if self._full_screen != app.settings.full_screen and not self.headless:
            self._full_screen = app.settings.full_screen
            if self._full_screen:
                self.enter_full_screen()
            else:
                self.set_fullscreen(False)
            self._furnish()
            self._let_go_of_keys()
        app.update(delta_time)
        if self._resized_at is not None and app.now - self._resized_at >= _RESIZE_SETTLES_SECONDS:
            self._pixels, self._resized_at = self.get_framebuffer_size(), None
            app.dirty = True
        if app.dirty and app.screens:
            self._wake()
            self.paint()
            self.flip()
        elif not self._idle and app.now - self._busy_at > _IDLE_AFTER_SECONDS:
            self._idle = True
            self.set_update_rate(_IDLE_FRAME_SECONDS)

    def draw(self, dt: float) -> None:
        """Do nothing, as `on_update` draws. Arcade would draw every frame, but skip early ones."""

    def paint(self) -> None:
        self._begin_frame(self.app.settings.text_size)
        self.app.draw()
        self._ui.finish(self.get_framebuffer_size())
        self._laid_out = True

    def _begin_frame(self, text_size: int) -> None:
        self.switch_to()
        width, height = (max(1, side) for side in self._pixels)
        fit = max(0.25, min(width / USUAL_SIZE[0], height / USUAL_SIZE[1]))
        self._ui.begin((width, height), fit * text_size / 100)

    def _show_picture(self) -> None:
        """Show the picture as it is, without waiting for the next frame."""
        self._ui.show(self.get_framebuffer_size())
        self.flip()

    def _wake(self) -> None:
        self.app.dirty, self._busy_at = True, self.app.now
        if self._idle:
            self._idle = False
            self.set_update_rate(_FRAME_SECONDS)

    def on_resize(self, width: int, height: int) -> None:
        if self._running:
            self._resized_at = self.app.now
            self._wake()

    def on_scale(self, scale: float, dpi: int) -> None:
        """Follow a move to a display of another density: the same size, in other pixels."""
        self.on_resize(*self.size)

    def on_expose(self) -> None:
        if self._running:
            self._wake()

    def on_close(self) -> None:
        if self.app.screens:
            self.navigator.quit()
        self._wake()

    # Input.

    def _handle(self, handler: Callable[[], object]) -> None:
        """Handle input on what is there now, even if two clicks come within one frame."""
        if self._running and self.app.screens:
            if not self._laid_out:
                self.paint()
            handler()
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
        self._handle(lambda: self.app.top.release(self._point_at(x, y)))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if not (self._running and self.app.screens):
            return
        zooms = self.app.top.zooms
        if pages := self._wheel.turn(scroll_x, scroll_y, time.monotonic(), repeating=zooms):
            # On Windows, pyglet only repeats the last motion's place, and forgets to scale it.
            place = self._mouse if sys.platform == "win32" else (x, y)
            if zooms and place:
                self._point_at(*place)
            self._handle(lambda: self.app.top.scroll(pages))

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
        if self._running and self.app.screens:
            self._let_go_of_keys()

    def _let_go_of_keys(self) -> None:
        """Release the held keys, as their releases will go to another window."""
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
