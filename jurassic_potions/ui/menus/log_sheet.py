"""The log of a game of several stages, as a sheet to look at on the way."""

from jurassic_potions.ui.board.series import DrawLog
from jurassic_potions.ui.layout import Custom, Spacer
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet


class LogSheet(Sheet):
    width, least_height, default = 980, 420, "back"

    def __init__(self, app: App, draw_log: DrawLog, view: object) -> None:
        super().__init__(app)
        self._draw_log, self._view = draw_log, view

    def draw(self, ui: Interface) -> None:
        log = Custom(lambda ui, box: self._draw_log(ui, box, self._view))
        self.draw_sheet(ui, ui.words("menu.log"), log, [self.back_button(), Spacer()])
