"""The usual work of each unit, from which a pack or a goal may borrow it for a while."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

Routine = Callable[[], Coroutine[Any, Any, None]]


class Routines:
    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self._running: dict[str, tuple[Routine, asyncio.Task[None]]] = {}
        self._lent: set[str] = set()

    def start(self, unit: str, routine: Routine) -> None:
        self._running[unit] = routine, self._tasks.create_task(routine())

    def can_lend(self, unit: str) -> bool:
        return unit in self._running

    def is_lent(self, unit: str) -> bool:
        return unit in self._lent

    @contextmanager
    def borrow(self, unit: str) -> Iterator[None]:
        """Stop a unit's routine, and restart it afterwards unless the whole bot is stopping."""
        routine, task = self._running.pop(unit)
        task.cancel()
        self._lent.add(unit)
        yield
        self._lent.remove(unit)
        self.start(unit, routine)
