"""Spares the tests the pixels that none of them looks at, which on software OpenGL are dear."""

from jurassic_potions.ui.board.ground import GroundTexture

_THUMBNAIL_PIXELS = 6


class Shutter:
    """While it is shut, each frame is laid out as ever, but nothing of it is painted.

    The window only ever paints what differs from its last painting, so it catches up by itself.
    """

    def __init__(self, window, monkeypatch):
        self.is_shut = True
        self._monkeypatch = monkeypatch
        ui, blank = window.app.ui, window.ctx.texture((1, 1))
        prepare = ui.prepare
        for owner, name in (window, "flip"), (ui, "finish"), (ui, "show"), (ui, "_letters"):
            self._while_shut(owner, name, lambda *_: None)
        self._while_shut(GroundTexture, "texture", lambda *_: blank)
        # Each picture is still read and rendered, so that a missing one is noticed.
        self._while_shut(ui, "prepare", lambda name, _: prepare(name, _THUMBNAIL_PIXELS / ui.scale))

    def _while_shut(self, owner, name, stand_in):
        real = getattr(owner, name)
        self._monkeypatch.setattr(
            owner, name, lambda *it: (stand_in if self.is_shut else real)(*it)
        )
