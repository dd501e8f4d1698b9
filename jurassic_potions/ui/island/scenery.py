"""Which pictures make up the island's terrain, cell by cell.

A cell's pieces depend only on where it is and on its eight neighbours, and reach at most one cell
beyond it, so a change to the map needs only the cells round it painted again.
"""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import TypeVar

from attrs import frozen

from jurassic_potions.ui.board.pieces import Piece, roll

OCEAN = (47, 111, 149)

SEA, FLAT, FOREST, ROAD, ROCK, RIVER, BRIDGE, BASE, UNKNOWN = "~.T,^w=B?"
DRY = FLAT + FOREST + ROAD + ROCK + BASE
WET = SEA + RIVER + BRIDGE
WAYS = ROAD + BRIDGE

Step = tuple[int, int]
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONALS = ((-1, -1), (1, -1), (1, 1), (-1, 1))  # clockwise from the top left
STEPS = SIDES + DIAGONALS

# Land is laid in tiles centred where four cells meet. Each is drawn for one pattern of dry cells,
# clockwise from the top left, and turned to suit the others.
LAND_TILES = {
    (True, True, True, True): ["land"],
    (True, False, False, False): ["land-corner-1", "land-corner-2", "land-corner-3"],
    (True, True, False, False): ["land-side-1", "land-side-2", "land-side-3"],
    (True, True, False, True): ["land-bay-1", "land-bay-2", "land-bay-3"],
    (True, False, True, False): ["land-neck"],
}
LAND_TILE_SIZE = 1.25  # tiles overlap, so that rounding to pixels cannot open a seam

MEADOW = [f"meadow-{number}" for number in (1, 1, 2, 2, 3, 3, 3, 4, 5, 6)]
TREES = [f"tree-{number}" for number in (1, 1, 2, 2, 3, 3, 4, 5, 5, 6)]
PALM = "tree-6"
CRAGS = ["crag-1", "crag-2", "crag-3"]
BOULDERS = ["boulder-1", "boulder-2", "boulder-3"]
STONES = ["stones-1", "stones-2"]
BUILDINGS = ["hut", "tent", "stores", "campfire"]
GROVES = (
    ((-0.22, -0.27), (0.24, -0.2), (0, 0.1)),
    ((0, -0.29), (-0.24, 0.06), (0.24, 0.11)),
    ((-0.2, -0.24), (0.26, -0.06), (-0.12, 0.12)),
)

Option = TypeVar("Option")


class IslandLayer(IntEnum):
    """The order of painting, from the sea bed up."""

    SHELF = auto()
    SHALLOWS = auto()
    LAGOON = auto()
    FOAM = auto()
    BEACH = auto()
    RIVER = auto()
    CURRENT = auto()
    LAND = auto()
    LIGHT = auto()
    SOIL = auto()
    VERGE = auto()
    ROAD = auto()
    BEAMS = auto()
    PLATFORM = auto()
    DECK = auto()
    STANDING = auto()


@frozen
class MapCell:
    """A cell, with its view of its neighbours and its own unchanging luck."""

    rows: Sequence[str]
    x: int
    y: int

    def terrain(self, step: Step = (0, 0)) -> str:
        x, y = self.x + step[0], self.y + step[1]
        if not (0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])):
            return SEA
        return FLAT if self.rows[y][x] == UNKNOWN else self.rows[y][x]

    def towards(self, terrains: str, steps: Sequence[Step] = STEPS) -> list[Step]:
        """Those of the steps that lead to one of the terrains."""
        return [step for step in steps if self.terrain(step) in terrains]

    def heads_a_block(self) -> bool:
        """Whether this is the top left of four cells of one terrain, with a gap in their midst."""
        return all(self.terrain(step) == self.terrain() for step in ((1, 0), (0, 1), (1, 1)))

    def pick(self, what: str, options: Sequence[Option]) -> Option:
        """One of the options: always the same for this cell and this question."""
        return options[roll(self.x, self.y, what, len(options))]

    def one_in(self, odds: int, what: str) -> bool:
        return self.pick(what, range(odds)) == 0

    def piece(
        self,
        layer: IslandLayer,
        name: str,
        size: float,
        offset: tuple[float, float] = (0, 0),
        turn: float = 0,
    ) -> Piece:
        x, y = self.x + 0.5 + offset[0], self.y + 0.5 + offset[1]
        return Piece(layer, y, x, f"ground/{name}", size, turn)

    def patch(self, layer: IslandLayer, name: str, size: float) -> Piece:
        """A rounded patch that merges with its neighbours', turned so that no two look alike."""
        return self.piece(layer, name, size, turn=self.pick(name, (0, 90, 180, 270)))

    def nudge(self, what: str, most: float) -> tuple[float, float]:
        amounts = (-most, -most / 2, 0, most / 2, most)
        return self.pick(f"{what} across", amounts), self.pick(f"{what} down", amounts)


def pieces(rows: Sequence[str], cell: tuple[int, int]) -> Iterator[Piece]:
    """The pictures for one cell of the map, to be sorted with all the others and laid on OCEAN."""
    spot = MapCell(rows, *cell)
    terrain = spot.terrain()
    if terrain != SEA and spot.towards(SEA):
        yield from _coast(spot)
    if terrain in DRY:
        yield from _land(spot)
    yield from _FEATURES[terrain](spot)


def _coast(spot: MapCell) -> Iterator[Piece]:
    """Rings of patches, which run together into a beach that widens and narrows."""
    width = spot.pick("beach", (1.7, 1.85, 2))
    yield spot.patch(IslandLayer.SHALLOWS, "shallows", 3)
    yield spot.patch(IslandLayer.LAGOON, "water", width + 0.7)
    if spot.terrain() in DRY:
        yield spot.patch(IslandLayer.FOAM, "foam", width + 0.2)
        yield spot.patch(IslandLayer.BEACH, "beach", width)


def _land(spot: MapCell) -> Iterator[Piece]:
    """The tiles on this cell's corners, each laid by the first dry cell that shares it."""
    for dx, dy in DIAGONALS:
        sharers = [((dx + x) // 2, (dy + y) // 2) for x, y in DIAGONALS]
        if spot.towards(DRY, sharers)[0] == (0, 0):
            names, turn = _land_tile(tuple(spot.terrain(step) in DRY for step in sharers))
            name = spot.pick(f"corner {dx} {dy}", names)
            yield spot.piece(IslandLayer.LAND, name, LAND_TILE_SIZE, (dx / 2, dy / 2), turn)


def _land_tile(dry: tuple[bool, ...]) -> tuple[Sequence[str], int]:
    """The tiles that fit a pattern of dry cells, and how far to turn them."""
    return next(
        (names, 90 * quarters)
        for quarters in range(4)
        for pattern, names in LAND_TILES.items()
        if pattern == dry[quarters:] + dry[:quarters]
    )


def _sea(spot: MapCell) -> Iterator[Piece]:
    if len(spot.towards(SEA)) < len(STEPS):
        yield spot.patch(IslandLayer.SHELF, "shelf", 3)
    elif spot.one_in(7, "swell"):
        yield spot.piece(IslandLayer.CURRENT, "swell", 1, spot.nudge("swell", 0.3))


def _river(spot: MapCell) -> Iterator[Piece]:
    yield spot.patch(IslandLayer.RIVER, "water", 1.7)
    if spot.one_in(2, "current"):
        yield spot.piece(IslandLayer.CURRENT, "current", 0.8, spot.nudge("current", 0.1))


def _flat(spot: MapCell) -> Iterator[Piece]:
    inland = not spot.towards(WET)
    if inland and spot.one_in(3, "light"):
        yield spot.piece(IslandLayer.LIGHT, spot.pick("tone", ("sunlight", "lush")), 3)
    if spot.one_in(3, "meadow"):
        offset = spot.nudge("plant", 0.24 if inland else 0.08)
        yield spot.piece(IslandLayer.SOIL, spot.pick("plant", MEADOW), 0.7, offset)


def _soil(spot: MapCell, name: str) -> Iterator[Piece]:
    """The ground under a feature, kept small beside water so as not to spill into it."""
    yield spot.patch(IslandLayer.SOIL, name, 1.1 if spot.towards(WET) else 1.5)
    if spot.heads_a_block():
        yield spot.piece(IslandLayer.SOIL, name, 1.5, (0.5, 0.5))


def _forest(spot: MapCell) -> Iterator[Piece]:
    yield from _soil(spot, "forest-floor")
    # Trees stand back from a road or a bridge, which they would otherwise hide.
    ways = spot.towards(WAYS, SIDES)
    back_x, back_y = (-0.13 * sum(way[axis] for way in ways) for axis in (0, 1))
    for number, (x, y) in enumerate(spot.pick("grove", GROVES)):
        tree = f"tree {number}"
        palm = spot.towards(SEA) and spot.one_in(2, f"{tree} palm")
        name = PALM if palm else spot.pick(tree, TREES)
        size = 0.8 if ways else spot.pick(f"{tree} size", (0.8, 0.95, 1.05))
        dx, dy = spot.nudge(tree, 0.05)
        yield spot.piece(IslandLayer.STANDING, name, size, (x + dx + back_x, y + dy + back_y))


def _rock(spot: MapCell) -> Iterator[Piece]:
    yield from _soil(spot, "scree")
    if spot.heads_a_block():
        yield spot.piece(IslandLayer.STANDING, spot.pick("stones", STONES), 0.8, (0.45, 0.3))
    dx, dy = spot.nudge("rock", 0.1)
    # A peak rises into the cell behind it, so it stands only where that is rock too.
    if spot.terrain((0, -1)) == ROCK:
        size = spot.pick("height", (1.5, 1.8)) if len(spot.towards(ROCK)) > 5 else 1.4
        yield spot.piece(
            IslandLayer.STANDING, spot.pick("crag", CRAGS), size, (dx, dy + 0.4 - size * 0.4)
        )
    else:
        yield spot.piece(IslandLayer.STANDING, spot.pick("boulder", BOULDERS), 1.3, (dx, dy - 0.06))


def _base(spot: MapCell) -> Iterator[Piece]:
    yield from _soil(spot, "yard")
    others = spot.towards(BASE)
    earlier = sum((dy, dx) < (0, 0) for dx, dy in others)
    name = BUILDINGS[earlier % len(BUILDINGS)] if others else "camp"
    size = 1.3 if earlier else 1.5
    yield spot.piece(IslandLayer.STANDING, name, size, (0, 0.45 - size * 0.4))


def _road(spot: MapCell) -> Iterator[Piece]:
    if len(spot.towards(FOREST, SIDES)) > 1:
        yield from _soil(spot, "forest-floor")
    links = _links(spot)
    ends = _ends(spot, links, FLAT + BASE)
    for layer, name in ((IslandLayer.VERGE, "road-verge"), (IslandLayer.ROAD, "road")):
        yield spot.piece(layer, f"{name}-hub", 2)
        yield from _arms(spot, layer, name, links)
        yield from _arms(spot, layer, f"{name}-end", ends)


def _bridge(spot: MapCell) -> Iterator[Piece]:
    yield from _river(spot)
    exits = _links(spot)
    # Between two banks a bridge lands on both, unless a road already takes it that way.
    banks = spot.towards(DRY, SIDES)
    exits += [
        bank
        for bank in banks
        if _opposite(bank) in banks and all(_alignment(bank, link) <= 0 for link in exits)
    ]
    exits += _ends(spot, exits, DRY)
    yield spot.piece(IslandLayer.BEAMS, "bridge-beams-hub", 2)
    yield from _arms(spot, IslandLayer.BEAMS, "bridge-beams", exits)
    yield spot.piece(IslandLayer.PLATFORM, "bridge-hub", 2)
    yield from _arms(spot, IslandLayer.DECK, "bridge", exits)


def _links(spot: MapCell) -> list[Step]:
    """The steps to neighbouring roads and bridges, less diagonals that cut a joined corner."""
    return spot.towards(WAYS, SIDES) + [
        (dx, dy)
        for dx, dy in spot.towards(WAYS, DIAGONALS)
        if not spot.towards(WAYS, ((dx, 0), (0, dy)))
    ]


def _ends(spot: MapCell, links: list[Step], ground: str) -> list[Step]:
    """The steps that carry a way's loose ends on to the ground that lies straightest ahead."""
    landings = spot.towards(ground)
    if len(links) > 1 or not landings:
        return []
    if not links:
        first = max(landings, key=lambda step: _opposite(step) in landings)
        return [first, *_ends(spot, [first], ground)]
    onward = [step for step in landings if _alignment(step, links[0]) <= 0]
    return sorted(onward, key=lambda step: _alignment(step, links[0]))[:1]


def _arms(spot: MapCell, layer: IslandLayer, name: str, steps: list[Step]) -> Iterator[Piece]:
    """An arm from the cell's centre along each step."""
    for dx, dy in steps:
        arm = f"{name}-diagonal" if dx and dy else name
        yield spot.piece(layer, arm, 2, turn=round(math.degrees(math.atan2(dy, dx))) % 360)


def _opposite(step: Step) -> Step:
    return -step[0], -step[1]


def _alignment(one: Step, other: Step) -> float:
    """The cosine of the angle between two steps: 1 the same way, -1 opposite ways."""
    return (one[0] * other[0] + one[1] * other[1]) / (math.hypot(*one) * math.hypot(*other))


_FEATURES = {
    SEA: _sea,
    FLAT: _flat,
    FOREST: _forest,
    ROAD: _road,
    ROCK: _rock,
    RIVER: _river,
    BRIDGE: _bridge,
    BASE: _base,
}
