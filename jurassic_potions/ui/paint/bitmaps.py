"""Pictures as pixels, made at exactly the size that they are shown."""

import io
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import resvg_py
from PIL import Image, ImageChops, ImageOps

from jurassic_potions.files import content, disk
from jurassic_potions.files.pictures.bitmaps import decode
from jurassic_potions.files.places import cache_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.ui.paint.recolouring import recoloured
from jurassic_potions.ui.paint.style import OUTLINE


def render_svg(name: str, width: int) -> Image.Image:
    return _rendered(_svg_named(name), width)


def large_svg_pixels(name: str, width: int) -> tuple[tuple[int, int], bytes]:
    """Return an illustration's size and premultiplied pixels, which are kept on the disk."""
    svg = _svg_named(name)
    path = cache_folder() / f"{Path(name).name}-{width}.rgba"
    pixels = check = b""
    with suppress(OSError), path.open("rb") as file:
        check, pixels = file.read(4), file.read()
    if not pixels or check != _checksum(svg, pixels):
        pixels = _rendered(svg, width).convert("RGBa").tobytes()
        with suppress(BadFileError):
            disk.write_bytes(path, _checksum(svg, pixels) + pixels)
    return (width, len(pixels) // (4 * width)), pixels


def _checksum(svg: str, pixels: bytes) -> bytes:
    """Sum the drawing too, so that a newer one takes the place of the old one's pixels."""
    return zlib.crc32(pixels, zlib.crc32(svg.encode())).to_bytes(4)


def _svg_named(name: str) -> str:
    return content.find(f"art/{name}.svg").read_text("utf-8")


def _rendered(svg: str, width: int, height: int | None = None) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg, width=max(2, width), height=height, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


class Variant(NamedTuple):
    """A picture from `data/art`, or a player's bitmap, in another colour or with a badge."""

    name: str = ""
    bitmap: bytes | None = None
    colour: tuple[int, int, int] | None = None
    badge: str | None = None
    mirrored: bool = False


class SvgPicture(NamedTuple):
    """An SVG that the game has just made. A player's is never drawn in this process."""

    svg: str


class ComputedPicture(NamedTuple):
    """A picture that a function draws, given its subject and a width."""

    draw: Callable[[Any, int], Image.Image]
    subject: Hashable


Picture = str | Variant | SvgPicture | ComputedPicture


_SPRITES_KEPT = 600
_sprites: OrderedDict[tuple[Picture, int], Image.Image] = OrderedDict()


def is_rendered(picture: Picture, width: int) -> bool:
    """Tell whether `sprite` would return at once."""
    return (picture, width) in _sprites


def sprite(picture: Picture, width: int) -> Image.Image:
    image = _sprites.pop((picture, width), None) or _new_sprite(picture, width)
    _sprites[picture, width] = image
    if len(_sprites) > _SPRITES_KEPT:
        _sprites.popitem(last=False)
    return image


def _new_sprite(picture: Picture, width: int) -> Image.Image:
    if isinstance(picture, str):
        return render_svg(picture, width)
    side = max(2, width)
    if isinstance(picture, ComputedPicture):
        return picture.draw(picture.subject, side)
    if isinstance(picture, SvgPicture):
        return _rendered(picture.svg, side, side)
    if picture.bitmap:
        image = _standing_in_a_square(decode(picture.bitmap), side)
    else:
        image = render_svg(picture.name, side)
    if picture.mirrored:
        image = ImageOps.mirror(image)
    if picture.colour:
        image = recoloured(image, picture.colour)
    if picture.badge:
        size = max(2, round(side * 0.36))
        image.alpha_composite(render_svg("effects/dot", size))
        mark = render_svg(picture.badge, max(2, round(size * 0.72)))
        mark = ImageChops.multiply(mark, Image.new("RGBA", mark.size, OUTLINE))
        image.alpha_composite(mark, ((size - mark.width) // 2,) * 2)
    return image


def _standing_in_a_square(bitmap: Image.Image, side: int) -> Image.Image:
    width, height = (max(1, round(length * side / max(bitmap.size))) for length in bitmap.size)
    square = Image.new("RGBA", (side, side))
    scaled = bitmap.resize((width, height), Image.Resampling.BICUBIC)
    square.paste(scaled, ((side - width) // 2, side - height))
    return square
