"""Ways out of the program other than its Quit button."""

import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.crashes import CrashError, rescue
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.systems import macos

if TYPE_CHECKING:
    from jurassic_potions.ui.game.open_games.played_game import PlayedGame

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_PATIENCE_SECONDS = 3  # for the window to end by itself


def on_any_exit(app: App) -> None:
    """See that the game in play is saved, however the system asks the program to end."""
    _end_on_signals(app)
    if sys.platform == "darwin":
        with suppress(Exception):  # at worst, Cmd-Q loses what came after the last autosave
            macos.before_terminating(app.quit)


def _end_on_signals(app: App) -> None:
    # The exit waits for the next frame, so that it never catches a tick half way.
    for number in _ENDING_SIGNALS:
        signal.signal(number, lambda *_: setattr(app, "is_asked_to_end", True))
    # Those handlers need the main thread, which a bot may keep. This socket is told regardless.
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach(), warn_on_full_buffer=False)
    threading.Thread(target=_end_if_stuck, args=(app, heard), name="quitter", daemon=True).start()


def _end_if_stuck(app: App, signals: socket.socket) -> None:
    """Save and exit from this thread. Raising in the bot would not do, as it may catch anything."""
    while ord(signals.recv(1)) not in _ENDING_SIGNALS:
        pass
    time.sleep(_PATIENCE_SECONDS)
    status = 1
    with suppress(Exception):
        # A bot runs between ticks, so the world that it holds up is whole.
        if (game := _game_in_play(app)) and game.playthrough.has_bot:
            game.put_away_anywhere()
        if errors := [problem for problem in app.unwritten() if not problem.warning]:
            print(BadFileError(*errors), file=sys.stderr)
        else:
            status = 0
    os._exit(status)


def _game_in_play(app: App) -> "PlayedGame | None":
    from jurassic_potions.ui.game.leaving import game_in_play  # which imports every game

    return game_in_play(app)


def after_a_crash(app: App, error: Exception) -> CrashError:
    """Rescue the game, and say so in the window: whoever used an icon has no terminal to read."""
    playing = [game for screen in app.screens if (game := screen.playthrough)]
    in_play = _game_in_play(app)
    app.screens.clear()  # what has crashed cannot be trusted to leave in good order
    crash = app.run(rescue(error, playing[0] if playing else None))
    if in_play:  # so that it goes on as the same game, with its recording
        with suppress(Exception):
            in_play.saver.with_screen = None
            in_play.saver.put_away()
    for playthrough in playing:  # tasks that outlive their loop would print a traceback
        with suppress(Exception):
            app.run(playthrough.__aexit__())
    text = [app.words.message(line) for line in crash.lines]
    app.go.title()
    app.go.question(app.words("crash.title"), text, {"menu.quit": app.quit})
    app.dirty = app.ui.listening = True
    return crash
