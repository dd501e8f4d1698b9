"""What a voyage's units wear: small pictures of its gear, on the board and in their notes."""

from collections.abc import Sequence
from typing import NamedTuple

from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.layout import Element, Gap, Hinted, Image, Row, Size
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Point

_MOST_DRAWN = 2  # the latest, as more would hide their wearer
_SIDE, _LEAST_SIDE = 0.42, 13  # in cells, and in units
_WIDTH = 32  # of each in a row


class Emblem(NamedTuple):
    picture: Picture
    name: str
    about: str

    @property
    def hint(self) -> str:
        return f"{self.name}\n{self.about}"


def emblem_row(name: str, emblems: Sequence[Emblem]) -> Element:
    """Show emblems side by side, each with its hint."""
    pictures = [
        Hinted(Image(emblem.picture, largest=Size.BADGE), f"{name}:{n}", emblem.hint, width=_WIDTH)
        for n, emblem in enumerate(emblems)
    ]
    return Row(pictures, Gap.NONE)


def draw_worn(ui: Interface, board: Board, at: Point, worn: Sequence[Emblem]) -> None:
    """Pin emblems down the left side of a figure."""
    side, (x, y) = max(_LEAST_SIDE, board.cell * _SIDE), board.point(at, 0, 0.2)
    most = _MOST_DRAWN if side > _LEAST_SIDE else 1  # from afar, two are as large as their wearer
    for n, emblem in enumerate(worn[-most:]):
        place = x - side * 1.1, y - n * side
        ui.picture("effects/disc", place, side * 1.15, style.CREAM)
        ui.picture(emblem.picture, place, side)


def with_worn(words: Words, note: str, worn: Sequence[Emblem]) -> str:
    """Add to a unit's note a line that names what it wears."""
    names = ", ".join(emblem.name for emblem in worn)
    return f"{note}\n{words('outfitting.wears', names=names)}" if note and worn else note
