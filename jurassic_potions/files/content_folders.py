"""The files of the game's content, and the cache of what has been read from them.

Use these through `content`. They stand apart only for `words`, which `content`'s errors need.
"""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from jurassic_potions.files.places import DATA

Function = TypeVar("Function", bound=Callable[..., Any])

_cache_clearers: list[Callable[[], None]] = []


def cached(function: Function) -> Function:
    """Cache a function that reads content."""
    with_cache = functools.cache(function)
    _cache_clearers.append(with_cache.cache_clear)
    return cast(Function, with_cache)


def clear_cache() -> None:
    for clear in _cache_clearers:
        clear()


def find(name: str) -> Path:
    """Return the path of a file or a folder, such as `art/logo.svg`."""
    return DATA / name


def files_in(folder: str, *suffixes: str) -> dict[str, Path]:
    """List a folder's files with these suffixes, by stem."""
    return {path.stem: path for path in sorted(find(folder).glob("*")) if path.suffix in suffixes}
