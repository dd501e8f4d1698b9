"""The lists of saves and of recordings."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from jurassic_potions.play.storage import save_folder
from jurassic_potions.ui import desktop, widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.games import PRESENTATIONS
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.menu_screen import Sheet
from jurassic_potions.ui.menus.captions import caption
from jurassic_potions.ui.paint import style


def _when(entry: save_folder.Entry) -> str:
    try:
        moment = datetime.fromisoformat(entry.heading.meta.saved_at if entry.heading else "")
    except ValueError:
        return ""
    return f"{moment:%Y-%m-%d  %H:%M}"


class FileList(Sheet):
    default = "file:0"

    def __init__(
        self,
        app: App,
        name: str,
        entries: list[save_folder.Entry],
        folder: Path,
        open_file: Callable[[Path], None],
    ) -> None:
        super().__init__(app)
        self._name, self._entries, self._folder, self._open = name, entries, folder, open_file
        self._pager = widgets.Pager()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words(f"menu.{self._name}"))
        place, foot = self.back_button(ui, foot).cut_right(200, 8)
        show = partial(desktop.show_folder, self.app, self._folder)
        widgets.button(ui, "folder", place, words("menu.folder"), show, "folder", str(self._folder))
        if not self._entries:
            text = words(f"files.no_{self._name}")
            ui.paragraph(text, body, style.STORY, align="centre", middle=True)
        numbered = list(enumerate(self._entries))
        for (n, entry), box in self._pager.place(ui, numbered, body, foot, height=54):
            inside = widgets.pressable(ui, f"file:{n}", box, partial(self._open, entry.path))
            place, inside = inside.inset(4, 2).cut_left(42, 10)
            ui.picture(
                PRESENTATIONS[entry.heading.game].mascot if entry.heading else "icons/warning",
                place.centre,
                42,
            )
            place, inside = inside.cut_right(130, 8)
            ui.text(_when(entry), place, style.SMALL, style.FADED_INK, "right")
            (title, facts), (head, rest) = caption(words, entry), inside.cut_top(24)
            ui.text(title, head, style.BUTTON)
            ui.text(facts, rest, style.SMALL, style.INK if entry.heading else style.WINE)
