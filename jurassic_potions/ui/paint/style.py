"""The palette, which the SVG in `data/art` shares, and the kinds of lettering."""

from enum import StrEnum, auto
from typing import NamedTuple

Colour = tuple[float, float, float]


def rgb(code: int) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


def from_bytes(colour: tuple[int, int, int]) -> Colour:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


def blend(one: Colour, other: Colour, share: float) -> Colour:
    """Return the colour that is so much of the way from the one to the other."""
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def multiply(one: Colour, other: Colour) -> Colour:
    return one[0] * other[0], one[1] * other[1], one[2] * other[2]


WHITE = rgb(0xFFFFFF)
INK = rgb(0x33231C)
NIGHT = rgb(0x1F1A26)
CREAM = rgb(0xFFF8E4)
TAN = rgb(0xDCC08C)
WOOD = rgb(0x9A6A3D)
DARK_WOOD = rgb(0x5E3D26)
FADED_INK = rgb(0x6E5A48)
GOLD = rgb(0xF0B53C)
AMBER = rgb(0xE0832E)
RED = rgb(0xC2412F)
PALE_RED = rgb(0xFF9C85)
WINE = rgb(0x7E2530)
LEAF = rgb(0x8FBF55)
PINE = rgb(0x2C5E43)
RIVER = rgb(0x62B4CF)
STONE = rgb(0x8B8391)
OUTLINE = (36, 24, 20)  # in bytes: round lettering and badges


class Face(StrEnum):
    PLAIN = auto()
    BOLD = auto()
    STORY = auto()
    DISPLAY = auto()


class Lettering(NamedTuple):
    face: Face
    size: float
    outlined: bool = False


LOGO = Lettering(Face.DISPLAY, 84, outlined=True)
TITLE = Lettering(Face.DISPLAY, 30)
HEADING = Lettering(Face.DISPLAY, 20)
BUTTON = Lettering(Face.DISPLAY, 19)
STORY = Lettering(Face.STORY, 19)
BODY = Lettering(Face.PLAIN, 15)
STRONG = Lettering(Face.BOLD, 15)
SMALL = Lettering(Face.PLAIN, 13)
SMALL_STRONG = Lettering(Face.BOLD, 13)
TINY = Lettering(Face.BOLD, 11)
TAG = Lettering(Face.BOLD, 12, outlined=True)
SHOUT = Lettering(Face.DISPLAY, 20, outlined=True)
