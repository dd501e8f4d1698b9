"""Spares the tests the pixels that none of them looks at, which on software OpenGL are dear."""

from contextlib import nullcontext
from functools import cache

from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.paint import bitmaps
from jurassic_potions.ui.paint.canvas import Canvas


@cache
def _try_out(picture):
    """Each picture is still rendered once, very small, so that a missing one is noticed."""
    bitmaps.sprite(picture, 6)


class Shutter:
    """While it is shut, each frame is laid out as ever, but nothing of it is painted.

    The window only ever paints what differs from its last painting, so it catches up by itself.
    """

    def __init__(self, window, monkeypatch):
        self.is_shut = True
        self._monkeypatch = monkeypatch
        ui, blank = window.app.ui, window.ctx.texture((1, 1))
        for owner, name in (window, "flip"), (ui, "finish"), (ui, "show"), (ui, "_letters"):
            self._while_shut(owner, name, lambda *_: None)
        self._while_shut(window, "switch_to", lambda: None)
        self._while_shut(ui, "painting_over", nullcontext)
        for name in ("picture", "prepare"):
            self._while_shut(ui, name, lambda picture, *_, **__: _try_out(picture))
        self._while_shut(Canvas, "frame", lambda ui, name, *_: _try_out(f"frames/{name}"))
        self._while_shut(Canvas, "scene", lambda ui, name, *_: _try_out(f"scenes/{name}"))
        self._while_shut(GroundTexture, "texture", lambda *_: blank)

    def _while_shut(self, owner, name, stand_in):
        real = getattr(owner, name)

        def either(*given, **named):
            return (stand_in if self.is_shut else real)(*given, **named)

        self._monkeypatch.setattr(owner, name, either)
