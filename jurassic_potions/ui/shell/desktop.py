"""Opening a file or a folder in the system's own editor or file manager."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from jurassic_potions.ui.shell.app import App


def show_folder(app: App, folder: Path) -> None:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    show(app, folder)


def show(app: App, path: Path) -> None:
    """Open a path, and tell the player where it is, in case nothing opens."""
    app.notify(app.words("notice.is_at", path=str(path)))
    with suppress(OSError):
        _open(path.absolute())


def _open(path: Path) -> None:
    if sys.platform == "win32":
        try:
            os.startfile(path)
        except OSError:  # a new Windows has no program for .toml
            _start(["notepad", str(path)])
    elif sys.platform == "darwin":
        _start(["open", *([] if path.is_dir() else ["-t"]), str(path)])
    else:
        _start(["xdg-open", str(path)])


def _start(command: list[str]) -> None:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
    threading.Thread(target=process.wait, daemon=True).start()
