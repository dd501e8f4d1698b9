"""From starting the process to what the window shows."""

import statistics
import subprocess
import sys
import time

from tests.benchmarks import amount

_ROUNDS = amount(7)

# Every side runs this first. It prints a line at its first frame, and ends.
_WATCH = """
import os, pyglet
pyglet.options.debug_gl, pyglet.options.audio = False, ("silent",)  # as the game has them
os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
import arcade

flip = arcade.Window.flip

def watched(window):
    flip(window)
    window.ctx.finish()
    print(flush=True)
    os._exit(0)

arcade.Window.flip = watched
"""
_EMPTY = """
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
arcade.run()
"""
_GAME = """
from jurassic_potions.cli import main
main()
"""


def _seconds_to_a_frame(program):
    command, start = [sys.executable, "-c", _WATCH + program], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        return time.perf_counter() - start


def start_up_vs_empty():
    """Time the first frame, which is the title screen. The very first start renders its picture."""
    rounds = [(_seconds_to_a_frame(_EMPTY), _seconds_to_a_frame(_GAME)) for _ in range(_ROUNDS)]
    empty, title = map(statistics.median, zip(*rounds, strict=True))
    details = f"{title:.2f} against {empty:.2f} s, and {rounds[0][1]:.2f} the very first time"
    return round(title / empty, 2), details
