"""These meddle with pyglet's drivers, and watch the exit, so each runs in a process of its own."""

import os
import subprocess
import sys
import textwrap

from tests.ui.desk import ROOT
from tests.ui.sound.fakes import PATIENCE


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
        speaker._thread.join(60)
        assert threading.active_count() == threads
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
        from tests.ui.sound.direct_sound import Card, pretend_to_be_windows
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
        from tests.ui.sound.direct_sound import Card, pretend_to_be_windows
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
