"""A small pack: a class and two islands, of which one has its own dinosaur and goal."""

from pathlib import Path

from PIL import Image

from tests.island.scenarios import goal, text_of
from tests.lesson import scripted

MANIFEST = """
name = { en = "Two days", pl = "Dwa dni" }
description = "A class, and then two small islands."
author = "Ola"
missions = [
    "class.toml",
    "wyspy/łąka.toml",
    { level = "dodo.toml", difficulty = "easy", seed = 7, idea = "Meet the dodo" },
]

[tuning.island]
scout.speed = 3
dodo = { like = "brontosaur", picture = "art/dodo.png", speed = 0 }
"""
MEADOW = text_of(
    "BLS.....",
    'name = "Meadow"\ndescription = "Sit still."\npar_seconds = 5\n'
    "tuning.island.scout.speed.road = 9\n" + goal("seconds = 2"),
)
DODO = text_of(
    "BLS....O", goal("seconds = 1") + goal("event = 'sighted', unit = 'dodo'") + "optional = true"
).replace("brontosaur", "dodo")
FILES = {
    "pack.toml": MANIFEST,
    "class.toml": scripted.CLASS,
    "wyspy/łąka.toml": MEADOW,
    "dodo.toml": DODO,
    "presets/slow.toml": 'preset = "gentle"\nrules.time = 5',
}


def write_pack(folder, **changes):
    """Write the pack, with other texts for some files. Each keyword is a file's stem."""
    folder = Path(folder)
    for name, text in FILES.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(changes.get(path.stem, text), "utf-8")
    (folder / "art").mkdir(exist_ok=True)
    Image.new("RGB", (30, 30), "teal").save(folder / "art" / "dodo.png")
    return folder
