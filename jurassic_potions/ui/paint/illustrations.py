"""The large pictures behind the screens. One takes 0.4 s to render, so a thread does that."""

import math
from concurrent.futures import Future, ThreadPoolExecutor, wait

from arcade import gl

from jurassic_potions.ui.paint import bitmaps

_TEXTURES_KEPT = 4


class Illustrations:
    def __init__(self, context: gl.Context) -> None:
        self._context = context
        # resvg lets go of the interpreter's lock, so this thread holds up no frame.
        self._thread = ThreadPoolExecutor(1, "illustrations")
        self._jobs: dict[tuple[str, int], Future[tuple[tuple[int, int], bytes]]] = {}
        self._textures: dict[str, gl.Texture2D] = {}  # the one that was last shown comes last

    def texture(self, name: str, width: int, most_seconds: float) -> gl.Texture2D | None:
        """Return an illustration. Until it is ready, that is one of another width, or None."""
        texture, key = self._textures.pop(name, None), (name, width)
        if not texture or texture.width != width:
            if key not in self._jobs:  # only the first frame waits
                job = self._thread.submit(bitmaps.large_svg_pixels, f"scenes/{name}", width)
                self._jobs[key] = job
                wait([job], None if most_seconds == math.inf else most_seconds)
            if self._jobs[key].done():
                size, pixels = self._jobs.pop(key).result()
                texture = self._context.texture(size, data=pixels)
        if texture:
            self._textures[name] = texture
        if len(self._textures) > _TEXTURES_KEPT:
            del self._textures[next(iter(self._textures))]
        return texture
