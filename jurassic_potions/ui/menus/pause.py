"""The menu over a game in play."""

from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.play.storage.saves import Heading
from jurassic_potions.ui.game.open_games.played_game import PlayedGame
from jurassic_potions.ui.layout import Button, Column, Gap, Row, Text
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.captions import difficulty_and_seed, level_title
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.tuning_words import unusual_preset


class PauseMenu(Sheet):
    width, default = 400, "resume"

    def __init__(self, game: PlayedGame) -> None:
        super().__init__(game.app)
        self._game = game

    def _level_title(self) -> str:
        playthrough = self._game.playthrough
        meta = playthrough.meta.stamped(playthrough.world)
        return level_title(self.app.words, Heading(playthrough.name, meta))

    def _save(self) -> None:
        suggestion = f"{self._level_title()} {clock_face(self._game.playthrough.tick)}"
        self.app.go.naming(self.app.words("dialog.name_the_save"), suggestion, self._game.save_as)

    def _button(self, name: str, icon: str, action: Action) -> Button:
        label = self.app.words(f"menu.{name}")
        return Button(name, label, action, icon, primary=name == self.default, grow=1)

    def _edit_button(self) -> Button | None:
        """Make the button that opens the level in the editor, unless this stage has no board."""
        stages, file = self._game.stages, self._game.setup.level_file
        edit = partial(self.app.go.editor, stages.world.level, None if stages.are_several else file)
        return None if stages.page else self._button("edit", "pencil", edit)

    def draw(self, ui: Interface) -> None:
        go, words, button = self.app.go, ui.words, self._button
        game = self._game.stages.game
        guide = button("guide", "book", partial(go.field_guide, game))
        roll = partial(go.restart, new_seed=True)
        dice = Button("new_seed", "", roll, "dice", words("pause.new_seed"))
        rows = [
            button("resume", "play", self.back),
            *(button(*entry) for entry in self._game.stages.pause_entries()),
            button("save", "save", self._save),
            button("load", "load", go.saves),
            button("speeds", "faster", partial(go.settings, "speeds")),
            Row([button("settings", "settings", go.settings), self._edit_button()]),
            Row([button("help", "help", go.help), guide if PRESENTATIONS[game].guide else None]),
            Row(
                [
                    button("restart", "rewind", go.restart),
                    dice if self._game.setup.generator else None,
                ]
            ),
            button("title", "home", go.title),
            button("quit", "quit", go.quit),
        ]
        playthrough = self._game.playthrough
        preset = unusual_preset(words, playthrough.meta.preset)
        notes = [difficulty_and_seed(words, playthrough.world), preset, words("pause.autosaves")]
        foot = [Text(note, style.SMALL, style.FADED_INK, "centre") for note in notes if note]
        self.draw_sheet(ui, self._level_title(), Column(rows), [Column(foot, Gap.NONE, grow=1)])
