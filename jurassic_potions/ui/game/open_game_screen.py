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
        self._stage = self._stage_now()

    def uncovered(self) -> None:
        for make in GAMES[self.playthrough.name].levels_to_come(self.playthrough.world):
            self.app.work_ahead(make)

    @property
    def is_outdated(self) -> bool:
        return self._stage_now() != self._stage

    def _stage_now(self) -> tuple[int, object]:
        """Identify the stage by its board too, as an older release's keyframe may hold another."""
        board = getattr(self.playthrough.innermost.level, "rows", None)
        return stage_began_at(self.playthrough.world), board

    def leave(self) -> None:
        self.open_game.close()
