"""The pictures of a save or a recording. Their bitmaps are stored once, in the table [pictures]."""

import base64
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.pictures import originals
from jurassic_potions.files.pictures.drawing import draw
from jurassic_potions.files.pictures.references import bitmap_of, is_reference, with_bitmap
from jurassic_potions.files.problems import MOST_PROBLEMS, Problem
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import GAMES

Bitmaps = Mapping[str, bytes]  # by reference
Replace = Callable[[str, str], str]  # from a picture's key and its value

PICTURES = "pictures"

# These leave room for the largest bitmap of every kind, and for some that were in force earlier.
MOST_BITMAPS = 400
MOST_BITMAP_BYTES = 4 * 2**20

_CHARACTERS_PARSED_IN_A_SECOND = 6 * 2**20


def _replaced(game: str, world: Any, replace: Replace, key: str = "world") -> Any:
    """Copy as much of a world's table as leads to its pictures, and replace each of those."""
    if not isinstance(world, dict):
        return world
    world = dict(world)
    for name in ("tuning", "players_tuning", *GAMES[game].pictured):
        if name in world:
            world[name] = _replaced_in_tuning(world[name], replace, f"{key}.{name}")
    if isinstance(level := world.get("level"), dict) and "tuning" in level:
        tuning = _replaced_in_tuning(level["tuning"], replace, f"{key}.level.tuning")
        world["level"] = level | {"tuning": tuning}
    for part in GAMES[game].inner_games:
        if part in world:
            world[part] = _replaced(part, world[part], replace, f"{key}.{part}")
    return world


def _replaced_in_tuning(table: Any, replace: Replace, key: str, levels: int = 3) -> Any:
    """Replace the pictures of the kinds and the gear, which stand in tables inside this one."""
    if isinstance(table, list) and levels:
        entries = enumerate(table, 1)
        return [_replaced_in_tuning(entry, replace, f"{key}[{n}]", 0) for n, entry in entries]
    if not isinstance(table, dict):
        return table
    table = dict(table)
    for name, value in table.items():
        if name == "picture" and isinstance(value, str):
            table[name] = replace(f"{key}.picture", value)
        elif levels and isinstance(value, dict | list):
            table[name] = _replaced_in_tuning(value, replace, f"{key}.{name}", levels - 1)
    return table


def bitmaps_in(game: str, world: Table) -> dict[str, bytes]:
    """Collect the bitmaps that the references in a world's table have with them."""
    bitmaps: dict[str, bytes] = {}

    def collect(_: str, picture: str) -> str:
        if bitmap := bitmap_of(picture):
            bitmaps.setdefault(str(picture), bitmap)
        return picture

    _replaced(game, world, collect)
    return bitmaps


def with_bitmaps(game: str, world: Any, bitmaps: Bitmaps) -> Any:
    """Give each reference in a world's table its bitmap, if there is one."""
    return _replaced(game, world, lambda _, picture: with_bitmap(picture, bitmaps.get(picture)))


def table_of(collections: Iterable[Bitmaps]) -> dict[str, str]:
    """Make the table [pictures]. Past its limits, the later collections lose their bitmaps."""
    table: dict[str, str] = {}
    room = MOST_BITMAP_BYTES
    for reference, bitmap in (pair for bitmaps in collections for pair in bitmaps.items()):
        if reference not in table and len(table) < MOST_BITMAPS and len(bitmap) <= room:
            table[reference] = base64.b64encode(bitmap).decode()
            room -= len(bitmap)
    return table


class StoredPictures:
    """The pictures of one file. A bad one is left with no bitmap, and earns a warning.

    Release 1.1 stored each SVG whole, in every tuning. `note` takes those out, and `finish` draws
    them under one deadline.
    """

    def __init__(self, source: Source, game: str, table: object) -> None:
        self.svg_characters = 0  # of every copy that has been noted
        self._source, self._game, self._table = source, game, table
        self._began = time.monotonic()
        self._keys: dict[str, str] = {}  # where each reference was first met
        self._svgs: dict[str, originals.Original] = {}

    def note(self, world: Any) -> Any:
        """Return a world's table with a reference in place of each SVG."""
        return _replaced(self._game, world, self._reference_for)

    def _reference_for(self, key: str, picture: str) -> str:
        if not is_reference(picture):
            self.svg_characters += len(picture) + 1  # an empty one counts too
            svg = originals.inline(picture)
            picture = svg.reference
            if len(self._svgs) < MOST_BITMAPS:
                self._svgs.setdefault(picture, svg)
        self._keys.setdefault(picture, key)
        return picture

    def finish(self) -> tuple[dict[str, bytes], tuple[Problem, ...]]:
        """Return the good bitmaps, and the warnings."""
        found = self._read_table()
        parsing = len(self._source.text) / _CHARACTERS_PARSED_IN_A_SECOND
        found |= draw(self._svgs.values(), parsing + time.monotonic() - self._began)
        warnings = [
            self._source.problem(
                say("picture.gives_way", why=why),
                key=self._keys.get(reference, f"{PICTURES}.{reference}"),
                warning=True,
            )
            for reference, why in found.items()
            if isinstance(why, Message)
        ]
        bitmaps = {reference: png for reference, png in found.items() if isinstance(png, bytes)}
        return bitmaps, tuple(warnings[:MOST_PROBLEMS])

    def _read_table(self) -> dict[str, bytes | Message]:
        entries = list(self._table.items()) if isinstance(self._table, dict) else []
        return {reference: _bitmap_from(text) for reference, text in entries[:MOST_BITMAPS]}


def _bitmap_from(text: Any) -> bytes | Message:
    from jurassic_potions.files.pictures.bitmaps import is_sound  # Pillow is slow to import

    with suppress(TypeError, ValueError):
        if is_sound(png := base64.b64decode(text)):
            return png
    return say("picture.bad_bitmap")
