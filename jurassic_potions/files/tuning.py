"""The tuning file: the defaults, and a player's own values laid over them."""

from functools import lru_cache
from typing import Annotated, Any

import attrs

from jurassic_potions.files import content, toml
from jurassic_potions.files.disk import Fingerprint, fingerprint
from jurassic_potions.files.schema import Between
from jurassic_potions.files.text import read_source

DEFAULTS_FILE = content.find("tuning.toml")

Seconds = Annotated[float, Between(0, 36_000)]
Multiplier = Annotated[float, Between(0.1, 10)]
Share = Annotated[float, Between(0, 1)]

# The tables that all games share. Each game's tuning holds its own keys of them, under these names.
SHARED_TABLES = SPEED, RULES = "speed", "rules"

_WHILE_RUNNING = "while_running"  # a field's way to choose between its old value and a new one


def from_next_game(**options: Any) -> Any:
    """Mark a capacity, price or size, which must not change under a game that is running."""
    return attrs.field(metadata={_WHILE_RUNNING: lambda old, new: old}, **options)


@attrs.frozen(kw_only=True)
class CommonRules:
    """The keys of the table [rules] that every game has."""

    # Less time waits for the next game, as it could end this one on the spot.
    time: Multiplier = attrs.field(metadata={_WHILE_RUNNING: max})


def for_running_game(old: Any, new: Any) -> Any:
    """Return the new tuning, with the old values of what only holds from the next game."""
    if isinstance(old, dict) and isinstance(new, dict):
        # What is listed, such as the kinds of unit, is neither added to nor taken from.
        return {key: for_running_game(value, new.get(key, value)) for key, value in old.items()}
    if not attrs.has(kind := type(new)):
        return new
    values = {
        field.name: field.metadata.get(_WHILE_RUNNING, for_running_game)(
            getattr(old, field.name), getattr(new, field.name)
        )
        for field in attrs.fields(kind)
        if field.init
    }
    return kind(**values)


@lru_cache(maxsize=1)
def _parsed(version: Fingerprint | None) -> toml.Table:
    return toml.parse(read_source(DEFAULTS_FILE))


def defaults() -> toml.Table:
    """Read again whenever the file changes, because the window follows edits to it."""
    return _parsed(fingerprint(DEFAULTS_FILE))
