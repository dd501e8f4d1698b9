"""Lines of text as pixels.

They are put together from single letters, because setting each new line whole would stall a frame.
"""

import itertools
import math
from bisect import bisect_right
from functools import lru_cache

from PIL import Image, ImageDraw

from jurassic_potions.ui.paint.fonts import font_for
from jurassic_potions.ui.paint.style import OUTLINE, Face


@lru_cache(maxsize=4096)
def _letter(letter: str, face: Face, pixels: int, stroke: int) -> tuple[Image.Image, int, int]:
    """Render a letter. Returns its shape, and that one's corner from its place on the baseline."""
    font = font_for(letter, face, pixels)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls", stroke_width=stroke))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), letter, 255, font, "ls", stroke_width=stroke)
    return shape, left, top


@lru_cache(maxsize=4096)
def _advance(letter: str, face: Face, pixels: int) -> float:
    return font_for(letter, face, pixels).getlength(letter)


@lru_cache(maxsize=2048)
def text_width(text: str, face: Face, pixels: int) -> float:
    return sum(_advance(letter, face, pixels) for letter in text)


def margin(pixels: int, outlined: bool) -> int:
    """Return the room round a line of text, for its outline and for letters that overhang."""
    return 1 + (max(2, round(pixels / 14)) if outlined else 0)


def render_text(text: str, face: Face, pixels: int, outlined: bool) -> Image.Image:
    """Render a line in white, to be tinted. The middle of a capital is half way down."""
    edge = margin(pixels, outlined)
    size = math.ceil(text_width(text, face, pixels)) + 2 * edge, 2 * (round(pixels * 0.68) + edge)
    coats = [(0, (255, 255, 255))]
    if outlined:
        coats.insert(0, (edge - 1, OUTLINE))
    image = Image.new("RGBA", size, (*coats[0][1], 0))
    baseline = size[1] // 2 + round(pixels * 0.34)
    for stroke, colour in coats:
        x = float(edge)
        for letter in text:
            shape, left, top = _letter(letter, face, pixels, stroke)
            image.paste(colour, (round(x) + left, baseline + top), shape)
            x += _advance(letter, face, pixels)
    return image


@lru_cache(maxsize=1024)
def wrap(text: str, face: Face, pixels: int, width: float) -> tuple[str, ...]:
    """Break text into lines, at spaces where it can be."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(joined := f"{lines[-1]} {word}", face, pixels) <= width:
            lines[-1] = joined
            continue
        while len(word) > 1 and text_width(word, face, pixels) > width:  # a long path, say
            lines.append(head := longest_start(word, face, pixels, width))
            word = word[len(head) :]
        lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=1024)
def longest_start(text: str, face: Face, pixels: int, width: float) -> str:
    """Return as much of the text as fits, and one character at least."""
    ends = list(itertools.accumulate(_advance(letter, face, pixels) for letter in text))
    return text[: max(1, bisect_right(ends, width))]
