"""No device, however it fails, can hold up or hurt the game."""

import threading
from types import SimpleNamespace

import pytest

from jurassic_potions.ui.sound import Speaker
from jurassic_potions.ui.sound import speaker as speaker_module
from tests.ui.sound.fakes import PATIENCE, SMALL_BOOK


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
    speaker.play("ping")
    speaker.close()
    speaker._thread.join(PATIENCE)
    assert device.playing == []
    assert "sounds.toml: sounds.ping.layers[1]" in caplog.text
    assert "Traceback" not in caplog.text
