"""Every recipe sounds clean, and a mistake in one is named."""

from functools import cache

import numpy as np
import pytest

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.ui.sound.recipes import hertz, read_sounds
from jurassic_potions.ui.sound.synth import HIGHEST_PEAK, SAMPLE_RATE, loudness, render
from tests.ui.sound.fakes import SMALL_BOOK

BOOK = read_sounds()


@cache
def rendered(name):
    return render(BOOK, name)


def spectrum(wave):
    return np.fft.rfftfreq(wave.shape[1], 1 / SAMPLE_RATE), np.abs(np.fft.rfft(wave[0])) ** 2


@pytest.mark.parametrize("name", BOOK.sounds)
def test_every_sound_is_as_loud_as_its_recipe_says_with_no_clipping_offset_or_hiss(name):
    wave, recipe = rendered(name), BOOK.sounds[name]
    frequencies, power = spectrum(wave)
    assert loudness(wave, steady=bool(recipe.loop)) == pytest.approx(recipe.loudness, abs=0.5)
    assert np.abs(wave).max() <= HIGHEST_PEAK
    assert np.abs(wave.mean(axis=1)).max() < 1e-4
    assert power[frequencies > 5000].sum() < 0.01 * power.sum()
    assert power[frequencies > 200].sum() > 0.4 * power.sum(), "a laptop could not play it"


@pytest.mark.parametrize("name", BOOK.effects)
def test_an_effect_starts_promptly_and_clicks_at_neither_end(name):
    level = np.abs(rendered(name)).max(axis=0)
    assert level[:5].max() < 1e-4
    assert level[-200:].max() < 1e-3
    assert level[: SAMPLE_RATE // 10].max() > 0.05 * level.max()


@pytest.mark.parametrize("name", ["dungeon", "island", "ship"])
def test_ambience_is_a_quiet_loop_with_no_seam_and_no_gap(name):
    wave = rendered(name)
    assert 10 <= wave.shape[1] / SAMPLE_RATE <= 20
    assert loudness(wave, steady=True) < min(BOOK.sounds[n].loudness for n in BOOK.effects) - 5
    kinks = np.abs(np.diff(np.hstack([wave[:, -500:], wave[:, :500]]), 2)).max(axis=0)
    assert kinks[498:500].max() < 3 * np.percentile(kinks, 90)
    strengths = wave[0].reshape(-1, SAMPLE_RATE // 4).std(axis=1)
    assert strengths.min() > 0.3 * np.median(strengths)


def test_the_alarm_is_the_loudest_sound():
    assert max(BOOK.effects, key=lambda name: loudness(rendered(name))) == "danger"


def test_a_sound_with_noise_in_it_is_the_same_every_time():
    assert np.array_equal(render(BOOK, "splashed"), rendered("splashed"))


def test_a_note_sounds_at_its_pitch(sounds):
    frequencies, power = spectrum(render(read_sounds(sounds), "ping"))
    assert frequencies[power.argmax()] == pytest.approx(440, abs=2)
    assert [round(hertz(note)) for note in ("C4", "F#5", "Bb2", "250")] == [262, 740, 117, 250]


def test_a_full_tone_in_both_ears_measures_as_it_does_in_lufs():
    tone = np.sin(2 * np.pi * 997 * np.arange(SAMPLE_RATE) / SAMPLE_RATE)
    assert loudness(np.array([tone, tone]), steady=True) == pytest.approx(0, abs=1.5)


@pytest.mark.parametrize(
    ("right", "wrong", "place"),
    [
        ('"A4"', '"H4"', "sounds.ping.layers[1]"),
        ('"A4"', '"- -"', "sounds.ping.layers[1]"),
        ('"tone", notes = "C5"', '"tune", notes = "C5"', "sounds.pong.layers[1].on"),
        ("length = 0.1", "length = 0", "sounds.pong.layers[1].length"),
    ],
)
def test_a_mistake_in_a_recipe_is_named_by_its_place(sounds, right, wrong, place):
    sounds.write_text(SMALL_BOOK.replace(right, wrong))
    with pytest.raises(BadFileError) as caught:
        read_sounds(sounds)
    assert [problem.key for problem in caught.value.problems] == [place]
