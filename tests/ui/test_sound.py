"""The recipes sound clean, and playing them can neither leak nor hurt the game."""

import os
import queue
import subprocess
import sys
import textwrap
import threading
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.ui.sound import Speaker
from jurassic_potions.ui.sound import speaker as speaker_module
from jurassic_potions.ui.sound.mixer import FADE_SECONDS, MOST_VOICES, Mixer
from jurassic_potions.ui.sound.recipes import hertz, read_sounds
from jurassic_potions.ui.sound.sample_cache import SampleCache
from jurassic_potions.ui.sound.synth import HIGHEST_PEAK, SAMPLE_RATE, loudness, render
from tests.ui.desk import ROOT

BOOK = read_sounds()
PATIENCE = 30  # seconds; only a failing test waits this long

SMALL_BOOK = """
instruments.tone.partials = [{ ratio = 1, level = 1 }]
[sounds]
ping = { loudness = -20, echo = 0, layers = [{ on = "tone", notes = "A4", length = 0.5 }] }
pong = { loudness = -20, layers = [{ on = "tone", notes = "C5", length = 0.1 }] }
cave = { loudness = -30, loop = 1, layers = [{ on = "tone", notes = "C3", length = 2 }] }
shore = { loudness = -30, loop = 2, layers = [{ on = "tone", notes = "G3", length = 2 }] }
"""


@cache
def rendered(name):
    return render(BOOK, name)


def spectrum(wave):
    return np.fft.rfftfreq(wave.shape[1], 1 / SAMPLE_RATE), np.abs(np.fft.rfft(wave[0])) ** 2


class FakeDevice:
    def __init__(self):
        self.playing = []
        self.news = queue.SimpleQueue()
        self.broken = False

    def close(self):
        assert not self.playing

    def start(self, samples, volume, loop):
        if self.broken:
            self.news.put("failed")
            raise OSError("unplugged")
        voice = SimpleNamespace(samples=samples, volume=volume, loop=loop)

        def set_volume(volume):
            voice.volume = volume
            self.news.put("changed")

        def stop():
            self.playing = [other for other in self.playing if other is not voice]
            self.news.put("stopped")

        voice.set_volume, voice.stop = set_volume, stop
        self.playing.append(voice)
        self.news.put("started")
        return voice

    def next(self):
        return self.news.get(timeout=PATIENCE)


@pytest.fixture
def sounds(tmp_path):
    path = tmp_path / "sounds.toml"
    path.write_text(SMALL_BOOK)
    return path


@pytest.fixture
def device():
    return FakeDevice()


@pytest.fixture
def mixer(sounds, device):
    shelf = SampleCache(read_sounds(sounds))
    for name in shelf.book.sounds:
        shelf.take(name)
    return Mixer(shelf, device)


@pytest.fixture
def clock(monkeypatch):
    """Time stands still for the speaker until a test moves it."""
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(speaker_module, "time", clock)
    return clock


@pytest.fixture
def speaker(sounds, device, clock):
    speaker = Speaker(device, sounds)
    yield speaker
    speaker.close()


# Recipes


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


# The mixer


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


# The speaker


def test_the_speaker_knows_its_sounds(speaker):
    assert [speaker.knows(name) for name in ("ping", "cave", "pang")] == [True, True, False]


def test_a_quick_repeat_is_dropped_and_a_later_one_is_not(speaker, device, clock):
    for name in ("ping", "ping", "pong"):
        speaker.play(name)
    clock.now += 0.1
    speaker.play("ping")
    assert [device.next() for _ in range(3)] == ["started"] * 3
    first, second, third = (len(voice.samples) for voice in device.playing)
    assert first == third != second


def test_ambience_starts_when_ready_follows_the_volume_and_ends_on_closing(speaker, device):
    speaker.ambience("cave")
    assert device.next() == "started"
    speaker.set_volumes(1, 0.5)
    assert device.next() == "changed"
    assert device.playing[0].volume == 0.25
    speaker.close()
    assert device.next() == "stopped"


def test_a_device_that_fails_is_no_error_and_is_tried_again(speaker, device, monkeypatch, capfd):
    monkeypatch.setattr(speaker_module, "_RETRY_SECONDS", 0.01)
    speaker.ambience("cave")
    assert device.next() == "started"
    device.broken = True
    speaker.play("ping")
    assert [device.next(), device.next()] == ["failed", "stopped"]
    device.broken = False
    while device.next() != "started":
        pass
    assert [voice.loop for voice in device.playing] == [True]
    assert capfd.readouterr() == ("", "")


def test_a_device_that_hangs_holds_up_no_caller(sounds, clock):
    hung, freed, returned = threading.Event(), threading.Event(), threading.Event()

    def hang(*_, **__):
        hung.set()
        freed.wait(PATIENCE)
        returned.set()
        raise TimeoutError

    speaker = Speaker(SimpleNamespace(start=hang, close=lambda: None), sounds)
    speaker.play("ping")
    assert hung.wait(PATIENCE)
    speaker.play("pong")
    speaker.set_volumes(0.5, 0.5)
    speaker.ambience("cave")
    speaker.close()
    assert not returned.is_set()
    freed.set()


def test_a_spoilt_file_of_recipes_means_silence_and_a_plain_message(sounds, device, caplog):
    sounds.write_text(SMALL_BOOK.replace("A4", "H4"))
    speaker = Speaker(device, sounds)
    assert not speaker.knows("ping")
    speaker.close()
    assert "sounds.toml: sounds.ping.layers[1]" in caplog.text
    assert "Traceback" not in caplog.text


# These meddle with pyglet, and watch the exit, so they run in a process of their own.


def run(script, *, silenced=True):
    """The script's own assertions must hold, and it must exit having printed nothing."""
    env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    env["ARCADE_SOUND_BACKENDS"] = "silent"  # as the window's launch does
    prelude = "import pyglet; pyglet.options.audio = ('silent',)\n" if silenced else ""
    command = [sys.executable, "-c", prelude + textwrap.dedent(script)]
    done = subprocess.run(
        command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_importing_sound_imports_neither_arcade_nor_pyglet():
    run(
        """
        import sys, jurassic_potions.ui.sound.synth
        assert not {"arcade", "pyglet"} & set(sys.modules)
    """,
        silenced=False,
    )


def test_with_no_device_the_speaker_does_no_work():
    run("""
        import threading
        from jurassic_potions.ui.sound import Speaker, device
        device.DRIVERS = ("missing",)
        threads = threading.active_count()
        speaker = Speaker()
        speaker.play("won")
        speaker.ambience("island")
        assert speaker.knows("won") and threading.active_count() == threads
        speaker.close()
    """)


def test_pyglet_is_fed_unbroken_loops_and_keeps_no_stopped_voice():
    run("""
        import weakref, numpy as np
        from jurassic_potions.ui.sound.device import EndlessSource, PygletDevice

        samples = np.arange(1, 201, dtype=np.int16).reshape(100, 2)
        once, loop = EndlessSource(samples, False), EndlessSource(samples, True)
        assert once.get_audio_data(1000).data == samples.tobytes() + bytes(600)
        assert loop.get_audio_data(400_000).data[:40] == bytes(40), "it fades in"
        heard = b"".join(loop.get_audio_data(size).data for size in (120, 1000, 80))
        assert heard == samples.tobytes() * 3

        device = PygletDevice("silent")
        for _ in range(100):
            voice = device.start(samples, 1, False)
            gone = weakref.ref(voice)
            voice.stop()
            del voice
            assert gone() is None
        assert not device._driver.worker.players
    """)


def test_a_driver_that_dies_in_pyglets_thread_and_hangs_at_exit_is_not_noticed():
    run("""
        import threading
        from jurassic_potions.ui.sound import Speaker, device
        from pyglet.media.drivers.silent.adaptation import SilentAudioPlayer

        SilentAudioPlayer.prefill_audio = lambda self: None
        SilentAudioPlayer.work = lambda self: 1 / 0
        output = device.PygletDevice("silent")
        driver = output._driver
        driver.delete = threading.Event().wait
        speaker = Speaker(output)
        while driver.worker.is_alive():
            speaker.play("click")
            driver.worker.join(0.1)
    """)


def test_on_windows_sound_comes_back_when_the_only_output_is_plugged_in_again():
    run("""
        import time
        from tests.ui.direct_sound import Card, pretend_to_be_windows
        pretend_to_be_windows()
        import pyglet
        from jurassic_potions.ui.sound import speaker

        def click_until(condition):
            while not condition():
                sound.play("click")
                time.sleep(0.1)

        speaker._RETRY_SECONDS = 0.01
        sound = speaker.Speaker()
        click_until(lambda: Card.playing)
        Card.plugged_in = None
        click_until(lambda: Card.refusals > 1)
        Card.plugged_in = "headphones"
        click_until(lambda: any(it.output == "headphones" for it in Card.playing.copy()))
        assert pyglet.clock.get_sleep_time(True) is None, "the window's clock was touched"
    """)


def test_directsound_gets_the_right_volume_and_every_sample_however_far_it_has_played():
    run("""
        from tests.ui.direct_sound import Card, pretend_to_be_windows
        pretend_to_be_windows()
        import time, numpy as np
        from jurassic_potions.ui.sound import device

        samples = np.random.default_rng(0).integers(-999, 999, (200_000, 2), np.int16)
        voice = device.find().start(samples, 0.5, False)
        [buffer] = Card.playing
        assert buffer.volume == -602  # in hundredths of a decibel
        first = len(buffer.written)
        buffer.cursor = first // 8 * 4
        while len(buffer.written) == first:
            time.sleep(0.01)
        assert samples.tobytes().startswith(buffer.written)
    """)


def test_looking_for_a_pulseaudio_server_that_has_gone_leaves_no_thread():
    run("""
        import sys, threading, types
        from jurassic_potions.ui.sound import device
        from pyglet.media.drivers.silent.adaptation import SilentDriver

        class Unanswered(SilentDriver):
            def connect(self):
                raise OSError("connection refused")

        pulse = types.SimpleNamespace(PulseAudioDriver=Unanswered)
        pulse.create_audio_driver = lambda: Unanswered().connect()
        sys.modules["pyglet.media.drivers.pulse"], device.DRIVERS = pulse, ("pulse",)
        threads = threading.active_count()
        assert device.find() is None
        assert threading.active_count() == threads
    """)
