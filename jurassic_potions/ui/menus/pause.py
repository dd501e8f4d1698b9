"""The menu over a game in play."""

from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.play.games import game_of
from jurassic_potions.play.storage.saves import Heading
from jurassic_potions.ui.game.open_game import PlayedGame
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.captions import difficulty_and_seed, level_title
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.menu_screen import Sheet


class PauseMenu(Sheet):
    default = "resume"

    def __init__(self, game: PlayedGame) -> None:
        super().__init__(game.app)
        self._game = game
        self.size = 400, 600 if game.series else 560

    def _level(self) -> str:
        playthrough = self._game.playthrough
        meta = playthrough.meta.stamped(playthrough.world)
        return level_title(self.app.words, Heading(playthrough.name, meta))

    def _save(self) -> None:
        suggestion = f"{self._level()} {clock_face(self._game.playthrough.tick)}"
        self.app.go.naming(suggestion, self._game.save_as)

    def draw(self, ui: Interface) -> None:
        app, words, world = self.app, ui.words, self._game.playthrough.world
        body, foot = self.sheet(ui, self._level())
        game = game_of(self._game.playthrough.innermost)
        entries: list[tuple[str, str, Action]] = [
            ("resume", "play", self.back),
            ("save", "save", self._save),
            ("load", "load", app.go.saves),
            ("speeds", "faster", partial(app.go.settings, "speeds")),
            ("settings", "settings", app.go.settings),
            ("help", "help", app.go.help),
            ("restart", "rewind", app.go.restart),
            ("title", "home", app.go.title),
            ("quit", "quit", app.go.quit),
        ]
        if self._game.series:
            entries.insert(1, ("log", "scroll", app.go.series_log))
        for (name, icon, action), place in zip(entries, body.rows(len(entries), 6), strict=True):
            if name == "restart" and self._game.setup.generator:
                dice, place = place.cut_right(56, 6)
                roll = partial(app.go.restart, new_seed=True)
                widgets.button(ui, "new_seed", dice, "", roll, "dice", words("pause.new_seed"))
            elif name == "help" and PRESENTATIONS[game].guide:
                half, place = place.cut_right(place.w * 0.56, 6)
                look_up = partial(app.go.field_guide, game)
                widgets.button(ui, "guide", half, words("menu.guide"), look_up, "book")
            label = words(f"menu.{name}")
            widgets.button(ui, name, place, label, action, icon, primary=name == self.default)
        facts = difficulty_and_seed(words, world)
        for text, place in zip((facts, words("pause.autosaves")), foot.rows(2), strict=True):
            ui.text(text, place, style.SMALL, style.FADED_INK, "centre")
