"""Ways through the editor, for any pair of hands."""

from contextlib import contextmanager

from jurassic_potions.editor.bot_trial import BotGame
from jurassic_potions.engine.messages import say


def find(player, spot):
    """Click on a button of the side panel, on whichever of its pages that is."""
    for turn in ("page:back", "page:on"):
        for _ in range(6):
            if spot in (spots := player.seen["spots"]) or turn not in spots:
                break
            player.click(turn)
    player.click(spot)


def press(player, *spots):
    for spot in spots:
        find(player, spot)


def answer(player, text):
    player.until_screen("TextSheet")
    player.type(text)
    player.click("menu.ok")


@contextmanager
def bot_that_plays_at_once(play, seeds):
    """Stand in for the other processes, where only the screens matter."""
    why = say("ending.goals_unmet")
    yield (BotGame(seed, seed != 1, 61.5 + seed, 120, why) for seed in seeds)
