"""Pictures and lines of text as pixels, made at exactly the size that they are shown."""

import io
import math
from functools import lru_cache

import arcade.resources
import resvg_py
from PIL import Image, ImageDraw, ImageFont

from jurassic_potions.files.places import DATA
from jurassic_potions.ui.paint.style import Face

_OUTLINE = (36, 24, 20, 255)


def render_svg(name: str, width: int) -> Image.Image:
    svg = (DATA / "art" / f"{name}.svg").read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=max(2, width), skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


sprite = lru_cache(maxsize=600)(render_svg)


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    # Arcade's Liberation fonts have the Polish letters. They are read into memory because
    # FreeType cannot open a path with accents on Windows.
    path = arcade.resources.resolve(f":system:fonts/ttf/Liberation/{face}.ttf")
    basic = ImageFont.Layout.BASIC
    return ImageFont.truetype(io.BytesIO(path.read_bytes()), max(4, pixels), layout_engine=basic)


@lru_cache(maxsize=8192)
def text_width(text: str, face: Face, pixels: int) -> float:
    return font(face, pixels).getlength(text)


def margin(pixels: int, outlined: bool) -> int:
    """The room left round a line of text, for its outline and for letters that overhang."""
    return 1 + (max(2, round(pixels / 14)) if outlined else 0)


def render_text(text: str, face: Face, pixels: int, outlined: bool) -> Image.Image:
    """In white, so that it can be tinted. The middle of a capital is half way down."""
    edge = margin(pixels, outlined)
    size = math.ceil(text_width(text, face, pixels)) + 2 * edge, 2 * (round(pixels * 0.62) + edge)
    image = Image.new("RGBA", size, (*_OUTLINE[:3], 0) if outlined else (255, 255, 255, 0))
    ImageDraw.Draw(image).text(
        (edge, size[1] // 2 + round(pixels * 0.34)),
        text,
        "white",
        font(face, pixels),
        anchor="ls",
        stroke_width=edge - 1,
        stroke_fill=_OUTLINE,
    )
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
    measure = font(face, pixels).getlength
    return text[: next((n for n in range(1, len(text)) if measure(text[: n + 1]) > width), None)]
