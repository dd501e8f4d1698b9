"""A board in miniature, for the list of saves."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.ui.paint.bitmaps import SvgPicture

ASPECT = 1.6


def sketch(
    rows: Sequence[str], colours: Mapping[str, str], backdrop: str, dots: Iterable[tuple[Cell, str]]
) -> SvgPicture:
    """Sketch a board, in colours as SVG writes them. A symbol with none shows the backdrop."""
    columns, lines = size_of(rows)
    width = max(columns, lines * ASPECT)
    height = width / ASPECT
    left, top = (columns - width) / 2, (lines - height) / 2
    shapes = [f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{backdrop}"/>']
    for y, row in enumerate(rows):
        x = 0
        for symbol, run in itertools.groupby(row):
            length = len(list(run))
            if symbol in colours:  # a little too large, so that no seams show
                size = f'width="{length + 0.3}" height="1.3"'
                shapes.append(f'<rect x="{x}" y="{y}" {size} fill="{colours[symbol]}"/>')
            x += length
    radius = max(0.55, width / 42)
    for (x, y), colour in dots:
        outline = f'stroke="#33231c" stroke-width="{radius / 3}"'
        shapes.append(
            f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r="{radius}" fill="{colour}" {outline}/>'
        )
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}"'
    return SvgPicture(f"<svg {frame}>{''.join(shapes)}</svg>")
