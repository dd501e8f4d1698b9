"""Roads and bridges, each with an arm towards wherever a traveller would go next."""

import math
from collections.abc import Iterator

from jurassic_potions.island.world.terrain import BASE, FLAT
from jurassic_potions.ui.board.scenery.pieces import Piece
from jurassic_potions.ui.island.scenery.cells import (
    DIAGONALS,
    DRY,
    SIDES,
    WAYS,
    IslandLayer,
    MapCell,
    Step,
)


def road(spot: MapCell) -> Iterator[Piece]:
    links = _links(spot)
    ends = _ends(spot, links, FLAT + BASE)
    for layer, name in ((IslandLayer.VERGE, "road-verge"), (IslandLayer.ROAD, "road")):
        yield spot.piece(layer, f"{name}-hub", 2)
        yield from _arms(spot, layer, name, links)
        yield from _arms(spot, layer, f"{name}-end", ends)


def bridge(spot: MapCell) -> Iterator[Piece]:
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
    """List the steps to neighbouring ways, less the diagonals that cut a joined corner."""
    return spot.towards(WAYS, SIDES) + [
        (dx, dy)
        for dx, dy in spot.towards(WAYS, DIAGONALS)
        if not spot.towards(WAYS, ((dx, 0), (0, dy)))
    ]


def _ends(spot: MapCell, links: list[Step], ground: str) -> list[Step]:
    """List the steps that carry a way's loose ends on to the ground straightest ahead."""
    landings = spot.towards(ground)
    if len(links) > 1 or not landings:
        return []
    if not links:
        first = max(landings, key=lambda step: _opposite(step) in landings)
        return [first, *_ends(spot, [first], ground)]
    onward = [step for step in landings if _alignment(step, links[0]) <= 0]
    return sorted(onward, key=lambda step: _alignment(step, links[0]))[:1]


def _arms(spot: MapCell, layer: IslandLayer, name: str, steps: list[Step]) -> Iterator[Piece]:
    """Yield an arm from the cell's centre along each step."""
    for dx, dy in steps:
        arm = f"{name}-diagonal" if dx and dy else name
        yield spot.piece(layer, arm, 2, turn=round(math.degrees(math.atan2(dy, dx))) % 360)


def _opposite(step: Step) -> Step:
    return -step[0], -step[1]


def _alignment(one: Step, other: Step) -> float:
    """Return the cosine of the angle between two steps: 1 the same way, -1 opposite ways."""
    return (one[0] * other[0] + one[1] * other[1]) / (math.hypot(*one) * math.hypot(*other))
