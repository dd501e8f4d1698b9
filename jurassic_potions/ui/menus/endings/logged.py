"""The log of a game of several stages: as the end screen, and as a sheet to look at on the way."""

from jurassic_potions.play.bests import Ranking
from jurassic_potions.ui.board.series import Series
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.endings.ranked import RankedEndScreen
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet


class LogSheet(Sheet):
    size = (980, 420)
    default = "back"

    def __init__(self, app: App, series: Series, view: object) -> None:
        super().__init__(app)
        self._series, self._view = series, view

    def draw(self, ui: Interface) -> None:
        body, foot = self.sheet(ui, ui.words("menu.log"))
        self._series.draw_log(ui, body, self._view)
        self.back_button(ui, foot)


class LogEndScreen(RankedEndScreen):
    def __init__(self, game: PlayScreen, series: Series, ranking: Ranking | None) -> None:
        super().__init__(game, None, ranking)
        self.size = 1220, 460 if self._won else 530
        self._series = series

    def _buttons(self) -> list[Button]:
        menu = Button("menu", self.app.words("menu.back"), "back", self.back)
        return [menu, *super()._buttons()[1:], *self._backwards()]

    def draw(self, ui: Interface) -> None:
        body, foot = self.sheet(ui, self._title())
        body = self._draw_outcome(ui, body, roomy=body.w > 1000)
        if not self._won:
            body = self._draw_timeline(ui, body)
        if self._ranking:
            side, body = body.cut_right(body.w * 0.25, 8)
            ui.frame("inset", side)
            top, rest = side.inset(12, 8).cut_top(side.h - 170)
            emblem = self._series.won if self._won else self._series.lost
            ui.picture(emblem[1], top.centre, min(top.h, 130))
            self._draw_prizes(ui, rest)
        self._series.draw_log(ui, body, self._playthrough.view)
        self._draw_buttons(ui, foot)
