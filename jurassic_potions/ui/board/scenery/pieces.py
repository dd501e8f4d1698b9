"""The pieces that a board's scenery is made of."""

from typing import NamedTuple
from zlib import crc32

from jurassic_potions.ui.paint.style import WHITE, Colour


class Piece(NamedTuple):
    """One picture laid on the board.

    Places and sizes are in cells, with y down: cell (3, 4) has its centre at (3.5, 4.5). Pieces
    are painted in their natural order, which is by layer and then from the top row down.
    """

    layer: int
    y: float
    x: float
    picture: str
    size: float = 1
    turn: float = 0  # degrees, clockwise
    mirrored: bool = False
    tint: Colour = WHITE


def roll(x: float, y: float, question: str, sides: int) -> int:
    """Roll a die that always falls the same way for the same place and question."""
    checksum = crc32(f"{question} {x} {y}".encode())
    # A checksum alone would repeat in stripes; the middle of its square does not.
    return (checksum * checksum >> 24) % sides
