"""Draws an SVG."""

import io
import re

import resvg_py
from PIL import Image

from jurassic_potions.files.pictures.child.svg_links import self_contained, tree_of, written
from jurassic_potions.files.pictures.limits import BITMAP_SIDE

_DOTS_PER_INCH = 96  # as CSS has it
_PAPER_MEASURE = re.compile(r"\d\s*(mm|cm|in|pt|pc)\s*$")
_ROUGH_SIDE = 192
_GREATEST_ZOOM = 6


def draw(original: bytes, *, roughly: bool) -> Image.Image:
    """Draw an SVG whole, unless it is measured as a page: then its margins are cut off."""
    root = self_contained(tree_of(original))
    svg, side = written(root), _ROUGH_SIDE if roughly else BITMAP_SIDE
    image = _render(svg, side, roughly)
    is_a_page = any(_PAPER_MEASURE.search(root.get(key, "")) for key in ("width", "height"))
    if not (is_a_page and (box := image.getbbox())):
        return image
    zoom = min(_GREATEST_ZOOM, side / max(image.crop(box).size))
    if zoom > (2 if roughly else 1.25):
        image = _render(svg, round(side * zoom), roughly)
    return image.crop(image.getbbox())


def _render(svg: str, side: int, roughly: bool) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg,
        width=side,
        height=side,
        dpi=_DOTS_PER_INCH,
        skip_system_fonts=True,
        # An feImage whose #id is missing is taken for a file's name. Nothing lies under a file.
        resources_dir=__file__,
        # Soft edges take three quarters of the time, and scaling down for the board restores them.
        shape_rendering="crisp_edges" if roughly else "geometric_precision",
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")
