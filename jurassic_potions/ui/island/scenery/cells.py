"""One cell of the map, as the scenery sees it."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import TypeVar

from attrs import frozen

from jurassic_potions.island.world.terrain import (
    BASE,
    BRIDGE,
    FERNS,
    FLAT,
    FOREST,
    OCEAN,
    RIVER,
    ROAD,
    ROCK,
    UNKNOWN,
)
from jurassic_potions.ui.board.scenery.pieces import Piece, roll
from jurassic_potions.ui.island.scenery.covers import FLOOD, LAVA
from jurassic_potions.ui.island.scenery.landscapes import LandscapeStyle
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.paint.style import WHITE, Colour

DRY = FLAT + FOREST + ROAD + ROCK + BASE + LAVA
WET = OCEAN + RIVER + BRIDGE + FLOOD
WAYS = ROAD + BRIDGE

Step = tuple[int, int]
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONALS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
STEPS = SIDES + DIAGONALS

_FOOT = 0.36  # how far below its middle a standing picture meets the ground, as a share of its size

Option = TypeVar("Option")


class IslandLayer(IntEnum):
    """The order of painting, from the ground up."""

    LYING = auto()
    VERGE = auto()
    ROAD = auto()
    BEAMS = auto()
    PLATFORM = auto()
    DECK = auto()
    STANDING = auto()  # and every layer above it: the further south a thing's foot, the higher


@frozen
class MapCell:
    """A cell, with its view of its neighbours and its own unchanging luck."""

    rows: Sequence[str]
    x: int
    y: int
    landscape: LandscapeStyle

    def terrain(self, step: Step = (0, 0)) -> str:
        x, y = self.x + step[0], self.y + step[1]
        if not (0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])):
            return OCEAN
        return FLAT if self.rows[y][x] in UNKNOWN + FERNS else self.rows[y][x]

    def towards(self, terrains: str, steps: Sequence[Step] = STEPS) -> list[Step]:
        """List the steps that lead to one of the terrains."""
        return [step for step in steps if self.terrain(step) in terrains]

    def pick(self, what: str, options: Sequence[Option]) -> Option:
        """Pick one of the options: always the same for this cell and this question."""
        return options[roll(self.x, self.y, what, len(options))]

    def pick_locally(self, what: str, options: Sequence[Option]) -> Option:
        """Pick alike over ragged patches about three cells wide, as plants grow."""
        x, y = (
            at + self.pick(f"{what} {axis}", (0, 1)) for axis, at in enumerate((self.x, self.y))
        )
        return options[roll((x + y // 2) // 3, y // 3, what, len(options))]

    def one_in(self, odds: int, what: str) -> bool:
        return self.pick(what, range(odds)) == 0

    def nudge(self, what: str, most: float) -> Point:
        across, down = divmod(self.pick(what, range(49)), 7)
        return most * (across / 3 - 1), most * (down / 3 - 1)

    def piece(
        self, layer: int, name: str, size: float, offset: Point = (0, 0), turn: float = 0
    ) -> Piece:
        x, y = self.x + 0.5 + offset[0], self.y + 0.5 + offset[1]
        return Piece(layer, y, x, f"ground/{name}", size, turn)

    def standing(self, name: str, size: float, foot: Point, tint: Colour = WHITE) -> Piece:
        layer = IslandLayer.STANDING + round(100 * (self.y + 1 + foot[1]))
        piece = self.piece(layer, name, size, (foot[0], foot[1] - _FOOT * size))
        return piece._replace(tint=tint)
