"""Pictures and lines of text as pixels, made at exactly the size that they are shown."""

import io
import itertools
import math
from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

import arcade.resources
import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageFont

from jurassic_potions.files.looks import png_of
from jurassic_potions.files.places import DATA
from jurassic_potions.ui.paint.recolouring import recoloured
from jurassic_potions.ui.paint.style import Face

_OUTLINE = (36, 24, 20)


def render_svg(name: str, width: int) -> Image.Image:
    svg = (DATA / "art" / f"{name}.svg").read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=max(2, width), skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


class Variant(NamedTuple):
    """A picture from `data/art`, or else a player's own SVG, in another colour or with a badge."""

    name: str = ""
    svg: str | None = None
    colour: tuple[int, int, int] | None = None
    badge: str | None = None
    squared: bool = True  # an SVG of any shape stands on the foot of a square


Picture = str | Variant


@lru_cache(maxsize=600)
def sprite(picture: Picture, width: int) -> Image.Image:
    if isinstance(picture, str):
        return render_svg(picture, width)
    side = max(2, width)
    if picture.svg:
        drawn = Image.open(io.BytesIO(png_of(picture.svg, side))).convert("RGBA")
        if not picture.squared:
            return drawn
        image = Image.new("RGBA", (side, side))
        image.paste(drawn, ((side - drawn.width) // 2, side - drawn.height))
    else:
        image = render_svg(picture.name, side)
    if picture.colour:
        image = recoloured(image, picture.colour)
    if picture.badge:
        size = max(2, round(side * 0.36))
        image.alpha_composite(render_svg("effects/dot", size))
        mark = render_svg(picture.badge, max(2, round(size * 0.72)))
        mark = ImageChops.multiply(mark, Image.new("RGBA", mark.size, _OUTLINE))
        image.alpha_composite(mark, ((size - mark.width) // 2,) * 2)
    return image


@cache
def _font_file(face: Face) -> bytes:
    """Read here because FreeType cannot open a path with accents on Windows."""
    # Of Arcade's fonts, only the Liberation ones have the Polish letters.
    return arcade.resources.resolve(f":system:fonts/ttf/Liberation/{face}.ttf").read_bytes()


@lru_cache(maxsize=128)
def _font(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    file = io.BytesIO(_font_file(face))
    return ImageFont.truetype(file, max(4, pixels), layout_engine=ImageFont.Layout.BASIC)


# Text is put together from single letters, because setting each new line whole would stall a frame.


@lru_cache(maxsize=4096)
def _letter(letter: str, face: Face, pixels: int, stroke: int) -> tuple[Image.Image, int, int]:
    """Its shape, and where the corner of that lies from its place on the baseline."""
    font = _font(face, pixels)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls", stroke_width=stroke))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), letter, 255, font, "ls", stroke_width=stroke)
    return shape, left, top


@lru_cache(maxsize=4096)
def _advance(letter: str, face: Face, pixels: int) -> float:
    return _font(face, pixels).getlength(letter)


@lru_cache(maxsize=2048)
def text_width(text: str, face: Face, pixels: int) -> float:
    return sum(_advance(letter, face, pixels) for letter in text)


def margin(pixels: int, outlined: bool) -> int:
    """The room left round a line of text, for its outline and for letters that overhang."""
    return 1 + (max(2, round(pixels / 14)) if outlined else 0)


def render_text(text: str, face: Face, pixels: int, outlined: bool) -> Image.Image:
    """In white, so that it can be tinted. The middle of a capital is half way down."""
    edge = margin(pixels, outlined)
    size = math.ceil(text_width(text, face, pixels)) + 2 * edge, 2 * (round(pixels * 0.62) + edge)
    coats = [(edge - 1, _OUTLINE)] * outlined + [(0, (255, 255, 255))]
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
    """As much of the text as fits, and one character at least."""
    ends = list(itertools.accumulate(_advance(letter, face, pixels) for letter in text))
    return text[: max(1, bisect_right(ends, width))]
