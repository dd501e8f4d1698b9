"""The one look-up for the game's own content: levels, words, art and the like, under `data/`.

A pack adds nothing here. Its levels carry all that they need, so that a save needs no pack.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from jurassic_potions.files import schema, toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import Source, read_source

T = TypeVar("T")


def find(name: str) -> Path:
    """Return the path of a file or a folder, such as `art/icons/app.svg`."""
    return DATA / name


def files_in(folder: str, *suffixes: str) -> dict[str, Path]:
    """List a folder's files with these suffixes, by stem."""
    return {path.stem: path for path in sorted(find(folder).glob("*")) if path.suffix in suffixes}


def read(name: str) -> Source:
    """Read a text file afresh."""
    return read_source(find(name))


@cache
def table(name: str) -> toml.Table:
    """Parse a TOML file. Every caller gets the same table, so none may change it."""
    return toml.parse(read(name))


def _load(name: str, kind: type[T]) -> T:
    """Parse a TOML file, and structure it as a `kind`."""
    source = read(name)
    return schema.structure(toml.parse(source), kind, source)


load = _load if TYPE_CHECKING else cache(_load)  # `cache` would hide its types from mypy
