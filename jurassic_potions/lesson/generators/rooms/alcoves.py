"""An open hall, all in Snape's sight, with the jars at the backs of alcoves that are not."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch, block

_PITCH = 4  # a pier and an alcove three cells wide


def build(sketch: RoomSketch, chance: Chance) -> list[Cell]:
    bottom = sketch.height - 1
    north, south = chance.pick((2, 3)), chance.pick((2, 3))
    depths = [*range(1, 1 + north), *range(bottom - south, bottom)]
    sketch.draw(block(range(_PITCH, sketch.width - 1, _PITCH), depths))
    return chance.shuffled(block(range(_PITCH // 2, sketch.width, _PITCH), (0, bottom)))
