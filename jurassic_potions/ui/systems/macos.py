"""The calls that we make to Cocoa directly."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

_WATCHER = "JurassicPotionsQuitWatcher"

# Cocoa does not keep an observer alive, and only the subclass keeps its methods' callbacks.
_kept_for_cocoa: list[object] = []


def _cocoapy() -> Any:
    return import_module("pyglet.libs.darwin.cocoapy")  # it can only be imported on macOS


def key_code() -> int | None:
    """Return the hardware code of the key whose press or release is being handled."""
    cocoapy = _cocoapy()
    event = cocoapy.ObjCClass("NSApplication").sharedApplication().currentEvent()
    # Cocoa aborts the program if a mouse's event is asked for its key.
    if event is not None and event.type() in (cocoapy.NSKeyDown, cocoapy.NSKeyUp):
        return int(event.keyCode())
    return None


def before_terminating(action: Callable[[], None]) -> None:
    """Run an action on Cmd-Q, when Cocoa ends the process without unwinding Python's stack."""
    cocoapy = _cocoapy()
    subclass = cocoapy.ObjCSubclass("NSObject", _WATCHER)

    def willTerminate_(self: object, notification: object) -> None:  # noqa: N802
        action()

    subclass.method("v@")(willTerminate_)
    watcher = cocoapy.ObjCClass(_WATCHER).alloc().init()
    _kept_for_cocoa.extend((subclass, watcher))
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        watcher,
        cocoapy.get_selector("willTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
