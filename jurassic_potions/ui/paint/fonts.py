"""The choice of a font for each letter: the first of its face's that has it."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import arcade.resources
import fontpkg
from PIL import ImageFont

from jurassic_potions.ui.paint.style import Face

_IN_NO_FONT = "\U0010ffff"


class _Font(NamedTuple):
    family: str
    weight: int | None = None  # None for one of Arcade's, which have a file for each weight
    scale: float = 1  # Baloo is small for its size


# Nunito has Cyrillic, which Baloo lacks. Liberation has Greek, Hebrew and arrows.
_REGULAR, _BOLD = _Font("Liberation_Sans_Regular"), _Font("Liberation_Sans_Bold")
_FONTS: dict[Face, tuple[_Font, ...]] = {
    Face.PLAIN: (_Font("Nunito", 600), _REGULAR),
    Face.BOLD: (_Font("Nunito", 800), _BOLD),
    Face.STORY: (_Font("Baloo 2", 500, 1.04), _Font("Nunito", 600), _REGULAR),
    Face.DISPLAY: (_Font("Baloo 2", 700, 1.1), _Font("Nunito", 800), _BOLD),
}


def font_for(letter: str, face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    fonts = _FONTS[face]
    if letter.isdigit():  # Baloo's differ in width, which would make a clock twitch
        fonts = tuple(font for font in fonts if font.family != "Baloo 2")
    return _opened(next((font for font in fonts if _has(font, letter)), fonts[-1]), pixels)


@lru_cache(maxsize=4096)
def _has(font: _Font, letter: str) -> bool:
    """Tell whether a font has a letter. Pillow draws the same box for all that it lacks."""
    opened = _opened(font, 24)
    return bytes(opened.getmask(letter)) != bytes(opened.getmask(_IN_NO_FONT))


@lru_cache(maxsize=48)
def _opened(font: _Font, pixels: int) -> ImageFont.FreeTypeFont:
    size = max(4, round(pixels * font.scale))
    # From a path every size shares the one file. From bytes each would have a copy.
    opened = ImageFont.truetype(_file(font), size, layout_engine=ImageFont.Layout.BASIC)
    if font.weight:
        opened.set_variation_by_axes([font.weight])
    return opened


@cache
def _file(font: _Font) -> Path:
    if font.weight:
        return fontpkg.path(font.family, font.weight)
    return arcade.resources.resolve(f":system:fonts/ttf/Liberation/{font.family}.ttf")
