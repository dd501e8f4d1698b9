"""Runs the real program, and after each frame writes down what a player could see.

Usage: python -m tests.ui.spy REPORT.json [ARGUMENT...]
FRAMES_A_SECOND, if it is set, slows its drawing, but not its games.
"""

import json
import os
import sys
from pathlib import Path

import pyglet

pyglet.options.audio = ("silent",)
pyglet.options.debug_gl = False

from jurassic_potions.cli import main  # noqa: E402
from jurassic_potions.ui.shell.app import App  # noqa: E402
from jurassic_potions.ui.sound import device  # noqa: E402
from jurassic_potions.ui.window import frame_window  # noqa: E402
from tests.ui.hands import on_screen  # noqa: E402

device.DRIVERS = ()  # so that the tests make no noise


def spy(report):
    draw = App.draw

    def draw_and_report(app):
        draw(app)
        report.with_suffix(".new").write_text(json.dumps(on_screen(app)))
        report.with_suffix(".new").replace(report)

    App.draw = draw_and_report


if __name__ == "__main__":
    if rate := os.environ.get("FRAMES_A_SECOND"):
        frame_window._FRAME_SECONDS = 1 / float(rate)
    spy(Path(sys.argv.pop(1)))
    main()
