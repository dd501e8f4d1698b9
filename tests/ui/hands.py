"""A player's hands. The same script can drive a window in this process or on a virtual screen."""


def name_of_the_screen(app):
    is_a_page = type(app.top).__name__ == "Interlude"
    return type(app.top.page if is_a_page else app.top).__name__


def on_screen(app):
    """What a player could see. Places are in pixels from the window's top left."""
    ui, scale = app.ui, app.ui.scale
    seen = {
        "screen": name_of_the_screen(app),
        "texts": [line.text for line in ui.written],
        "spots": {it.name: [n * scale for n in it.box.centre] for it in ui.spots},
    }
    for game in (it.playthrough for it in app.screens if it.playthrough):
        if game.name == "voyage":
            seen["voyage"] = {"stage": game.view.stage, "leg": game.view.leg, "tick": game.tick}
    if bench := getattr(app.top, "bench", None):
        board = app.top.view.board
        seen |= {
            "rows": bench.kit.rows,
            "board": [n * scale for n in (board.box.x, board.box.y, board.cell)],
        }
    if scene := getattr(app.top, "scene", None):
        board, figures = scene.board, scene.figures().items()
        seen |= {
            "tick": scene.view.tick,
            "paused": app.top.pace.paused,
            "selected": scene.selected,
            "rows": scene.view.rows,
            "board": [n * scale for n in (board.box.x, board.box.y, board.cell)],
            "room": [n * scale for n in board.room],
            "figures": {
                name: [n * scale for n in board.point(scene.middle_of(it))] for name, it in figures
            },
            "cells": {name: list(it.at) for name, it in figures},
            "log": [ui.words.message(line.message) for line in scene.log.lines],
        }
    return seen


class Hands:
    """A subclass supplies `until`, `click`, `drag`, `point`, `wheel`, `key` and `type`."""

    def until_text(self, text):
        return self.until(lambda seen: text in " ".join(seen["texts"] + seen.get("log", [])))

    def until_screen(self, name):
        return self.until(lambda seen: seen["screen"] == name)

    def place_of(self, what):
        """Of a cell, or of a button or somebody on the board by name."""
        if isinstance(what, str):
            seen = self.until(lambda seen: what in seen["spots"] or what in seen.get("figures", ()))
            return seen["spots"].get(what) or seen["figures"][what]
        left, top, side = self.until(lambda seen: "board" in seen)["board"]
        return left + (what[0] + 0.5) * side, top + (what[1] + 0.5) * side

    def right_click(self, what, *, shift=False):
        self.click(what, right=True, shift=shift)

    def press(self, *buttons):
        for button in buttons:
            self.click(button)
