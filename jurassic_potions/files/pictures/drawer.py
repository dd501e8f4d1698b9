"""Starts the child process that draws, hands it pictures, and stops it if it overruns."""

import pickle
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Self

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.pictures import confinement
from jurassic_potions.files.pictures.limits import DRAWING_MEMORY_MB, BadPictureError

# Not through `multiprocessing`, which would run a user's script again in the child.
_PROGRAM = f"""
import sys
sys.path.append(sys.argv[1])
from {__package__}.child.serving import serve
serve()
"""
_PACKAGE_FOLDER = Path(__file__).parents[3]
_PATIENCE_FOR_A_START = 30  # seconds: a cold disk or a virus scanner is no picture's fault
_WATCH_SECONDS = 0.03
_GREATEST_CROWDING = 1.5  # the same work takes more of a processor's time when its cores are shared


class Drawer:
    """The child that draws, for use in `with`. After a crash or overrun, `start` makes another."""

    def __init__(self) -> None:
        self.seconds_used = 0.0
        self.has_lost_a_child = False
        self._clock_seconds = self._processor_seconds = 0.0  # of all the work that was finished
        self._careful_seconds: list[float] = []  # what each picture took, unless drawn roughly
        self._child: subprocess.Popen[bytes] | None = None
        self._childs_seconds = 0.0
        self._pipe_thread = ThreadPoolExecutor(1, "pictures")  # Windows has no timeout for a pipe

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._pipe_thread.shutdown()

    @property
    def slowdown(self) -> float:
        """Tell how many times longer the work has taken than on an idle machine."""
        return max(1, self._clock_seconds / max(self._processor_seconds, _WATCH_SECONDS))

    @property
    def usual_seconds(self) -> float:
        return statistics.fmean(self._careful_seconds or [0])

    def draw(self, original: bytes, seconds: float, *, roughly: bool) -> bytes:
        """Return a picture's bitmap. Raises `BadPictureError` or `TimeoutError`."""
        began = time.monotonic()
        answer = self._ask((original, roughly), seconds)
        if not roughly:
            self._careful_seconds.append(time.monotonic() - began)
        if isinstance(answer, Message):
            raise BadPictureError(answer)
        return answer

    def start(self) -> None:
        """Start a child, unless one is ready. Raises `BadPictureError` if that cannot be done."""
        if self._child:
            return
        self._childs_seconds = 0
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, str(_PACKAGE_FOLDER)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            self._ask(None, _PATIENCE_FOR_A_START)
        except (OSError, BadPictureError):
            raise BadPictureError(say("picture.no_drawer")) from None

    def _ask(self, job: tuple[bytes, bool] | None, seconds: float) -> bytes | Message:
        assert self._child
        began = time.monotonic()
        exchange = self._pipe_thread.submit(_exchange, self._child, job)
        try:
            while not wait([exchange], _WATCH_SECONDS).done:
                if time.monotonic() - began > seconds:
                    raise TimeoutError
                if confinement.has_outgrown(self._child.pid):
                    self._child.kill()
            if not (reply := exchange.result()):
                raise BadPictureError(say("picture.too_complex", most=DRAWING_MEMORY_MB))
        except (TimeoutError, BadPictureError):
            self._stop()
            self.has_lost_a_child = True
            self.seconds_used += time.monotonic() - began
            raise
        answer, childs_seconds = reply
        self._count(time.monotonic() - began, childs_seconds - self._childs_seconds)
        self._childs_seconds = childs_seconds
        return answer

    def _count(self, clock_seconds: float, processor_seconds: float) -> None:
        """Count finished work so that a busy machine refuses no ordinary picture.

        Once a picture has overrun or crashed, the rest of the file gets no such allowance.
        """
        self._clock_seconds += clock_seconds
        self._processor_seconds += processor_seconds
        fair_seconds = processor_seconds / min(self.slowdown, _GREATEST_CROWDING)
        self.seconds_used += clock_seconds if self.has_lost_a_child else fair_seconds

    def _stop(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            with suppress(OSError), child:  # closes its pipes, and waits for it
                pass


def _exchange(child: subprocess.Popen[bytes], job: object) -> tuple[bytes | Message, float] | None:
    """Send a job, and return the answer and the child's time so far, or None if it has died."""
    assert child.stdin
    assert child.stdout
    with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
        pickle.dump(job, child.stdin)
        child.stdin.flush()
        reply: tuple[bytes | Message, float] = pickle.load(child.stdout)
        return reply
    return None
