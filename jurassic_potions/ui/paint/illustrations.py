"""The large pictures behind the screens. One takes up to 0.4 s to render, so a thread does that."""

import math
from concurrent.futures import Future, ThreadPoolExecutor, wait

from arcade import gl

from jurassic_potions.ui.paint import bitmaps

_TEXTURES_KEPT = 4
_BLURRED_WIDTH = 80


class Illustrations:
    def __init__(self, context: gl.Context) -> None:
        self._context = context
        # resvg lets go of the interpreter's lock, so this thread holds up no frame.
        self._thread = ThreadPoolExecutor(1, "illustrations")
        self._jobs: dict[tuple[str, int], Future[tuple[tuple[int, int], bytes]]] = {}
        self._textures: dict[str, gl.Texture2D] = {}  # the one that was last shown comes last

    def texture(self, name: str, width: int, most_seconds: float) -> gl.Texture2D:
        """Return an illustration. Until it is ready, one of another width stands in for it."""
        texture = self._textures.pop(name, None)
        if not texture or texture.width != width:
            texture = self._if_ready(name, width, most_seconds) or texture or self._blurred(name)
        self._textures[name] = texture
        if len(self._textures) > _TEXTURES_KEPT:
            del self._textures[next(iter(self._textures))]
        return texture

    def _if_ready(self, name: str, width: int, most_seconds: float) -> gl.Texture2D | None:
        if (key := (name, width)) not in self._jobs:  # only the first frame waits
            self._jobs[key] = self._thread.submit(bitmaps.large_svg_pixels, name, width)
            wait([self._jobs[key]], None if most_seconds == math.inf else most_seconds)
        if not self._jobs[key].done():
            return None
        size, pixels = self._jobs.pop(key).result()
        return self._context.texture(size, data=pixels)

    def _blurred(self, name: str) -> gl.Texture2D:
        image, edge = bitmaps.render_svg(name, _BLURRED_WIDTH).convert("RGBa"), gl.CLAMP_TO_EDGE
        return self._context.texture(image.size, data=image.tobytes(), wrap_x=edge, wrap_y=edge)
