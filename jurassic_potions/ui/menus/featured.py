"""The page of a featured generator, such as the full class: its options, bests and tutorial."""

from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.interface import Action, Interface
from jurassic_potions.ui.menu_screen import Sheet
from jurassic_potions.ui.menus.game_options import GameOptions
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


class Featured(Sheet):
    Entry = tuple[
        str, str, Action, str, str | None
    ]  # a button's name, words, action, icon and hint

    def __init__(self, app: App, generator: str) -> None:
        super().__init__(app)
        self._name, self._shapes = generator, GENERATORS[generator].shapes
        self.size = 1000, 540 if self._shapes else 470
        progress = app.progress.value
        tried = [it for it in Difficulty if progress.best(generator, it) is not None]
        # The hardest that has been played to the end, which is easy for a newcomer.
        self._options = GameOptions(GENERATORS[generator].game, (Difficulty.EASY, *tried)[-1])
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
        words, options = ui.words, self._options
        body, foot = self.sheet(ui, self._title())
        if self._shapes:
            row, body = body.cut_top(58, 8)
            options.draw_shapes(ui, row, self._shapes, rows=1)
        left, right = body.cut_left(body.w * 0.56, 24)
        bests, story = left.cut_bottom(100, 8)
        self._draw_story(ui, story)
        self._draw_bests(ui, bests.cut_bottom(4)[1])
        self._draw_options(ui, right)

        entries = self._entries()
        places = self.back_button(ui, foot).columns(len(entries), widgets.GAP)
        for (spot, code, action, icon, about), place in zip(entries, places, strict=True):
            hint, is_default = words(about) if about else "", spot == self.default
            widgets.button(ui, spot, place, words(code), action, icon, hint, primary=is_default)

    def _title(self) -> str:
        return self.app.words(f"featured.{self._name}.title")

    def _entries(self) -> list[Entry]:
        name, todays = self._name, self._start_todays
        teach = partial(self.app.go.tutorial, name)
        return [
            ("tutorial", "menu.tutorial", teach, "mortarboard", f"choose.tutorial.{name}"),
            ("daily", f"featured.{name}.daily", todays, "clock", "featured.about_daily"),
            ("start", "menu.start", self._start, "play", None),
        ]

    def _draw_options(self, ui: Interface, box: Box) -> None:
        self._options.draw(ui, box.centred(box.w, 290), self._options.topic_of(self._name))

    def _draw_story(self, ui: Interface, box: Box) -> None:
        picture, box = box.cut_left(box.w * 0.42, 14)
        ui.fill(picture, style.INK)
        ui.scene(GENERATORS[self._name].game, picture.inset(3))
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
