"""The canvas that screens draw on, afresh each frame and back to front, so nothing goes stale.

Places are in layout units, and `scale` turns those into pixels.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from arcade import gl
from PIL import Image

from jurassic_potions.ui.paint import bitmaps, layers
from jurassic_potions.ui.paint.atlas import Atlas, Region
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.damage import Damage
from jurassic_potions.ui.paint.drawing import Batch, DrawingBuilder, Edges, pack_quad
from jurassic_potions.ui.paint.quads import Quads
from jurassic_potions.ui.paint.style import WHITE, Colour

RENDERING_SECONDS = 0.006

_FRAME_SIDE, _FRAME_CORNER = 48, 16  # as drawn in data/art/frames
_SCENE_WIDTHS = (640, 1280, 1920, 2560)
_ROOMY_SHARE = 0.25  # of the atlas
_WHOLE = (0.0, 0.0, 1.0, 1.0)


class QuadMark(NamedTuple):
    """A point in a frame's drawing."""

    atlas_number: int  # quads point into the atlas, and mean nothing once it has started again
    size: int


class Canvas:
    def __init__(self, context: gl.Context) -> None:
        self.context = context
        self.quads = Quads(context)
        self.pixels = (0, 0)
        self.scale = 1.0
        self._scene = lru_cache(maxsize=4)(self._render_scene)
        self._drawing = DrawingBuilder()
        self._clip: Box | None = None
        self._scrolling: tuple[Edges, int, int] | None = None
        self._spare: gl.Framebuffer | None = None  # as no layer can be copied onto itself
        self._atlas_number = 0
        # A frame renders new pictures only for so long. After that it stretches another size of
        # each, or leaves it out. Such a frame is rough, and the next carries on.
        self.rendering_seconds = self._seconds_to_render = RENDERING_SECONDS
        self.is_rough = False
        self.frame_began_at = math.inf  # by `perf_counter`, before the game's ticks were run
        self._new_atlas()
        self._resize((1, 1))

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        self.scale, self._drawing, self._clip, self._scrolling = scale, DrawingBuilder(), None, None
        self.is_rough, self._seconds_to_render = False, self.rendering_seconds
        if pixels != self.pixels:
            self._resize(pixels)
        elif self._atlas.is_cluttered:
            self._clear_atlas()

    def finish(self, window_pixels: tuple[int, int]) -> None:
        """Repaint what has changed, and show the picture."""
        self._end_batch()
        if self._scrolling:
            self._scroll_picture(*self._scrolling)
        drawing = self._drawing.build()
        if len(parts := self._damage.parts(drawing)):
            self.quads.draw(drawing, self._picture, parts)
        self.show(window_pixels)

    def show(self, window_pixels: tuple[int, int]) -> None:
        """Copy the picture to the window, stretched if need be."""
        upside_down = 0, window_pixels[1], window_pixels[0], 0  # the window's first row is its foot
        layers.copy(self._picture, (0, 0, *self.pixels), self.context.screen, upside_down)

    def scroll(self, box: Box, dx: float, dy: float) -> None:
        """Say that most of what is in a box has moved so far, and can be copied, not repainted."""
        within = self._edges(box.intersection(self.whole))
        self._scrolling = within, round(dx * self.scale), round(dy * self.scale)

    def _scroll_picture(self, within: Edges, dx: int, dy: int) -> None:
        if kept := self._damage.scroll(within, dx, dy):
            left, top, right, bottom = kept
            spare = self._spare = self._spare or layers.like_the_window(self.context, self.pixels)
            layers.copy(self._picture, (left - dx, top - dy, right - dx, bottom - dy), spare, kept)
            layers.copy(spare, kept, self._picture, kept)

    def touch(self, box: Box) -> None:
        """Say that the texture which is shown in this box has changed."""
        if self._clip is None or self._clip.overlaps(box):
            self._damage.touch(self._edges(box))

    @contextmanager
    def clipped_to(self, box: Box) -> Iterator[None]:
        """Draw only within the box for a while."""
        self._end_batch()
        outer, self._clip = self._clip, box
        yield
        self._end_batch()
        self._clip = outer

    def stop_rendering(self) -> None:
        """Make do with the pictures at hand for the rest of this frame."""
        self._seconds_to_render = 0

    def mark(self) -> QuadMark:
        return QuadMark(self._atlas_number, self._drawing.size)

    def quads_since(self, mark: QuadMark) -> bytes:
        return self._drawing.packed_since(mark.size)

    def repeat(self, mark: QuadMark, quads: bytes) -> bool:
        """Draw again the quads that followed a mark. Returns False if they are out of date."""
        if is_current := mark.atlas_number == self._atlas_number:
            self._drawing.add(quads)
        return is_current

    @contextmanager
    def painting_on(self, layer: gl.Framebuffer, part: Box, scale: float = 1) -> Iterator[None]:
        """Draw on part of a layer for a while, by default in its pixels."""
        self._end_batch()
        frame = self.scale, self._drawing, self._clip, self._seconds_to_render
        self.scale, self._drawing, self._clip = scale, DrawingBuilder(), None
        self._seconds_to_render = math.inf  # as no later frame would make it good
        yield
        self._end_batch()
        self.quads.draw(self._drawing.build(), layer, np.array([self._edges(part)], np.float32))
        self.scale, self._drawing, self._clip, self._seconds_to_render = frame

    @contextmanager
    def painting_over(self) -> Iterator[None]:
        """Draw over the last frame, between frames. The next wipes it all away."""
        with self.painting_on(self._picture, self.whole, self.scale):
            yield
        self.touch(self.whole)
        if self._atlas.share_used > _ROOMY_SHARE:  # or it might have to be cleared during play
            self._clear_atlas()

    def _resize(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self._picture, self._damage = layers.like_the_window(self.context, pixels), Damage(pixels)
        self._spare = None
        if self._atlas.side == self._atlas_side:
            self._clear_atlas()  # its pictures are of the wrong sizes now
        else:
            self._new_atlas()

    @property
    def _atlas_side(self) -> int:
        return 4096 if self.pixels[1] > 1200 else 2048

    def _new_atlas(self) -> None:
        self._atlas = Atlas(self.context, self._atlas_side)
        self._start_atlas()

    def _clear_atlas(self) -> None:
        self._atlas.clear()
        self._start_atlas()
        self.touch(self.whole)

    def _start_atlas(self) -> None:
        self._atlas_number += 1
        self._last_sizes: dict[bitmaps.Picture, Region] = {}
        self._white = self.region("white", lambda: Image.new("RGBA", (4, 4), "white")).middle

    def _end_batch(self, batch: Batch | None = None) -> None:
        batch = batch or Batch(self._atlas.texture, self.quads.program)
        self._drawing.end_batch(batch, self._edges(self._clip) if self._clip else None)

    def region(self, key: Hashable, render: Callable[[], Image.Image]) -> Region:
        if region := self._atlas.regions.get(key):
            return region
        image = render()
        while not (region := self._atlas.add(key, image)):
            self._end_batch()
            self._new_atlas()  # the old one cannot be cleared, as this frame's quads point into it
        return region

    def has_ready(self, name: bitmaps.Picture, size: float) -> bool:
        return (name, round(size * self.scale)) in self._atlas.regions

    def prepare(self, name: bitmaps.Picture, size: float) -> Region:
        """Have a picture ready, so that its first use does not hold up a frame."""
        key = name, round(size * self.scale)
        if not (region := self._atlas.regions.get(key)):
            began_at = time.perf_counter()
            region = self.region(key, lambda: bitmaps.sprite(*key))
            self._last_sizes[name] = region
            self._seconds_to_render -= time.perf_counter() - began_at
        return region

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
        """Draw a picture `size` wide. Animate `zoom` instead, as each size is rendered anew."""
        key = name, round(size * self.scale)
        if not (region := self._atlas.regions.get(key)):
            if self._seconds_to_render > 0 or bitmaps.is_rendered(*key):
                region = self.prepare(name, size)
            else:
                self.is_rough = True
                if not (region := self._last_sizes.get(name)):
                    return
                zoom *= size * self.scale / region.width
        width, height, _, (dx, dy, across, down, corners) = region
        if mirrored:
            dx, across = -dx, -across
        if turn := math.radians(turn):
            cos, sin = math.cos(turn), math.sin(turn)
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        # On whole pixels it stays crisp. For the fine grid, see `line`.
        x = round(centre[0] * self.scale - width / 2) + width / 2 + round(dx * zoom * 64) / 64
        y = round(centre[1] * self.scale - height / 2) + height / 2 + round(dy * zoom * 64) / 64
        self._drawing.add(pack_quad(x, y, across * zoom, down * zoom, turn, *corners, *tint, alpha))

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self._drawing.add(pack_quad(*_place(*self._edges(box)), *self._white, *colour, alpha))

    def line(self, a: Point, b: Point, width: float, colour: Colour, alpha: float = 1) -> None:
        half = self.scale / 2
        dx, dy = b[0] - a[0], b[1] - a[1]
        # On a fine grid, it has just the same numbers whether it is scrolled or drawn anew.
        x, y = round((a[0] + b[0]) * half * 64) / 64, round((a[1] + b[1]) * half * 64) / 64
        shape = math.hypot(dx, dy) * half, width * half, math.atan2(dy, dx)
        self._drawing.add(pack_quad(x, y, *shape, *self._white, *colour, alpha))

    def outline(self, box: Box, width: float, colour: Colour, alpha: float = 1) -> None:
        top, rest = box.cut_top(width)
        bottom, rest = rest.cut_bottom(width)
        for side in (top, bottom, rest.cut_left(width)[0], rest.cut_right(width)[0]):
            self.fill(side, colour, alpha)

    def frame(self, name: str, box: Box, tint: Colour = WHITE, alpha: float = 1) -> None:
        """Draw a panel of any size, from a small picture whose corners keep their shape."""
        region = self.prepare(f"frames/{name}", _FRAME_SIDE)
        self._drawing.add(_nine_slices(region, self._edges(box), (*tint, alpha)))

    def scene(self, name: str, box: Box) -> None:
        """Draw a large illustration, cropped to fill the box."""
        needed = max(box.w, box.h * 1.6) * self.scale
        texture = self._scene(name, next((w for w in _SCENE_WIDTHS if w >= needed - 1), 2560))
        zoom = max(box.w / texture.width, box.h / texture.height)
        dx, dy = (1 - box.w / zoom / texture.width) / 2, (1 - box.h / zoom / texture.height) / 2
        self.texture(texture, box, part=(dx, dy, 1 - dx, 1 - dy))

    def texture(
        self,
        texture: gl.Texture2D,
        box: Box,
        program: gl.Program | None = None,
        *,
        part: tuple[float, float, float, float] = _WHOLE,
    ) -> None:
        """Draw a texture that is not in the atlas, such as the board's ground."""
        self._end_batch()
        self._drawing.add(pack_quad(*_place(*self._edges(box)), *part, *WHITE, 1))
        self._end_batch(Batch(texture, program or self.quads.program))

    def _render_scene(self, name: str, width: int) -> gl.Texture2D:
        """Make a texture. All are premultiplied, so that soft edges get no dark fringe."""
        size, pixels = bitmaps.large_svg_pixels(f"scenes/{name}", width)
        return self.context.texture(size, data=pixels)

    def _edges(self, box: Box) -> Edges:
        x, y, w, h = box
        scale = self.scale
        return round(x * scale), round(y * scale), round((x + w) * scale), round((y + h) * scale)


def _place(left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
    return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, 0


@lru_cache(maxsize=512)
def _nine_slices(region: Region, edges: Edges, tint: tuple[float, ...]) -> bytes:
    left, top, right, bottom = edges
    corner = round(region.width * _FRAME_CORNER / _FRAME_SIDE)
    shown = min(corner, (right - left) // 2, (bottom - top) // 2)
    xs, ys = (left, left + shown, right - shown, right), (top, top + shown, bottom - shown, bottom)
    u0, v0, u1, v1 = region.corners
    step = (u1 - u0) * corner / region.width
    us, vs = (u0, u0 + step, u1 - step, u1), (v0, v0 + step, v1 - step, v1)
    return b"".join(
        pack_quad(*_place(x0, y0, x1, y1), u0, v0, u1, v1, *tint)
        for (y0, v0), (y1, v1) in pairwise(zip(ys, vs, strict=True))
        for (x0, u0), (x1, u1) in pairwise(zip(xs, us, strict=True))
    )
