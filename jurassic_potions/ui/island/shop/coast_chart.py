"""The chart of an island, from its coast alone, so that it tells nothing of what lies inland."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter

from jurassic_potions.engine.grid import size_of
from jurassic_potions.engine.routes import costs_of
from jurassic_potions.island.world.level import Shape
from jurassic_potions.island.world.terrain import OCEAN
from jurassic_potions.ui.board.sketches import ASPECT
from jurassic_potions.ui.island.scenery.landscapes import CLASSIC, LANDSCAPES
from jurassic_potions.ui.paint.box import Box

_MARGIN = 1.5  # cells of sea round the map
# Each coat is the land, blurred by so many cells, and cut off where it is so thick.
_COATS = (
    ("shelf", 1.8, 0.1), ("shallows", 1.0, 0.14), ("foam", 0.7, 0.36), ("sand", 0.7, 0.46),
    ("low_grass", 0.9, 0.8), ("high_grass", 2.2, 0.95),
)  # fmt: skip
_SHARPNESS = 6, 24  # of a coat's edge: the least and the most


def frame_of(coast: Sequence[str]) -> Box:
    """Return the part of the sea that the chart shows, in cells."""
    columns, lines = size_of(coast)
    width = max(columns + 2 * _MARGIN, (lines + 2 * _MARGIN) * ASPECT)
    return Box.around((columns / 2, lines / 2), width, width / ASPECT)


def draw_chart(island: tuple[Sequence[str], Shape], width: int) -> Image.Image:
    coast, shape = island
    colours, frame = LANDSCAPES.get(shape, CLASSIC).colours, frame_of(coast)
    size, edges = (width, round(width / ASPECT)), (frame.x, frame.y, frame.right, frame.bottom)
    cells = Image.fromarray((costs_of(coast, {OCEAN: 1}).T == 0).astype(np.uint8) * 255)
    land = cells.transform(size, Image.Transform.EXTENT, edges, Image.Resampling.BILINEAR)
    chart = Image.new("RGBA", size, colours["ocean"])
    for name, blur, edge in _COATS:
        radius = blur * width / frame.w
        thickness = land.filter(ImageFilter.GaussianBlur(radius))
        sharpness = np.clip(3 * radius, *_SHARPNESS)  # so that the edge is a pixel wide
        cover = np.clip(0.5 + sharpness * (np.arange(256) / 255 - edge), 0, 1) * 255
        chart.paste(colours[name], mask=thickness.point(cover.tolist()))
    return chart
