"""Two chambers joined by two doors. Whatever is done in the one without Snape goes unseen."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.generators.rooms.sketch import RoomSketch, block


def build(sketch: RoomSketch, chance: Chance) -> list[Cell]:
    middle_x, middle_y = sketch.middle
    divide = middle_x + chance.pick((-1, 0, 1))
    tops = chance.pick(range(1, middle_y - 2)), chance.pick(range(middle_y + 2, sketch.height - 2))
    doors = [y for top in tops for y in (top, top + 1)]
    sketch.draw(block([divide], (y for y in range(sketch.height) if y not in doors)))
    # The chambers take turns, so that nearly every recipe goes through a door.
    walls = chance.shuffled(sketch.outer_wall())
    west = [(x, y) for x, y in walls if x < divide - 1]
    east = [(x, y) for x, y in walls if x > divide + 1]
    return [cell for both in zip(west, east, strict=False) for cell in both]
