"""One real window for all the tests: on a virtual screen, on the desktop, or else through EGL."""

import gc
import os
import random
import shutil
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import cache

import pytest
import resvg_py

from jurassic_potions.files import places
from jurassic_potions.island.generators import classic, wild
from jurassic_potions.lesson.generators import full_class, ships_class
from jurassic_potions.play import daily, game_setup
from jurassic_potions.ui.launch import why_no_window
from tests.ui.desk import Desk, virtual_screen

_HAS_XVFB = shutil.which("Xvfb") is not None
_render_once = cache(resvg_py.svg_to_bytes)


def _cannot(why):
    if os.environ.get("CI"):
        pytest.fail(f"window tests must not be skipped in CI: {why}")
    pytest.skip(why, allow_module_level=True)


@contextmanager
def _needing_opengl():
    try:
        yield
    except Exception as error:
        if not why_no_window(error):
            raise
        _cannot(f"no OpenGL can be had here ({error})")


with _needing_opengl():
    from jurassic_potions.ui.shell.app import App
    from jurassic_potions.ui.sound import device
    from jurassic_potions.ui.window.frame_window import USUAL_SIZE
    from jurassic_potions.ui.window.game_window import GameWindow
    from tests.ui.window.driver import Driver
    from tests.ui.window.shutter import Shutter

device.DRIVERS = ()  # so that the tests make no noise


@pytest.fixture(scope="session")
def bare_window(tmp_path_factory):
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch, _needing_opengl():
            patch.setenv("JURASSIC_POTIONS_HOME", str(tmp_path_factory.mktemp("home")))
            if _HAS_XVFB:
                patch.setenv("DISPLAY", stack.enter_context(virtual_screen()))
            window = GameWindow(visible=_HAS_XVFB)
        window.app.close()
        gc.freeze()  # as the program does, so that all it has imported is not searched again
        yield window
        window.close()


@pytest.fixture(autouse=True)
def _each_picture_is_rendered_once(monkeypatch):
    """The game keeps only enough of them for one size of window and one board."""
    monkeypatch.setattr(resvg_py, "svg_to_bytes", _render_once)


def _remembering(generate):
    made = []

    def recall(*given, **named):
        for asked, level in made:  # a tuning cannot be hashed
            if asked == (given, named):
                return level
        made.append(((given, named), level := generate(*given, **named)))
        return level

    return recall


_GENERATORS = {
    module: _remembering(module.generate) for module in (classic, wild, full_class, ships_class)
}


@pytest.fixture(autouse=True)
def _each_level_is_generated_once(monkeypatch):
    for module, generate in _GENERATORS.items():
        monkeypatch.setattr(module, "generate", generate)


@pytest.fixture(autouse=True)
def _no_work_is_done_ahead(request, monkeypatch):
    """Most of it is for games that a test never starts."""
    if "works_ahead" not in request.fixturenames:
        monkeypatch.setattr(App, "work_ahead", lambda *_: Future())


@pytest.fixture
def works_ahead():
    """Ask for this to have the app work ahead, as it does for a player."""


@pytest.fixture(autouse=True)
def _same_day_and_luck(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2031, 3, 7))
    monkeypatch.setattr(game_setup.secrets, "randbelow", random.Random(1).randrange)


def _kill(app):
    """End an app with nothing more written, but leave none of its tasks behind."""
    app.writer.finish()
    for playthrough in {screen.playthrough for screen in app.screens} - {None}:
        app.run(playthrough.__aexit__())
    app.screens.clear()
    app._writes.clear()
    app.close()


@pytest.fixture(autouse=True)
def _no_real_spare_folders(monkeypatch, tmp_path):
    (documents := tmp_path / "Documents").mkdir()
    monkeypatch.setattr(places, "spare_folders", lambda: {documents: "documents"})


@pytest.fixture
def reopen(bare_window, home, monkeypatch):
    """Starts the program afresh in the same window, as after quitting."""
    started, shutter = [], Shutter(bare_window, monkeypatch)

    def start(*, killed=False):
        if started and killed:
            _kill(started.pop())
        elif started:
            started.pop().close()
        bare_window.begin()
        bare_window.app.speaker.close()
        started.append(bare_window.app)
        driver = Driver(bare_window, shutter)
        driver.resize(*USUAL_SIZE)
        return driver

    yield start
    if started:
        started.pop().close()
    bare_window.ctx.gc()  # as each painted frame would


@pytest.fixture
def player(reopen):
    return reopen()


@pytest.fixture
def display(home, tmp_path_factory):
    if not (_HAS_XVFB and shutil.which("xdotool")):
        _cannot("this drives a window from outside, which needs Xvfb and xdotool")
    # Or each process would render the illustrations again.
    (shared_cache := tmp_path_factory.getbasetemp() / "cache").mkdir(exist_ok=True)
    home.mkdir(exist_ok=True)
    (home / "cache").symlink_to(shared_cache)
    with virtual_screen() as name:
        yield name


@pytest.fixture
def desk(home, display):
    desk = Desk(display, home)
    desk.env["FRAMES_A_SECOND"] = "15"
    yield desk
    desk.close()
