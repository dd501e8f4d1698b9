"""A ring round an island of jars. Snape sees his own side of it, and there are two ways round."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch, block

_RING = 4  # cells wide


def build(sketch: RoomSketch, chance: Chance) -> list[Cell]:
    sketch.draw(sketch.cells.keys() - _octagon(sketch, 1, chance.pick((2, 3))))
    island = _octagon(sketch, 1 + _RING, 1)
    sketch.draw(island)
    return chance.shuffled(island) + chance.shuffled(sketch.outer_wall())


def _octagon(sketch: RoomSketch, margin: int, bevel: int) -> list[Cell]:
    """List the cells that are this far in from the edge, less `bevel` cells of each corner."""
    right, bottom = sketch.width - 1 - margin, sketch.height - 1 - margin
    return [
        (x, y)
        for x, y in block(range(margin, right + 1), range(margin, bottom + 1))
        if min(x - margin, right - x) + min(y - margin, bottom - y) >= bevel
    ]
