"""Plays a little of each mode in the window of an installed copy, and leaves them saved."""

import os
from pathlib import Path

from jurassic_potions.bots import built_in_bot
from jurassic_potions.files import places
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.named_game import NamedGame
from jurassic_potions.play.packs import library
from jurassic_potions.play.saved_games import lists
from jurassic_potions.ui import launch


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


assert not places.IS_CHECKOUT
assert files_in(places.DATA) == files_in(Path(__file__).parents[1] / "data")
assert places.saves_folder().is_relative_to(os.environ["XDG_DATA_HOME"])

assert all(library.missions(name) or game.inner_games for name, game in GAMES.items())

MODES = [
    NamedGame("lesson"),
    NamedGame("greenhouse"),  # a Smalltalk level, whose grammar is a file of the package
    NamedGame("class"),
    NamedGame("island"),
    NamedGame("island", shape="volcano"),
    NamedGame("voyage"),
]

window, played = launch.open_window(()), [None]
for mode in MODES:
    opened = mode.open()
    window.navigator.named(opened, built_in_bot(game_of(opened.save.world)), None)
    # A sign goes up before a game that is slow to make.
    while (playing := window.app.top.playthrough) in played or playing.innermost.tick < 120:
        assert not window.crash
        window.on_update(0.2)
    assert playing.bot_error is None
    window.app.top.open_game.quick_save()  # or so short a game would not be kept
    played.append(playing)
window.navigator.editor(file=places.DATA / "editor" / "island.toml")
editor = window.app.top
editor.bench.set(("unit", 1), {"kind": "scout", "at": [5, 8]})
window.on_update(0.2)
assert "# Cells are [x, y]" in editor.bench.document.text()  # as this version of tomlkit writes it
assert editor.bench.check().opened
assert window.app.close() == []
assert len(list(lists.unfinished_games(""))) == len(MODES)
