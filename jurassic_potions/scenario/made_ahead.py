"""Levels that were generated before they were needed, while the player was busy."""

from collections import deque
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

T = TypeVar("T")

_ready: deque[tuple[object, object, Any]] = deque(maxlen=4)  # each as its tuning, key and level
_is_ahead = ContextVar("is_ahead", default=False)


def level_for(tuning: object, key: object, generate: Callable[[], T]) -> T:
    """Take the level that was made ahead, or else generate it. `key` is all else that it needs."""
    for its_tuning, its_key, ready in tuple(_ready):
        # Equal tunings may list their kinds in different orders, which their text shows.
        if (its_key, its_tuning) == (key, tuning) and repr(its_tuning) == repr(tuning):
            level: T = ready
            return level
    level = generate()
    if _is_ahead.get():
        _ready.append((tuning, key, level))
    return level


def rehearse(work: Callable[[], object]) -> None:
    """Do some work only to keep the levels that it generates."""
    context = copy_context()
    context.run(_is_ahead.set, True)
    context.run(work)
