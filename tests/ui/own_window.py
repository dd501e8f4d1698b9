"""A home, a screen and a window for a script that runs outside pytest."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager

from tests.ui.desk import ROOT, virtual_screen


@contextmanager
def own_home_and_screen():
    """Keep this process and its children away from the player's files, and from their desktop."""
    with ExitStack() as stack:
        os.environ["JURASSIC_POTIONS_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        if shutil.which("Xvfb"):
            os.environ["DISPLAY"] = stack.enter_context(virtual_screen())
        yield


@contextmanager
def driven_window():
    """Open the window in silence, and yield its driver."""
    from jurassic_potions.ui import launch

    window = launch.open_window()
    from tests.ui.window.driver import Driver  # it imports Arcade, which needs the screen

    window.app.speaker.close()
    yield Driver(window)
    window.app.close()
    window.close()


def run_script(module, *arguments):
    """Run such a script from a test, and return what it prints."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"):
        import pytest  # here, so that it adds nothing to the memory that is measured

        pytest.skip("this needs Xvfb and xdotool")
    command = [sys.executable, "-m", module, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
