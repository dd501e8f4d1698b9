"""Spares the tests the pixels that none of them looks at, which on software OpenGL are dear."""

import pytest

from jurassic_potions.ui.board.ground import GroundTexture

_THUMBNAIL_PIXELS = 6


class Shutter:
    """While it is shut, each frame is laid out as ever, but neither it nor its ground is painted.

    The window only ever paints what differs from its last painting, so it catches up by itself.
    """

    def __init__(self, window):
        self._window, self._patch = window, pytest.MonkeyPatch()
        self._blank = window.ctx.texture((1, 1))

    def shut(self):
        ui, patch = self._window.app.ui, self._patch.setattr
        prepare = ui.prepare
        patch(self._window, "flip", lambda: None)
        patch(ui, "finish", lambda pixels: None)
        # Each picture is still read and rendered, so that a missing one is noticed.
        patch(ui, "prepare", lambda picture, size: prepare(picture, _THUMBNAIL_PIXELS / ui.scale))
        patch(GroundTexture, "texture", lambda *_: self._blank)

    def open(self):
        self._patch.undo()
