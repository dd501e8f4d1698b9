"""The page of a featured generator, such as the full class: its options, bests and tutorial."""

from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.menu_screen import Sheet
from jurassic_potions.ui.menus.game_options import GameOptions, under_label
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


class Featured(Sheet):
    size = (1000, 470)

    def __init__(self, app: App, generator: str) -> None:
        super().__init__(app)
        self._name = generator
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

    def _play(self, seed: int, difficulty: Difficulty) -> None:
        setup = GameSetup.generated(self._name, seed, difficulty)
        self.app.go.new_game(self._options.with_players(setup))

    def draw(self, ui: Interface) -> None:
        words, name, options = ui.words, self._name, self._options
        body, foot = self.sheet(ui, words(f"featured.{name}.title"))
        left, right = body.cut_left(body.w * 0.56, 24)
        bests, story = left.cut_bottom(92, 8)
        picture, story = story.cut_left(story.w * 0.42, 14)
        ui.fill(picture, style.INK)
        ui.scene(GENERATORS[name].game, picture.inset(3))
        ui.paragraph(words(f"featured.{name}.story"), story, style.STORY, middle=True)
        self._draw_bests(ui, under_label(ui, bests.cut_bottom(4)[1], "best.yours"))
        options.draw(ui, right.centred(right.w, 290), name)

        teach = partial(self.app.go.tutorial, name)
        todays = partial(self._play, daily.seed_of(daily.today()), daily.DIFFICULTY)
        chosen = partial(self._play, options.seed, options.difficulty)
        entries = [
            ("tutorial", "menu.tutorial", teach, "mortarboard", f"choose.tutorial.{name}"),
            ("daily", f"featured.{name}.daily", todays, "clock", "featured.about_daily"),
            ("start", "menu.start", chosen, "play", None),
        ]
        places = self.back_button(ui, foot).columns(3, widgets.GAP)
        for (spot, code, action, icon, about), place in zip(entries, places, strict=True):
            hint, is_default = words(about) if about else "", spot == self.default
            widgets.button(ui, spot, place, words(code), action, icon, hint, primary=is_default)

    def _draw_bests(self, ui: Interface, box: Box) -> None:
        tables: dict[object, str] = {it: ui.words(f"difficulty.{it}") for it in Difficulty}
        tables[daily.today()] = ui.words("best.today")
        for (table, label), place in zip(tables.items(), box.columns(len(tables), 6), strict=True):
            ui.frame("inset", place)
            head, rest = place.inset(6, 8).cut_top(18)
            ui.text(label, head, style.SMALL_STRONG, style.FADED_INK, "centre")
            best = self.app.progress.value.best(self._name, table)
            ui.text("—" if best is None else str(best), rest, style.TITLE, align="centre")
