"""Changes the main speeds in a player's tuning file, and keeps all else that they have written."""

from functools import reduce
from pathlib import Path
from typing import Any

import tomlkit
from attrs import frozen

from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import is_there, write_text
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.tuning import DEFAULTS_FILE
from jurassic_potions.play.tuning.layers import TuningLayer, check, layer_in, tuning_for

_NEW_FILE = """\
# Your own numbers for Jurassic Potions, laid over the defaults. Write only the keys that you want
# to change, and save: a running game takes them up at once. Take a key out to restore it.
#
# [lesson]
# turn_seconds = 2
#
# [island.scout]
# speed = { flat = 2.5 }
#
# Every key is explained in %s

"""
_OPEN_GROUND = ("flat", "road", "bridge")


@frozen
class Dial:
    """A number that the settings screen can turn."""

    name: str
    key: str
    unit: str
    step: float
    most: float

    def table_in(self, tuning: TuningLayer) -> Any:
        game, *tables, _ = self.key.split(".")
        return reduce(dict.__getitem__, tables, schema.unstructure(tuning_for(game, tuning)))

    def value_in(self, tuning: TuningLayer) -> float:
        return float(self.table_in(tuning)[self.key.rpartition(".")[2]])

    def turned(self, value: float, way: int) -> float | None:
        """One step up or down, if there is room for it."""
        new = round(min(value + way * self.step, self.most), 2)
        return new if new > 0 and (new - value) * way > 0 else None


def _island(kind: str) -> Dial:
    return Dial(kind, f"island.{kind}.speed.flat", "speed", 0.2, 10)


DIALS = (
    Dial("turn", "lesson.turn_seconds", "seconds", 0.25, 10),
    *(
        Dial(it, f"lesson.{it}.pace", "times", 0.1, 1)
        for it in ("pair", "malfoy", "cronies", "snape")
    ),
    *map(_island, ("scout", "catcher", "transporter", "tyrannosaur", "brontosaur")),
)


def make_sure_of(path: Path) -> None:
    if not is_there(path):
        write_text(path, _NEW_FILE % DEFAULTS_FILE)


def turn(path: Path, tuning: TuningLayer, dial: Dial, value: float) -> None:
    """Raises `BadFileError`, and leaves the file alone, if it is bad or would become so."""
    make_sure_of(path)
    source = read_source(path)
    check(layer_in(source, toml.parse(source)))
    *tables, key = dial.key.split(".")
    changes = {key: value}
    if key == "flat":  # roads and bridges keep step, unless the player has set them apart
        speeds = dial.table_in(tuning)
        changes = {it: value for it in _OPEN_GROUND if speeds.get(it) == speeds[key]}
    edited = Source(source.name, _with(source.text, tables, changes))
    check(layer_in(edited, toml.parse(edited)))
    write_text(path, edited.text)


def _with(text: str, tables: list[str], changes: dict[str, float]) -> str:
    document = tomlkit.parse(text)
    table: Any = document
    inline = False
    for name in tables:
        if name not in table:
            table[name] = tomlkit.inline_table() if inline else tomlkit.table()
        table = table[name]
        inline = inline or isinstance(table, tomlkit.items.InlineTable)
    table.update(changes)
    return tomlkit.dumps(document)
