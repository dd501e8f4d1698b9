"""Cuts a drawing out of the paper round it. The paper inside its outline is made white."""

from functools import reduce

from PIL import Image, ImageChops, ImageFilter, ImageStat

_DARKEST_PAPER = 120  # of 255: a photograph of white paper is grey
_STRONGEST_PAPER_TINT = 60
_SHADE = 0.68  # what is darker than this share of the paper's brightness is ink
_TINT = 24  # and so is what differs from the paper's tint by more than this
_LEAST_PAPER_AT_THE_EDGE = 0.6
_GAP = 1 / 100  # of the picture's side: an outline may have gaps twice as wide


def without_paper(image: Image.Image) -> Image.Image:
    """Make the paper transparent, if that is what lies round the edge of an opaque picture."""
    edge = Image.new("L", image.size, 255)
    edge.paste(0, (1, 1, image.width - 1, image.height - 1))
    colours = image.convert("RGB")
    paper = ImageStat.Stat(colours, edge).median
    if max(paper) < _DARKEST_PAPER or max(paper) - min(paper) > _STRONGEST_PAPER_TINT:
        return image
    ink = _ink_on(colours, Image.new("RGB", image.size, tuple(paper)))
    if 1 - ImageStat.Stat(ink, edge).mean[0] / 255 < _LEAST_PAPER_AT_THE_EDGE:
        return image
    gap = round(max(image.size) * _GAP)
    outside = _grown(_open_to(edge, ImageChops.invert(_grown(ink, gap))), gap)
    drawing = _without_specks(ImageChops.lighter(ImageChops.invert(outside), ink), gap)
    if not drawing.getbbox():
        return image
    whitened = colours.point([min(255, n * 255 // level) for level in paper for n in range(256)])
    whitened.putalpha(drawing)
    return whitened


def _ink_on(colours: Image.Image, paper: Image.Image) -> Image.Image:
    """Mask what is not paper. A shadow darkens red, green and blue alike, and a crayon does not."""
    darkest = paper.convert("L").point(lambda level: int(level * _SHADE))
    dark = ImageChops.subtract(darkest, colours.convert("L")).point(lambda level: 255 * (level > 0))
    bands = ImageChops.subtract(colours, paper, offset=128).split()
    tint = ImageChops.subtract(reduce(ImageChops.lighter, bands), reduce(ImageChops.darker, bands))
    return ImageChops.lighter(dark, tint.point(lambda level: 255 * (level > _TINT)))


def _grown(mask: Image.Image, pixels: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(pixels)).point(lambda level: 255 * (level > 0))


def _without_specks(mask: Image.Image, size: int) -> Image.Image:
    """Drop dust, which would keep the margins from being cut off."""
    dense = mask.filter(ImageFilter.BoxBlur(size)).point(lambda level: 255 * (level > 20))
    return ImageChops.darker(mask, dense)


def _open_to(edge: Image.Image, clear: Image.Image) -> Image.Image:
    """Flood a mask from the edge, with a bit for each pixel, as Pillow's flood takes a second."""
    start, allowed = (int.from_bytes(mask.convert("1").tobytes()) for mask in (edge, clear))
    row_bytes = -(-edge.width // 8)
    row, flooded, before = 8 * row_bytes, start & allowed, 0
    while flooded != before:  # a bit that wraps round to the next row is at the edge anyway
        before = flooded
        flooded |= (flooded << 1 | flooded >> 1 | flooded << row | flooded >> row) & allowed
    return Image.frombytes("1", edge.size, flooded.to_bytes(row_bytes * edge.height)).convert("L")
