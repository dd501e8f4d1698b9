"""What the fog looks like in the window."""

import numpy as np

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import neighbours, symbols


def test_unknown_remembered_and_watched_ground_are_told_apart(player):
    player.paint_every_frame()
    player.play("island", seed=3, bot=built_in_bot("island"))
    player.game.pace.paused = True
    player.run_to(ticks(25))
    view, stage, ui = player.view, player.game.scene, player.app.ui
    stage.jump_to(view)
    player.wait(3)
    picture = player.pixels()

    colours = {"unknown": [], "remembered": [], "watched": []}
    for cell, symbol in symbols(view.rows):
        if symbol == "?" or {
            view.terrain(it) for it in [cell, *neighbours(cell, stage.board.size)]
        } == {"."}:
            x, y = (round(it * ui.scale) for it in stage.board.point(cell))
            sight = (
                "unknown" if symbol == "?" else "watched" if cell in view.watched else "remembered"
            )
            colours[sight].append(picture[y, x])
    assert min(map(len, colours.values())) > 20
    # Medians and shares, as units and their labels stand on some cells.
    _, green, blue = np.transpose(colours["unknown"])
    assert np.mean((green > 150) & (blue > green - 10)) > 0.95
    watched, remembered = (np.median(colours[it], axis=0) for it in ("watched", "remembered"))
    assert watched[1] - remembered[1] > 40
    assert remembered[1] - remembered[0] > 30  # it is still green
