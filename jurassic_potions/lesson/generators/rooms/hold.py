"""A ship's hold, with its bow to the east. The masts and the cargo are all the cover there is."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch, block

# Cells that the hull takes from each side of the floor, column by column from either end.
_STERN = (2, 1)
_BOW = (4, 3, 2, 2, 1, 1)
_MASTS = (5, -8)  # columns, from the stern and from the bow


def build(sketch: RoomSketch, chance: Chance) -> list[Cell]:
    bottom, keel = sketch.height - 1, sketch.middle[1]
    for x, taken in (*enumerate(_STERN, 1), *enumerate(_BOW[::-1], sketch.width - 1 - len(_BOW))):
        sketch.draw(block([x], (*range(1 + taken), *range(bottom - taken, bottom))))
    sides = sketch.walls()
    sketch.draw(block((mast % sketch.width for mast in _MASTS), [keel]))
    cargo = chance.pick((_amidships, _bulkheads, _two_rows, _staggered))(sketch)
    sketch.draw(cargo)
    return chance.shuffled(cargo)[:2] + chance.shuffled(sides)


def _amidships(sketch: RoomSketch) -> list[Cell]:
    x, y = sketch.middle
    return block((x - 2, x - 1, x), (y - 1, y, y + 1))


def _bulkheads(sketch: RoomSketch) -> list[Cell]:
    x, y = sketch.middle
    return block([x - 1], (*range(1, y - 1), *range(y + 2, sketch.height - 1)))


def _two_rows(sketch: RoomSketch) -> list[Cell]:
    x, y = sketch.middle
    return block(range(x - 3, x + 2), (y - 2, y + 2))


def _staggered(sketch: RoomSketch) -> list[Cell]:
    x, y = sketch.middle
    return block([x - 2], range(1, y - 1)) + block([x], range(y + 2, sketch.height - 1))
