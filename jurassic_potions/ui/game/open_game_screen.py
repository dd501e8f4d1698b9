"""The base of the screens that show an open game."""

from jurassic_potions.play.games import GAMES, stage_began_at
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.shell.menu_screen import MenuScreen


class OpenGameScreen(MenuScreen):
    """A screen that shows one stage of an open game, and is replaced when that is over."""

    playthrough: Playthrough

    def __init__(self, open_game: OpenGame) -> None:
        super().__init__(open_game.app)
        self.open_game, self.stages = open_game, open_game.stages
        self.playthrough, self.pace = open_game.playthrough, open_game.pace
        self._began_at = stage_began_at(self.playthrough.world)

    def uncovered(self) -> None:
        for make in GAMES[self.playthrough.name].levels_to_come(self.playthrough.world):
            self.app.work_ahead(make)

    @property
    def is_outdated(self) -> bool:
        return stage_began_at(self.playthrough.world) != self._began_at

    def leave(self) -> None:
        self.open_game.close()
