"""A kind's `speed = 3`: that speed on open ground, and on other terrains in proportion."""

from typing import Any

from jurassic_potions.files import schema
from jurassic_potions.files.toml import Table
from jurassic_potions.island.world.kinds import FASTEST, Speed, Speeds
from jurassic_potions.island.world.terrain import NAMES, OPEN_GROUND

_OPEN = [NAMES[symbol] for symbol in OPEN_GROUND]
# Where a number waits while a kind's model is not known yet. No key of TOML can be this.
_WAITING: Any = None


def overlay(under: Any, over: Any) -> Any:
    """Lay one speed over another. What is neither a number nor a table is left for its reader."""
    as_written, under, over = over, _as_table(under), _as_table(over)
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return as_written
    if _WAITING not in over:
        return under | over
    if not schema.attempt(under, Speeds, "", []) or not set(_OPEN) <= under.keys():
        return as_written
    return _scaled(under, over[_WAITING]) | {key: over[key] for key in over if key is not _WAITING}


def has_a_number(speed: object) -> bool:
    """Tell whether a speed was given as one number, which speaks for every terrain."""
    return not isinstance(speed, dict) or _WAITING in speed


def _as_table(speed: object) -> object:
    number = schema.attempt(speed, Speed, "", [])
    return speed if number is None else {_WAITING: number}


def _scaled(speeds: Table, open_ground: float) -> Table:
    usual = next((speeds[key] for key in _OPEN if speeds[key]), 0)
    if not usual:  # so there is no proportion to keep
        return speeds | dict.fromkeys(_OPEN, open_ground)
    scaled = {
        key: min(FASTEST, round(speed * open_ground / usual, 6)) for key, speed in speeds.items()
    }
    return scaled | {key: open_ground for key in _OPEN if speeds[key]}
