"""A thread for slow work, which keeps out of the way of the window's frames.

Each call to OpenGL lets go of the interpreter's lock, and would wait 5 ms to get it back from a
busy thread. So this one rests unless it is being waited for. The work may be any function, even an
import, and `sys.settrace` is the only way to pause one of those.
"""

import math
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")


class BackgroundThread:
    """A queue of jobs. While nobody waits for them, the thread rests and works by turns."""

    def __init__(self, name: str, *, rest_seconds: float, work_seconds: float) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._rest_seconds, self._work_seconds = rest_seconds, work_seconds
        self._jobs: list[Future[Any]] = []
        self._works_until = 0.0
        self._alarm = threading.Condition()

    def start(self, work: Callable[[], T]) -> Future[T]:
        """Queue some work, which may not use OpenGL or change what a frame reads."""
        job = self._thread.submit(self._run, work)
        self._jobs = [*self._unfinished(), job]
        return job

    @property
    def is_busy(self) -> bool:
        return bool(self._unfinished())

    def work_for(self, seconds: float) -> None:
        """Wait while the work goes on, for so long or until there is no more."""
        self._wait_for(self._unfinished(), seconds)

    def finish(self, most_jobs: int | None = None) -> None:
        """Wait for all the jobs, or for the first few."""
        for job in self._unfinished()[:most_jobs]:
            self._wait_for([job], math.inf)

    def close(self) -> None:
        """Finish the job in hand, and drop the rest."""
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.finish()

    def _unfinished(self) -> list[Future[Any]]:
        return [job for job in self._jobs if not job.done()]

    def _wait_for(self, jobs: list[Future[Any]], seconds: float) -> None:
        with self._alarm:
            self._works_until = time.perf_counter() + seconds
            self._alarm.notify()
        wait(jobs, None if seconds == math.inf else seconds)
        self._works_until = 0

    def _run(self, work: Callable[[], T]) -> T:
        sys.settrace(self._give_way)  # which Python then calls at the start of every function
        try:
            return work()
        finally:
            sys.settrace(None)
            if self._works_until == math.inf:  # that was for this job, and not for the next
                self._works_until = 0

    def _give_way(self, *_: object) -> None:
        if self._works_until == math.inf:
            sys.settrace(None)  # the player is waiting, and tracing halves the speed
        elif not self._may_work():
            with self._alarm:
                if not self._alarm.wait_for(self._may_work, self._rest_seconds):
                    self._works_until = time.perf_counter() + self._work_seconds

    def _may_work(self) -> bool:
        return time.perf_counter() < self._works_until
