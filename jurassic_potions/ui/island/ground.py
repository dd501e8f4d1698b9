"""The island's ground texture, in the landscape of its shape."""

from functools import partial

from jurassic_potions.engine.grid import symbols
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.island.scenery import pieces
from jurassic_potions.ui.island.scenery.landscapes import LandscapeStyle
from jurassic_potions.ui.island.scenery.terrain import Terrain
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.paint.canvas import Canvas

_EVERY_TERRAIN = (
    "TTTTTTTT.w.w.^^^^", "T,,,TTT,,=.=w^^^^", "TTTT,TTT.ww=.^^^.",
    "TTTTT,...=ww.^..^", 'T.T.T..ww..w.""""',
)  # fmt: skip


def new_ground(canvas: Canvas, landscape: LandscapeStyle, pen: Point) -> GroundTexture:
    underlay = Terrain(canvas, pen, landscape).paint
    return GroundTexture(partial(pieces, landscape=landscape), landscape.colour("ocean"), underlay)


def ground_pictures(landscape: LandscapeStyle) -> list[tuple[str, float]]:
    """List a landscape's commonest pictures, with their sizes in cells."""
    cells = (cell for cell, _ in symbols(_EVERY_TERRAIN))
    return [
        (piece.picture, piece.size)
        for cell in cells
        for piece in pieces(_EVERY_TERRAIN, cell, landscape)
    ]
