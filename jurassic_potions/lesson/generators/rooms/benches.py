"""Rows of benches. Snape sees along one aisle, and a walk across them is a walk round."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch, block

_MARGIN = 4  # the wall and a gangway three cells wide, where ordinary students can linger
_PITCH = 3  # a bench and an aisle two cells wide


def build(sketch: RoomSketch, chance: Chance) -> list[Cell]:
    xs = range(_MARGIN, sketch.width - _MARGIN)
    ys = range(_PITCH, sketch.height - _PITCH, _PITCH)
    benches = []
    for y in ys:
        gap = chance.pick(xs[2:-3])
        benches += block((x for x in xs if x not in (gap, gap + 1)), [y])
    sketch.draw(benches)
    # A jar on a bench serves both aisles, and is a window from one to the other.
    return chance.shuffled(benches)[: len(ys)] + chance.shuffled(sketch.outer_wall())
