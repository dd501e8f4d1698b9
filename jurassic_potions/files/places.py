"""The folders that hold the game's data and the player's files."""

import os
import string
import sys
import tempfile
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_APP = "jurassic-potions"

# A wheel carries the data inside the package. A checkout has it beside the package.
IS_CHECKOUT = not (_PACKAGE / "data").is_dir()
DATA = (_PACKAGE.parent if IS_CHECKOUT else _PACKAGE) / "data"


def _home() -> Path | None:
    """Return the one folder for all of a player's files, if they have asked for that."""
    home = os.environ.get("JURASSIC_POTIONS_HOME")
    return Path(home).expanduser() if home else None


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    return home / "cache" if (home := _home()) else platformdirs.user_cache_path(_APP, False)


def saves_folder() -> Path:
    return (_PACKAGE.parent if IS_CHECKOUT and not _home() else data_folder()) / "saves"


def games_folder() -> Path:
    return saves_folder() / "games"


def recordings_folder() -> Path:
    return saves_folder() / "recordings"


def levels_folder() -> Path:
    return data_folder() / "levels"


def drafts_folder() -> Path:
    return data_folder() / "drafts"


def sharing_folder() -> Path:
    return data_folder() / "to-share"


def presets_folder() -> Path:
    return config_folder() / "presets"


def spare_folders() -> dict[Path, str]:
    """List where else a save could go, each with the kind of place that it is."""
    folders = dict.fromkeys(_other_drives(), "drive")
    folders[platformdirs.user_documents_path()] = "documents"
    folders[Path.home()] = "home"
    folders[Path(tempfile.gettempdir())] = "temporary"
    return {folder: kind for folder, kind in folders.items() if os.access(folder, os.W_OK)}


def _other_drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    user = Path.home().name
    mounts = Path("/Volumes"), Path("/media", user), Path("/run/media", user)
    return [drive for mount in mounts for drive in sorted(mount.glob("*/"))]


def typed_folder(text: str) -> Path:
    """Return the folder that a player has typed, perhaps in quotes or beginning with ~."""
    # `Path.expanduser` raises for a user who does not exist.
    return Path(os.path.expanduser(text.strip().strip("\"'"))).absolute()  # noqa: PTH111
