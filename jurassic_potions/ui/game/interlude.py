"""The screen for a stage that has no board and no clock, such as the voyage's sea chart."""

from jurassic_potions.engine.orders import Order
from jurassic_potions.ui.board.panels.elements import Backdrop
from jurassic_potions.ui.board.series import StageScreen
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.bars import menu_button, strip
from jurassic_potions.ui.game.open_game_screen import OpenGameScreen
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.game.open_games.watched_game import WatchedGame
from jurassic_potions.ui.game.viewer_screen import stage_buttons
from jurassic_potions.ui.layout import Button, Column
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style

_SHOWN_SECONDS = 2.5  # before a bot or a recording goes on
_TALLEST_FOOT, _FOOT_SHARE = 72, 0.11


class Interlude(OpenGameScreen):
    """The game's own page does the drawing. For a player, ticks run only to carry out orders."""

    def __init__(self, open_game: OpenGame, page: StageScreen) -> None:
        super().__init__(open_game)
        self.page = page(self.app, open_game.look, self._give)
        self.names, self.see_through = self.page.names, self.page.see_through
        self._shown = 0.0

    def _give(self, order: Order) -> None:
        if isinstance(self.open_game, PlayedGame):
            self.open_game.command(order)

    def uncovered(self) -> None:
        super().uncovered()
        self.app.speaker.ambience(None)
        self.page.uncovered()

    def update(self, seconds: float) -> None:
        open_game = self.open_game
        self.page.update(seconds)
        if isinstance(open_game, PlayedGame):
            open_game.follow_files()
            open_game.report_bot_failure(self._take_over)
        if open_game.is_led and open_game.can_run and not self.pace.paused:
            self._shown += seconds * self.pace.speed
            if self._shown >= _SHOWN_SECONDS:
                open_game.expect_next_stage()
                self.app.run(self._run_ticks(seconds))
                self.app.dirty = True
        if self.is_outdated:
            self.app.go.next_stage()

    async def _run_ticks(self, seconds: float) -> None:
        for _ in self.pace.ticks_due(seconds):
            await self.open_game.tick()
            if self.is_outdated or not (self.open_game.can_run and self.open_game.is_led):
                return

    def _take_over(self) -> None:
        self.open_game.take_over()
        self.app.dirty = True

    # Input.

    def back(self) -> None:
        if isinstance(self.open_game, PlayedGame):
            self.app.go.pause_menu()
        else:
            super().back()

    def key(self, press: Press) -> None:
        open_game = self.open_game
        action = self.app.keymap.action_for(press.key, "viewer")
        if action == "help":
            self.app.go.help()
        elif action == "quick_save" and isinstance(open_game, PlayedGame):
            open_game.quick_save()
        elif action == "quick_load" and isinstance(open_game, PlayedGame):
            self.app.go.quick_load()
        elif not open_game.is_led:
            self.page.key(press)
        elif action == "pause":
            open_game.toggle_pause()
        elif action == "take_over":
            self._take_over()
        elif action in ("seek_back", "seek_on") and isinstance(open_game, WatchedGame):
            open_game.turn_stage(1 if action == "seek_on" else -1)
        else:
            super().key(press)

    # Drawing.

    def draw_as_backdrop(self, ui: Interface) -> None:
        self.page.draw_as_backdrop(ui)

    def draw(self, ui: Interface) -> None:
        if not self.open_game.is_led:
            self.page.draw(ui)
            return
        was_listening, ui.listening = ui.listening, False
        self.page.draw(ui)
        ui.written.clear()
        ui.listening = was_listening
        self._draw_strip(ui)

    def _draw_strip(self, ui: Interface) -> None:
        """Draw the controls along the foot, where the page's own buttons would be."""
        words, open_game, paused = ui.words, self.open_game, self.pace.paused
        is_watched = isinstance(open_game, WatchedGame)
        icon, code = ("film", "viewer.watching") if is_watched else ("bot", "game.bot_is_playing")
        pause_icon, hint = "play" if paused else "pause", words("action.pause")
        buttons = [
            menu_button(words, self.back),
            Button(
                "pause", "", open_game.toggle_pause, pause_icon, hint, primary=paused, small=True
            ),
            stage_buttons(open_game) if isinstance(open_game, WatchedGame) else None,
            Button("take_over", words("action.take_over"), self._take_over, small=True),
        ]
        band = Column([strip(icon, words(code), buttons)], pack="centre")
        foot = ui.whole.cut_bottom(min(_TALLEST_FOOT, ui.whole.h * _FOOT_SHARE))[0]
        Backdrop(band, None, style.DARK_WOOD).draw(ui, foot)
