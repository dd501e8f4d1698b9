"""The sheet on which the player chooses another folder, when a game cannot be saved in its own."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import Words, printable
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.controls.typed_text import TypedText
from jurassic_potions.ui.layout import Button, Column, Field, Gap, Grid, Labelled, Paragraph
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_LONGEST_PATH = 240
_MOST_PLACES = 6
_FAILURE_HEIGHT = 40  # kept free, so that the sheet stays still


class SaveElsewhere(Sheet):
    width, default = 760, "menu.save"

    def __init__(self, app: App, save_in: Callable[[Path], Path], leave: Action) -> None:
        super().__init__(app)
        self._save_in, self._leave = save_in, leave
        spare = list(places.spare_folders().items())[-_MOST_PLACES:]
        self._places = {str(path): _describe(app.words, path, kind) for path, kind in spare}
        self._folder = TypedText(next(iter(self._places), ""), _LONGEST_PATH)
        self._failure = ""

    def typed(self, text: str) -> None:
        self._folder.type(text)

    def key(self, press: Press) -> None:
        if press.key == "backspace":
            self._folder.backspace()
        else:
            super().key(press)

    def _save(self) -> None:
        app, words = self.app, self.app.words
        try:
            path = self._save_in(places.typed_folder(self._folder.text))
        except BadFileError as error:
            app.speaker.play("refused")
            self._failure = words("leaving.failed_there", why=error.problems[0].message)
            return
        app.pop()
        text = [words("notice.is_at", path=str(path)), words("leaving.how_to_open")]
        app.go.question(words("leaving.saved"), text, {"menu.ok": self._leave})

    def draw(self, ui: Interface) -> None:
        words = ui.words
        buttons = [
            Button(
                f"place:{number}",
                label,
                partial(self._folder.suggest, folder),
                chosen=folder == self._folder.text,
                small=True,
            )
            for number, (folder, label) in enumerate(self._places.items())
        ]
        edit = partial(setattr, self._folder, "is_edited", True)
        field = Field("folder", printable(self._folder.text), edit)
        parts = [
            Grid(buttons, 2, Gap.USUAL),
            Labelled(words("leaving.folder"), field),
            Paragraph(self._failure, style.STRONG, style.RED, height=_FAILURE_HEIGHT),
        ]
        save = self._save if self._folder.text.strip() else None
        button = Button("menu.save", words("menu.save"), save, "save", primary=True)
        self.draw_sheet(ui, words("leaving.where"), Column(parts), self.foot_with(button))


def _describe(words: Words, folder: Path, kind: str) -> str:
    name = words(f"leaving.place.{kind}", name=folder.name or folder.drive)
    with suppress(OSError):
        free = shutil.disk_usage(folder).free
        if free >= 10**9:
            return words("leaving.gigabytes_free", place=name, n=free // 10**9)
        return words("leaving.megabytes_free", place=name, n=free // 10**6)
    return name
