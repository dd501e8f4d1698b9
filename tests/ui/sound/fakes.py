"""A small book of sounds, and a device that only notes what it is asked to play."""

import queue
from types import SimpleNamespace

PATIENCE = 30  # seconds; only a failing test waits this long


SMALL_BOOK = """
instruments.tone.partials = [{ ratio = 1, level = 1 }]
[sounds]
ping = { loudness = -20, echo = 0, layers = [{ on = "tone", notes = "A4", length = 0.5 }] }
pong = { loudness = -20, layers = [{ on = "tone", notes = "C5", length = 0.1 }] }
cave = { loudness = -30, loop = 1, layers = [{ on = "tone", notes = "C3", length = 2 }] }
shore = { loudness = -30, loop = 2, layers = [{ on = "tone", notes = "G3", length = 2 }] }
"""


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
