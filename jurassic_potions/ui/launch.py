"""The opening of the window. Arcade is imported late, as it fails on a machine with no screen."""

import gc
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.bot_files import BotFile
from jurassic_potions.play.crashes import CrashError
from jurassic_potions.play.named_game import Opened
from jurassic_potions.play.packs.reading import Pack
from jurassic_potions.play.storage.recordings import Recording
from jurassic_potions.ui.systems import memory

if TYPE_CHECKING:
    from jurassic_potions.ui.navigator import Navigator
    from jurassic_potions.ui.window.game_window import GameWindow


def menu(tunings: Sequence[str]) -> None:
    _run(tunings)


def play(opened: Opened, tunings: Sequence[str], bot: Bot | None, bot_file: BotFile | None) -> None:
    _run(tunings, lambda navigator: navigator.named(opened, bot, bot_file))


def campaign(pack: Pack, tunings: Sequence[str]) -> None:
    _run(tunings, lambda navigator: navigator.campaign(pack))


def edit(level: object, file: Path | None, tunings: Sequence[str]) -> None:
    _run(tunings, lambda navigator: navigator.editor(level, file))


def replay(recording: Recording) -> None:
    _run((), lambda navigator: navigator.watch(recording))


def _run(tunings: Sequence[str], begin: Callable[["Navigator"], None] | None = None) -> None:
    window = open_window(tunings)
    from jurassic_potions.ui.systems import event_loop
    from jurassic_potions.ui.window import quitting

    app = window.app
    try:
        if begin:
            window.show_backdrop()  # while the games are imported
            begin(window.navigator)
        quitting.on_any_exit(app)
        if not begin:
            window.on_update(0)  # the title screen need not wait for the timer
        event_loop.run()
    finally:
        unwritten = app.close()
        window.close()
    if window.crash:
        raise window.crash
    if errors := [problem for problem in unwritten if not problem.warning]:
        raise BadFileError(*errors)


def open_window(tunings: Sequence[str] = ()) -> "GameWindow":
    # All that is imported lives to the end. Searching it for garbage would only slow the start,
    # and later drop frames.
    gc.disable()
    memory.give_back_large_blocks()
    try:
        import pyglet

        pyglet.options.debug_gl = False  # it doubles the cost of every OpenGL call
        # `sound.device` opens a driver of its own. Arcade overwrites pyglet's option from this
        # variable, but on Windows only after pyglet has acted on it.
        pyglet.options.audio = ("silent",)
        os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
        from jurassic_potions.ui.window.game_window import GameWindow

        window = GameWindow(tunings)
    except Exception as error:
        if message := why_no_window(error):
            raise CrashError(message, say("start.without_window")) from None
        raise
    finally:
        gc.freeze()
        gc.enable()
    return window


def why_no_window(error: Exception) -> Message | None:
    """Explain an error. Its class is known by name, as importing that would fail the same way."""
    kind, text = type(error).__name__, str(error)
    if kind == "NoSuchDisplayException":
        return say("start.no_display")
    if kind in ("ContextException", "NoOpenGLException", "NoSuchConfigException", "GLException"):
        return say("start.old_opengl")
    if isinstance(error, ImportError) and "fontconfig" in text:
        return say("start.no_fontconfig")
    if isinstance(error, ImportError) and any(name in text for name in ("GL", "X11")):
        return say("start.no_opengl", why=text)
    return None
