"""Tells a bot's author when it waits for a kind of event that will never come."""

import difflib
import sys
from collections.abc import Iterable, Sequence
from functools import cache

from jurassic_potions.engine.rules import COMMON_EVENTS, AnyRules


def check_event_kinds(kinds: Sequence[str], game: AnyRules, all_games: Iterable[AnyRules]) -> None:
    """Raise ValueError if no game has any of these kinds. Short of that, warn of what is amiss.

    One bot may play every game, so another game's event is no mistake.
    """
    here = (*COMMON_EVENTS, *game.events)
    if all(kind in here for kind in kinds):
        return
    anywhere = (*COMMON_EVENTS, *(kind for rules in all_games for kind in rules.events))
    complaints = [_no_such(str(kind), anywhere) for kind in kinds if kind not in anywhere]
    if kinds and len(complaints) == len(kinds):
        raise ValueError(complaints[0])
    if kinds and not any(kind in here for kind in kinds):
        wanted = " or ".join(map(repr, kinds))
        complaints.append(f"the {game.name} has no event {wanted}, so this wait will never end")
    for complaint in complaints:
        _warn_once(complaint)


@cache  # a bot may ask on every tick
def _no_such(kind: str, known: tuple[str, ...]) -> str:
    close = difflib.get_close_matches(kind.lower(), known, n=1)
    return f"there is no event {kind!r}" + (f"; did you mean {close[0]}?" if close else "")


@cache
def _warn_once(complaint: str) -> None:
    print(f"player.event: warning: {complaint}", file=sys.stderr)
