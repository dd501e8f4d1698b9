"""Events, and the kinds of them that a timeline marks."""

from typing import Any

from attrs import asdict, frozen


@frozen
class Event:
    tick: int
    kind: str
    unit: str | None
    details: dict[str, Any]
    # Only events that are seen reach the window and the bots, so the details of one must hold
    # nothing that the player's units could not know (T8).
    seen: bool = True


@frozen(kw_only=True)
class News:
    """The kinds of event that a game's timeline marks."""

    good: tuple[str, ...] = ()
    setbacks: tuple[str, ...] = ()
    disasters: tuple[str, ...] = ()  # a lost game offers to go back to before the last of these
    only_yours: tuple[str, ...] = ()  # of those, the ones that everybody does

    def is_bad(self, kind: str) -> bool:
        return kind in self.setbacks or kind in self.disasters

    def __add__(self, other: "News") -> "News":
        return News(**{key: mine + getattr(other, key) for key, mine in asdict(self).items()})
