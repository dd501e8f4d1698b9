"""The screen on which a recording is watched."""

from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.bars import strip
from jurassic_potions.ui.game.game_screen import REWIND_TICKS, GameScreen
from jurassic_potions.ui.game.open_games.watched_game import WatchedGame
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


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

    def draw_extras(self, ui: Interface, room: Box) -> Box:
        words, playthrough = ui.words, self.playthrough
        ending = playthrough.world.ending
        text = words.message(ending.why) if ending else self.with_standing(words("viewer.watching"))
        if playthrough.strayed_at is not None:
            text = words("viewer.strayed", time=clock_face(playthrough.strayed_at))
        end, room = strip(ui, room, "film" if playthrough.strayed_at is None else "warning", text)
        code = "viewer.take_over"
        if self.stages.are_several:
            end, code = draw_stage_buttons(ui, end, self.open_game), "action.take_over"
        fog, rest = end.cut_left(end.w * 0.42, 6)
        fog_code = "viewer.fog_on" if self.open_game.fog else "viewer.fog_off"
        self._draw_button(ui, "toggle_fog", fog, fog_code, self._toggle_fog)
        self._draw_button(ui, "take_over", rest, code, None if ending else self.open_game.take_over)
        return room

    def _draw_button(
        self, ui: Interface, action: str, box: Box, code: str, do: Action | None
    ) -> None:
        hint = self.app.name_with_key(action)
        widgets.button(ui, action, box, ui.words(code), do, hint=hint, lettering=style.STRONG)


def draw_stage_buttons(ui: Interface, box: Box, open_game: WatchedGame) -> Box:
    """Draw the buttons for the previous and the next stage. Returns the rest of the box."""
    for step, name in ((-1, "back"), (1, "next")):
        place, box = box.cut_left(36, 4)
        turn = partial(open_game.turn_stage, step) if open_game.has_stage(step) else None
        widgets.button(ui, f"stage:{name}", place, "", turn, name, ui.words(f"viewer.stage_{name}"))
    return box
