"""A canvas that also takes text, and makes it fit."""

from functools import lru_cache
from typing import Literal, NamedTuple

from arcade import gl

from jurassic_potions.ui.paint import lettering
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.canvas import Canvas
from jurassic_potions.ui.paint.drawing import pack_quad
from jurassic_potions.ui.paint.style import BODY, INK, Colour, Face, Lettering

Align = Literal["left", "centre", "right"]

LINE_SPACING = 1.25

_SMALLEST = 0.7  # how far text shrinks to fit, before it is cut short
_LONGEST_LINE, _LONGEST_PARAGRAPH = 300, 1500  # of a user's text, in characters
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Written(NamedTuple):
    text: str
    box: Box
    cut_short: bool


@lru_cache(maxsize=1024)
def _fitted(text: str, face: Face, sizes: range, room: float) -> tuple[str, int]:
    for pixels in sizes:
        if lettering.text_width(text, face, pixels) <= room:
            return text, pixels
    return lettering.longest_start(text, face, pixels, room - pixels).rstrip() + "…", pixels


class Page(Canvas):
    def __init__(self, context: gl.Context) -> None:
        super().__init__(context)
        # Every boxed line of this frame, from which tests see what a player can read.
        self.written: list[Written] = []

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        super().begin(pixels, scale)
        self.written.clear()

    def width_of(self, text: str, style: Lettering = BODY) -> float:
        pixels = round(style.size * self.scale)
        return lettering.text_width(text[:_LONGEST_LINE], style.face, pixels) / self.scale

    def height_of(self, text: str, width: float, style: Lettering = BODY) -> float:
        return len(self.lines_of(text, width, style)) * style.size * LINE_SPACING

    def lines_of(self, text: str, width: float, style: Lettering = BODY) -> tuple[str, ...]:
        return self._wrapped(text, width, style, round(style.size * self.scale))

    def tag(
        self, text: str, centre: Point, style: Lettering, colour: Colour, alpha: float = 1
    ) -> None:
        """Write a few words that float over the board."""
        pixels = round(style.size * self.scale)
        left = centre[0] - self.width_of(text, style) / 2
        self._letters(text[:_LONGEST_LINE], (left, centre[1]), style, pixels, (*colour, alpha))

    def text(
        self,
        text: str,
        box: Box,
        style: Lettering = BODY,
        colour: Colour = INK,
        align: Align = "left",
    ) -> None:
        """Write one line, half way down the box."""
        text, room = text[:_LONGEST_LINE], box.w * self.scale + 1
        shown, pixels = _fitted(text, style.face, self._sizes(style), room)
        self._line(shown, box, style, pixels, colour, align, cut_short=shown != text)

    def paragraph(
        self, text: str, box: Box, style: Lettering, colour: Colour, align: Align
    ) -> None:
        """Write wrapped lines, half way down the box."""
        for pixels in self._sizes(style):
            lines = self._wrapped(text, box.w, style, pixels)
            spacing = pixels * LINE_SPACING / self.scale
            room = max(1, int(box.h / spacing + 0.2))
            if len(lines) <= room:
                break
        shown = lines[:room]
        top = box.y + (box.h - len(shown) * spacing) / 2
        for n, line in enumerate(shown):
            cut_short = n == room - 1 and len(lines) > room
            place = Box(box.x, top + n * spacing, box.w, spacing)
            line = line[:-2] + "…" if cut_short else line
            self._line(line, place, style, pixels, colour, align, cut_short=cut_short)

    def _sizes(self, style: Lettering) -> range:
        largest = max(1, round(style.size * self.scale))
        return range(largest, round(largest * _SMALLEST) - 1, -1)

    def _wrapped(self, text: str, width: float, style: Lettering, pixels: int) -> tuple[str, ...]:
        room = max(pixels, round(width * self.scale))
        return lettering.wrap(text[:_LONGEST_PARAGRAPH], style.face, pixels, room)

    def _line(
        self,
        text: str,
        box: Box,
        style: Lettering,
        pixels: int,
        colour: Colour,
        align: Align,
        *,
        cut_short: bool,
    ) -> None:
        if not text:
            return
        width = lettering.text_width(text, style.face, pixels) / self.scale
        height = pixels / self.scale
        left, middle = box.x + (box.w - width) * _SHIFT[align], box.y + box.h / 2
        self._letters(text, (left, middle), style, pixels, (*colour, 1))
        self.written.append(Written(text, Box(left, middle - height / 2, width, height), cut_short))

    def _letters(
        self, text: str, start: Point, style: Lettering, pixels: int, tint: tuple[float, ...]
    ) -> None:
        key = text, style.face, pixels, style.outlined
        width, height, corners, _ = self.region(key, lambda: lettering.render_text(*key))
        x = round(start[0] * self.scale) - lettering.margin(pixels, style.outlined) + width / 2
        y = round(start[1] * self.scale)
        self._drawing.add(pack_quad(x, y, width / 2, height / 2, 0, *corners, *tint))
