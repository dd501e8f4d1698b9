"""A pretend sound card, to put under pyglet's own DirectSound driver on any system."""

import ctypes
import importlib
import sys
from types import SimpleNamespace
from typing import ClassVar
from unittest import mock


class Card:
    """Stands in for `directsound.interface.DirectSoundDriver`."""

    plugged_in = "speakers"
    playing: ClassVar = []
    refusals = 0

    def __init__(self):
        if not Card.plugged_in:
            Card.refusals += 1
            raise OSError("DSERR_NODRIVER")
        self.output = Card.plugged_in
        self.primary_buffer = self.create_listener = self.delete = mock.Mock()

    def create_buffer(self, audio_format, size):
        return Buffer(self.output, size)


class Buffer:
    """Every call fails once its output has been unplugged."""

    def __init__(self, output, size):
        self.output, self.buffer_size = output, size
        self.cursor, self.written = 0, b""

    def _check(self):
        if self.output != Card.plugged_in:
            raise OSError("DSERR_BUFFERLOST")

    @property
    def current_position(self):
        self._check()
        return SimpleNamespace(play_cursor=self.cursor)

    @current_position.setter
    def current_position(self, cursor):
        self.cursor = cursor

    def lock(self, start, size):
        self._check()
        memory = ctypes.create_string_buffer(size)
        return SimpleNamespace(
            memory=memory,
            audio_ptr_1=ctypes.cast(memory, ctypes.c_void_p),
            audio_length_1=ctypes.c_ulong(size),
            audio_ptr_2=None,
            audio_length_2=ctypes.c_ulong(0),
        )

    def unlock(self, region):
        self.written += region.memory.raw

    def play(self):
        self._check()
        Card.playing.append(self)

    def stop(self):
        self._check()
        Card.playing.remove(self)

    delete = stop


def pretend_to_be_windows():
    """Call this before `sound.device` is imported."""
    for name in ("arcade", "jurassic_potions.ui.sound"):  # these must see the real system
        importlib.import_module(name)
    interface = SimpleNamespace(DirectSoundDriver=Card)
    sys.modules["pyglet.media.drivers.directsound.interface"] = interface
    with mock.patch("sys.platform", "win32"):
        importlib.import_module("jurassic_potions.ui.sound.device")
