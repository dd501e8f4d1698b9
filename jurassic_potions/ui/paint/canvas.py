"""What screens draw on. It is drawn afresh each frame, back to front, so nothing goes stale.

Places are in layout units, and `scale` turns those into pixels.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from arcade import gl
from PIL import Image
from pyglet import gl as raw

from jurassic_potions.ui.paint import bitmaps
from jurassic_potions.ui.paint.atlas import Atlas, Region, texture_of
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.damage import Damage
from jurassic_potions.ui.paint.quads import Batch, Edges, Quads
from jurassic_potions.ui.paint.style import WHITE, Colour

_FRAME_SIDE, _FRAME_CORNER = 48, 16  # as drawn in data/art/frames
_SCENE_WIDTHS = (640, 1280, 1920, 2560)
_WHOLE = (0.0, 0.0, 1.0, 1.0)


class Canvas:
    def __init__(self, context: gl.Context) -> None:
        self.context = context
        self.quads = Quads(context)
        self.pixels = (0, 0)
        self.scale = 1.0
        self._scene = lru_cache(maxsize=4)(self._render_scene)
        self._numbers: list[float] = []  # of the quads that are in no batch yet
        self._batches: list[Batch] = []
        self._clip: Box | None = None
        self._resize((1, 1))

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        self.scale, self._numbers, self._batches, self._clip = scale, [], [], None
        if pixels != self.pixels:
            self._resize(pixels)
        elif self._atlas.is_cluttered:
            self._atlas.clear()
            self._add_white()
            self.touch(self.whole)

    def finish(self, window_pixels: tuple[int, int]) -> None:
        """Repaint what has changed, and copy the picture to the window, stretched if need be."""
        self._end_batch()
        if len(parts := self._damage.parts(self._batches)):
            self.quads.draw(self._batches, self._picture, parts)
        self._last_batches = self._batches  # damage knows textures by id, so keep them alive
        self.context.screen.use()
        raw.glScissor(0, 0, *window_pixels)
        raw.glBindFramebuffer(raw.GL_READ_FRAMEBUFFER, self._picture.glo)  # type: ignore[attr-defined]
        # The window's first row is its bottom.
        upside_down = 0, window_pixels[1], window_pixels[0], 0
        raw.glBlitFramebuffer(
            0, 0, *self.pixels, *upside_down, raw.GL_COLOR_BUFFER_BIT, raw.GL_NEAREST
        )
        raw.glBindFramebuffer(raw.GL_READ_FRAMEBUFFER, 0)

    def touch(self, box: Box) -> None:
        """Say that the texture which is shown in this box has changed."""
        if self._clip is None or self._clip.overlaps(box):
            self._damage.touch(*self._edges(box))

    @contextmanager
    def clipped_to(self, box: Box) -> Iterator[None]:
        """Draw only within the box for a while."""
        self._end_batch()
        outer, self._clip = self._clip, box
        yield
        self._end_batch()
        self._clip = outer

    def new_layer(self, size: tuple[int, int]) -> gl.Framebuffer:
        nearest, edge = (gl.NEAREST, gl.NEAREST), gl.CLAMP_TO_EDGE
        texture = self.context.texture(size, filter=nearest, wrap_x=edge, wrap_y=edge)
        # Stored in the window's own order of bytes, it is copied there 20 times faster in software.
        texture.use(0)
        raw.glTexImage2D(
            raw.GL_TEXTURE_2D, 0, raw.GL_RGBA, *size, 0, raw.GL_BGRA, raw.GL_UNSIGNED_BYTE, None
        )
        return self.context.framebuffer(color_attachments=[texture])

    @contextmanager
    def painting_on(self, layer: gl.Framebuffer, part: Box) -> Iterator[None]:
        """Draw on part of a layer for a while, in its pixels."""
        self._end_batch()
        frame = self.scale, self._batches, self._clip
        self.scale, self._batches, self._clip = 1, [], None
        yield
        self._end_batch()
        self.quads.draw(self._batches, layer, np.array([self._edges(part)], np.float32))
        self.scale, self._batches, self._clip = frame

    def _resize(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self._picture, self._damage = self.new_layer(pixels), Damage(pixels)
        self._new_atlas()

    def _new_atlas(self) -> None:
        """In the middle of a frame the old one cannot be cleared, as quads still point into it."""
        self._end_batch()
        self._atlas = Atlas(self.context, 4096 if self.pixels[1] > 1200 else 2048)
        self._add_white()

    def _add_white(self) -> None:
        self._white = self.region("white", lambda: Image.new("RGBA", (4, 4), "white")).middle

    def _end_batch(self) -> None:
        if self._numbers:
            self._add_batch(self._atlas.texture, self.quads.program, self._numbers)
            self._numbers = []

    def _add_batch(self, texture: gl.Texture2D, program: gl.Program, numbers: list[float]) -> None:
        clip = self._edges(self._clip) if self._clip else None
        self._batches.append(Batch.of(texture, program, numbers, clip))

    def region(self, key: Hashable, render: Callable[[], Image.Image]) -> Region:
        if region := self._atlas.regions.get(key):
            return region
        image = render()
        while not (region := self._atlas.add(key, image)):
            self._new_atlas()
        return region

    def has_ready(self, name: bitmaps.Picture, size: float) -> bool:
        return (name, round(size * self.scale)) in self._atlas.regions

    def prepare(self, name: bitmaps.Picture, size: float) -> Region:
        """Have a picture ready, so that its first use does not hold up a frame."""
        key = name, round(size * self.scale)
        return self._atlas.regions.get(key) or self.region(key, lambda: bitmaps.sprite(*key))

    def picture(
        self,
        name: bitmaps.Picture,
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
        self._numbers += (x, y, across, height * half, turn * math.pi / 180, *corners)
        self._numbers += (*tint, alpha)

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self._numbers += (*_place(*self._edges(box)), *self._white, *colour, alpha)

    def line(self, a: Point, b: Point, width: float, colour: Colour, alpha: float = 1) -> None:
        half = self.scale / 2
        dx, dy = b[0] - a[0], b[1] - a[1]
        place = (a[0] + b[0]) * half, (a[1] + b[1]) * half, math.hypot(dx, dy) * half, width * half
        self._numbers += (*place, math.atan2(dy, dx), *self._white, *colour, alpha)

    def outline(self, box: Box, width: float, colour: Colour, alpha: float = 1) -> None:
        top, rest = box.cut_top(width)
        bottom, rest = rest.cut_bottom(width)
        for side in (top, bottom, rest.cut_left(width)[0], rest.cut_right(width)[0]):
            self.fill(side, colour, alpha)

    def frame(self, name: str, box: Box, tint: Colour = WHITE, alpha: float = 1) -> None:
        """A panel of any size, from a small picture whose corners keep their shape."""
        region = self.prepare(f"frames/{name}", _FRAME_SIDE)
        self._numbers += _nine_slices(region, self._edges(box), (*tint, alpha))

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
        """A texture of its own, such as the board's ground."""
        self._end_batch()
        quad = [*_place(*self._edges(box)), *part, *tint, 1]
        self._add_batch(texture, program or self.quads.program, quad)

    def _render_scene(self, name: str, width: int) -> gl.Texture2D:
        return texture_of(self.context, bitmaps.render_svg(f"scenes/{name}", width))

    def _edges(self, box: Box) -> Edges:
        x, y, w, h = box
        scale = self.scale
        return round(x * scale), round(y * scale), round((x + w) * scale), round((y + h) * scale)


def _place(left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
    return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, 0


@lru_cache(maxsize=512)
def _nine_slices(region: Region, edges: Edges, tint: tuple[float, ...]) -> tuple[float, ...]:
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
