"""All the numbers in force, written out as a tuning file."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem

from jurassic_potions.files import toml
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import SHARED_TABLES
from jurassic_potions.files.words import printable
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning.layers import TuningLayer, as_in_a_file, shared_table, tuning_for

_INLINE = ("speed", "cargo", "herd", "shares")


def tables_in_force(layer: TuningLayer) -> Table:
    shared = {name: shared_table(name, layer) for name in SHARED_TABLES}
    return shared | {game: as_in_a_file(game, tuning_for(game, layer))[game] for game in GAMES}


def values_in_force(layer: TuningLayer) -> str:
    tables = tables_in_force(layer)
    for key, picture in layer.pictures_as_written().items():  # a reference is no use in a file
        *path, name = key.split(".")
        reduce(getitem, path, tables)[name] = picture
    notes = {
        f"{key}.": printable(part.preset.name) if part.preset else "yours"
        for part in layer.stack
        for key in toml.flattened(part.table)
    }
    lines = (line for key, table in tables.items() for line in _lines(key, table, notes))
    return "\n".join(lines).strip()


def _lines(path: str, table: Table, notes: dict[str, str]) -> Iterator[str]:
    """Yield a table's lines. A kind's speeds or loads go on one line, as in the defaults."""
    own_tables = {
        key: value for key, value in table.items() if isinstance(value, dict) and key not in _INLINE
    }
    yield f"\n[{path}]"
    for key, value in table.items():
        if key not in own_tables:
            line = f"{key} = {toml.inline(value)}"
            setters = [note for at, note in notes.items() if at.startswith(f"{path}.{key}.")]
            yield f"{line}  # {setters[-1]}" if setters else line
    for key, inner in own_tables.items():
        yield from _lines(f"{path}.{toml.written_key(key)}", inner, notes)
