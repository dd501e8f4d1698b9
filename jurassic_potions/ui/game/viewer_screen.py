"""The screen on which a recording is watched."""

from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.bars import strip
from jurassic_potions.ui.game.game_screen import REWIND_TICKS, GameScreen
from jurassic_potions.ui.game.open_games.watched_game import WatchedGame
from jurassic_potions.ui.layout import Button, Element, Gap, Row
from jurassic_potions.ui.layout.interface import Action

_BUTTON_WIDTH = 130


class ViewerScreen(GameScreen):
    open_game: WatchedGame

    @property
    def key_mode(self) -> str:
        return "viewer"

    def key(self, press: Press) -> None:
        action = self.app.keymap.action_for(press.key, self.key_mode)
        if press.key == "escape":
            self.back()
        elif action in ("seek_back", "seek_on"):
            self._skip(REWIND_TICKS if action == "seek_on" else -REWIND_TICKS)
        elif action == "toggle_fog":
            self._toggle_fog()
        elif action == "take_over":
            self.open_game.take_over()
        else:
            self.shared_key(action)

    def _skip(self, ticks: int) -> None:
        """Skip some ticks or, from either end of a stage, go to the next stage that way."""
        paused, tick = self.pace.paused, self.playthrough.tick
        if self.playthrough.span.nearest(tick + ticks) == tick:
            self.open_game.turn_stage(1 if ticks > 0 else -1)
        else:
            self.seek(tick + ticks)
            self.pace.paused = paused

    def _toggle_fog(self) -> None:
        self.open_game.fog = not self.open_game.fog
        self.scene.jump_to(self.look())

    def strip(self) -> Element:
        words, playthrough, game = self.app.words, self.playthrough, self.open_game
        ending, icon = playthrough.world.ending, "film"
        text = words.message(ending.why) if ending else self.with_standing(words("viewer.watching"))
        if playthrough.strayed_at is not None:
            icon, text = "warning", words("viewer.strayed", time=clock_face(playthrough.strayed_at))
        fog_code = "viewer.fog_on" if game.fog else "viewer.fog_off"
        code = "action.take_over" if self.stages.are_several else "viewer.take_over"
        buttons = [
            self.emblems(),
            stage_buttons(game) if self.stages.are_several else None,
            self._button("toggle_fog", fog_code, self._toggle_fog),
            self._button("take_over", code, None if ending else game.take_over),
        ]
        return strip(icon, text, buttons)

    def _button(self, action: str, code: str, do: Action | None) -> Element:
        hint = self.app.name_with_key(action)
        return Button(action, self.app.words(code), do, hint=hint, small=True, width=_BUTTON_WIDTH)


def stage_buttons(game: WatchedGame) -> Element:
    """Make the buttons that go to the previous and the next stage."""
    buttons = []
    for step, name in ((-1, "back"), (1, "next")):
        turn = partial(game.turn_stage, step) if game.has_stage(step) else None
        hint = game.app.words(f"viewer.stage_{name}")
        buttons.append(Button(f"stage:{name}", "", turn, name, hint, small=True))
    return Row(buttons, Gap.TIGHT)
