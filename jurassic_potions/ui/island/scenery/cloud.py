"""The cloud over unknown ground, as a tile for the fog's shader."""

import itertools
from functools import cache

import numpy as np
from PIL import Image, ImageChops

from jurassic_potions.ui.paint import bitmaps

CELLS = 24, 16  # that the tile covers
SHADOW, UNDERSIDE = 0.25, 0.22  # how deep they are, in cells

_PIXELS = 48  # to a cell
_COARSE = 12  # the billows are smooth, and are worked out with fewer
_BILLOWS = 20, 14  # across and down the tile


@cache
def far_and_near() -> tuple[Image.Image, Image.Image]:
    """Make the cloud's tile at two sizes. Alpha is how light the cloud is."""
    size, pixels = bitmaps.large_svg_pixels("island/cloud", CELLS[0] * _PIXELS)
    tone = Image.frombytes("RGBA", size, pixels).getchannel("R")
    billows = _billows().resize(tone.size, Image.Resampling.BICUBIC)
    moved = (
        ImageChops.offset(billows, 0, round(cells * _PIXELS)) for cells in (SHADOW, -UNDERSIDE)
    )
    near = billows, *moved, tone
    return Image.merge("RGBA", [channel.reduce(2) for channel in near]), Image.merge("RGBA", near)


def _billows() -> Image.Image:
    """Make overlapping domes of many sizes, which meet in creases."""
    dice = np.random.RandomState(3)
    xs, ys = (np.arange(cells * _COARSE, dtype=np.float32) / _COARSE for cells in CELLS)
    heights = np.zeros((len(ys), len(xs)), np.float32)
    for spot in itertools.product(*map(range, _BILLOWS)):
        middle = (spot + dice.uniform(0, 0.7, 2)) * CELLS / _BILLOWS
        across, down = (
            (((at - centre + side / 2) % side - side / 2) ** 2).astype(np.float32)
            for at, centre, side in zip((xs, ys), middle, CELLS, strict=True)
        )
        radius, top = dice.uniform(0.7, 1.1), dice.uniform(0.7, 1)
        np.maximum(heights, top - np.add.outer(down, across) / radius**2, out=heights)
    return Image.fromarray((heights * 255).astype(np.uint8))
