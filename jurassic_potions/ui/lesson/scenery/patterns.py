"""Patterns of stones, for a cell of floor and for the face of a wall."""

from typing import NamedTuple


class Stone(NamedTuple):
    """A stone's picture in `data/art/room`, and its place from the cell's middle."""

    picture: str
    dx: float = 0
    dy: float = 0
    turn: float = 0
    size: float = 1
    is_inlay: bool = False


class Pattern(NamedTuple):
    layouts: list[list[Stone]]
    alternates: bool = False  # as a chessboard's squares do; or else each cell has any of them


_HALVES = [Stone("slab-half", 0, -0.25), Stone("slab-half", 0, 0.25)]
_UPRIGHT_HALVES = [Stone("slab-upright", -0.25), Stone("slab-upright", 0.25)]
_STUDS = [Stone("tile-stud", dx, dy, is_inlay=True) for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)]
_THIRDS = (-1 / 3, 0, 1 / 3)


def _quarters(dy: float) -> list[Stone]:
    return [Stone("slab-quarter", -0.25, dy), Stone("slab-quarter", 0.25, dy)]


def _planks(side: float) -> list[Stone]:
    """Lay a cell's planks. Each is two cells long, and is laid by both."""
    return [Stone("plank", side * (-1) ** n, dy, size=2) for n, dy in enumerate(_THIRDS)]


def _cobbles(*places: tuple[int, float, float]) -> list[Stone]:
    return [Stone(f"cobble-{number}", dx, dy) for number, dx, dy in places]


def _course(picture: str, dy: float, *places: float) -> list[Stone]:
    return [Stone(picture, dx, dy) for dx in places]


PAVINGS = {
    "flags": Pattern(
        [
            *([Stone(f"slab-{n}")] for n in (1, 2, 3, 1, 2)),
            _HALVES,
            _UPRIGHT_HALVES,
            [_HALVES[0], *_quarters(0.25)],
            [*_quarters(-0.25), _HALVES[1]],
        ]
    ),
    "planks": Pattern([_planks(0.5), _planks(-0.5)], alternates=True),
    "basket": Pattern([_HALVES, _UPRIGHT_HALVES], alternates=True),
    "parquet": Pattern(
        [[Stone("stave", 0, dy) for dy in _THIRDS], [Stone("stave", dx, 0, 90) for dx in _THIRDS]],
        alternates=True,
    ),
    "chequer": Pattern([[Stone("tile")], [Stone("tile", is_inlay=True)]], alternates=True),
    "octagons": Pattern([[Stone("tile"), *_STUDS]]),
    "cobbles": Pattern(
        [
            _cobbles((1, -0.2, -0.23), (3, 0.3, -0.27), (3, -0.29, 0.28), (2, 0.2, 0.22)),
            _cobbles((3, -0.3, -0.28), (2, 0.2, -0.22), (1, -0.2, 0.23), (3, 0.3, 0.29)),
            _cobbles((2, -0.2, -0.22), (3, 0.3, -0.29), (3, -0.3, 0.29), (1, 0.2, 0.24)),
        ]
    ),
}
# A stone that is half in the next cell is cut short where the wall ends.
BONDS = {
    "bricks": _course("brick", -0.02, -0.25, 0.25)
    + _course("brick", 0.18, -0.5, 0, 0.5)
    + _course("brick", 0.38, -0.25, 0.25),
    "ashlar": _course("block", 0.03, 0) + _course("block", 0.33, -0.5, 0.5),
    "strakes": _course("strakes", 0, 0),
    "panels": _course("panel", 0.18, -0.25, 0.25),
}
WALL_TOP = [
    [Stone("slab-half", 0, -0.25), *_quarters(0.25)],
    [*_quarters(-0.25), Stone("slab-half", 0, 0.25)],
]
