"""An open game that is a recording being watched."""

from typing import Any

from attrs import evolve

from jurassic_potions.engine.events import Event
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.shell.app import App


class WatchedGame(OpenGame):
    def __init__(self, app: App, playthrough: Playthrough) -> None:
        super().__init__(app, playthrough, paused=False)
        self.fog = True
        self._handed_on = False

    @property
    def can_run(self) -> bool:
        return self.playthrough.in_the_past

    @property
    def is_led(self) -> bool:
        return True

    async def tick(self) -> list[Event]:
        return await self.playthrough.replay_tick()

    def look(self) -> Any:
        playthrough = self.playthrough
        return playthrough.view if self.fog else GAMES[playthrough.name].unfogged(playthrough.world)

    def take_over(self) -> None:
        playthrough = self.playthrough
        if not playthrough.world.ending:
            playthrough.meta = evolve(playthrough.meta, taken_over=True, tutorial_step=None)
            playthrough.branch()  # the new game's past ends here, and the recording keeps the rest
            self._handed_on = True
            self.app.go.take_over(playthrough)

    def close(self) -> None:
        if not self._handed_on:
            self.app.run(self.playthrough.__aexit__())

    def has_stage(self, step: int) -> bool:
        """Tell whether there is a stage after this one (1), or before it (-1)."""
        span, history = self.playthrough.span, self.playthrough.history
        return span.end < history.end if step > 0 else span.start > history.start

    def turn_stage(self, step: int) -> None:
        """Seek to the start of the next (1) or previous (-1) stage."""
        playthrough, span = self.playthrough, self.playthrough.span
        if self.has_stage(step):
            self.expect_next_stage()
            self.app.run(playthrough.seek(span.end + 1 if step > 0 else span.start - 1))
            self.app.run(playthrough.seek(playthrough.span.start))
            self.app.go.next_stage()
