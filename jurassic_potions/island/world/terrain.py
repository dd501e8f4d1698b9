"""The island's terrains, by their symbols on a map (I2)."""

from collections.abc import Iterable

from jurassic_potions.engine.grid import size_of
from jurassic_potions.files.maps import LONGEST_SIDE

OCEAN = "~"
FLAT = "."
FOREST = "T"
ROAD = ","
ROCK = "^"
RIVER = "w"
BRIDGE = "="
BASE = "B"
UNKNOWN = "?"
FERNS = '"'  # only in a level's file: flat ground that has ferns on it (I30)

NAMES = {
    OCEAN: "ocean",
    FLAT: "flat",
    FOREST: "forest",
    ROAD: "road",
    ROCK: "rock",
    RIVER: "river",
    BRIDGE: "bridge",
    BASE: "base",
}
SYMBOLS = "".join(NAMES)

OPEN_GROUND = FLAT + ROAD + BRIDGE
WATER = RIVER + BRIDGE
LAND = OPEN_GROUND + FOREST + ROCK + RIVER
SCREENS = FOREST + ROCK  # they stop sight (I6)


def coast_of(rows: Iterable[str]) -> list[str]:
    """Return a map as it is known before landing (I5)."""
    return [
        "".join(symbol if symbol in (OCEAN, BASE) else UNKNOWN for symbol in row) for row in rows
    ]


def is_a_map(rows: list[str]) -> bool:
    used = set("".join(rows))
    rectangle = len({len(row) for row in rows}) == 1
    return rectangle and BASE in used <= set(SYMBOLS) and max(size_of(rows)) <= LONGEST_SIDE


def agrees(known: list[str], rows: list[str]) -> bool:
    """Tell whether all that a chart shows is true of a map."""
    if list(map(len, known)) != list(map(len, rows)):
        return False
    pairs = zip("".join(known), "".join(rows), strict=True)
    return all(believed in (UNKNOWN, real) for believed, real in pairs)
