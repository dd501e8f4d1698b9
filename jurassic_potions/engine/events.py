"""What happened in a game."""

from typing import Any

from attrs import frozen


@frozen
class Event:
    tick: int
    kind: str
    unit: str | None
    details: dict[str, Any]
    # Only events that are seen reach the window and the bots, so the details of one must hold
    # nothing that the player's units could not know (T8).
    seen: bool = True
