"""Plays a little of each game in the window of an installed copy, and leaves them saved."""

import os
from pathlib import Path

from jurassic_potions.bots import built_in_bot
from jurassic_potions.files import places
from jurassic_potions.play import campaign
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.opening import Setup
from jurassic_potions.play.storage import save_folder
from jurassic_potions.ui import launch


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


assert not places.IS_CHECKOUT
assert files_in(places.DATA) == files_in(Path(__file__).parents[1] / "data")
assert places.saves_folder().is_relative_to(os.environ["XDG_DATA_HOME"])

window = launch.open_window(None)

for game in GAMES:
    assert campaign.missions(game) or GAMES[game].parts
    window.navigator.named(Setup(game).open(), built_in_bot(game), None)
    # A sign goes up before a game that is slow to make.
    while not (playing := window.app.top.playthrough) or playing.name != game or playing.tick < 120:
        window.on_update(0.2)
assert window.app.close() == []
assert {entry.heading.game for entry in save_folder.saves()} == set(GAMES)
