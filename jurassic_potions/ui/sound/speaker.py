"""The window's side of sound: it only leaves word for a thread, so that no frame ever waits."""

import atexit
import logging
import math
import threading
import time
from collections import deque
from pathlib import Path

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.ui.sound.mixer import MOST_VOICES, Device, Mixer
from jurassic_potions.ui.sound.recipes import SOUNDS_FILE, SoundBook, read_sounds
from jurassic_potions.ui.sound.sample_cache import SampleCache

# The same sound twice within this time is heard as one, only harsher.
REPEAT_SECONDS = 0.06

_STALE_SECONDS = 0.5
_SEARCH_AFTER_SECONDS, _RETRY_SECONDS = 0.3, 3
_CLOSING_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Speaker:
    """A player of effects and ambience by name. With no device, or a broken one, it is silent."""

    def __init__(self, device: Device | None = None, sounds: Path = SOUNDS_FILE) -> None:
        self._sounds = sounds
        self._effects_volume = self._ambience_volume = 1.0
        self._ambience: str | None = None
        self._asked: deque[tuple[str, float]] = deque(maxlen=MOST_VOICES)
        self._last_asked: dict[str, float] = {}
        self._news = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(None, self._run, "sound", (device,), daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def set_volumes(self, effects: float, ambience: float) -> None:
        """Set the volumes, each from 0 to 1. Sounds that are already playing change too."""
        self._effects_volume, self._ambience_volume = _gain(effects), _gain(ambience)
        self._news.set()

    def play(self, name: str) -> None:
        """Play an effect once. A name that it does not know is ignored."""
        now = time.monotonic()
        if self._effects_volume and now - self._last_asked.get(name, -math.inf) >= REPEAT_SECONDS:
            self._last_asked[name] = now
            self._asked.append((name, now))
            self._news.set()

    def ambience(self, name: str | None) -> None:
        """Fade to this loop, or to silence."""
        if name != self._ambience:
            self._ambience = name
            self._news.set()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed.set()
        self._news.set()
        self._thread.join(_CLOSING_SECONDS)

    def _run(self, device: Device | None) -> None:
        # The search takes a tenth of a second, which is not to hold up the first frame.
        if not (device or self._closed.wait(_SEARCH_AFTER_SECONDS)):
            device = _real_device()
        if not device:
            return
        mixer = Mixer(SampleCache(_book(self._sounds)), device)
        while not self._closed.is_set():
            try:
                self._news.wait(self._tend(mixer))
                self._news.clear()
            except Exception:  # each driver fails in its own way, some by `assert`
                _log.debug("The sound device failed", exc_info=True)
                mixer.silence()
                self._closed.wait(_RETRY_SECONDS)
        mixer.silence()

    def _tend(self, mixer: Mixer) -> float | None:
        """Do what has been asked. Returns how long the thread may sleep, if not until news."""
        while self._asked:
            name, asked_at = self._asked.popleft()
            if (now := time.monotonic()) - asked_at < _STALE_SECONDS:
                mixer.play(name, self._effects_volume, now)
        waits = (
            mixer.tend_effects(self._effects_volume, time.monotonic()),
            mixer.tend_ambience(self._ambience, self._ambience_volume, time.monotonic()),
        )
        return min((wait for wait in waits if wait is not None), default=None)


def _real_device() -> Device | None:
    from jurassic_potions.ui.sound import device  # only this needs Arcade

    return device.find()


def _book(path: Path) -> SoundBook:
    try:
        return read_sounds(path)
    except BadFileError as error:
        _log.warning("%s", error)  # the game is still worth playing in silence
        return SoundBook({}, {})


def _gain(volume: float) -> float:
    """Square a volume, so that the middle of a slider sounds about half as loud as its top."""
    return min(volume, 1) ** 2 if volume > 0 else 0
