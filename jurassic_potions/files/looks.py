"""Colours and names that a player gives in a file."""

import re
from typing import Annotated

from jurassic_potions.engine.messages import say
from jurassic_potions.files.schema import WrongValueError

LONGEST_NAME = 30


def rgb_of(colour: str) -> tuple[int, int, int]:
    """Parse a colour as CSS writes them, such as `#c33` or `teal`. Raises `ValueError`."""
    if re.fullmatch("#[0-9a-fA-F]{6}", colour):
        red, green, blue = bytes.fromhex(colour[1:])
        return red, green, blue
    from PIL import ImageColor  # slow to import, and the game's own files do without it

    red, green, blue = (min(255, channel) for channel in ImageColor.getrgb(colour.strip())[:3])
    return red, green, blue


def _check_colour(colour: str) -> None:
    try:
        rgb_of(colour)
    except ValueError:
        raise WrongValueError(say("value.not_colour", value=colour[:60])) from None


def check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise WrongValueError(say("value.bad_name", most=LONGEST_NAME))


ColourName = Annotated[str, _check_colour]
DisplayName = Annotated[str, check_name]
