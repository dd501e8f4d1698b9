"""The page of a game of several stages. It tells their steps, in place of a tutorial."""

from attrs import evolve

from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.games.crews import NO_CHOICE
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.ui.board.series import Series
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    FirstThatFits,
    Fitted,
    Gap,
    Grid,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.menus.new_game.featured import Featured
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App

# The menus ask here whether a game has several stages. An open game has its `stages` for that.
SERIES = {game: shown for game, shown in PRESENTATIONS.items() if isinstance(shown, Series)}

_STEP_TITLE_WIDTH = 105
_MOST_STORY_LINES = 4


class SeriesPage(Featured):
    width = 1120

    def __init__(self, app: App, game: str, dropped: OpenLevel | None) -> None:
        """Open the page. A level that was dropped on the window replaces the usual one."""
        super().__init__(app, game, is_whole_game=True)
        self.usual_height, self.default = 640, "start"
        self._series, self._dropped = SERIES[game], dropped
        own = GAMES[game].crew_of(dropped.level) if dropped else NO_CHOICE
        self._crew_form = self._series.crew_form(app, own)
        app.show_problems(*(dropped.warnings if dropped else ()))

    def _title(self) -> str:
        return self.app.words.phrase(self._dropped.title) if self._dropped else super()._title()

    def _buttons(self) -> list[Button]:
        daily = [] if self._dropped else [self._daily_button()]
        words = self.app.words
        park = self._button(
            "park", words("park.title"), self.app.go.park, "paw", words("park.about")
        )
        return [park, *daily, self._start_button()]

    def _start(self) -> None:
        if self._dropped:
            self._begin(self._options.of_level(self._dropped))
        else:
            super()._start()

    def _begin(self, setup: GameSetup) -> None:
        super()._begin(evolve(setup, crew=self._crew_form.choice))

    def _above_options(self) -> Element:
        return self._crew_form.form()

    def _story(self) -> Element:
        words = self.app.words
        own = words.phrase(self._dropped.level.description) if self._dropped else ""
        story = own or words(f"featured.{self._name}.story")
        steps = [self._step(number, code) for number, code in enumerate(self._series.steps, 1)]
        arrangements = [
            Column(
                [
                    Paragraph(story, lettering, most_lines=_MOST_STORY_LINES),
                    Grid(steps, across=1, grow=1),
                ]
            )
            for lettering in (style.STORY, style.BODY)
        ]
        return Fitted(FirstThatFits(arrangements), grow=1)

    def _step(self, number: int, code: str) -> Element:
        words = self.app.words
        title = f"{number}. {words(f'{code}.title')}"
        parts = [
            Image(self._series.steps[code], Size.ICON, largest=Size.PORTRAIT, grow=1),
            Text(title, style.BUTTON, style.WINE, width=_STEP_TITLE_WIDTH),
            Paragraph(words(f"{code}.text"), grow=8),
        ]
        return Panel(Row(parts), padding=Gap.TIGHT)
