"""The system's event loop."""

import arcade
import pyglet

_POLL_SECONDS = 1 / 240  # so that no frame is more than a quarter of a frame late


def run() -> None:
    # On some Macs pyglet polls its clock from a timer, which Arcade leaves at 10,000 a second.
    if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop":
        pyglet.app.run(_POLL_SECONDS)
    else:
        arcade.run()
