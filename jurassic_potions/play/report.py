"""The whole truth about a game, fog or not, as `simulate --json` prints it."""

from collections.abc import Iterable
from typing import Any

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.games import game_of, rules_of
from jurassic_potions.play.storage.saves import hash_of, outcome_of


def report(world: AnyWorld, events: Iterable[Event]) -> dict[str, Any]:
    return {
        "game": game_of(world),
        "tick": world.tick,
        "outcome": str(outcome_of(world)),
        "hash": hash_of(world),
        **rules_of(world).report(world),
        "events": [_entry(event) for event in events],
    }


def _entry(event: Event) -> dict[str, Any]:
    entry: dict[str, Any] = {"tick": event.tick, "kind": event.kind, "unit": event.unit}
    for key, value in event.details.items():
        if isinstance(value, Message):
            entry |= {key: ENGLISH.message(value), f"{key}_code": value.code}
        else:
            entry[key] = value
    return entry
