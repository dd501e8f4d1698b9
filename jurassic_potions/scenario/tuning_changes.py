"""Lays a trigger's `tuning` over a game's."""

from collections.abc import Callable
from typing import Any

from jurassic_potions.files import schema
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.toml import Table

Overlay = Callable[[Table, Table], Table]  # lays a file's changes over a game's own table

SPEED = "speed"


def with_changes(
    tuning: Any, changes: Table, game: str, overlay: Overlay, mistakes: list[Mistake]
) -> Any:
    """Return a game's tuning under changes that are laid out as a tuning file is.

    If they make no sense there, it lists why, and returns the tuning as it was.
    """
    table = schema.unstructure(tuning)
    for key, value in changes.items():
        if key not in (SPEED, game):
            mistakes.append((key, schema.unknown_key(key, [SPEED, game])))
        elif not isinstance(value, dict):
            mistakes.append((key, schema.not_a_table(value)))
    if mistakes:
        return tuning
    speeds = table.pop(SPEED) | changes.get(SPEED, {})
    table = overlay(table, changes.get(game, {})) | {SPEED: speeds}
    found: list[Mistake] = []
    changed = schema.attempt(table, type(tuning), game, found)
    mistakes += ((key.replace(f"{game}.{SPEED}.", f"{SPEED}."), why) for key, why in found)
    return changed or tuning
