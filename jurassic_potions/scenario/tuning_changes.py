"""Lays a trigger's `tuning` over a game's."""

from collections.abc import Callable
from typing import Any

from jurassic_potions.files import schema
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import SHARED_TABLES

Overlay = Callable[[Table, Table], Table]  # lays a file's changes over a game's own table


def with_changes(
    tuning: Any, changes: Table, game: str, overlay: Overlay, mistakes: list[Mistake]
) -> Any:
    """Return a game's tuning under changes that are laid out as a tuning file is.

    If they make no sense there, it lists why, and returns the tuning as it was.
    """
    table = schema.unstructure(tuning)
    for key, value in changes.items():
        if key not in (*SHARED_TABLES, game):
            mistakes.append((key, schema.unknown_key(key, [*SHARED_TABLES, game])))
        elif not isinstance(value, dict):
            mistakes.append((key, schema.not_a_table(value)))
    if mistakes:
        return tuning
    shared = {name: table.pop(name) | changes.get(name, {}) for name in SHARED_TABLES}
    table = overlay(table, changes.get(game, {})) | shared
    found: list[Mistake] = []
    changed = schema.attempt(table, type(tuning), "", found)
    for key, why in found:
        is_shared = key.partition(".")[0] in SHARED_TABLES
        mistakes.append((key if is_shared else f"{game}.{key}".rstrip("."), why))
    return changed or tuning
