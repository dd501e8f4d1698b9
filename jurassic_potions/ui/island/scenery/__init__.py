"""The pictures that stand on the island's terrain, cell by cell. `terrain` paints under them.

A cell's pieces depend only on where it is and on its eight neighbours, and reach at most one cell
beyond it, so a change to the map needs only the cells round it painted again.
"""

from collections.abc import Iterator, Sequence

from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world import terrain as terrains
from jurassic_potions.ui.board.scenery.pieces import Piece
from jurassic_potions.ui.island.scenery import covers, nature, ways
from jurassic_potions.ui.island.scenery.cells import MapCell
from jurassic_potions.ui.island.scenery.landscapes import CLASSIC, LandscapeStyle

_BUILDINGS = ["hut", "tent", "stores", "campfire"]


def pieces(rows: Sequence[str], cell: Cell, landscape: LandscapeStyle = CLASSIC) -> Iterator[Piece]:
    """Yield the pictures for one cell of the map, to be sorted with all the others."""
    spot = MapCell(rows, *cell, landscape)
    has_ferns = spot.terrain() == terrains.FLAT and rows[spot.y][spot.x] == terrains.FERNS
    return nature.ferns(spot) if has_ferns else _FEATURES[spot.terrain()](spot)


def _base(spot: MapCell) -> Iterator[Piece]:
    others = spot.towards(terrains.BASE)
    earlier = sum((dy, dx) < (0, 0) for dx, dy in others)
    name = _BUILDINGS[earlier % len(_BUILDINGS)] if others else "camp"
    yield spot.standing(name, 1.3 if earlier else 1.5, (0, 0.39))


_FEATURES = {
    terrains.OCEAN: nature.sea,
    terrains.FLAT: nature.meadow,
    terrains.FOREST: nature.forest,
    terrains.ROCK: nature.rock,
    terrains.RIVER: nature.river,
    terrains.ROAD: ways.road,
    terrains.BRIDGE: ways.bridge,
    terrains.BASE: _base,
    covers.FLOODED: nature.flood,
    covers.FLOODED_BRIDGE: nature.flooded_bridge,
    covers.MOLTEN: nature.molten_lava,
    covers.COOLED: nature.cooled_lava,
}
