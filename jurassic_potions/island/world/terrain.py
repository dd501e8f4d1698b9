"""The island's terrains, by their symbols on a map (I2)."""

from collections.abc import Iterable

OCEAN = "~"
FLAT = "."
FOREST = "T"
ROAD = ","
ROCK = "^"
RIVER = "w"
BRIDGE = "="
BASE = "B"
UNKNOWN = "?"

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
