"""Pictures for the tests, good and bad, and a way to draw them."""

import base64
import io
import random

from PIL import Image, ImageDraw

from jurassic_potions.engine.messages import Message
from jurassic_potions.files.pictures import bitmaps
from jurassic_potions.files.pictures.named import read_pictures
from jurassic_potions.files.words import ENGLISH

TEAL = (0, 128, 128, 255)
DISC = '<circle cx="20" cy="20" r="18" fill="teal"/>'
XLINK = 'xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(inside=DISC, attributes='viewBox="0 0 40 40"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{inside}</svg>'


def slow(n=0):
    noise = f'<feTurbulence baseFrequency="0.05" numOctaves="100000000" seed="{n}"/>'
    return svg(f'<filter id="f">{noise}</filter><rect width="40" height="40" filter="url(#f)"/>')


DEEP = svg('<g opacity="0.99">' * 900 + DISC + "</g>" * 900)
GREEDY = svg(
    f'<pattern id="p" width="3000" height="3000" patternUnits="userSpaceOnUse">{DISC}</pattern>'
    '<rect width="40" height="40" fill="url(#p)"/>'
)


def encoded(image, kind="png", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def noise(seed, side=256):
    """Make the picture that packs worst."""
    return Image.frombytes("RGBA", (side, side), random.Random(seed).randbytes(4 * side * side))


def data_link(contents, kind):
    return f"data:{kind};base64,{base64.b64encode(contents).decode()}"


def childs_drawing():
    """Make a ring with a gap in it, off centre on shaded paper with a speck of dust."""
    paper = Image.linear_gradient("L").resize((1600, 1200)).point(lambda level: 235 - level // 5)
    drawing = Image.merge("RGB", [paper, paper, paper.point(lambda level: level - 15)])
    pen = ImageDraw.Draw(drawing)
    pen.arc((200, 300, 1000, 700), 2, 358, "teal", 24)
    pen.ellipse((1400, 1000, 1405, 1005), "black")
    return drawing


def drawn(folder, files):
    """Write files, and return by name each one's image or the words that refuse it."""
    for name, contents in files.items():
        if contents is not None:
            (folder / name).write_bytes(
                contents.encode() if isinstance(contents, str) else contents
            )
    return {
        name: ENGLISH.message(read) if isinstance(read, Message) else bitmaps.decode(read.bitmap)
        for name, read in read_pictures({name: name for name in files}, folder).items()
    }
