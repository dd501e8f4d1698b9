"""The sound device: one of pyglet's drivers, which we open and close for ourselves.

pyglet's `Player` and its shared driver are made for video, live on the window's clock, and cannot
be opened again once the hardware has gone.
"""

import math
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import arcade  # noqa: F401  (it sets the options that pyglet reads on import)
import numpy as np
from pyglet.media import Source
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.player_worker_thread import PlayerWorkerThread

from jurassic_potions.ui.sound.mixer import FADE_SECONDS
from jurassic_potions.ui.sound.synth import CHANNELS, SAMPLE_RATE, Samples

# Not XAudio2: it changes the window's clock from other threads, and raises its errors there.
DRIVERS = ("directsound",) if sys.platform == "win32" else ("openal", "pulse")

_FORMAT = AudioFormat(CHANNELS, 16, SAMPLE_RATE)
# pyglet takes 10 dB off for each halving of DirectSound's volume, where 6 is right.
_VOLUME_EXPONENTS = {"directsound": 2 * math.log10(2)}


class EndlessSource(Source):
    """A source that plays samples round and round, or once and then silence.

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


class PygletVoice:
    time = last_seek_time = 0.0  # all that a driver asks of the `Player` that this stands in for

    def __init__(self, driver: Any, source: Source, volume_exponent: float) -> None:
        self._source = source  # the driver holds it only weakly
        self._volume_exponent = volume_exponent
        self._stream = driver.create_audio_player(source, self)
        # To keep in step with a picture, pyglet would drop or repeat samples, which clicks.
        self._stream.desync_bytes_minor = self._stream.desync_bytes_critical = math.inf

    def play(self, volume: float) -> None:
        self.set_volume(volume)
        self._stream.prefill_audio()
        self._stream.play()

    def set_volume(self, volume: float) -> None:
        self._stream.set_volume(volume**self._volume_exponent)

    def stop(self) -> None:
        with suppress(Exception):
            self._stream.delete()


class _Feeder(PlayerWorkerThread):
    """A thread that keeps a driver's buffers full, and ends quietly if the hardware goes."""

    def run(self) -> None:
        with suppress(Exception):
            super().run()
        for stream in list(self.players):  # or DirectSound would repeat its last buffer
            with suppress(Exception):
                stream.stop()  # type: ignore[no-untyped-call]


class PygletDevice:
    def __init__(self, driver_name: str) -> None:
        self._name = driver_name
        self._driver = _open(driver_name)

    def start(self, samples: Samples, volume: float, loop: bool) -> PygletVoice:
        self._driver = self._driver or _open(self._name)
        if not self._driver.worker.is_alive():
            raise OSError("the sound device has gone")
        exponent = _VOLUME_EXPONENTS.get(self._name, 1)
        voice = PygletVoice(self._driver, EndlessSource(samples, loop), exponent)
        voice.play(volume)
        return voice

    def close(self) -> None:
        driver, self._driver = self._driver, None
        if driver:
            with suppress(Exception):
                driver.delete()


def find() -> PygletDevice | None:
    """Return the machine's sound device, if it has one."""
    for name in DRIVERS:
        with suppress(Exception):  # each driver fails in its own way
            return PygletDevice(name)
    return None


def _open(name: str) -> Any:
    module = import_module(f"pyglet.media.drivers.{name}")
    driver = _connect_to_pulse(module) if name == "pulse" else module.create_audio_driver()
    driver.worker.stop()
    driver.worker = _Feeder()
    driver.worker.start()
    return driver


def _connect_to_pulse(module: Any) -> Any:
    """Connect to PulseAudio. pyglet's own way leaks two threads whenever no server answers."""
    driver = module.PulseAudioDriver()
    try:
        driver.connect()
    except Exception:
        driver.delete()
        raise
    return driver
