"""The page of a featured generator, such as the full class: its options, bests and tutorial."""

from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.saved_games.folders import prefix_of_level
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.new_game.game_options import GameOptions
from jurassic_potions.ui.menus.parts import Button, framed_scene
from jurassic_potions.ui.menus.saves.unfinished import GamePage
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App


class Featured(GamePage):
    def __init__(self, app: App, generator: str, *, is_whole_game: bool = False) -> None:
        game, title = GENERATORS[generator].game, GENERATORS[generator].title
        super().__init__(app, prefix_of_level(game, None if is_whole_game else title))
        self._name, self._shapes = generator, GENERATORS[generator].shapes
        self.size = 1000, 540 if self._shapes else 470
        progress = app.progress.value
        tried = [it for it in Difficulty if progress.best(generator, it) is not None]
        # The hardest that has been played to the end, which is easy for a newcomer.
        self._options = GameOptions(game, (Difficulty.EASY, *tried)[-1])
        self.default = "start" if tried or generator in progress.tutorials else "tutorial"

    def key(self, press: Press) -> None:
        if not self._options.takes(press):
            super().key(press)

    def typed(self, text: str) -> None:
        self._options.typed(text)

    def _start(self) -> None:
        self.app.go.new_game(self._options.generated(self._name))

    def _start_todays(self) -> None:
        setup = GameSetup.of_the_day(self._name, daily.today())
        self.app.go.new_game(self._options.with_players(setup))

    def draw(self, ui: Interface) -> None:
        options = self._options
        body, foot = self.page(ui, self._title())
        if self._shapes:
            row, body = body.cut_top(58, 8)
            options.draw_shapes(ui, row, self._shapes, rows=1)
        left, right = body.cut_left(body.w * 0.56, 24)
        bests, story = left.cut_bottom(100, 8)
        self._draw_story(ui, story)
        self._draw_bests(ui, bests.cut_bottom(4)[1])
        self._draw_options(ui, right)

        buttons = self._buttons()
        places = self.back_button(ui, foot).columns(len(buttons), widgets.GAP)
        for button, place in zip(buttons, places, strict=True):
            button.draw(ui, place, self.default)

    def _title(self) -> str:
        return self.app.words(f"featured.{self._name}.title")

    def _buttons(self) -> list[Button]:
        return [self._tutorial_button(), self._daily_button(), self._start_button()]

    def _tutorial_button(self) -> Button:
        words, teach = self.app.words, partial(self.app.go.tutorial, self._name)
        hint = words(f"choose.tutorial.{self._name}")
        return Button("tutorial", words("menu.tutorial"), "mortarboard", teach, hint)

    def _daily_button(self) -> Button:
        words = self.app.words
        label, hint = words(f"featured.{self._name}.daily"), words("featured.about_daily")
        return Button("daily", label, "clock", self._start_todays, hint)

    def _start_button(self) -> Button:
        return Button("start", self.app.words("menu.start"), "play", self._start)

    def _draw_options(self, ui: Interface, box: Box) -> None:
        self._options.draw(ui, box.centred(box.w, 290), self._options.topic_of(self._name))

    def _draw_story(self, ui: Interface, box: Box) -> None:
        picture, box = box.cut_left(box.w * 0.42, 14)
        framed_scene(ui, GENERATORS[self._name].game, picture)
        ui.paragraph(ui.words(f"featured.{self._name}.story"), box, style.STORY, middle=True)

    def _draw_bests(self, ui: Interface, box: Box) -> None:
        head, box = box.cut_top(30, 4)
        place, head = head.cut_right(190, 8)
        ui.text(ui.words("best.yours"), head, style.STRONG, style.WINE)
        show = partial(self.app.go.best_games, self._name, self._options.difficulty)
        label = ui.words("menu.best_games")
        widgets.button(ui, "best_games", place, label, show, "trophy", lettering=style.STRONG)
        tables: dict[object, str] = {it: ui.words(f"difficulty.{it}") for it in Difficulty}
        tables[daily.today()] = ui.words("best.today")
        for (table, label), place in zip(tables.items(), box.columns(len(tables), 6), strict=True):
            ui.frame("inset", place)
            head, rest = place.inset(6, 8).cut_top(18)
            ui.text(label, head, style.SMALL_STRONG, style.FADED_INK, "centre")
            best = self.app.progress.value.best(self._name, table)
            ui.text("—" if best is None else str(best), rest, style.TITLE, align="centre")
