"""Ways out of the program other than its Quit button."""

import signal
import sys
from contextlib import suppress
from importlib import import_module

import arcade

from jurassic_potions.play.crashes import CrashError
from jurassic_potions.ui.app import App
from jurassic_potions.ui.menus.dialogs import Dialog
from jurassic_potions.ui.menus.title import Title
from jurassic_potions.ui.window import FRAME_SECONDS, GameWindow


def on_any_exit(app: App) -> None:
    """See that the game in play is saved, however the system asks the program to end."""
    # The exit waits for the frame to finish, so that it never catches a tick half way.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: arcade.exit())
    if sys.platform == "darwin":
        with suppress(Exception):  # at worst, Cmd-Q loses what came after the last autosave
            _watch_for_cmd_q(app)


def _watch_for_cmd_q(app: App) -> None:
    """Cocoa ends the process without unwinding Python's stack, but gives notice first."""
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")  # it can only be imported on macOS
    subclass = cocoapy.ObjCSubclass("NSObject", "JurassicPotionsQuitWatcher")

    def willTerminate_(self: object, notification: object) -> None:  # noqa: N802
        app.quit()
        app.shelf.finish()

    subclass.method("v@")(willTerminate_)
    watcher = cocoapy.ObjCClass("JurassicPotionsQuitWatcher").alloc().init()
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        watcher,
        cocoapy.get_selector("willTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )


def show_crash(window: GameWindow, crash: CrashError) -> None:
    """A player who started the game from an icon has no terminal to read."""
    app = window.app
    with suppress(Exception):  # the window may be what is broken
        text = [app.words.message(line) for line in crash.lines]
        app.push(Title(app))
        app.push(Dialog(app, app.words("crash.title"), text, {"menu.quit": app.quit}))
        window.set_update_rate(FRAME_SECONDS)  # pyglet drops a timer whose callback has raised
        arcade.run()
    app.screens.clear()
