"""The screen on which a recording is watched."""

from attrs import evolve

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.events import Event
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.game_screen import REWIND_TICKS, GameScreen, strip
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


class ViewerScreen(GameScreen):
    def __init__(self, app: App, playthrough: Playthrough) -> None:
        super().__init__(app, playthrough, paused=False)
        self.fog = True
        self._handed_on = False

    @property
    def key_mode(self) -> str:
        return "viewer"

    @property
    def can_run(self) -> bool:
        return self.playthrough.in_the_past

    def look(self) -> object:
        playthrough = self.playthrough
        return playthrough.view if self.fog else GAMES[playthrough.name].unfogged(playthrough.world)

    async def tick(self) -> list[Event]:
        return await self.playthrough.replay_tick()

    def leave(self) -> None:
        if not self._handed_on:
            self.app.run(self.playthrough.__aexit__())

    def key(self, press: Press) -> None:
        action = self.app.keymap.action_for(press.key, self.key_mode)
        if press.key == "escape":
            self.back()
        elif action in ("seek_back", "seek_on"):
            self._skip(REWIND_TICKS if action == "seek_on" else -REWIND_TICKS)
        elif action == "toggle_fog":
            self._toggle_fog()
        elif action == "take_over":
            self._take_over()
        else:
            self.shared_key(action)

    def _skip(self, ticks: int) -> None:
        paused = self.pace.paused
        self.seek(self.playthrough.tick + ticks)
        self.pace.paused = paused

    def _toggle_fog(self) -> None:
        self.fog = not self.fog
        self.stage.jump_to(self.look())

    def _take_over(self) -> None:
        playthrough = self.playthrough
        if not playthrough.world.ending:
            playthrough.meta = evolve(playthrough.meta, taken_over=True, tutorial_step=None)
            self._handed_on = True
            self.app.go.take_over(playthrough)

    def draw_extras(self, ui: Interface, room: Box) -> Box:
        words, playthrough, keymap = ui.words, self.playthrough, self.app.keymap
        ending = playthrough.world.ending
        text = words.message(ending.why) if ending else words("viewer.watching")
        if playthrough.strayed_at is not None:
            text = words("viewer.strayed", time=clock_face(playthrough.strayed_at))
        end, room = strip(ui, room, "film" if playthrough.strayed_at is None else "warning", text)
        fog, take_over = end.cut_left(end.w * 0.42, 6)
        for action, box, label, do in (
            (
                "toggle_fog",
                fog,
                "viewer.fog_on" if self.fog else "viewer.fog_off",
                self._toggle_fog,
            ),
            ("take_over", take_over, "viewer.take_over", None if ending else self._take_over),
        ):
            hint = f"{words(f'action.{action}')} ({keymap.label_for(action)})"
            widgets.button(ui, action, box, words(label), do, hint=hint, lettering=style.STRONG)
        return room
