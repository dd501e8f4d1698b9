"""What screens draw on. It is drawn afresh each frame, back to front, so nothing goes stale.

Places are in layout units, and `scale` turns those into pixels.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from arcade import gl
from PIL import Image

from jurassic_potions.ui.paint import bitmaps
from jurassic_potions.ui.paint.atlas import Atlas, Region, texture_of
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.quads import Quads
from jurassic_potions.ui.paint.style import WHITE, Colour

_FRAME_SIDE, _FRAME_CORNER = 48, 16  # as drawn in data/art/frames
_SCENE_WIDTHS = (640, 1280, 1920, 2560)
_WHOLE = (0.0, 0.0, 1.0, 1.0)


class Canvas:
    def __init__(self, context: gl.Context) -> None:
        self.context = context
        self.quads = Quads(context)
        self.pixels = (1, 1)
        self.scale = 1.0
        self._atlas = Atlas(context, 2048)
        self._scene = lru_cache(maxsize=4)(self._render_scene)

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        self.pixels, self.scale = pixels, scale
        if pixels[1] > 1200 and self._atlas.side < 4096:
            self._atlas = Atlas(self.context, 4096)
        self.quads.aim(*pixels, on_screen=True)

    def flush(self) -> None:
        self.quads.draw(self._atlas.texture)

    @contextmanager
    def painting_on(self, layer: gl.Framebuffer, part: Box) -> Iterator[None]:
        """Draw on part of a texture for a while, in its pixels."""
        self.flush()
        scale, self.scale = self.scale, 1
        self.quads.aim(*layer.size, on_screen=False)
        with layer.activate():
            layer.scissor = int(part.x), int(part.y), int(part.w), int(part.h)
            yield
            self.flush()
        self.scale = scale
        self.quads.aim(*self.pixels, on_screen=True)

    def region(self, key: Hashable, render: Callable[[], Image.Image]) -> Region:
        if region := self._atlas.regions.get(key):
            return region
        image = render()
        while not (region := self._atlas.add(key, image)):
            self.flush()
            self._atlas.clear()
        return region

    def prepare(self, name: str, size: float) -> Region:
        """Have a picture ready, so that its first use does not hold up a frame."""
        key = name, round(size * self.scale)
        return self._atlas.regions.get(key) or self.region(key, lambda: bitmaps.render_svg(*key))

    def picture(
        self,
        name: str,
        centre: Point,
        size: float,
        tint: Colour = WHITE,
        alpha: float = 1,
        *,
        turn: float = 0,
        zoom: float = 1,
        mirrored: bool = False,
    ) -> None:
        """`size` is its width. Animate `zoom` and not `size`, as each size is rendered anew."""
        width, height, corners = self.prepare(name, size)
        # On whole pixels it stays crisp.
        x = round(centre[0] * self.scale - width / 2) + width / 2
        y = round(centre[1] * self.scale - height / 2) + height / 2
        half = zoom / 2
        across = -width * half if mirrored else width * half
        self.quads.waiting += (x, y, across, height * half, turn * math.pi / 180, *corners)
        self.quads.waiting += (*tint, alpha)

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        left, top, right, bottom = self._edges(box)
        self._quad(left, top, right, bottom, self._white(), colour, alpha)

    def line(self, a: Point, b: Point, width: float, colour: Colour, alpha: float = 1) -> None:
        half = self.scale / 2
        dx, dy = b[0] - a[0], b[1] - a[1]
        place = (a[0] + b[0]) * half, (a[1] + b[1]) * half, math.hypot(dx, dy) * half, width * half
        self.quads.waiting += (*place, math.atan2(dy, dx), *self._white(), *colour, alpha)

    def outline(self, box: Box, width: float, colour: Colour, alpha: float = 1) -> None:
        top, rest = box.cut_top(width)
        bottom, rest = rest.cut_bottom(width)
        for side in (top, bottom, rest.cut_left(width)[0], rest.cut_right(width)[0]):
            self.fill(side, colour, alpha)

    def frame(self, name: str, box: Box, tint: Colour = WHITE, alpha: float = 1) -> None:
        """A panel of any size, from a small picture whose corners keep their shape."""
        region = self.prepare(f"frames/{name}", _FRAME_SIDE)
        self.quads.waiting += _nine_slices(region, self._edges(box), (*tint, alpha))

    def scene(self, name: str, box: Box, tint: Colour = WHITE) -> None:
        """A large illustration, cropped to fill the box."""
        needed = max(box.w, box.h * 1.6) * self.scale
        texture = self._scene(name, next((w for w in _SCENE_WIDTHS if w >= needed - 1), 2560))
        zoom = max(box.w / texture.width, box.h / texture.height)
        dx, dy = (1 - box.w / zoom / texture.width) / 2, (1 - box.h / zoom / texture.height) / 2
        self.texture(texture, box, tint=tint, part=(dx, dy, 1 - dx, 1 - dy))

    def texture(
        self,
        texture: gl.Texture2D,
        box: Box,
        program: gl.Program | None = None,
        *,
        tint: Colour = WHITE,
        part: tuple[float, float, float, float] = _WHOLE,
    ) -> None:
        """An opaque texture of its own, such as the board's ground."""
        self.flush()
        self._quad(*self._edges(box), part, tint, 1)
        self.quads.draw(texture, program, opaque=True)

    def _render_scene(self, name: str, width: int) -> gl.Texture2D:
        return texture_of(self.context, bitmaps.render_svg(f"scenes/{name}", width))

    def _white(self) -> tuple[float, float, float, float]:
        return self.region("white", lambda: Image.new("RGBA", (2, 2), "white")).corners

    def _edges(self, box: Box) -> tuple[int, int, int, int]:
        x, y, w, h = box
        scale = self.scale
        return round(x * scale), round(y * scale), round((x + w) * scale), round((y + h) * scale)

    def _quad(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        corners: tuple[float, ...],
        tint: Colour,
        alpha: float,
    ) -> None:
        self.quads.waiting += (*_place(left, top, right, bottom), *corners, *tint, alpha)


def _place(left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
    return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, 0


@lru_cache(maxsize=512)
def _nine_slices(
    region: Region, edges: tuple[int, int, int, int], tint: tuple[float, ...]
) -> tuple[float, ...]:
    left, top, right, bottom = edges
    corner = round(region.width * _FRAME_CORNER / _FRAME_SIDE)
    shown = min(corner, (right - left) // 2, (bottom - top) // 2)
    xs, ys = (left, left + shown, right - shown, right), (top, top + shown, bottom - shown, bottom)
    u0, v0, u1, v1 = region.corners
    step = (u1 - u0) * corner / region.width
    us, vs = (u0, u0 + step, u1 - step, u1), (v0, v0 + step, v1 - step, v1)
    numbers: list[float] = []
    for j in range(3):
        for i in range(3):
            numbers += _place(xs[i], ys[j], xs[i + 1], ys[j + 1])
            numbers += (us[i], vs[j], us[i + 1], vs[j + 1], *tint)
    return tuple(numbers)
