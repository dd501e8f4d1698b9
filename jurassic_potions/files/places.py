"""Where things are kept."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_APP = "jurassic-potions"

# A wheel carries the data inside the package. A checkout has it beside the package.
IS_CHECKOUT = not (_PACKAGE / "data").is_dir()
DATA = (_PACKAGE.parent if IS_CHECKOUT else _PACKAGE) / "data"


def _home() -> Path | None:
    """One folder for all of a player's files, if they have asked for that."""
    home = os.environ.get("JURASSIC_POTIONS_HOME")
    return Path(home).expanduser() if home else None


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    return (_PACKAGE.parent if IS_CHECKOUT and not _home() else data_folder()) / "saves"


def recordings_folder() -> Path:
    return saves_folder() / "recordings"


def levels_folder() -> Path:
    return data_folder() / "levels"
