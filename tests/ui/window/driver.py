"""Drives a window in this process, with the events that the system would send it."""

import math
from contextlib import contextmanager

import numpy as np
from pyglet.window import key, mouse

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.storage.saves import hash_of
from tests.ui.hands import Hands, name_of_the_screen, on_screen
from tests.ui.home import write_at_home

_MOST_FRAMES = 1500
_MOST_TICKS = ticks(600)
_TICKS_BETWEEN_LOOKS = 6
_MODIFIERS = {"shift": key.MOD_SHIFT, "ctrl": key.MOD_CTRL}


class Driver(Hands):
    def __init__(self, window, shutter=None):
        self.window, self._shutter = window, shutter
        self.app.ui.rendering_seconds = math.inf  # so that every frame is whole
        self.frame()

    @property
    def app(self):
        return self.window.app

    @property
    def game(self):
        return next(it for it in reversed(self.app.screens) if it.playthrough)

    @property
    def view(self):
        return self.game.playthrough.view

    @property
    def world(self):
        return self.game.playthrough.world

    @property
    def hash(self):
        return hash_of(self.world)

    def paint_every_frame(self):
        """From now on. Until a test asks for this, or for pixels, frames are only laid out."""
        if self._shutter:
            self._shutter.is_shut = False
        self.app.dirty = True

    def frame(self, seconds=0.1):
        self.app.background.finish()  # these frames take no time, and so would leave it none
        self.window.on_update(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.frame()

    @property
    def seen(self):
        self.window.paint()
        return on_screen(self.app)

    @property
    def text(self):
        return " ".join(self.seen["texts"])

    @property
    def labels(self):
        """The box of each label on the board, by its key."""
        self.window.paint()
        return {label.key: box for label, box in self.game.scene.placer.placed}

    def until(self, condition):
        seen = self.seen
        for _ in range(_MOST_FRAMES):
            if condition(seen):
                return seen
            self.app.writer.finish()  # these frames take no time, so a disk could outlast them all
            self.frame(0.2)
            seen = on_screen(self.app)
        raise AssertionError(f"waited in vain, with this on screen: {seen}")

    def until_screen(self, name):
        """Wait for a screen. Of the dozen frames in which a game's end lingers, draw the first."""
        if (seen := self.seen)["screen"] == name:
            return seen
        for _ in range(_MOST_FRAMES):
            if name_of_the_screen(self.app) == name:
                break
            self.app.writer.finish()
            self.app.update(0.2)
        return super().until_screen(name)

    def place_of(self, what):
        """Find a button in the last frame if nothing has happened since, or else in a new one."""
        ui, is_current = self.app.ui, self.window._laid_out and not self.app.dirty
        if is_current and (spots := [spot for spot in ui.spots if spot.name == what]):
            return [n * ui.scale for n in spots[-1].box.centre]
        return super().place_of(what)

    def ask_to_play(
        self, game, *, bot=None, bot_file=None, seed=0, difficulty="normal", shape=None
    ):
        """As `jurassic-potions play` does."""
        setup = NamedGame(game, seed, Difficulty(difficulty), shape=shape)
        self.window.navigator.named(setup.open(), bot, bot_file)
        self.frame()

    def play(self, game, **how):
        """The same, but start a new game even if there is an unfinished one to continue."""
        self.ask_to_play(game, **how)
        if type(self.app.top).__name__ == "OfferToContinue":
            self.click("saves.start_another")
            self.frame()

    def play_level(self, text):
        self.play(write_at_home("level.toml", text))

    def run_to(self, tick):
        """Let a paused game run on, and draw only where it stops."""
        game = self.game

        async def run():
            while game.playthrough.tick < tick and game.can_run:
                game.heard(await game.tick())

        self.app.run(run())
        self.app.dirty = True
        self.frame()

    def run_for(self, seconds):
        self.run_to(self.world.tick + ticks(seconds))

    def run_until(self, condition):
        """Likewise, until something is true of the player's view."""
        game, limit = self.game, self.world.tick + _MOST_TICKS

        async def run():
            while not condition(game.playthrough.view):
                assert game.can_run, "the game ended first"
                assert game.playthrough.tick < limit, "waited in vain"
                for _ in range(_TICKS_BETWEEN_LOOKS):
                    if game.can_run:
                        game.heard(await game.tick())

        self.app.run(run())
        self.app.dirty = True
        self.frame()

    @contextmanager
    def helped_by_the_bot(self, bot=None):
        """It stands in for the player's hands."""
        playthrough = self.game.playthrough
        self.app.run(playthrough.set_bot(bot or built_in_bot(playthrough.name)))
        yield
        self.app.run(playthrough.set_bot(None))

    def drop(self, path):
        self.window.on_file_drop(0, 0, [str(path)])

    def resize(self, width, height):
        self.window.set_size(width, height)
        self.window.get_location()  # a round trip, after which the server's answers have all come
        self.window.dispatch_events()
        self.window.on_resize(width, height)
        self.frame(0.2)

    def xy_of(self, what):
        """In the window's own units, which are not pixels on a high-density display."""
        (x, y), (width, height) = self.place_of(what), self.app.ui.pixels
        return x / width * self.window.width, (1 - y / height) * self.window.height - 1

    def point(self, what):
        self.window.on_mouse_motion(*self.xy_of(what), 0, 0)

    def click(self, what, *, right=False, shift=False):
        event = *self.xy_of(what), mouse.RIGHT if right else mouse.LEFT, key.MOD_SHIFT * shift
        self.window.on_mouse_press(*event)
        self.window.on_mouse_release(*event)
        self.window.on_key_release(key.LSHIFT, 0)

    def drag(self, start, end, *, middle=False, alt=False):
        start, end = self.xy_of(start), self.xy_of(end)
        held = mouse.MIDDLE if middle else mouse.LEFT, key.MOD_ALT * alt
        self.window.on_mouse_press(*start, *held)
        self.window.on_mouse_drag(*end, 0, 0, *held)
        self.window.on_mouse_release(*end, *held)

    def wheel(self, what, notches):
        """Away from the player, if they are more than 0."""
        point = self.xy_of(what)
        for _ in range(abs(notches)):
            self.window.on_mouse_scroll(*point, 0, 1 if notches > 0 else -1)

    def settle(self):
        self.paint_every_frame()
        self.until(lambda _: not self.game.scene.is_animating)

    def pixels(self):
        """Rows of red, green and blue, from the top."""
        self.paint_every_frame()
        self.window.paint()
        width, height = self.app.ui.pixels
        read = self.window.ctx.screen.read(viewport=(0, 0, width, height), components=4)
        return np.frombuffer(read, np.uint8).reshape(height, width, 4)[::-1, :, :3].astype(int)

    def key(self, *keys):
        """Named as xdotool names them: `space`, `ctrl+1`, `Return`."""
        for name in keys:
            self.hold(name)
            self.let_go(name)

    def hold(self, name):
        self.window.on_key_press(*_symbol(name))

    def let_go(self, name):
        self.window.on_key_release(*_symbol(name))
        self.window.on_key_release(key.LSHIFT, 0)

    def type(self, text):
        for character in text:
            self.window.on_text(character)


def _symbol(name):
    *held, name = name.split("+")
    symbol = getattr(key, f"_{name}" if name.isdigit() else name.upper())
    return symbol, sum(_MODIFIERS[it] for it in held)
