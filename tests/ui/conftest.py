"""Options that pyglet reads as it is imported, which some tests do with no window."""

import os
import shutil
import sys

import pyglet

pyglet.options.debug_gl = False
pyglet.options.audio = ("silent",)
os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
if sys.platform == "linux" and not shutil.which("Xvfb") and not os.environ.get("DISPLAY"):
    pyglet.options.headless = True
