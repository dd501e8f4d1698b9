"""The page of a featured generator, such as the full class: its options, bests and tutorial."""

from datetime import date
from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.saved_games.folders import prefix_of_level
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Grid,
    Illustration,
    Panel,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.new_game.game_options import GameOptions
from jurassic_potions.ui.menus.saves.unfinished import GamePage
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App


class Featured(GamePage):
    width = 1000

    def __init__(self, app: App, generator: str, *, is_whole_game: bool = False) -> None:
        game, title = GENERATORS[generator].game, GENERATORS[generator].title
        super().__init__(app, prefix_of_level(game, None if is_whole_game else title))
        self._name, self._shapes = generator, GENERATORS[generator].shapes
        self.usual_height = 540 if self._shapes else 470
        progress = app.progress.value
        tried = [
            difficulty
            for difficulty in Difficulty
            if app.records.best(generator, difficulty) is not None
        ]
        # The hardest that has been played to the end, which is easy for a newcomer.
        self._options = GameOptions(game, (Difficulty.EASY, *tried)[-1])
        self.default = "start" if tried or generator in progress.tutorials else "tutorial"

    def key(self, press: Press) -> None:
        if not self._options.handle_key(press):
            super().key(press)

    def typed(self, text: str) -> None:
        self._options.typed(text)

    def setup_on_offer(self) -> GameSetup:
        return self._options.generated(self._name)

    def _begin(self, setup: GameSetup) -> None:
        self.app.go.new_game(setup)

    def _start(self) -> None:
        self._begin(self._options.generated(self._name))

    def _start_todays(self) -> None:
        setup = GameSetup.of_the_day(self._name, daily.today())
        self._begin(self._options.with_players(setup))

    def draw(self, ui: Interface) -> None:
        words, options = ui.words, self._options
        shapes = options.shape_choice(words, self._shapes) if self._shapes else None
        left = Column([self._story(), self._bests()], grow=4)
        form = options.form(words, options.topic_of(self._name))
        right = Column([self._above_options(), form], pack="centre", grow=3)
        body = Column([shapes, Row([left, right], Gap.MARGIN, grow=1)])
        self.draw_page(ui, self._title(), body, [self.back_button(), *self._buttons()])

    def _title(self) -> str:
        return self.app.words(f"featured.{self._name}.title")

    def _buttons(self) -> list[Button]:
        return [self._tutorial_button(), self._daily_button(), self._start_button()]

    def _button(self, name: str, label: str, action: Action, icon: str, hint: str = "") -> Button:
        return Button(name, label, action, icon, hint, primary=name == self.default, grow=1)

    def _tutorial_button(self) -> Button:
        words, teach = self.app.words, partial(self.app.go.tutorial, self._name)
        hint = words(f"choose.tutorial.{self._name}")
        return self._button("tutorial", words("menu.tutorial"), teach, "mortarboard", hint)

    def _daily_button(self) -> Button:
        words = self.app.words
        label, hint = words(f"featured.{self._name}.daily"), words("featured.about_daily")
        return self._button("daily", label, self._start_todays, "clock", hint)

    def _start_button(self) -> Button:
        return self._button("start", self.app.words("menu.start"), self._start, "play")

    def _above_options(self) -> Element | None:
        return None

    def _story(self) -> Element:
        picture = Illustration(GENERATORS[self._name].game, grow=2)
        text = Paragraph(self.app.words(f"featured.{self._name}.story"), style.STORY, grow=3)
        return Row([picture, text], Gap.WIDE, grow=1)

    def _bests(self) -> Element:
        words = self.app.words
        show_bests = partial(self.app.go.best_games, self._name, self._options.difficulty)
        button = Button("best_games", words("menu.best_games"), show_bests, "trophy", small=True)
        head = Row([Text(words("best.yours"), style.STRONG, style.WINE, grow=1), button])
        bests = [
            self._best(difficulty, words(f"difficulty.{difficulty}")) for difficulty in Difficulty
        ]
        bests.append(self._best(daily.today(), words("best.today")))
        return Column([head, Grid(bests, across=len(bests))], Gap.TIGHT)

    def _best(self, table: Difficulty | date, label: str) -> Element:
        best = self.app.records.best(self._name, table)
        heading = Text(label, style.SMALL_STRONG, style.FADED_INK, "centre")
        points = Text("—" if best is None else str(best), style.TITLE, align="centre")
        return Panel(Column([heading, points], Gap.NONE), padding=Gap.TIGHT)
