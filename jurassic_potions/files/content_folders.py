"""The folders that content is looked for in, and the cache of what has been read from them.

Use these through `content`. They stand apart only for `words`, which `content`'s errors need.
"""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from jurassic_potions.files.places import DATA

Function = TypeVar("Function", bound=Callable[..., Any])

_folders = [DATA]
_cache_clearers: list[Callable[[], None]] = []


def cached(function: Function) -> Function:
    """Cache a function that reads content, until the next mount."""
    with_cache = functools.cache(function)
    _cache_clearers.append(with_cache.cache_clear)
    return cast(Function, with_cache)


def clear_cache() -> None:
    for clear in _cache_clearers:
        clear()


def add_folder(folder: Path) -> None:
    _folders.append(folder)
    clear_cache()


def unmount_all() -> None:
    """Go back to the game's own content alone."""
    del _folders[1:]
    clear_cache()


def find(name: str) -> Path:
    """Find a file such as `art/logo.svg`. A missing one gets a path that fails when it is read."""
    paths = (folder / name for folder in _folders)
    return next((path for path in paths if path.is_file()), DATA / name)


def files_in(folder: str, *suffixes: str) -> dict[str, Path]:
    """List a folder's files with these suffixes, by stem: the game's own, and then each pack's."""
    found: dict[str, Path] = {}
    for root in _folders:
        for path in sorted((root / folder).glob("*")):
            if path.suffix.lower() in suffixes and path.is_file():
                found.setdefault(path.stem, path)
    return found
