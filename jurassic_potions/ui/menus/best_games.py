"""The player's best games from a featured generator, to watch or to play again."""

from functools import partial

from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.progress import BEST_GAMES, BestGame
from jurassic_potions.ui.board.worn import emblem_row
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Icon,
    PageButtons,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.new_game.series_page import SERIES
from jurassic_potions.ui.menus.presets import preset_button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.choices import difficulty_choice
from jurassic_potions.ui.shell.menu_screen import Sheet

_CHOICE_WIDTH, _POINTS_WIDTH = 600, 90


class BestGames(Sheet):
    width, least_height = 940, 540

    def __init__(self, app: App, generator: str, difficulty: Difficulty) -> None:
        super().__init__(app)
        self._generator, self._difficulty = generator, difficulty
        self._paging = Paging()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        choose = partial(setattr, self, "_difficulty")
        choice = difficulty_choice(words, self._difficulty, choose, width=_CHOICE_WIDTH)
        body = Column([Row([choice], pack="centre"), self._table()])
        rule = Paragraph(words("best.rule"), style.SMALL, style.FADED_INK, "right", grow=1)
        title = words(f"featured.{self._generator}.best_games")
        pages = PageButtons(self._paging) if len(self._entries()) > BEST_GAMES else None
        foot = [self.back_button(), pages, rule]
        self.draw_sheet(ui, self.title_between(preset_button(self.app), title), body, foot)

    def _entries(self) -> list[tuple[str, BestGame]]:
        """List today's games, and then those of earlier releases, each after its release."""
        records, table = self.app.records, (self._generator, self._difficulty)
        return [
            *(("", game) for game in records.best_games(*table)),
            *records.earlier_games(*table),
        ]

    def _table(self) -> Element:
        if not (entries := self._entries()):
            return Paragraph(self.app.words("best.none"), style.STORY, align="centre", grow=1)
        return PagedList(
            self._paging,
            list(enumerate(entries, 1)),
            lambda entry: self._row(entry[0], *entry[1]),
            least_rows=BEST_GAMES,
            most_rows=BEST_GAMES,
        )

    def _row(self, place: int, release: str, game: BestGame) -> Element:
        words, go, setup = self.app.words, self.app.go, self._setup_of(game)
        medal: Element = Icon("trophy", Size.BADGE, width=Size.BADGE)
        if place > 1 or release:
            medal = Text(
                release or str(place), style.HEADING, style.FADED_INK, "centre", width=Size.BADGE
            )
        title = words(f"shape.{game.shape}" if game.shape else f"featured.{self._generator}.title")
        if setup and setup.day:
            title = words(f"featured.{self._generator}.of_day", day=str(setup.day))
        if release:  # whose seed would be another game today
            title, setup = words("best.of_release", release=release), None
        facts = Text(words("best.facts", seed=str(game.seed), day=game.date), style.SMALL)
        series = SERIES.get(GENERATORS[self._generator].game)
        emblems = series.emblems(words, game.choice) if series else ()
        if series and len(emblems) != 1 + len(game.hardships):
            setup = None  # they are of a later release
        watch = partial(go.best_recording, game.recording)
        again = partial(go.new_game, setup) if setup else None
        parts = [
            medal,
            Text(str(game.points), style.TITLE, style.WINE, "centre", width=_POINTS_WIDTH),
            Column([Text(title, style.BUTTON), facts], Gap.NONE, pack="centre", grow=1),
            emblem_row(f"crew:{place}", emblems),
            Button(f"watch:{place}", words("best.watch"), watch, "film"),
            Button(f"again:{place}", words("end.again"), again, "rewind"),
        ]
        return Panel(Row(parts), "card" if place == 1 and not release else "inset")

    def _setup_of(self, game: BestGame) -> GameSetup | None:
        """Set the game up again, unless this release does not have its shape."""
        shapes = GENERATORS[self._generator].shapes
        if game.shape not in (shapes.others if shapes else (None,)):
            return None
        setup = GameSetup.generated(self._generator, game.seed, game.difficulty, game.shape)
        return evolve(setup, crew=game.choice)
