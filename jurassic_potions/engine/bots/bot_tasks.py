"""All the tasks of one bot, kept together so that none can end or outlast the game.

Left to asyncio, a task that calls `exit()` stops the whole program, an error in one that nobody
awaits is lost, and one that swallows its cancellation never lets the event loop close.
"""

import asyncio
import contextvars
import types
from collections.abc import Callable, Coroutine, Generator
from typing import Any

from attrs import frozen

Work = Coroutine[Any, Any, Any]

_TURNS_TO_TIDY_UP = 100

# A task inherits this from whichever task started it.
_owner: contextvars.ContextVar["BotTasks | None"] = contextvars.ContextVar("owner", default=None)


class _AwaitedTask(asyncio.Task[Any]):
    waiters = 0

    def add_done_callback(self, callback: Callable[..., object], /, **options: Any) -> None:
        """Count a waiter. `await`, `gather` and `TaskGroup` all wait by calling this."""
        self.waiters += 1
        super().add_done_callback(callback, **options)


class BotTasks:
    """A bot's first task, and each that is started from there."""

    def __init__(self, first: Work) -> None:
        self.error: BaseException | None = None  # the first that no other task was waiting for
        self.steps = 0  # how often any of them has been resumed
        self._tasks: dict[_AwaitedTask, Work] = {}
        self._abandoned = False
        loop = asyncio.get_running_loop()
        if not isinstance(factory := loop.get_task_factory(), _TaskFactory):
            loop.set_task_factory(_TaskFactory(factory))
        context = contextvars.copy_context()
        context.run(_owner.set, self)
        self.first = self.start(first, loop=loop, context=context, name="bot")

    def start(self, work: Work, **options: Any) -> asyncio.Task[Any]:
        task = _AwaitedTask(self._watch_over(work), **options)
        task.add_done_callback(self._ended)
        self._tasks[task] = work
        return task

    async def dismiss(self) -> None:
        await self._cancel_and_wait_a_little()
        self._abandoned = True
        await self._cancel_and_wait_a_little()

    async def _cancel_and_wait_a_little(self) -> None:
        for task in self._tasks:
            task.cancel()
        for _ in range(_TURNS_TO_TIDY_UP):
            if self._tasks:
                await asyncio.sleep(0)

    async def _watch_over(self, work: Work) -> Any:
        try:
            return await self._until_abandoned(work)
        except SystemExit as leaving:
            raise RuntimeError("a bot may not call exit()") from leaving

    @types.coroutine
    def _until_abandoned(self, work: Work) -> Generator[Any, Any, Any]:
        """Run the work as `await` would, but stop without its consent once it is abandoned."""
        resume: Callable[[Any], Any] = work.send
        sent = None
        while not self._abandoned:
            self.steps += 1
            try:
                awaited = resume(sent)
            except StopIteration as finished:
                return finished.value
            try:
                resume, sent = work.send, (yield awaited)
            except (Exception, asyncio.CancelledError) as thrown:
                resume, sent = work.throw, thrown
        return None

    def _ended(self, task: _AwaitedTask) -> None:
        work = self._tasks.pop(task)
        if task.cancelled():
            work.close()  # if it never began, Python would warn that it was not awaited
        elif (error := task.exception()) and task.waiters == 1:
            self.error = self.error or error


@frozen
class _TaskFactory:
    """A task factory that hands a bot's tasks to their owner, and makes others as before."""

    usual: Any

    def __call__(self, loop: asyncio.AbstractEventLoop, work: Any, /, **options: Any) -> Any:
        if owner := _owner.get():
            return owner.start(work, loop=loop, **options)
        if self.usual:
            return self.usual(loop, work, **options)
        return asyncio.Task(work, loop=loop, **options)
