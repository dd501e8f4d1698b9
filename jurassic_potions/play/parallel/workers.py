"""Plays seeds in a process for each core. However that ends, none of them is left running.

The standard pools will not do: one cannot stop a worker that is stuck, and the other waits for ever
for one that has died.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.crashes import CrashError, as_crash

T = TypeVar("T")
Pipe = Any  # its class is not the same on Windows

_MOST_WORKERS = 60  # Windows can wait for little more than this many pipes at once


@contextmanager
def in_parallel(play: Callable[[int], T], seeds: Sequence[int]) -> Iterator[Iterator[T]]:
    """Yield an iterator of what `play` returns for each seed, in the order of finishing."""
    with ExitStack() as stack:
        # By default SIGTERM ends a process on the spot, with no tidying up.
        usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        stack.callback(signal.signal, signal.SIGTERM, usual)
        count = min(len(seeds), os.cpu_count() or 1, _MOST_WORKERS)
        with _signals_held():
            pipes = [stack.enter_context(_worker(play)) for _ in range(count)]
        yield _share_out(seeds, pipes)


@contextmanager
def in_background(play: Callable[[int], T], seeds: Sequence[int]) -> Iterator[Iterator[T | None]]:
    """Do as `in_parallel` does, but spare a core, and give None in place of waiting."""
    with ExitStack() as stack:
        count = min(len(seeds), max(1, (os.cpu_count() or 1) - 1))
        with _signals_held():
            pipes = [stack.enter_context(_worker(play, is_patient=False)) for _ in range(count)]
        yield _share_out(seeds, pipes, timeout=0)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Block signals. A worker inherits that, so Ctrl-C cannot catch it half started."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # the first worker would start it, which lifts the hold
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


@contextmanager
def _worker(play: Callable[[int], object], *, is_patient: bool = True) -> Iterator[Pipe]:
    # Spawning is all that Windows can do, and all that is safe on macOS.
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_serve, args=(play, theirs), daemon=not is_patient)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
            if is_patient:  # it leaves in its own time, so that a bot's files are written out
                ours.close()
                process.join()
        finally:
            process.kill()
            process.join()


def _share_out(
    seeds: Sequence[int], idle: list[Pipe], timeout: float | None = None
) -> Iterator[Any]:
    to_play = iter(seeds)
    busy: dict[Pipe, int] = {}
    while True:
        for pipe, seed in zip(idle, to_play, strict=False):
            busy[pipe] = seed
            with suppress(OSError):  # it has died, as its answer will show
                pipe.send(seed)
        if not busy:
            return
        if not (idle := wait(busy, timeout)):
            yield None
        yield from (_answer(pipe, busy.pop(pipe)) for pipe in idle)


def _answer(pipe: Pipe, seed: int) -> object:
    try:
        answer = pipe.recv()
    except (EOFError, OSError):
        raise CrashError(say("sweep.worker_died", seed=seed)) from None
    if isinstance(answer, BaseException):
        raise answer
    return answer


# The rest runs in the workers.


def _serve(play: Callable[[int], object], pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers it
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(play, pipe.recv()))


def _end_with_the_parent() -> None:
    """Exit when the parent does, as one that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _attempt(play: Callable[[int], object], seed: int) -> object:
    """Play a seed, and return the result or an error that is fit to send to the parent."""
    try:
        return play(seed)
    except (BadFileError, KeyboardInterrupt) as error:
        return error
    except Exception as error:
        return as_crash(error)
