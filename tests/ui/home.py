"""The player's own files. Each test has a folder of its own for them."""

import os
from pathlib import Path

from jurassic_potions.files import places


def write_at_home(name, text):
    """Returns its path."""
    path = Path(os.environ["JURASSIC_POTIONS_HOME"], name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def tune(text):
    write_at_home("tuning.toml", text)


def block_the_saves(player):
    """Put a file where the games' folders should go. Returns what takes it away again."""
    player.app.writer.finish()
    games = places.games_folder()
    games.mkdir(parents=True, exist_ok=True)
    aside = games.rename(games.with_name("aside"))
    games.touch()

    def unblock():
        games.unlink()
        aside.rename(games)

    return unblock
