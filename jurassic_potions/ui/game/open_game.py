"""The old home of these classes. It goes when its last user imports them from their own."""

from jurassic_potions.ui.game.open_game_screen import OpenGameScreen
from jurassic_potions.ui.game.open_games.played_game import PlayedGame

__all__ = ["OpenGameScreen", "PlayedGame"]
