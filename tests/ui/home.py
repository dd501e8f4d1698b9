"""The player's own files. Each test has a folder of its own for them."""

import os
from pathlib import Path


def write_at_home(name, text):
    """Returns its path."""
    path = Path(os.environ["JURASSIC_POTIONS_HOME"], name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def tune(text):
    write_at_home("tuning.toml", text)
