"""Draws a PNG or a JPEG: upright, off its paper, and with no margins."""

import io

from PIL import Image, ImageOps, UnidentifiedImageError

from jurassic_potions.engine.messages import say
from jurassic_potions.files.pictures.child.paper import without_paper
from jurassic_potions.files.pictures.limits import BadPictureError

SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")

_MOST_MEGAPIXELS = 64
_WORKING_SIDE, _ROUGH_SIDE = 640, 320  # larger than a bitmap, as the margins are still to go

Image.MAX_IMAGE_PIXELS = None  # the limit above is lower, and is told in the player's language


def draw(original: bytes, *, roughly: bool) -> Image.Image:
    image = _upright(original, _ROUGH_SIDE if roughly else _WORKING_SIDE)
    if image.getchannel("A").histogram()[255] == image.width * image.height:
        image = without_paper(image)
    return image.crop(image.getbbox())


def _upright(original: bytes, side: int) -> Image.Image:
    """Decode a picture as RGBA that fits in a square, turned as its camera says."""
    try:
        image: Image.Image = Image.open(io.BytesIO(original), formats=["PNG", "JPEG"])
    except UnidentifiedImageError:
        raise BadPictureError(say("picture.unknown_format")) from None
    if image.width * image.height > _MOST_MEGAPIXELS * 10**6:
        raise BadPictureError(say("picture.too_many_pixels", most=_MOST_MEGAPIXELS))
    image.draft(None, (side // 2, side // 2))  # a JPEG is far quicker to decode at an eighth
    if image.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
        image = image.point(lambda level: level / 257)
    if image.mode != "RGB" or image.has_transparency_data:
        image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.BOX)
    ImageOps.exif_transpose(image, in_place=True)
    return image.convert("RGBA")
