"""A cache of answers that are too slow to work out for every frame, such as routes."""

from collections.abc import Callable
from typing import Any, TypeVar

from jurassic_potions.engine.clock import ticks

T = TypeVar("T")

_STANDS_TICKS = ticks(0.5)


class Memo:
    """An answer stands until its basis changes, and for half a second of the game at most."""

    def __init__(self) -> None:
        self._answers: dict[str, tuple[object, Any]] = {}

    def clear(self) -> None:
        self._answers.clear()

    def get(self, name: str, tick: int, basis: object, work_out: Callable[[], T]) -> T:
        basis = basis, tick // _STANDS_TICKS
        if name not in self._answers or self._answers[name][0] != basis:
            self._answers[name] = basis, work_out()
        answer: T = self._answers[name][1]
        return answer
