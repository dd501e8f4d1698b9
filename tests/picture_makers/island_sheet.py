"""Draw generated islands with no fog, a row to a shape."""

import argparse

from PIL import Image

from jurassic_potions.engine.grid import size_of
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import wild
from jurassic_potions.island.world.level import Shape
from jurassic_potions.ui.paint.bitmaps import sprite
from jurassic_potions.ui.paint.box import Box
from tests.tuned import tuning_for
from tests.ui.own_window import driven_window, own_home_and_screen


def picture(canvas, level, room):
    # These import Arcade, which must wait until there is a screen.
    from jurassic_potions.ui.board.geometry import Board
    from jurassic_potions.ui.island.ground import new_ground
    from jurassic_potions.ui.island.scenery.landmark import landmark_of
    from jurassic_potions.ui.island.scenery.landscapes import LANDSCAPES
    from jurassic_potions.ui.island.scenery.pen import pen_place
    from jurassic_potions.ui.island.sprites import DINOSAUR_SIZE

    landscape, pen = LANDSCAPES[level.shape], pen_place(level.rows)
    board = Board.fitted(room, size_of(level.rows), 1)
    texture = new_ground(canvas, landscape, pen).texture(canvas, board, level.rows)
    image = Image.new("RGBA", (room.w, room.h), landscape.colours["ocean"])
    image.paste(Image.frombytes("RGBA", texture.size, texture.read()), round_all(board.box[:2]))
    things = [(name, pen, 3, 0) for name in ("island/pen", "island/pen-front")]
    if landmark := landmark_of(level.rows, landscape.landmark):
        things.append((*landmark, 0))
    things += [(f"kinds/{unit.kind}", unit.at, DINOSAUR_SIZE, -0.4) for unit in level.units]
    for name, at, size, lift in things:
        thing = sprite(name, round(size * board.cell))
        image.alpha_composite(thing, round_all(board.point(at, -size / 2, lift - size / 2)))
    return image


def round_all(point):
    return tuple(map(round, point))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    wild_shapes = [shape for shape in Shape if shape is not Shape.CLASSIC]
    parser.add_argument("--shapes", type=Shape, nargs="+", default=wild_shapes)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(4))
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    parser.add_argument("--width", type=int, default=800, help="of each island, in pixels")
    args = parser.parse_args()
    room, tuning = Box(0, 0, args.width, args.width * 7 // 10), tuning_for("island")
    sheet = Image.new("RGB", (room.w * len(args.seeds), room.h * len(args.shapes)))
    with own_home_and_screen(), driven_window() as player:
        for row, shape in enumerate(args.shapes):
            for column, seed in enumerate(args.seeds):
                level = wild.generate(seed, args.difficulty, tuning, shape)
                sheet.paste(picture(player.app.ui, level, room), (column * room.w, row * room.h))
    sheet.save(args.file)


if __name__ == "__main__":
    main()
