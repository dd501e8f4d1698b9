"""Writing to the player's tuning file: making it, and turning a speed in it."""

import re
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Table

from jurassic_potions.files import toml
from jurassic_potions.files.disk import is_there, write_text
from jurassic_potions.files.places import config_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.tuning import DEFAULTS_FILE
from jurassic_potions.play.tuning.layers import SPEED, TuningLayer, layer_in

SPEED_NOTCHES = (0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10)

_INTRODUCTION = """\
# Your own numbers for Jurassic Potions. Every key is here with its default, switched off by a #.
# Take the # from the start of a line, change the number and save: a running game takes it up at
# once, but for the values marked "next game". Put the # back to restore the default.
"""
_STUB_OF_1_0 = re.compile(r"# Your own numbers for Jurassic Potions, laid over.*\n(#.*\n){9}")


def usual_path() -> Path:
    return config_folder() / "tuning.toml"


def template() -> str:
    """The defaults with each key switched off. The tables stay, so one line is all it takes."""
    _, _, defaults = read_source(DEFAULTS_FILE).text.partition("\n\n")
    return _INTRODUCTION + "\n" + re.sub(r"(?m)^(?= *[^ #\[\n])", "# ", defaults)


def make_sure_of(path: Path) -> None:
    if not is_there(path) or _STUB_OF_1_0.fullmatch(read_source(path).text):
        write_text(path, template())


def set_speed(path: Path, key: str, value: float) -> None:
    """Keep all else that the player has written. Raises `BadFileError` if the file is not TOML."""
    make_sure_of(path)
    source = read_source(path)
    wanted = toml.overlay(_layer(source).table, {SPEED: {key: value}})
    # Where the template has the line ready, the player will look for it there.
    ready = re.sub(rf"(?m)^# {key} = [\d.]+", f"{key} = {value}", source.text, count=1)
    write_text(path, ready if _means(ready, source, wanted) else _rewritten(source, key, value))


def _layer(source: Source) -> TuningLayer:
    return layer_in(source, toml.parse(source))


def _means(text: str, source: Source, wanted: toml.Table) -> bool:
    try:
        return _layer(Source(source.name, text)).table == wanted
    except BadFileError:
        return False


def _rewritten(source: Source, key: str, value: float) -> str:
    document = tomlkit.parse(source.text)
    speeds: Any = document.get(SPEED)
    is_one_table = isinstance(speeds, InlineTable | Table) and not _is_dotted(speeds)
    if is_one_table or key in (speeds if isinstance(speeds, dict) else ()):
        speeds[key] = value
        return tomlkit.dumps(document)
    # tomlkit misplaces a key that is added among dotted ones. The first line is always safe.
    if isinstance(speeds, dict):
        return f"{SPEED}.{key} = {value}\n{source.text}"
    if speeds is None:
        return f"{source.text.rstrip()}\n\n[{SPEED}]\n{key} = {value}\n".lstrip()
    document[SPEED] = tomlkit.value(toml.inline({"game": speeds.unwrap(), key: value}))
    return tomlkit.dumps(document)


def _is_dotted(table: InlineTable | Table) -> bool:
    return isinstance(table, Table) and table.is_super_table()
