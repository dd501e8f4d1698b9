"""Writing to the player's tuning file: making it, and turning a speed in it."""

import re
from pathlib import Path

import tomlkit

from jurassic_potions.files import toml
from jurassic_potions.files.disk import is_there, write_text
from jurassic_potions.files.places import config_folder
from jurassic_potions.files.text import read_source
from jurassic_potions.files.tuning import DEFAULTS_FILE
from jurassic_potions.play.tuning.layers import SPEED

SPEED_NOTCHES = (0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10)

_INTRODUCTION = """\
# Your own numbers for Jurassic Potions. Every key is here with its default, switched off by a #.
# Take the # from the start of a line, change the number and save: a running game takes it up at
# once, but for the values marked "next game". Put the # back to restore the default.
"""


def usual_path() -> Path:
    return config_folder() / "tuning.toml"


def template() -> str:
    """Return the defaults with each key commented out. The tables stay, so one line is enough."""
    _, _, defaults = read_source(DEFAULTS_FILE).text.partition("\n\n")
    return _INTRODUCTION + "\n" + re.sub(r"(?m)^(?= *[^ #\[\n])", "# ", defaults)


def create_if_missing(path: Path) -> None:
    """Write the template, unless the player has a file already."""
    if not is_there(path):
        write_text(path, template())


def set_speed(path: Path, key: str, value: float) -> None:
    """Set one key of [speed], and keep all else. Raises `BadFileError` if the file is not TOML."""
    create_if_missing(path)
    source = read_source(path)
    speeds = toml.parse(source).get(SPEED, {})
    is_set = isinstance(speeds, dict) and key in speeds
    document = tomlkit.parse(source.text if is_set else _switch_on(source.text, key))
    if not isinstance(speeds, dict):  # a bare number is the whole game's speed
        document[SPEED] = tomlkit.value(toml.inline({"game": speeds}))
    document.setdefault(SPEED, tomlkit.table())[key] = value
    write_text(path, tomlkit.dumps(document))


def _switch_on(text: str, key: str) -> str:
    """Take the # from the template's line for a speed, as the player will look for it there."""
    line = rf"(?m)^(\[{SPEED}\].*\n(?:(?![ \t]*\[).*\n)*?)# (?={key} = [\d.]+ *(#|$))"
    return re.sub(line, r"\1", text, count=1)
