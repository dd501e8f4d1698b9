"""A room as its scenery sees it: where its walls and lamps are, and how light it is."""

import itertools
import math
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import lru_cache

from jurassic_potions.engine.grid import DIRECTIONS, Cell, on_board, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.lesson.world.level import FLOOR, WALL
from jurassic_potions.lesson.world.level import Look as Family
from jurassic_potions.ui.board.scenery.files import colour_named
from jurassic_potions.ui.lesson.scenery import lamps
from jurassic_potions.ui.lesson.scenery.looks import DungeonStyle, looks_for
from jurassic_potions.ui.paint.style import WHITE, Colour, blend, multiply

DARK = (31, 26, 38)

_LAMP_REACH = 3.6  # cells


class DungeonLayer(IntEnum):
    """The order of painting, lowest first."""

    WAVE = auto()
    HULL_EDGE = auto()
    GUNWALE = auto()
    HULL = auto()
    GROUT = auto()
    PAVING = auto()
    INLAY = auto()
    LITTER = auto()
    RUG = auto()
    SHADOW = auto()
    BEAM = auto()
    PLINTH = auto()
    MORTAR = auto()
    WALL_TOP = auto()
    WALL_FACE = auto()
    BRICK = auto()
    COPING = auto()
    WALL_EDGE = auto()
    WALL_SIDE = auto()
    WALL_OUTLINE = auto()
    GLOW = auto()
    HANGING = auto()
    PROP = auto()


class Dungeon:
    def __init__(self, rows: Sequence[str], looks: Sequence[DungeonStyle]) -> None:
        self.rows, self.size, self._looks = rows, size_of(rows), looks
        walls = [cell for cell, symbol in symbols(rows) if symbol == WALL]
        self.pillars = self._standing_free(walls)
        self.sconces = lamps.sconces(rows)
        self.candles = lamps.candles((wall for wall in walls if self.is_ledge(*wall)), self.sconces)
        self.centre = self._open_middle()
        self._lamps_near: dict[Cell, list[Cell]] = {}
        near = range(-math.ceil(_LAMP_REACH), math.ceil(_LAMP_REACH) + 1)
        for (x, y), dx, dy in itertools.product(sorted(self.sconces | self.candles), near, near):
            self._lamps_near.setdefault((x + dx, y + dy), []).append((x, y))

    def is_wall(self, x: int, y: int) -> bool:
        """Tell whether a cell is wall, as all is beyond the map."""
        return not on_board((x, y), self.size) or self.rows[y][x] == WALL

    def is_bare_floor(self, x: int, y: int) -> bool:
        return on_board((x, y), self.size) and self.rows[y][x] == FLOOR

    def has_face(self, x: int, y: int) -> bool:
        """Tell whether a wall shows its bricks, as it does when there is room in front of it."""
        return self.is_wall(x, y) and not self.is_wall(x, y + 1)

    def is_ledge(self, x: int, y: int) -> bool:
        """Tell whether things may stand on a wall's top, beside the floor and by no jar."""
        sides = [(x + dx, y + dy) for dx, dy in DIRECTIONS[::2] if not self.is_wall(x + dx, y + dy)]
        return (
            bool(sides)
            and not self.has_face(x, y)
            and all(self.is_bare_floor(*side) for side in sides)
        )

    def look_at(self, x: float) -> DungeonStyle:
        return self._looks[
            max(0, min(int(x / self.size[0] * len(self._looks)), len(self._looks) - 1))
        ]

    def lit(
        self, x: float, y: float, colour_in: Callable[[DungeonStyle], str] = lambda _: "white"
    ) -> Colour:
        """Return one of the look's colours as it shows at a place. Two looks blend together."""
        looks = [self.look_at(x + step) for step in (-1.5, -0.5, 0.5, 1.5)]
        west, east = looks[0], looks[-1]
        shown = self._lit(x, y, west, colour_named(colour_in(west)))
        if east is west:
            return shown
        return blend(
            shown, self._lit(x, y, east, colour_named(colour_in(east))), looks.count(east) / 4
        )

    def _lit(self, x: float, y: float, look: DungeonStyle, colour: Colour) -> Colour:
        """Light a colour. The room's middle needs no lamp, and dark stone stays dark by one."""
        off_centre = math.hypot(2 * x / self.size[0] - 1, 2 * y / self.size[1] - 1)
        gaps = (
            math.dist((x - 0.5, y - 0.8), lamp)
            for lamp in self._lamps_near.get((int(x), int(y)), ())
        )
        glow = min(1, sum(max(0, 1 - gap / _LAMP_REACH) ** 1.5 for gap in gaps))
        light = blend(colour_named(look.light), colour_named(look.shade), min(1, off_centre**2))
        shown = multiply(colour, blend(light, WHITE, glow))
        return blend(shown, colour_named(look.glow), 0.5 * glow * max(colour) ** 2)

    def _standing_free(self, walls: list[Cell]) -> frozenset[Cell]:
        """Find the walls that are not joined to those round the room."""
        width, height = self.size
        outer = [(x, y) for x, y in walls if x in (0, width - 1) or y in (0, height - 1)]
        joined = flood(costs_of(self.rows, {WALL: 1}), outer)
        return frozenset(cell for cell in walls if joined[cell] == UNREACHABLE)

    def _open_middle(self) -> Cell | None:
        """Find the cell nearest the middle that has bare floor all round it."""
        middle = (self.size[0] - 1) / 2, (self.size[1] - 1) / 2
        clear = (
            (x, y)
            for (x, y), symbol in symbols(self.rows)
            if symbol == FLOOR and all(self.is_bare_floor(x + dx, y + dy) for dx, dy in DIRECTIONS)
        )
        return min(clear, key=lambda cell: math.dist(cell, middle), default=None)


@lru_cache(maxsize=4)
def dungeon_of(
    rows: tuple[str, ...], family: Family | None, first_rows: tuple[str, ...] = ()
) -> Dungeon:
    """Make a room, in the look of its `first_rows` if a trigger has changed them since."""
    return Dungeon(rows, looks_for(first_rows or rows, family))
