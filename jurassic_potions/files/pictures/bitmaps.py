"""The small PNG that is kept of a picture: making one, and trusting one from a stored file."""

import io
import struct
from collections.abc import Iterator

from PIL import Image

from jurassic_potions.files.pictures.limits import BITMAP_SIDE, LARGEST_BITMAP_BYTES

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Other chunks may hold packed text, colour profiles or frames, each of which unpacks to megabytes.
_LATER_CHUNKS = {b"PLTE", b"tRNS", b"IDAT", b"IEND"}


def encode(image: Image.Image) -> bytes:
    """Pack an RGBA image within the limits, giving up first colours and then pixels."""
    image = image.copy()
    image.info.clear()
    image.thumbnail((BITMAP_SIDE, BITMAP_SIDE), Image.Resampling.LANCZOS)
    png = _as_png(image)
    while len(png) > LARGEST_BITMAP_BYTES:
        png = _as_png(image.quantize(method=Image.Quantize.FASTOCTREE))
        image.thumbnail((max(image.size) * 4 // 5,) * 2, Image.Resampling.LANCZOS)
    return png


def _as_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def decode(png: bytes) -> Image.Image:
    """Unpack a bitmap that `encode` made, or that `is_sound` has passed."""
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def is_sound(png: bytes) -> bool:
    """Check a stored bitmap's format and size, and only then that it unpacks."""
    if len(png) > LARGEST_BITMAP_BYTES or not png.startswith(_SIGNATURE):
        return False
    try:
        first, *later = _chunk_names(png)
        size = struct.unpack_from(">II", png, len(_SIGNATURE) + 8)
        if first != b"IHDR" or max(size) > BITMAP_SIDE or not _LATER_CHUNKS.issuperset(later):
            return False
        decode(png)
    except Exception:  # Pillow has no one class for a damaged file
        return False
    return True


def _chunk_names(png: bytes) -> Iterator[bytes]:
    offset = len(_SIGNATURE)
    while offset < len(png):
        length, name = struct.unpack_from(">I4s", png, offset)
        yield name
        offset += length + 12  # its length, name and checksum take four bytes each
