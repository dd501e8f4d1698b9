"""A grid of pillars. Nothing is far, and there is always a shadow, but never for long."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch, block

_PITCH = 4
_TOMBS = 3


def build(sketch: RoomSketch, chance: Chance) -> list[Cell]:
    xs, ys = range(_PITCH, sketch.width - 3, _PITCH), range(3, sketch.height - 3, 3)
    pillars = chance.shuffled(block(xs, ys))
    sketch.draw(pillars)
    sketch.draw((x + chance.pick((-1, 1)), y) for x, y in pillars[:_TOMBS])
    return pillars[-2:] + chance.shuffled(sketch.outer_wall())
