"""The files of `data/scenery`, in which each table is one look for a board."""

from functools import cache
from typing import TypeVar

from jurassic_potions.files import content, schema, toml
from jurassic_potions.files.looks import ColourName, rgb_of
from jurassic_potions.ui.paint.style import Colour, from_bytes

Look = TypeVar("Look")


@cache
def colour_named(name: ColourName) -> Colour:
    return from_bytes(rgb_of(name))


def read_looks(name: str, kind: type[Look]) -> dict[str, Look]:
    """Read a file's looks. One that is `like` an earlier one has that one's other keys."""
    source = content.read(f"scenery/{name}.toml")
    tables: dict[str, toml.Table] = {}
    for key, table in toml.parse(source).items():
        model = tables[table.pop("like")] if "like" in table else {}
        tables[key] = toml.overlay(model, table)
    return {key: schema.structure(table, kind, source, key) for key, table in tables.items()}
