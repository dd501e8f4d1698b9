"""Runs the real program, and after each frame writes down what a player could see.

Usage: python -m tests.ui.spy REPORT.json [ARGUMENT...]
"""

import json
import sys
from pathlib import Path

import pyglet

pyglet.options.audio = ("silent",)
pyglet.options.debug_gl = False

from jurassic_potions.cli import main  # noqa: E402
from jurassic_potions.ui.app import App  # noqa: E402


def on_screen(app):
    """Places are in pixels from the window's top left."""
    ui, scale = app.ui, app.ui.scale
    seen = {
        "screen": type(app.top).__name__,
        "texts": [line.text for line in ui.written],
        "spots": {it.name: [n * scale for n in it.box.centre] for it in ui.spots},
    }
    if stage := getattr(app.top, "stage", None):
        board, figures = stage.board, stage.figures().items()
        seen |= {
            "tick": stage.view.tick,
            "paused": app.top.pace.paused,
            "selected": stage.selected,
            "rows": stage.view.rows,
            "board": [n * scale for n in (board.box.x, board.box.y, board.cell)],
            "figures": {
                name: [n * scale for n in board.point(stage.middle_of(it))] for name, it in figures
            },
            "cells": {name: it.at for name, it in figures},
            "log": [ui.words.message(line.message) for line in stage.log],
        }
    return seen


def spy(report):
    draw = App.draw

    def draw_and_report(app):
        draw(app)
        report.with_suffix(".new").write_text(json.dumps(on_screen(app)))
        report.with_suffix(".new").replace(report)

    App.draw = draw_and_report


if __name__ == "__main__":
    spy(Path(sys.argv.pop(1)))
    main()
