"""A ship's hold: a room in a hull at sea, whose inner walls are masts and cargo."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import product

from jurassic_potions.engine.grid import DIRECTIONS, Cell, on_board, symbols
from jurassic_potions.lesson.world.level import FLOOR, WALL
from jurassic_potions.lesson.world.level import Look as Family
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.scenery.pieces import Piece, roll
from jurassic_potions.ui.lesson.scenery import furnishings, masonry
from jurassic_potions.ui.lesson.scenery.dungeon import Dungeon, DungeonLayer, dungeon_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.canvas import Canvas

SEA = style.rgb(0x22607F)

_SURF = style.blend(SEA, style.WHITE, 0.3)
_CELLS_PER_WAVE = 7
_CARGO = ("barrel", "crate", "barrel", "crate", "sacks")
_GEAR = ("hammock", "net", "hammock", "lifebuoy")  # wherever the side has no lamp or porthole
_STONE_TOPS = (DungeonLayer.MORTAR, DungeonLayer.WALL_TOP)
# The floor lays the hull round itself, as shapes of these widths that run together.
_HULL = {
    DungeonLayer.HULL_EDGE: (3, style.INK),
    DungeonLayer.GUNWALE: (2.84, style.rgb(0xC8965A)),
    DungeonLayer.HULL: (2.5, style.rgb(0x6E4628)),
}


def pieces(rows: Sequence[str], cell: Cell) -> Iterator[Piece]:
    (x, y), (room, cargo) = cell, _unloaded(tuple(rows))
    lay = partial(Piece, x=x + 0.5, y=y + 0.5)
    if room.is_wall(x, y):
        if room.is_bare_floor(x, y - 1) and x % 2:
            yield lay(DungeonLayer.WALL_TOP, picture="lesson/rib")
        yield from _waves(cell)
        yield from (piece for piece in masonry.wall(room, x, y) if piece.layer not in _STONE_TOPS)
        yield from (furnished := list(furnishings.on_wall(room, x, y)))
        if room.is_bare_floor(x, y + 1) and not furnished:
            name = _GEAR[x // 2 % len(_GEAR)]
            yield lay(DungeonLayer.HANGING, picture=f"lesson/{name}", size=1.25, y=y + 0.42)
        return
    for stone in masonry.floor(room, x, y):
        # A plank is two cells long, and no stone covers the half that is in the ship's side.
        juts = stone.picture == "room/plank" and room.is_wall(
            x + (1 if stone.x > x + 0.5 else -1), y
        )
        yield stone._replace(picture="room/stave", x=x + 0.5, size=1) if juts else stone
    yield from furnishings.on_floor(room, x, y)
    around = [(x + dx, y + dy) for dx, dy in DIRECTIONS]
    is_inboard = all(on_board(near, room.size) for near in around)
    is_in_the_open = all(room.is_bare_floor(*near) for near in around)
    if is_inboard and not is_in_the_open:
        for layer, (size, colour) in _HULL.items():
            yield lay(layer, picture="lesson/hull", size=size, tint=colour)
    if cell in cargo and is_in_the_open and cargo.isdisjoint(around):
        yield lay(DungeonLayer.PROP, picture="lesson/mast", size=2.2, y=y + 0.15)
    elif cell in cargo:
        name = _CARGO[roll(x, y, "cargo", len(_CARGO))]
        yield lay(DungeonLayer.PROP, picture=f"decor/{name}", size=1.7, y=y + 0.35)


def draw_open_sea(canvas: Canvas, board: Board) -> None:
    """Draw the waves in the margins round the board."""
    (left, top), (right, bottom) = (
        map(round, board.place_of(corner))
        for corner in ((board.room.x, board.room.y), (board.room.right, board.room.bottom))
    )
    for cell in product(range(left, right + 1), range(top, bottom + 1)):
        if not on_board(cell, board.size):
            for wave in _waves(cell):
                canvas.picture(wave.picture, board.point(cell), board.cell, wave.tint)


def _waves(cell: Cell) -> Iterator[Piece]:
    x, y = cell
    if roll(x, y, "wave", _CELLS_PER_WAVE) == 0:
        yield Piece(DungeonLayer.WAVE, y + 0.5, x + 0.5, "lesson/wave", tint=_SURF)


@lru_cache(maxsize=4)
def _unloaded(rows: tuple[str, ...]) -> tuple[Dungeon, frozenset[Cell]]:
    """Return the room without the walls that have floor fore and aft, and where they were."""
    cargo = frozenset(
        (x, y)
        for (x, y), symbol in symbols(rows)
        if symbol == WALL and FLOOR in rows[y][:x] and FLOOR in rows[y][x:]
    )
    bare = (
        "".join(FLOOR if (x, y) in cargo else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(rows)
    )
    return dungeon_of(tuple(bare), Family.HOLD), cargo
