"""A game from when the window opens it until it is left. Each stage of it gets a new screen."""

from typing import Any

from jurassic_potions.engine.events import Event
from jurassic_potions.files.tuning import SPEED
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.tuning.layers import layer_of_level, shared_table
from jurassic_potions.ui.game.open_games.pace import Pace
from jurassic_potions.ui.game.open_games.stages import stages_of
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App


class OpenGame:
    """A game and its pace, which outlast its screens. It is either played or watched."""

    def __init__(self, app: App, playthrough: Playthrough, *, paused: bool) -> None:
        self.app, self.playthrough = app, playthrough
        self.pace = Pace(paused=paused)
        self.presentation = PRESENTATIONS[playthrough.name]
        self.stages = stages_of(app, playthrough, self.look)
        self._edits_seen: int | None = None
        self.follow_game_speed()

    # What playing and watching each supply.

    @property
    def can_run(self) -> bool:
        raise NotImplementedError

    @property
    def is_led(self) -> bool:
        """Tell whether a bot or a recording takes the game from stage to stage."""
        raise NotImplementedError

    async def tick(self) -> list[Event]:
        raise NotImplementedError

    def take_over(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def begin_stage(self) -> None:
        """Get ready for another stage's screen, which is about to be made."""
        self.pace.racing = False

    def look(self) -> Any:
        return self.playthrough.view

    # The same in both.

    def follow_game_speed(self) -> None:
        watch, level = self.app.tuning, self.playthrough.world.level
        if self._edits_seen != watch.edits:
            self._edits_seen = watch.edits
            self.pace.tuned = shared_table(SPEED, layer_of_level(level), watch.layer)["game"]

    def expect_next_stage(self) -> None:
        """Put up a sign before a bot or a recording goes on, as any tick may generate a level."""
        self.app.put_up_sign("waiting.next_stage")

    def toggle_pause(self) -> None:
        self.pace.paused, self.pace.racing = not self.pace.paused, False
        self.app.speaker.play("pause" if self.pace.paused else "resume")
