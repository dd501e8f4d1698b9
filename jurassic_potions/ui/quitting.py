"""Ways out of the program other than its Quit button."""

import signal
import sys
from contextlib import suppress
from importlib import import_module

from jurassic_potions.play.crashes import CrashError, rescue
from jurassic_potions.ui.app import App


def on_any_exit(app: App) -> None:
    """See that the game in play is saved, however the system asks the program to end."""
    # The exit waits for the next frame, so that it never catches a tick half way.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: setattr(app, "is_asked_to_end", True))
    if sys.platform == "darwin":
        with suppress(Exception):  # at worst, Cmd-Q loses what came after the last autosave
            _watch_for_cmd_q(app)


def _watch_for_cmd_q(app: App) -> None:
    """Cocoa ends the process without unwinding Python's stack, but gives notice first."""
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")  # it can only be imported on macOS
    subclass = cocoapy.ObjCSubclass("NSObject", "JurassicPotionsQuitWatcher")

    def willTerminate_(self: object, notification: object) -> None:  # noqa: N802
        app.quit()

    subclass.method("v@")(willTerminate_)
    watcher = cocoapy.ObjCClass("JurassicPotionsQuitWatcher").alloc().init()
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        watcher,
        cocoapy.get_selector("willTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )


def after_a_crash(app: App, error: Exception) -> CrashError:
    """Rescue the game, and say so in the window: whoever used an icon has no terminal to read."""
    playing = [game for screen in app.screens if (game := screen.playthrough)]
    app.screens.clear()  # what has crashed cannot be trusted to leave in good order
    crash = app.run(rescue(error, playing[0] if playing else None))
    text = [app.words.message(line) for line in crash.lines]
    app.go.title()
    app.go.question(app.words("crash.title"), text, {"menu.quit": app.quit})
    app.dirty = app.ui.listening = True
    return crash
