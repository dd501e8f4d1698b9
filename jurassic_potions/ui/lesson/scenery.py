"""Which pictures make up the dungeon: flagstones, walls, torches and clutter."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache, partial
from itertools import groupby, pairwise

from jurassic_potions.ui.board.pieces import Piece, roll

Cell = tuple[int, int]

DARK = (31, 26, 38)

WALL = "#"
FLOOR = " "

FLAGSTONES = [f"room/floor-{n}" for n in range(1, 9)]
WALL_TOPS = [f"room/wall-top-{n}" for n in range(1, 4)]
WALL_FACES = [f"room/wall-face-{n}" for n in range(1, 4)]
BLEMISHES = ["room/crack", "room/stain", "room/moss", "room/pebbles"]
HANGINGS = [
    "room/banner-red",
    "room/shelf-bottles",
    "room/banner-green",
    "room/shelf-books",
    "room/grate",
]
CELLS_PER_BLEMISH = 8

# All in cells.
WALL_PER_TORCH = 5
LEAST_TORCH_GAP = 3
TORCHLIGHT_WIDTH = 5
TORCH_GLOW_WIDTH = 1.6


class DungeonLayer(IntEnum):
    """What is painted over what, lowest first."""

    FLAGSTONE = auto()
    BLEMISH = auto()
    TORCHLIGHT = auto()
    SHADOW = auto()
    FURNITURE = auto()
    WALL_TOP = auto()
    WALL_FACE = auto()
    WALL_EDGE = auto()
    WALL_SIDE = auto()
    WALL_OUTLINE = auto()
    TORCH_GLOW = auto()
    HANGING = auto()


def pieces(rows: Sequence[str], cell: Cell) -> Iterator[Piece]:
    """The pictures for one cell of a map: `#` is wall, space is floor, the rest are containers."""
    if not _is_wall(rows, *cell):
        yield from _floor(rows, *cell)
        return
    yield from _wall(rows, *cell)
    if _has_face(rows, *cell):
        yield from _hangings(rows, *cell)


def torches(rows: Sequence[str]) -> list[Cell]:
    """The wall cells that carry a torch, in reading order. Each has floor below it."""
    return sorted(_torches(tuple(rows)), key=lambda cell: cell[::-1])


def _floor(rows: Sequence[str], x: int, y: int) -> Iterator[Piece]:
    lay = partial(Piece, x=x + 0.5, y=y + 0.5)
    flipped = roll(x, y, "flip", 2) == 0
    yield lay(DungeonLayer.FLAGSTONE, picture=_pick(x, y, FLAGSTONES), mirrored=flipped)
    if rows[y][x] != FLOOR:
        yield lay(DungeonLayer.FURNITURE, picture="room/plinth")
    elif roll(x, y, "blemish", CELLS_PER_BLEMISH) == 0:
        yield lay(DungeonLayer.BLEMISH, picture=_pick(x, y, BLEMISHES), mirrored=flipped)

    if _is_wall(rows, x, y - 1):
        yield lay(DungeonLayer.SHADOW, picture="room/shadow-top")
    for side in (-1, 1):
        if _is_wall(rows, x + side, y):
            yield lay(DungeonLayer.SHADOW, picture="room/shadow-side", mirrored=side > 0)
        in_corner = _is_masonry(rows, x, y - 1) and _is_masonry(rows, x + side, y)
        if in_corner and roll(x, y, "cobweb", 2) == 0:
            yield lay(DungeonLayer.FURNITURE, picture="room/cobweb", mirrored=side > 0)


def _wall(rows: Sequence[str], x: int, y: int) -> Iterator[Piece]:
    """A block of wall, with a rim wherever the masonry ends."""
    lay = partial(Piece, x=x + 0.5, y=y + 0.5)
    yield lay(DungeonLayer.WALL_TOP, picture=_pick(x, y, WALL_TOPS))
    if _has_face(rows, x, y):
        yield lay(DungeonLayer.WALL_FACE, picture=_pick(x, y, WALL_FACES))
    for turn, ends in ((0, not _is_masonry(rows, x, y - 1)), (180, y == len(rows) - 1)):
        if ends:
            yield lay(DungeonLayer.WALL_EDGE, picture="room/wall-edge", turn=turn)
            yield lay(DungeonLayer.WALL_OUTLINE, picture="room/wall-outline", turn=turn)
    for side in (-1, 1):
        for rim in _side_rims(rows, x, y, side):
            yield lay(DungeonLayer.WALL_SIDE, picture=rim, mirrored=side > 0)


def _side_rims(rows: Sequence[str], x: int, y: int, side: int) -> Iterator[str]:
    """How a block of wall meets what lies to its left (-1) or right (1)."""
    has_face = _has_face(rows, x, y)
    if not _is_masonry(rows, x + side, y):
        yield "room/wall-end" if has_face else "room/wall-side"
        return
    if _has_face(rows, x + side, y) and not has_face:
        yield "room/wall-nook"
    if _is_masonry(rows, x, y - 1) and not _is_masonry(rows, x + side, y - 1):
        yield "room/wall-corner"


def _hangings(rows: Sequence[str], x: int, y: int) -> Iterator[Piece]:
    """What hangs on a wall's face: a torch with its light, or now and then an ornament."""
    lay = partial(Piece, x=x + 0.5, y=y + 0.5)
    lit = _torches(tuple(rows))
    if (x, y) in lit:
        yield lay(DungeonLayer.HANGING, picture="lesson/torch")
        yield lay(DungeonLayer.TORCH_GLOW, picture="room/torch-glow", size=TORCH_GLOW_WIDTH)
        yield Piece(
            DungeonLayer.TORCHLIGHT,
            y + TORCHLIGHT_WIDTH / 2,
            x + 0.5,
            "room/torchlight",
            TORCHLIGHT_WIDTH,
        )
    elif rows[y + 1][x] == FLOOR and (x + y) % 2 == 0:
        # Taken in turn along the wall, so that the same ornament never hangs twice running.
        turn = x // 2 + roll(0, y, "hanging", len(HANGINGS))
        yield lay(DungeonLayer.HANGING, picture=HANGINGS[turn % len(HANGINGS)])


@lru_cache(maxsize=8)
def _torches(rows: tuple[str, ...]) -> frozenset[Cell]:
    """Torches spaced evenly along each stretch of wall, less those that would crowd another."""
    lit: set[Cell] = set()
    near = range(1 - LEAST_TORCH_GAP, LEAST_TORCH_GAP)
    for stretch in sorted(_stretches(rows), key=len, reverse=True):
        count = max(1, round(len(stretch) / WALL_PER_TORCH))
        for n in range(count):
            x, y = stretch[int((n + 0.5) * len(stretch) / count)]
            if lit.isdisjoint((x + dx, y + dy) for dx in near for dy in near):
                lit.add((x, y))
    return frozenset(lit)


def _stretches(rows: Sequence[str]) -> Iterator[list[Cell]]:
    """Each unbroken run of wall with floor below it."""
    for y, (row, below) in enumerate(pairwise(rows)):
        columns = enumerate(zip(row, below, strict=True))
        for marks, run in groupby(columns, key=lambda column: column[1]):
            if marks == (WALL, FLOOR):
                yield [(x, y) for x, _ in run]


def _on_map(rows: Sequence[str], x: int, y: int) -> bool:
    return 0 <= y < len(rows) and 0 <= x < len(rows[y])


def _is_wall(rows: Sequence[str], x: int, y: int) -> bool:
    return not _on_map(rows, x, y) or rows[y][x] == WALL


def _is_masonry(rows: Sequence[str], x: int, y: int) -> bool:
    """Whether a wall is drawn here: the wall beyond the map is only darkness."""
    return _on_map(rows, x, y) and rows[y][x] == WALL


def _has_face(rows: Sequence[str], x: int, y: int) -> bool:
    """Whether a wall shows its bricks, as it does when there is room in front of it."""
    return _is_masonry(rows, x, y) and not _is_wall(rows, x, y + 1)


def _pick(x: int, y: int, pictures: Sequence[str]) -> str:
    return pictures[roll(x, y, pictures[0], len(pictures))]
