"""The Arcade window's frames: it starts the app, and draws when that asks."""

import gc
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, cast

import arcade
import pyglet

from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.crashes import CrashError
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning.layers import tuning_for
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.title import NAME, Title
from jurassic_potions.ui.paint import bitmaps
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.systems.native_window import NativeWindow

if TYPE_CHECKING:
    from jurassic_potions.ui.navigator import Navigator

USUAL_SIZE = (1280, 720)  # at which one layout unit is one pixel
SMALLEST_SIZE = (960, 540)

_FRAME_SECONDS = 1 / 61  # pyglet's timer is always a little late, and this makes it 60 a second
_BUSY_SECONDS, _LEAST_SLICE_SECONDS = 0.014, 0.002  # of a frame, with work in the background
_IDLE_FRAME_SECONDS = 1 / 4
_IDLE_AFTER_SECONDS = 0.5
# Every picture is rendered anew for a new size, so that waits until the dragging has stopped.
_RESIZE_SETTLES_SECONDS = 0.15
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "software", "swiftshader", "basic render")


@cache
def _import_navigator() -> type["Navigator"]:
    """Import every screen and every game, and read the games' own numbers."""
    from jurassic_potions.ui.navigator import Navigator

    with suppress(BadFileError):  # which the app's watch is about to tell
        for game in GAMES:
            schema.unstructure(tuning_for(game))  # which compiles what a new game will need
    gc.freeze()  # all this lives to the end, and searching it for garbage would drop frames
    return Navigator


class FrameWindow(arcade.Window, NativeWindow):
    def __init__(self, tunings: Sequence[str] = (), *, visible: bool = True) -> None:
        self._running = False  # some systems send events before the constructor has returned
        # Multisampling doubles a frame's time on software OpenGL, and the art is smooth already.
        super().__init__(*USUAL_SIZE, NAME, resizable=True, antialiasing=False, visible=visible)
        self.crash: CrashError | None = None
        self._ui = Interface(self.ctx)
        self._pixels: tuple[int, int] = self.get_framebuffer_size()
        self._idle = False
        self.set_update_rate(_FRAME_SECONDS)
        self._full_screen = False
        if not self.headless:
            self._apply_window_options()
            # At 150% scaling, a laptop's screen has no room for the usual size.
            if sys.platform != "darwin" and self._pixels[1] > 0.92 * self.screen.height:
                self.maximize()
        self.begin(tunings)

    def begin(self, tunings: Sequence[str] = ()) -> None:
        """Start the app, at its title screen."""
        self._ui.pointer = None
        self.app = App(self._ui, self._show_picture, _import_navigator, tunings)
        self.app.push(Title(self.app))
        self._resized_at: float | None = None
        self._busy_at = 0.0
        self._laid_out = False
        self._running = True

    @property
    def navigator(self) -> "Navigator":
        return cast("Navigator", self.app.go)

    def _apply_window_options(self) -> None:
        """Set what is lost on the way into or out of full screen: X11 makes a new window."""
        self.set_minimum_size(*SMALLEST_SIZE)
        self._set_icon()
        self._choose_vsync()

    def _set_icon(self) -> None:
        icon = bitmaps.render_svg("icons/app", 64)
        pixels, top_first = icon.tobytes("raw", "BGRA"), -4 * icon.width
        self.set_icon(pyglet.image.ImageData(*icon.size, "BGRA", pixels, top_first))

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

    def on_update(self, delta_time: float) -> None:
        app = self.app
        began_at = self._ui.frame_began_at = time.perf_counter()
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
            self._apply_window_options()
            self.on_deactivate()  # the releases of any held keys are lost
        app.update(delta_time)
        if self._resized_at is not None and app.now - self._resized_at >= _RESIZE_SETTLES_SECONDS:
            self._pixels, self._resized_at = self.get_framebuffer_size(), None
            app.dirty = True
        if app.dirty and app.screens:
            self._wake()
            self.paint()
            self.flip()
        if app.background.is_busy and not self._ui.is_rough:  # what is on show comes first
            self._keep_awake()
            spare = _BUSY_SECONDS - (time.perf_counter() - began_at)
            app.background.work_for(max(_LEAST_SLICE_SECONDS, spare))
        elif not self._idle and app.now - self._busy_at > _IDLE_AFTER_SECONDS:
            self._idle = True
            self.set_update_rate(_IDLE_FRAME_SECONDS)

    def draw(self, dt: float) -> None:
        """Do nothing, as `on_update` draws. Arcade would draw every frame, but skip early ones."""

    def paint(self) -> None:
        self._begin_frame()
        self.app.draw()
        self._ui.finish(self.get_framebuffer_size())
        self._laid_out = True

    def show_backdrop(self) -> None:
        """Show the top screen's picture, with nothing to click on."""
        self._begin_frame()
        self.app.top.draw_as_backdrop(self._ui)
        self._ui.finish(self.get_framebuffer_size())
        self.flip()

    def _begin_frame(self) -> None:
        self.switch_to()
        width, height = (max(1, side) for side in self._pixels)
        fit = max(0.25, min(width / USUAL_SIZE[0], height / USUAL_SIZE[1]))
        self._ui.begin((width, height), fit * self.app.settings.text_size / 100)

    def _show_picture(self) -> None:
        """Show the picture as it is, without waiting for the next frame."""
        self._ui.show(self.get_framebuffer_size())
        self.flip()

    def _wake(self) -> None:
        self.app.dirty = True
        self._keep_awake()

    def _keep_awake(self) -> None:
        self._busy_at = self.app.now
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
