"""Pictures as pixels, made at exactly the size that they are shown."""

import io
from functools import lru_cache
from typing import NamedTuple

import resvg_py
from PIL import Image, ImageChops

from jurassic_potions.files.looks import png_of
from jurassic_potions.files.places import DATA
from jurassic_potions.ui.paint.recolouring import recoloured
from jurassic_potions.ui.paint.style import OUTLINE


def render_svg(name: str, width: int) -> Image.Image:
    svg = (DATA / "art" / f"{name}.svg").read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=max(2, width), skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


class Variant(NamedTuple):
    """A picture from `data/art`, or else a player's own SVG, in another colour or with a badge."""

    name: str = ""
    svg: str | None = None
    colour: tuple[int, int, int] | None = None
    badge: str | None = None
    squared: bool = True  # an SVG of any shape stands on the foot of a square


Picture = str | Variant


@lru_cache(maxsize=600)
def sprite(picture: Picture, width: int) -> Image.Image:
    if isinstance(picture, str):
        return render_svg(picture, width)
    side = max(2, width)
    if picture.svg:
        drawn = Image.open(io.BytesIO(png_of(picture.svg, side))).convert("RGBA")
        if not picture.squared:
            return drawn
        image = Image.new("RGBA", (side, side))
        image.paste(drawn, ((side - drawn.width) // 2, side - drawn.height))
    else:
        image = render_svg(picture.name, side)
    if picture.colour:
        image = recoloured(image, picture.colour)
    if picture.badge:
        size = max(2, round(side * 0.36))
        image.alpha_composite(render_svg("effects/dot", size))
        mark = render_svg(picture.badge, max(2, round(size * 0.72)))
        mark = ImageChops.multiply(mark, Image.new("RGBA", mark.size, OUTLINE))
        image.alpha_composite(mark, ((size - mark.width) // 2,) * 2)
    return image
