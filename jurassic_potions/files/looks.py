"""Colours and pictures that a player gives in a file."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.schema import WrongValueError
from jurassic_potions.files.text import read_source

LARGEST_PICTURE_KB = 100
LONGEST_NAME = 30


def rgb_of(colour: str) -> tuple[int, int, int]:
    """Raises `ValueError` unless it is a colour as CSS writes them: `#c33`, or `teal`."""
    if re.fullmatch("#[0-9a-fA-F]{6}", colour):
        red, green, blue = bytes.fromhex(colour[1:])
        return red, green, blue
    from PIL import ImageColor  # slow to import, and the game's own files do without it

    red, green, blue = (min(255, it) for it in ImageColor.getrgb(colour.strip())[:3])
    return red, green, blue


def _check_colour(colour: str) -> None:
    try:
        rgb_of(colour)
    except ValueError:
        raise WrongValueError(say("value.not_colour", value=colour[:60])) from None


def png_of(svg: str, side: int) -> bytes:
    """A picture, as large as fits in a square. Raises `ValueError` if it is not SVG."""
    import resvg_py  # slow to import

    return bytes(resvg_py.svg_to_bytes(svg, width=side, height=side, skip_system_fonts=True))


@lru_cache(maxsize=128)  # a recording has the same pictures in every keyframe
def _check_svg(svg: str) -> None:
    if len(svg) > LARGEST_PICTURE_KB * 1024:
        raise WrongValueError(say("picture.too_large", most=LARGEST_PICTURE_KB))
    try:
        png_of(svg, 16)
    except ValueError as error:
        raise WrongValueError(say("picture.not_svg", why=str(error)[:200])) from None


def _check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise WrongValueError(say("value.bad_name", most=LONGEST_NAME))


ColourName = Annotated[str, _check_colour]
Svg = Annotated[str, _check_svg]
DisplayName = Annotated[str, _check_name]


def read_picture(picture: str, folder: Path) -> str:
    """The SVG that a file in `folder` means: the text of the file that it names, or itself."""
    if picture.lstrip().startswith("<"):
        return picture
    name = Path(picture.strip().replace("\\", "/"))
    # Saves carry the picture, so a stranger's level must not get to name any file that it likes.
    if name.anchor or ".." in name.parts or name.suffix.lower() != ".svg" or "\0" in picture:
        raise WrongValueError(say("picture.not_beside"))
    try:
        return read_source(folder / name).text
    except BadFileError as error:
        why = error.problems[0].message
        raise WrongValueError(say("picture.unreadable", name=str(name), why=why)) from None
