"""Slow work that is done a slice at a time, in what is left of each frame.

The work has a thread, so that it can be any function, but that never runs beside the window's.
Each call to OpenGL lets go of the interpreter's lock, and would wait 5 ms to get it back.
"""

import math
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")

# After this long with no slice it goes on, as the window may be waiting for a lock that it holds.
_PATIENCE_SECONDS = 0.25


class Background:
    def __init__(self) -> None:
        self._queue: deque[threading.Thread] = deque()  # one for each job; only the first has begun
        self._slice_ends_at = 0.0
        self._slices = threading.Condition()

    def start(self, work: Callable[[], T]) -> Future[T]:
        """Queue some work, which may not use OpenGL or change what a frame reads."""
        job: Future[T] = Future()
        self._queue.append(threading.Thread(None, self._do, "background", (work, job), daemon=True))
        return job

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def work_for(self, seconds: float, most_jobs: float = math.inf) -> None:
        """Wait while the work goes on, for so long or until there is no more."""
        with self._slices:
            self._slice_ends_at = ends_at = time.perf_counter() + seconds
            self._slices.notify()
        while self._queue and most_jobs and (left := ends_at - time.perf_counter()) > 0:
            if (thread := self._queue[0]).ident is None:
                thread.start()
            thread.join(min(left, _PATIENCE_SECONDS))
            if not thread.is_alive():
                self._queue.popleft()
                most_jobs -= 1
        self._slice_ends_at = 0

    def finish(self, most_jobs: float = math.inf) -> None:
        self.work_for(math.inf, most_jobs)

    def finish_what_has_begun(self) -> None:
        self.finish(most_jobs=sum(thread.ident is not None for thread in self._queue))

    def close(self) -> None:
        self.finish_what_has_begun()
        self._queue.clear()

    def _do(self, work: Callable[[], T], job: Future[T]) -> None:
        if not job.set_running_or_notify_cancel():
            return
        sys.settrace(self._give_way)  # which Python then calls at the start of every function
        try:
            result = work()
            sys.settrace(None)
            job.set_result(result)
        except Exception as error:
            sys.settrace(None)
            job.set_exception(error)

    def _give_way(self, *_: object) -> None:
        if time.perf_counter() > self._slice_ends_at:
            with self._slices:
                if not self._slices.wait_for(self._has_a_slice, _PATIENCE_SECONDS):
                    self._slice_ends_at = time.perf_counter() + _PATIENCE_SECONDS
        elif self._slice_ends_at == math.inf:
            sys.settrace(None)  # the player is waiting, and tracing halves the speed

    def _has_a_slice(self) -> bool:
        return time.perf_counter() < self._slice_ends_at
