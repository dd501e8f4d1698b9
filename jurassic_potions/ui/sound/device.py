"""Samples out through pyglet, steering round what its players do for the sake of video."""

import atexit
import threading
from contextlib import suppress
from functools import cache

import arcade  # noqa: F401  (it sets the options that pyglet reads on import)
import numpy as np
from pyglet.media import Player, Source, drivers
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.player_worker_thread import PlayerWorkerThread

from jurassic_potions.ui.sound.mixer import FADE_SECONDS, Device
from jurassic_potions.ui.sound.synth import CHANNELS, SAMPLE_RATE, Samples

_FORMAT = AudioFormat(CHANNELS, 16, SAMPLE_RATE)
_NEVER_SECONDS = 1e6
_PARTING_SECONDS = 0.5


class EndlessSource(Source):
    """Samples round and round, or once and then silence.

    pyglet's own loops leave a gap, and it would end a player from the window's thread.
    """

    def __init__(self, samples: Samples, loop: bool) -> None:
        self.audio_format = _FORMAT  # type: ignore[assignment]
        self._samples = samples
        self._loop = loop
        self._played = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:
        moments = self._played + np.arange(num_bytes // _FORMAT.bytes_per_frame)
        self._played += moments.size
        if self._loop:
            gain = np.minimum(moments / (FADE_SECONDS * SAMPLE_RATE), 1)
        else:
            gain = moments < len(self._samples)
        chunk = self._samples[moments % len(self._samples)] * gain[:, np.newaxis]
        return AudioData(chunk.astype(np.int16).tobytes(), chunk.shape[0] * _FORMAT.bytes_per_frame)


class PygletVoice(Player):
    def __init__(self, samples: Samples, volume: float, loop: bool) -> None:
        super().__init__()
        self.volume = volume
        self.queue(EndlessSource(samples, loop))
        self.play()

    def set_volume(self, volume: float) -> None:
        self.volume = volume

    def stop(self) -> None:
        self.delete()

    def delete(self) -> None:
        # The garbage collector calls this too, and would print what a dead device raises.
        with suppress(Exception):
            super().delete()


@cache
def find() -> Device | None:
    """The machine's sound device, if it has one."""
    if isinstance(drivers.get_audio_driver(), SilentDriver):  # type: ignore[no-untyped-call]
        return None
    # To keep in step with a picture, pyglet drops or repeats samples, which clicks.
    AbstractAudioPlayer.audio_desync_time_minor = _NEVER_SECONDS
    AbstractAudioPlayer.audio_desync_time_critical = _NEVER_SECONDS
    _hush_pyglets_thread()
    _hurry_pyglets_exit()
    return PygletVoice


def _hush_pyglets_thread() -> None:
    """The thread that feeds the device dies with it, and would print a traceback."""
    report = threading.excepthook

    def report_others(failure: threading.ExceptHookArgs) -> None:
        if not isinstance(failure.thread, PlayerWorkerThread):
            report(failure)

    threading.excepthook = report_others


def _hurry_pyglets_exit() -> None:
    """pyglet closes the device at exit, and would wait for ever on one that has hung."""
    # It has no public name. Should it move, we only lose this safeguard.
    if not (close := getattr(drivers, "_delete_audio_driver", None)):
        return

    def close_when_told() -> None:
        exiting.wait()
        with suppress(Exception):
            close()

    def tell_and_wait() -> None:
        exiting.set()
        closer.join(_PARTING_SECONDS)

    exiting = threading.Event()
    closer = threading.Thread(target=close_when_told, name="sound closer", daemon=True)
    closer.start()  # now, because Python may refuse to start a thread once it is exiting
    atexit.unregister(close)
    atexit.register(tell_and_wait)
