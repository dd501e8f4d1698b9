"""The player's best games from a featured generator, to watch or to play again."""

from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.progress import BEST_GAMES, BestGame
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet


class BestGames(Sheet):
    size = (940, 540)

    def __init__(self, app: App, generator: str, difficulty: Difficulty) -> None:
        super().__init__(app)
        self._name, self._difficulty = generator, difficulty

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words(f"featured.{self._name}.best_games"))
        rule = self.back_button(ui, foot)
        ui.paragraph(words("best.rule"), rule, style.SMALL, style.FADED_INK, "right", middle=True)
        row, body = body.cut_top(34, 8)
        names = {it: words(f"difficulty.{it}") for it in Difficulty}
        choose = partial(setattr, self, "_difficulty")
        widgets.choice(ui, "difficulty", row.centred(600, row.h), names, self._difficulty, choose)
        games = self.app.progress.value.best_games(self._name, self._difficulty)
        if not games:
            ui.paragraph(words("best.none"), body, style.STORY, align="centre", middle=True)
        for n, (game, place) in enumerate(zip(games, body.rows(BEST_GAMES, 5), strict=False), 1):
            self._draw_game(ui, n, game, place)

    def _setup_of(self, game: BestGame) -> GameSetup | None:
        """None for a shape that this release does not have."""
        shapes = GENERATORS[self._name].shapes
        if game.shape not in (shapes.others if shapes else (None,)):
            return None
        return GameSetup.generated(self._name, game.seed, game.difficulty, game.shape)

    def _draw_game(self, ui: Interface, n: int, game: BestGame, box: Box) -> None:
        words, go, setup = ui.words, self.app.go, self._setup_of(game)
        ui.frame("card" if n == 1 else "inset", box)
        place, rest = box.inset(10, 4).cut_left(40, 6)
        if n == 1:
            ui.picture("icons/trophy", place.centre, 34)
        else:
            ui.text(str(n), place, style.HEADING, style.FADED_INK, "centre")
        place, rest = rest.cut_left(90, 20)
        ui.text(str(game.points), place, style.TITLE, style.WINE, "right")
        again = partial(go.new_game, setup) if setup else None
        watch = partial(go.best_recording, game.recording)
        for button in (
            Button(f"again:{n}", words("end.again"), "rewind", again),
            Button(f"watch:{n}", words("best.watch"), "film", watch),
        ):
            place, rest = rest.cut_right(ui.width_of(button.label, style.BUTTON) + 64, 6)
            button.draw(ui, place.centred(place.w, widgets.ROW))
        head, facts = rest.centred(rest.w, 42).cut_top(24)
        title = words(f"shape.{game.shape}" if game.shape else f"featured.{self._name}.title")
        if setup and setup.day:
            title = words(f"featured.{self._name}.of_day", day=str(setup.day))
        ui.text(title, head, style.BUTTON)
        ui.text(words("best.facts", seed=str(game.seed), day=game.date), facts, style.SMALL)
