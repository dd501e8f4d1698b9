"""From starting the process to what the window shows."""

import statistics
import subprocess
import sys
import time

from tests.benchmarks import amount

_ROUNDS = amount(7)

# Every side runs this first. It prints a line at each frame, and ends after so many.
_WATCH = """
import os, sys, pyglet
pyglet.options.debug_gl, pyglet.options.audio = False, ("silent",)  # as the game has them
os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
import arcade

flip, frames = arcade.Window.flip, [None] * int(sys.argv.pop(1))

def watched(window):
    flip(window)
    window.ctx.finish()
    print(frames.pop(), flush=True)
    if not frames:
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


def _seconds_to_frames(program, count):
    command, start = [sys.executable, "-c", _WATCH + program, str(count)], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        return [time.perf_counter() - start for _ in process.stdout]


def start_up_vs_empty():
    """Time the first frame, which is the logo, and the second, which is the title screen."""
    rounds = [_seconds_to_frames(_EMPTY, 1) + _seconds_to_frames(_GAME, 2) for _ in range(_ROUNDS)]
    empty, logo, title = map(statistics.median, zip(*rounds, strict=True))
    figures = {"first_frame": round(logo / empty, 2), "title_screen": round(title / empty, 2)}
    return figures, f"{logo:.2f} and {title:.2f} against {empty:.2f} s"
