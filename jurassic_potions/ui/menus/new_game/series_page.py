"""The page of a game of several stages. It tells their steps, in place of a tutorial."""

from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.ui.board.series import Series
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.new_game.featured import Featured
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App


class SeriesPage(Featured):
    def __init__(self, app: App, game: str, series: Series, dropped: OpenLevel | None) -> None:
        """A level that has been dropped on the window is played in place of the usual one."""
        super().__init__(app, game, is_whole_game=True)
        self.size, self.default = (1120, 640), "start"
        self._series, self._dropped = series, dropped
        app.complain(*(dropped.warnings if dropped else ()))

    def _title(self) -> str:
        return self.app.words.phrase(self._dropped.title) if self._dropped else super()._title()

    def _buttons(self) -> list[Button]:
        daily = [] if self._dropped else [self._daily_button()]
        return [*daily, self._start_button()]

    def _start(self) -> None:
        if self._dropped:
            self.app.go.new_game(self._options.of_level(self._dropped))
        else:
            super()._start()

    def _draw_options(self, ui: Interface, box: Box) -> None:
        options, top = box.cut_bottom(290)
        if top.h > 80:
            pictures = zip(self._series.won, top.columns(3), (0.5, 0.9, 0.6), strict=True)
            for n, (picture, place, share) in enumerate(pictures):
                ui.picture(picture, place.centre, share * (top.h - 12), mirrored=n == 2)
        super()._draw_options(ui, options)

    def _draw_story(self, ui: Interface, box: Box) -> None:
        words, steps, roomy = ui.words, self._series.steps, box.h > 340
        own = self._dropped and words.phrase(self._dropped.level.description)
        head, box = box.cut_top(66 if roomy else 54, 6)
        story = own or words(f"featured.{self._name}.story")
        ui.paragraph(story, head, style.STORY if roomy else style.BODY, middle=True)
        rows = box.rows(len(steps), 4)
        for n, ((code, picture), row) in enumerate(zip(steps.items(), rows, strict=True), 1):
            ui.frame("inset", row)
            place, row = row.inset(10, 4).cut_left(row.h - 14, 10)
            ui.picture(picture, place.centre, place.w)
            place, row = row.cut_left(row.w * 0.22, 6)
            ui.text(f"{n}. {words(f'{code}.title')}", place, style.BUTTON, style.WINE)
            lettering = style.BODY if roomy else style.SMALL
            ui.paragraph(words(f"{code}.text"), row, lettering, middle=True)
