"""Where the player chooses another folder, when a game cannot be saved in its own."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import Words, printable
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.parts import under_label
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_LONGEST_PATH = 240
_MOST_PLACES = 6


class SaveElsewhere(Sheet):
    default = "menu.save"

    def __init__(self, app: App, save_in: Callable[[Path], Path], leave: Action) -> None:
        super().__init__(app)
        self._save_in, self._leave = save_in, leave
        spare = list(places.spare_folders().items())[-_MOST_PLACES:]
        self._places = {str(path): _describe(app.words, path, kind) for path, kind in spare}
        self._folder, self._is_typed = next(iter(self._places), ""), False
        self._failure = ""
        self._rows = max(1, -(-len(self._places) // 2))
        self.size = 760, 260 + self._rows * (widgets.ROW + widgets.GAP)

    def _choose(self, folder: str) -> None:
        self._folder, self._is_typed = folder, False

    def typed(self, text: str) -> None:
        self._folder = ((self._folder if self._is_typed else "") + text)[:_LONGEST_PATH]
        self._is_typed = True

    def key(self, press: Press) -> None:
        if press.key == "backspace":
            self._folder, self._is_typed = self._folder[:-1], True
        else:
            super().key(press)

    def _save(self) -> None:
        app, words = self.app, self.app.words
        try:
            path = self._save_in(places.typed_folder(self._folder))
        except BadFileError as error:
            app.speaker.play("refused")
            self._failure = words("leaving.failed_there", why=error.problems[0].message)
            return
        app.pop()
        text = [words("notice.is_at", path=str(path)), words("leaving.how_to_open")]
        app.go.question(words("leaving.saved"), text, {"menu.ok": self._leave})

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words("leaving.where"))
        grid, body = body.cut_top(self._rows * (widgets.ROW + widgets.GAP) - widgets.GAP, 12)
        for number, ((folder, label), box) in enumerate(
            zip(self._places.items(), grid.grid(2, self._rows, widgets.GAP), strict=False)
        ):
            choose, chosen = partial(self._choose, folder), folder == self._folder
            widgets.button(
                ui, f"place:{number}", box, label, choose, chosen=chosen, lettering=style.STRONG
            )
        box, body = under_label(ui, body, "leaving.folder").cut_top(widgets.ROW, 6)
        edit = partial(setattr, self, "_is_typed", True)
        widgets.field(ui, "folder", box, printable(self._folder), typing=True, action=edit)
        ui.paragraph(self._failure, body, style.STRONG, style.RED, middle=True)
        box = self.back_button(ui, foot).cut_right(180)[0]
        save = self._save if self._folder.strip() else None
        widgets.button(ui, "menu.save", box, words("menu.save"), save, "save", primary=True)


def _describe(words: Words, folder: Path, kind: str) -> str:
    name = words(f"leaving.place.{kind}", name=folder.name or folder.drive)
    with suppress(OSError):
        free = shutil.disk_usage(folder).free
        if free >= 10**9:
            return words("leaving.gigabytes_free", place=name, n=free // 10**9)
        return words("leaving.megabytes_free", place=name, n=free // 10**6)
    return name
