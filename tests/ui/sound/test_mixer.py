"""The mixer keeps to its cap of voices, gives them all back, and fades between loops."""

import pytest

from jurassic_potions.ui.sound.mixer import FADE_SECONDS, MOST_VOICES, Mixer
from jurassic_potions.ui.sound.recipes import read_sounds
from jurassic_potions.ui.sound.sample_cache import SampleCache
from jurassic_potions.ui.sound.synth import SAMPLE_RATE


@pytest.fixture
def mixer(sounds, device):
    shelf = SampleCache(read_sounds(sounds))
    for name in shelf.book.sounds:
        shelf.take(name)
    return Mixer(shelf, device)


def test_hundreds_of_effects_keep_to_the_cap_and_are_all_given_back(mixer, device):
    for _ in range(500):
        mixer.play("ping", 1, now=0)
    assert len(device.playing) == MOST_VOICES
    assert mixer.tend_effects(1, now=0.5) > 0
    assert len(device.playing) == MOST_VOICES
    assert mixer.tend_effects(1, now=5) is None
    assert device.playing == []


def test_the_oldest_effect_makes_way_for_a_new_one(mixer, device):
    for _ in range(MOST_VOICES):
        mixer.play("ping", 1, now=0)
    oldest = device.playing[0]
    mixer.play("pong", 1, now=0)
    assert all(voice is not oldest for voice in device.playing)
    assert len(device.playing[-1].samples) != len(oldest.samples)


def test_muting_gives_back_every_voice_and_leaves_nothing_to_tend(mixer, device):
    mixer.play("ping", 1, now=0)
    mixer.tend_ambience("cave", 1, now=0)
    assert mixer.tend_effects(0, now=0) is None
    assert mixer.tend_ambience("cave", 0, now=0) is None
    assert device.playing == []


def test_one_ambience_fades_before_the_next_starts(mixer, device):
    for _ in range(3):
        mixer.tend_ambience("cave", 1, now=0)
    [cave] = device.playing
    mixer.tend_ambience("shore", 1, now=1)
    mixer.tend_ambience("shore", 1, now=1 + FADE_SECONDS / 2)
    assert cave.volume == pytest.approx(0.5)
    mixer.tend_ambience("shore", 1, now=2)
    assert [(len(v.samples), v.loop) for v in device.playing] == [(2 * SAMPLE_RATE, True)]


def test_an_ambience_that_is_wanted_again_stops_fading(mixer, device):
    for name, now in [("cave", 0), (None, 1), (None, 1.1), ("cave", 1.2), ("cave", 9)]:
        mixer.tend_ambience(name, 1, now)
    assert [voice.volume for voice in device.playing] == [1]


def test_a_name_that_is_unknown_or_of_the_wrong_kind_plays_nothing(mixer, device):
    mixer.play("cave", 1, now=0)
    mixer.play("nonsense", 1, now=0)
    assert mixer.tend_ambience("ping", 1, now=0) is None
    assert mixer.tend_ambience("nonsense", 1, now=0) is None
    assert device.playing == []
