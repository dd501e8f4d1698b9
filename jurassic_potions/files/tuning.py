"""The tuning file: the defaults, and a player's own values laid over them."""

from typing import Annotated, Any

import attrs

from jurassic_potions.files import content, toml
from jurassic_potions.files.disk import Fingerprint, fingerprint
from jurassic_potions.files.schema import Between
from jurassic_potions.files.text import read_source

DEFAULTS_FILE = content.find("tuning.toml")

Seconds = Annotated[float, Between(0, 36_000)]
Multiplier = Annotated[float, Between(0.1, 10)]  # of the table [speed]
Share = Annotated[float, Between(0, 1)]

_NEXT_GAME = "next_game"


def from_next_game(**options: Any) -> Any:
    """Mark a capacity, price or size, which must not change under a game that is running."""
    return attrs.field(metadata={_NEXT_GAME: True}, **options)


def for_running_game(old: Any, new: Any) -> Any:
    """Return the new tuning, with the old values of what only holds from the next game."""
    if isinstance(old, dict) and isinstance(new, dict):
        # What is listed, such as the kinds of unit, is neither added to nor taken from.
        return {key: for_running_game(value, new.get(key, value)) for key, value in old.items()}
    if not attrs.has(kind := type(new)):
        return new
    values = {
        field.name: getattr(old, field.name)
        if field.metadata.get(_NEXT_GAME)
        else for_running_game(getattr(old, field.name), getattr(new, field.name))
        for field in attrs.fields(kind)
        if field.init
    }
    return kind(**values)


@content.cached
def _parsed(version: Fingerprint | None) -> toml.Table:
    return toml.parse(read_source(DEFAULTS_FILE))


def defaults() -> toml.Table:
    """Read again whenever the file changes, because the window follows edits to it."""
    return _parsed(fingerprint(DEFAULTS_FILE))
