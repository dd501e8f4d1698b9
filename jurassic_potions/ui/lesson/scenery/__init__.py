"""The pictures that make up a dungeon: its floor, its walls and its furnishings.

Stone is drawn in greys. Each one is tinted with its own colour, and with the light that reaches it.
"""

from collections.abc import Iterator, Sequence

from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.world.level import Look as Family
from jurassic_potions.ui.board.scenery.pieces import Piece
from jurassic_potions.ui.lesson.scenery import furnishings, masonry, ship
from jurassic_potions.ui.lesson.scenery.dungeon import DARK, Dungeon, dungeon_of

__all__ = ["DARK", "pieces", "pieces_in", "torches"]


def pieces(
    rows: Sequence[str], cell: Cell, family: Family | None = None, first_rows: tuple[str, ...] = ()
) -> Iterator[Piece]:
    """Yield one cell's pictures: `#` is wall, space is floor, and the rest hold something."""
    if family is Family.HOLD:
        return ship.pieces(rows, cell)
    return pieces_in(dungeon_of(tuple(rows), family, first_rows), cell)


def pieces_in(dungeon: Dungeon, cell: Cell) -> Iterator[Piece]:
    if dungeon.is_wall(*cell):
        yield from masonry.wall(dungeon, *cell)
        yield from furnishings.on_wall(dungeon, *cell)
    else:
        yield from masonry.floor(dungeon, *cell)
        yield from furnishings.on_floor(dungeon, *cell)


def torches(
    rows: Sequence[str], family: Family | None = None, first_rows: tuple[str, ...] = ()
) -> list[Cell]:
    """List the wall cells whose lamps have a naked flame, in reading order."""
    dungeon = dungeon_of(tuple(rows), family, first_rows)
    burning = (cell for cell in dungeon.sconces if dungeon.look_at(cell[0] + 0.5).has_flames)
    return sorted(burning, key=lambda cell: cell[::-1])
