"""The synthesiser, which turns a recipe into samples. It needs no display or sound device."""

import zlib
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from jurassic_potions.ui.sound.recipes import Instrument, Layer, Recipe, SoundBook

# Samples from -1 to 1. Stereo has two rows, left and right.
Wave = NDArray[np.float64]
# As a device takes them: 16 bits, with a row for each moment.
Samples = NDArray[np.int16]

SAMPLE_RATE = 44_100
CHANNELS = 2
# Leaves room for other sounds to play at the same moment.
HIGHEST_PEAK = 0.6

_HIGHEST_PARTIAL = 12_000
_INAUDIBLE = 1e-4
# The ear judges a short sound by its loudest stretch of about this many seconds.
_EAR_SECONDS = 0.2


def render(book: SoundBook, name: str) -> Wave:
    """Render the sound in stereo, the same every time."""
    recipe = book.sounds[name]
    chance = np.random.default_rng(zlib.crc32(name.encode()))
    notes = (
        note
        for layer in recipe.layers
        for note in _perform(layer, book.instruments[layer.on], chance)
    )
    wave = _looped(notes, recipe.loop) if recipe.loop else _mixed(list(notes), recipe.room)
    _add_room(wave, recipe, chance)
    wave *= min(
        _gain(recipe.loudness - loudness(wave, steady=bool(recipe.loop))),
        HIGHEST_PEAK / max(np.abs(wave).max(), _INAUDIBLE),
    )
    return wave if recipe.loop else _trimmed(wave)


def to_pcm(wave: Wave) -> Samples:
    return np.column_stack(
        [np.rint(channel * np.iinfo(np.int16).max).astype(np.int16) for channel in wave]
    )


def loudness(wave: Wave, *, steady: bool = False) -> float:
    """Measure decibels, close to LUFS: on average if steady, and otherwise at the loudest."""
    size = _fft_size(wave.shape[1])
    weight = _ear_weights(np.fft.rfftfreq(size, 1 / SAMPLE_RATE))
    power = np.zeros(size)
    for channel in wave:
        power += _filtered(channel, weight, size) ** 2
    window = wave.shape[1] if steady else _samples(_EAR_SECONDS)
    energy = np.cumsum(power, out=power)
    energy[window:] -= energy[:-window]  # now that of the stretch which ends at each sample
    return float(10 * np.log10(energy.max() / window + 1e-12))


def _ear_weights(hertz: NDArray[np.floating]) -> Wave:
    """Weigh frequencies: the ear favours treble, and small speakers have no bass."""
    return _above(hertz, 100) * (1 + 0.58 * _above(hertz, 1500))


def _filtered(channel: Wave, response: NDArray[np.inexact], size: int) -> Wave:
    """Filter by FFT, which wraps round as a loop needs. One channel at a time halves the memory."""
    spectrum = np.fft.rfft(channel, size)
    spectrum *= response
    return np.fft.irfft(spectrum, size)


def _perform(layer: Layer, instrument: Instrument, chance: Generator) -> Iterator[tuple[int, Wave]]:
    """Yield each note, with the sample at which it starts."""
    for turn in range(layer.times):
        # Each turn falls somewhere in its own share of the time, so none bunch up.
        start = layer.at + layer.within * (turn + chance.uniform(0, 0.9)) / layer.times
        shift = float(_ratio(layer.spread * chance.uniform(-1, 1)))
        sides = np.ones(CHANNELS)
        if layer.times > 1:
            pan = chance.uniform(-0.6, 0.6)
            sides = np.sqrt([1 - pan, 1 + pan]) * chance.uniform(0.5, 1)
        for offset, hertz in layer.phrase():
            note = _note(hertz * shift, layer, instrument, chance)
            note *= _gain(layer.level) * sides[:, np.newaxis]
            yield _samples(start + offset), note


def _note(hertz: float, layer: Layer, instrument: Instrument, chance: Generator) -> Wave:
    time = np.arange(_samples(layer.length), dtype=np.float64) / SAMPLE_RATE
    tape = _tape(time, layer, instrument)
    wave = np.zeros((CHANNELS, time.size))
    for partial in instrument.partials:
        if hertz * partial.ratio < _HIGHEST_PARTIAL:
            tone = np.sin(2 * np.pi * hertz * partial.ratio * tape)
            wave += partial.level * np.exp(-partial.damping * time) * tone
    if instrument.noise:
        for channel, noise in zip(wave, _noise(hertz, instrument, tape, chance), strict=True):
            channel += instrument.noise * noise
    wave *= _envelope(time, layer, instrument, chance)
    return wave


def _tape(time: Wave, layer: Layer, instrument: Instrument) -> Wave:
    """Return where a tape of changing speed is at each moment, to bend both tones and noise."""
    bend = _curve(layer.glide or (0,), time.size)
    if instrument.vibrato:
        bend += instrument.vibrato * np.sin(2 * np.pi * instrument.vibrato_rate * time)
    return np.cumsum(_ratio(bend)) / SAMPLE_RATE


def _noise(hertz: float, instrument: Instrument, tape: Wave, chance: Generator) -> Iterator[Wave]:
    """Yield a band of noise round a pitch, as strong as a tone, a little different in each ear."""
    size = _fft_size(max(_samples(tape[-1]) + 2, 2048))
    bins = np.fft.rfftfreq(size, 1 / SAMPLE_RATE).clip(min=1)
    band = 0.5 ** ((2 * np.log2(bins / hertz) / instrument.octaves) ** 2) / np.sqrt(bins)
    middle, side = (
        np.fft.irfft(band * np.exp(2j * np.pi * chance.random(bins.size))) for _ in range(2)
    )
    for share in (0.6, -0.6):
        ear = middle + side * share
        ear *= 0.7 / ear.std()
        yield np.interp(tape * SAMPLE_RATE, np.arange(size, dtype=np.float64), ear)


def _envelope(time: Wave, layer: Layer, instrument: Instrument, chance: Generator) -> Wave:
    """Shape a note's volume. It always starts and ends at nothing, so that no note clicks."""
    shape = _curve(layer.swell, time.size) if layer.swell else np.exp(-5 * time / layer.length)
    if instrument.flutter:
        dips = chance.random(2 + round(layer.length * instrument.flutter_rate * 2))
        shape *= 1 - instrument.flutter * _curve(dips.tolist(), time.size)
    return shape * _ease(time / instrument.attack) * _ease(time[::-1] / min(layer.length / 4, 0.1))


def _mixed(notes: list[tuple[int, Wave]], echo_seconds: float) -> Wave:
    end = max(start + note.shape[1] for start, note in notes)
    wave = np.zeros((CHANNELS, _fft_size(end + _samples(echo_seconds))))
    for start, note in notes:
        wave[:, start : start + note.shape[1]] += note
    return wave


def _looped(notes: Iterable[tuple[int, Wave]], seconds: float) -> Wave:
    """Mix notes into a loop. What rings past the end comes round, so there is no seam."""
    size = _samples(seconds)
    wave = np.zeros((CHANNELS, size))
    for start, note in notes:
        for piece in np.hsplit(note, range(size - start % size, note.shape[1], size)):
            wave[:, start % size :][:, : piece.shape[1]] += piece
            start = 0
    return wave


def _add_room(wave: Wave, recipe: Recipe, chance: Generator) -> None:
    """Add an echo, and take off rumble and fizz."""
    size = wave.shape[1]
    time = np.arange(_samples(recipe.room)) / SAMPLE_RATE
    tail = chance.normal(size=(CHANNELS, time.size)) * np.exp(-7 * time / recipe.room)
    tail *= _ease(time / 0.03)
    tail /= np.linalg.norm(tail, axis=1, keepdims=True)
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    echo = recipe.echo * (1 - _above(hertz, 3500))
    # Complex, so that it acts as a real circuit does and rings after a note, never before it.
    warmth = (1j * hertz / (35 + 1j * hertz) / (1 + 1j * hertz / 7000)) ** 2
    for channel, own_tail in zip(wave, tail, strict=True):
        channel[:] = _filtered(channel, (1 + echo * np.fft.rfft(own_tail, size)) * warmth, size)


def _trimmed(wave: Wave) -> Wave:
    heard = np.flatnonzero(np.abs(wave).max(axis=0) > _INAUDIBLE)
    size = int(heard.max(initial=0)) + 1
    time = np.arange(size) / SAMPLE_RATE
    return wave[:, :size] * _ease(time / 0.001) * _ease(time[::-1] / 0.01)


def _curve(points: Sequence[float], size: int) -> Wave:
    """Return a smooth line through evenly spaced points."""
    if len(points) == 1:
        return np.full(size, points[0], dtype=np.float64)
    part, whole = np.modf(np.linspace(0, len(points) - 1, size))
    return np.asarray(np.interp(whole + _ease(part), np.arange(len(points)), points))


def _ease(progress: Wave) -> Wave:
    share: Wave = progress.clip(0, 1)
    return share * share * (3 - 2 * share)


def _above(hertz: NDArray[np.floating], corner: float) -> Wave:
    """Return a weight near 0 well below the corner frequency, and near 1 well above it."""
    return np.asarray(hertz**2 / (hertz**2 + corner**2), dtype=np.float64)


def _ratio(semitones: float | Wave) -> Wave:
    return np.asarray(np.exp2(semitones / 12))


def _gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def _samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def _fft_size(least: int) -> int:
    """Round a length up, as the FFT is many times slower on one with a large prime factor."""
    return min(odd << (max(least - 1, 1) // odd).bit_length() for odd in (2, 6, 10))
