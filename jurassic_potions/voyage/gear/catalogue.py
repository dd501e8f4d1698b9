"""The pieces, crews and hardships that there are, by key."""

from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from attrs import evolve

from jurassic_potions.files import content
from jurassic_potions.voyage.gear.pieces import Crew, Gear, Hardship

G = TypeVar("G", bound=Gear)


def _with_keys(tables: Mapping[str, G]) -> dict[str, G]:
    return {key: evolve(gear, key=key) for key, gear in tables.items()}


def pieces(players_own: Mapping[str, Gear]) -> dict[str, Gear]:
    """List the shipped pieces and a player's own, each of which replaces any of the same key."""
    return _with_keys({**content.load("gear/pieces.toml", dict[str, Gear]), **players_own})


@cache
def crews() -> dict[str, Crew]:
    return _with_keys(content.load("gear/crews.toml", dict[str, Crew]))


@cache
def hardships() -> dict[str, Hardship]:
    return _with_keys(content.load("gear/hardships.toml", dict[str, Hardship]))
