"""The one look-up for the game's own content: levels, words, art and the like, under `data/`.

A pack adds nothing here. Its levels carry all that they need, so that a save needs no pack.
"""

from typing import TypeVar

from jurassic_potions.files import schema, toml
from jurassic_potions.files.content_folders import cached as cached
from jurassic_potions.files.content_folders import clear_cache as clear_cache
from jurassic_potions.files.content_folders import files_in as files_in
from jurassic_potions.files.content_folders import find as find
from jurassic_potions.files.text import Source, read_source

T = TypeVar("T")


def read(name: str) -> Source:
    """Read a text file afresh."""
    return read_source(find(name))


@cached
def table(name: str) -> toml.Table:
    """Parse a TOML file. Every caller gets the same table, so none may change it."""
    return toml.parse(read(name))


@cached
def load(name: str, kind: type[T]) -> T:
    """Parse a TOML file, and structure it as a `kind`."""
    source = read(name)
    return schema.structure(toml.parse(source), kind, source)
