"""The real window on a virtual screen, driven with real clicks and keys through xdotool."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.ui.hands import Hands

ROOT = Path(__file__).parents[2]

PATIENCE_SECONDS = 60  # only ever reached when something is wrong


@contextmanager
def virtual_screen():
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1080x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            yield f":{pipe.readline().strip()}"
    finally:
        server.terminate()
        server.wait()


class Desk(Hands):
    def __init__(self, display, folder):
        self.env = {**os.environ, "DISPLAY": display, "JURASSIC_POTIONS_HOME": str(folder)}
        self.env.pop("ARCADE_HEADLESS", None)
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.report = self.folder / "screen.json"
        self.process = None

    def open(self, *arguments):
        self.report.unlink(missing_ok=True)
        command = [sys.executable, "-m", "tests.ui.spy", self.report, *map(str, arguments)]
        with (self.folder / "stderr.txt").open("w") as errors:
            self.process = subprocess.Popen(command, cwd=ROOT, env=self.env, stderr=errors)
        self.until(lambda seen: seen)
        self.xdotool("windowfocus", "--sync", self.window)

    def close(self):
        if self.process and self.process.poll() is None:
            self.process.kill()
            self.process.wait()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, text=True).strip()

    @property
    def window(self):
        return self.xdotool("search", "--onlyvisible", "--name", "Jurassic Potions").split()[0]

    @property
    def errors(self):
        return (self.folder / "stderr.txt").read_text()

    @property
    def seen(self):
        return json.loads(self.report.read_text()) if self.report.exists() else None

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not ((seen := self.seen) and condition(seen)):
            assert not self.process or self.process.poll() is None, self.errors
            assert time.monotonic() < deadline, f"waited in vain, with this on screen: {seen}"
            time.sleep(0.02)
        return seen

    def _move(self, what):
        window = self.window
        return "mousemove", "--window", window, *map(round, self.place_of(what))

    def point(self, what):
        self.xdotool(*self._move(what))

    def click(self, what, *, right=False, shift=False):
        click = ["click", 3 if right else 1]
        held = ["keydown", "shift", *click, "keyup", "shift"] if shift else click
        self.xdotool(*self._move(what), *held)

    def drag(self, start, end, *, middle=False, alt=False):
        button = 2 if middle else 1
        drag = [*self._move(start), "mousedown", button, *self._move(end), "mouseup", button]
        self.xdotool(*(["keydown", "alt", *drag, "keyup", "alt"] if alt else drag))

    def wheel(self, what, notches):
        self.xdotool(*self._move(what), "click", "--repeat", abs(notches), 4 if notches > 0 else 5)

    def key(self, *keys):
        self.xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 30, text)
