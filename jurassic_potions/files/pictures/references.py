"""The digests that a tuning holds in place of pictures."""

import hashlib
import re
from typing import Annotated, Self

from jurassic_potions.engine.messages import say
from jurassic_potions.files.schema import WrongValueError

_REFERENCE = re.compile("sha256:[0-9a-f]{64}")


class DrawnPicture(str):
    """A reference that has its bitmap with it.

    It is compared, hashed and saved as its text alone, so a world's hash does not depend on what
    drew it. Each file's references carry that file's bitmaps, so none can replace another's.
    """

    bitmap: bytes

    @classmethod
    def of(cls, reference: str, bitmap: bytes) -> Self:
        picture = cls(reference)
        picture.bitmap = bitmap
        return picture


def reference_to(original: bytes) -> str:
    """Digest a picture. Line ends do not count, as editors and git change those of an SVG."""
    return "sha256:" + hashlib.sha256(original.replace(b"\r\n", b"\n")).hexdigest()


def is_reference(text: str) -> bool:
    return bool(_REFERENCE.fullmatch(text))


def bitmap_of(reference: str | None) -> bytes | None:
    """Return a picture's bitmap, as a PNG, or None if it has none."""
    return reference.bitmap if isinstance(reference, DrawnPicture) else None


def with_bitmap(reference: str, bitmap: bytes | None) -> str:
    return DrawnPicture.of(reference, bitmap) if bitmap else reference


def _check_reference(text: str) -> None:
    if not is_reference(text):
        raise WrongValueError(say("value.senseless"))


PictureReference = Annotated[str, _check_reference]
