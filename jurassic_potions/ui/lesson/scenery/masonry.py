"""The floor and the walls, stone by stone."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter

from jurassic_potions.engine.grid import on_board
from jurassic_potions.ui.board.scenery.files import colour_named
from jurassic_potions.ui.board.scenery.pieces import Piece, roll
from jurassic_potions.ui.lesson.scenery.dungeon import DARK, Dungeon, DungeonLayer
from jurassic_potions.ui.lesson.scenery.looks import DungeonStyle
from jurassic_potions.ui.lesson.scenery.patterns import BONDS, PAVINGS, WALL_TOP, Stone
from jurassic_potions.ui.paint.style import Colour, blend, from_bytes

Palette = Callable[[DungeonStyle], Sequence[str]]

_DARK = from_bytes(DARK)


def floor(room: Dungeon, x: int, y: int) -> Iterator[Piece]:
    lay, look = partial(Piece, x=x + 0.5, y=y + 0.5), room.look_at(x + 0.5)
    grout = room.lit(x + 0.5, y + 0.5, lambda look: look.grout)
    yield lay(DungeonLayer.GROUT, picture="room/mortar", tint=grout)
    layouts, alternates = PAVINGS[look.paving]
    for stone in layouts[(x + y) % 2 if alternates else roll(x, y, "layout", len(layouts))]:
        piece = _placed(DungeonLayer.INLAY if stone.is_inlay else DungeonLayer.PAVING, stone, x, y)
        yield piece._replace(
            tint=_tint(room, piece, attrgetter("inlay" if stone.is_inlay else "floor"))
        )

    if room.is_wall(x, y - 1):
        yield lay(DungeonLayer.SHADOW, picture="room/shadow-top")
    for side in (-1, 1):
        if room.is_wall(x + side, y):
            yield lay(DungeonLayer.SHADOW, picture="room/shadow-side", mirrored=side > 0)


def wall(room: Dungeon, x: int, y: int) -> Iterator[Piece]:
    """Lay a block of wall, with a rim wherever it meets the floor."""
    coping = room.lit(x + 0.5, y + 0.5, lambda look: look.coping)
    lay = partial(Piece, x=x + 0.5, y=y + 0.5, tint=coping)
    yield from _top(room, x, y)
    if room.has_face(x, y):
        yield from _face(room, x, y)
        yield lay(DungeonLayer.COPING, picture="room/wall-coping")
    if not room.is_wall(x, y - 1):
        yield lay(DungeonLayer.WALL_EDGE, picture="room/wall-edge")
        yield lay(DungeonLayer.WALL_OUTLINE, picture="room/wall-outline")
    for side in (-1, 1):
        for rim in _side_rims(room, x, y, side):
            yield lay(DungeonLayer.WALL_SIDE, picture=rim, mirrored=side > 0)


def _top(room: Dungeon, x: int, y: int) -> Iterator[Piece]:
    """Lay the top of a wall. Those round the room fade into the dark, a stone at a time."""
    look, is_pillar = room.look_at(x + 0.5), (x, y) in room.pillars
    mortar = blend(colour_named(look.walls[0]), _DARK, 0.7 if is_pillar else 1)
    yield Piece(DungeonLayer.MORTAR, y + 0.5, x + 0.5, "room/mortar", tint=mortar)
    near = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    floors = [(across + 0.5, down + 0.5) for across, down in near if not room.is_wall(across, down)]
    for stone in WALL_TOP[roll(x, y, "top", len(WALL_TOP))]:
        piece = _placed(DungeonLayer.WALL_TOP, stone, x, y)
        gap = min((math.dist((piece.x, piece.y), floor) for floor in floors), default=3)
        dark = 0.36 if is_pillar else 0.2 + 0.36 * gap + roll(piece.x, piece.y, "dark", 16) / 100
        if dark < 1:
            yield piece._replace(
                tint=blend(_tint(room, piece, lambda look: look.walls), _DARK, dark)
            )


def _face(room: Dungeon, x: int, y: int) -> Iterator[Piece]:
    mortar = blend(room.lit(x + 0.5, y + 0.7, lambda look: look.walls[0]), _DARK, 0.6)
    yield Piece(DungeonLayer.WALL_FACE, y + 0.5, x + 0.5, "room/wall-face", tint=mortar)
    for stone in BONDS[room.look_at(x + 0.5).bond]:
        piece, beside = _placed(DungeonLayer.BRICK, stone, x, y), (x + int(2 * stone.dx), y)
        if not (on_board(beside, room.size) and room.has_face(*beside)):
            piece = piece._replace(picture=f"{piece.picture}-end", mirrored=stone.dx > 0)
        yield piece._replace(
            tint=blend(_tint(room, piece, lambda look: look.walls), _DARK, 0.5 * stone.dy)
        )


def _side_rims(room: Dungeon, x: int, y: int, side: int) -> Iterator[str]:
    """Yield the rims where a block of wall meets what lies to its left (-1) or right (1)."""
    has_face = room.has_face(x, y)
    if not room.is_wall(x + side, y):
        yield "room/wall-end" if has_face else "room/wall-side"
        return
    if room.has_face(x + side, y) and not has_face:
        yield "room/wall-nook"
    if room.is_wall(x, y - 1) and not room.is_wall(x + side, y - 1):
        yield "room/wall-corner"


def _placed(layer: DungeonLayer, stone: Stone, x: int, y: int) -> Piece:
    place = y + 0.5 + stone.dy, x + 0.5 + stone.dx
    return Piece(layer, *place, f"room/{stone.picture}", stone.size, stone.turn)


def _tint(room: Dungeon, piece: Piece, colours: Palette) -> Colour:
    """Tint a stone by its place, so that one which two cells lay is the same from both."""
    x, y = round(piece.x, 3), round(piece.y, 3)
    return room.lit(x, y, lambda look: colours(look)[roll(x, y, "stone", len(colours(look)))])
