"""All the numbers in force, written out as a tuning file."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem

from jurassic_potions.files import toml
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning.layers import (
    SPEED,
    TuningLayer,
    as_in_a_file,
    speeds_for,
    tuning_for,
)

_INLINE = ("speed", "cargo", "herd", "shares")


def values_in_force(layer: TuningLayer) -> str:
    tables = {game: as_in_a_file(game, tuning_for(game, layer))[game] for game in GAMES}
    for key, picture in layer.pictures_as_written().items():  # a reference is no use in a file
        *path, name = key.split(".")
        reduce(getitem, path, tables)[name] = picture
    changed = [f"{key}." for key in toml.flattened(layer.table)]
    lines = (
        _lines(key, values, changed) for key, values in {SPEED: speeds_for(layer), **tables}.items()
    )
    return "\n".join(line for table in lines for line in table).strip()


def _lines(path: str, table: Table, changed: list[str]) -> Iterator[str]:
    """Yield a table's lines. A kind's speeds or loads go on one line, as in the defaults."""
    own_tables = {
        key: value for key, value in table.items() if isinstance(value, dict) and key not in _INLINE
    }
    yield f"\n[{path}]"
    for key, value in table.items():
        if key not in own_tables:
            line = f"{key} = {toml.inline(value)}"
            if any(dotted.startswith(f"{path}.{key}.") for dotted in changed):
                line += "  # yours"
            yield line
    for key, inner in own_tables.items():
        yield from _lines(f"{path}.{toml.written_key(key)}", inner, changed)
