"""Turns the `picture` keys of a level or a tuning file into references that have their bitmaps."""

from collections.abc import Mapping
from pathlib import Path

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.pictures.drawing import draw
from jurassic_potions.files.pictures.limits import BadPictureError
from jurassic_potions.files.pictures.originals import Original, PictureFolder, is_inline
from jurassic_potions.files.pictures.references import DrawnPicture


def read_pictures(pictures: Mapping[str, str], folder: Path) -> dict[str, DrawnPicture | Message]:
    """Return, by key, each picture or why it is refused. Each is a file's name, or an SVG."""
    beside = PictureFolder(folder)
    originals: dict[str, Original] = {}
    refusals: dict[str, Message] = {}
    for key, picture in pictures.items():
        try:
            originals[key] = beside.find(picture)
        except BadPictureError as error:
            refusals[key] = error.why
    drawings = draw(originals.values())
    read: dict[str, DrawnPicture | Message] = {}
    for key, picture in pictures.items():
        drawing = refusals.get(key) or drawings[originals[key].reference]
        if isinstance(drawing, bytes):
            read[key] = DrawnPicture.of(originals[key].reference, drawing)
        elif is_inline(picture):
            read[key] = drawing
        else:
            read[key] = say("picture.named", name=picture.strip()[:100], why=drawing)
    return read
