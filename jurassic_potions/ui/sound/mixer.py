"""The mixer: which sounds play, and how loudly. One thread uses it, and tells it the time."""

from typing import Protocol

from attrs import define, field

from jurassic_potions.ui.sound.sample_cache import SampleCache
from jurassic_potions.ui.sound.synth import SAMPLE_RATE, Samples

MOST_VOICES = 10
FADE_SECONDS = 0.4

# A device plays a little behind us, and a wireless one more than a little.
_LAG_SECONDS = 0.5
_STEP_SECONDS = 0.02


class Voice(Protocol):
    def set_volume(self, volume: float) -> None: ...
    def stop(self) -> None:
        """Fall silent and give back what the device lent. Never raises."""


class Device(Protocol):
    def start(self, samples: Samples, volume: float, loop: bool) -> Voice: ...
    def close(self) -> None:
        """Let go of the hardware until the next start. Stop every voice first. Never raises."""


@define
class _Playing:
    name: str
    voice: Voice
    volume: float
    ends_at: float | None

    def set_volume(self, volume: float) -> None:
        if volume != self.volume:
            self.voice.set_volume(volume)
            self.volume = volume


@define
class Mixer:
    _samples: SampleCache
    _device: Device
    _effects: list[_Playing] = field(init=False, factory=list)
    _loop: _Playing | None = field(init=False, default=None)

    def play(self, name: str, volume: float, now: float) -> None:
        if name not in self._samples.book.effects or not volume:
            return
        samples = self._samples.take(name)
        if len(self._effects) == MOST_VOICES:
            self._effects.pop(0).voice.stop()  # the oldest has faded most
        ends_at = now + len(samples) / SAMPLE_RATE + _LAG_SECONDS
        voice = self._device.start(samples, volume, loop=False)
        self._effects.append(_Playing(name, voice, volume, ends_at))

    def tend_effects(self, volume: float, now: float) -> float | None:
        """Stop the effects that are over. Returns how soon to call again, or None if never."""
        if volume:
            self._samples.prepare(self._samples.book.effects)
        waits = []
        for effect in self._effects.copy():
            if volume and effect.ends_at and now < effect.ends_at:
                effect.set_volume(volume)
                waits.append(effect.ends_at - now)
            else:
                self._effects.remove(effect)
                effect.voice.stop()
        return min(waits, default=None)

    def tend_ambience(self, name: str | None, volume: float, now: float) -> float | None:
        """Start, fade or stop the loop. Returns how soon to call again, or None if never."""
        if self._loop:
            left = self._fade(self._loop, name, now)
            if volume and left > 0:
                self._loop.set_volume(volume * left)
                return _STEP_SECONDS if self._loop.ends_at else None
            self._stop_ambience()
        loops = self._samples.book.loops
        if volume:  # one takes 70 MB to make, which is best done before a game has its pictures
            self._samples.prepare(sorted(loops, key=lambda loop: loop != name))
        if not volume or name is None or name not in loops:
            return None
        if not self._samples.has(name):
            return _STEP_SECONDS
        voice = self._device.start(self._samples.take(name), volume, loop=True)
        self._loop = _Playing(name, voice, volume, None)
        return None

    def silence(self) -> None:
        while self._effects:
            self._effects.pop().voice.stop()
        self._stop_ambience()
        self._device.close()

    @staticmethod
    def _fade(loop: _Playing, wanted: str | None, now: float) -> float:
        """Fade a loop that is no longer wanted. Returns the share of its volume that is left."""
        if loop.name == wanted:
            loop.ends_at = None
            return 1
        loop.ends_at = loop.ends_at or now + FADE_SECONDS
        return (loop.ends_at - now) / FADE_SECONDS

    def _stop_ambience(self) -> None:
        if self._loop:
            self._loop.voice.stop()
            self._loop = None
