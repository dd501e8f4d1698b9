"""Writing to the player's tuning file: making it, and setting its preset, speeds and rules."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jurassic_potions.files import toml
from jurassic_potions.files.disk import is_there, write_text
from jurassic_potions.files.places import config_folder
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.tuning import DEFAULTS_FILE, SPEED, defaults

NOTCHES = (0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10)

_INTRODUCTION = """\
# Your own numbers for Jurassic Potions. Every key is here with its default, switched off by a #.
# Take the # from the start of a line, change the number and save: a running game takes it up at
# once, but for the values marked "next game". Put the # back to restore the default.
"""


def usual_path() -> Path:
    return config_folder() / "tuning.toml"


def template() -> str:
    """Return the defaults with each key commented out. The tables stay, so one line is enough."""
    _, _, keys = read_source(DEFAULTS_FILE).text.partition("\n\n")
    return _INTRODUCTION + "\n" + re.sub(r"(?m)^(?= *[^ #\[\n])", "# ", keys)


def create_if_missing(path: Path) -> None:
    """Write the template, unless the player has a file already."""
    if not is_there(path):
        write_text(path, template())


def set_values(path: Path, values: Mapping[str, object]) -> None:
    """Set keys such as `preset` or `speed.game`, or with None take them out, and keep all else.

    Raises `BadFileError` if the file is not TOML.
    """
    import tomlkit  # slow to import, and the window starts without it

    create_if_missing(path)
    source = read_source(path)
    text, table, usual = source.text, toml.parse(source), toml.flattened(defaults())
    for dotted in values.keys() - toml.flattened(table).keys():
        text = _switched(text, dotted, "# ", "")  # as the player will look for it on that line
    document = tomlkit.parse(text)
    if not isinstance(table.get(SPEED, {}), dict):  # a bare number is the whole game's speed
        document[SPEED] = tomlkit.value(toml.inline({"game": table[SPEED]}))

    def holder(dotted: str) -> Any:
        name = dotted.rpartition(".")[0]
        return document.setdefault(name, tomlkit.table()) if name else document

    for dotted, value in values.items():
        holder(dotted)[dotted.split(".")[-1]] = usual[dotted] if value is None else value
    text = tomlkit.dumps(document)
    unwanted = [dotted for dotted, value in values.items() if value is None]
    for dotted in unwanted:
        text = _switched(text, dotted, "", "# ")
    if left := toml.flattened(toml.parse(Source(source.name, text))).keys() & unwanted:
        document = tomlkit.parse(text)  # they stand in some other form than the template's
        for dotted in left:
            del holder(dotted)[dotted.split(".")[-1]]
        text = tomlkit.dumps(document)
    write_text(path, text)


def _switched(text: str, dotted: str, old_start: str, new_start: str) -> str:
    """Take the # from a key's line in the template, or put it back."""
    name, _, key = dotted.rpartition(".")
    start = rf"^\[{name}\].*\n" if name else r"\A"
    line = rf'(?m)({start}(?:(?![ \t]*\[).*\n)*?){old_start}(?={key} = [\w."-]+ *(#|$))'
    return re.sub(line, rf"\1{new_start}", text, count=1)
