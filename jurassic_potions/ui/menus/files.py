"""The lists of saves and of recordings."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.games import rules_of
from jurassic_potions.play.opening import open_as
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.save_folder import Entry
from jurassic_potions.play.storage.saves import Heading, Save
from jurassic_potions.ui import desktop, widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.board import sketches
from jurassic_potions.ui.games import PRESENTATIONS
from jurassic_potions.ui.interface import Action, Interface
from jurassic_potions.ui.menu_screen import Sheet
from jurassic_potions.ui.menus.captions import caption
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box


def _when(entry: Entry) -> str:
    try:
        moment = datetime.fromisoformat(entry.heading.meta.saved_at if entry.heading else "")
    except ValueError:
        return ""
    return f"{moment:%Y-%m-%d  %H:%M}"


class FileList(Sheet):
    default = "file:0"
    row_height = 54

    def __init__(
        self,
        app: App,
        name: str,
        entries: list[Entry],
        folder: Path,
        open_file: Callable[[Path], None],
    ) -> None:
        super().__init__(app)
        self._name, self._folder, self._open = name, folder, open_file
        self._entries = {entry.path: entry for entry in entries}
        self._pager = widgets.Pager()
        self._on_this_page: list[Entry] = []

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words(f"menu.{self._name}"))
        place, foot = self.back_button(ui, foot).cut_right(200, 8)
        show = partial(desktop.show_folder, self.app, self._folder)
        widgets.button(ui, "folder", place, words("menu.folder"), show, "folder", str(self._folder))
        if not self._entries:
            text = words(f"files.no_{self._name}")
            ui.paragraph(text, body, style.STORY, align="centre", middle=True)
        numbered = list(enumerate(self._entries.values()))
        rows = self._pager.place(ui, numbered, body, foot, height=self.row_height)
        self._on_this_page = [entry for (_, entry), _ in rows]
        for (n, entry), box in rows:
            place, box = box.cut_right(46, 4)
            self._draw_entry(
                ui, entry, widgets.pressable(ui, f"file:{n}", box, partial(self._open, entry.path))
            )
            ask = partial(self._ask_to_delete, entry)
            widgets.button(ui, f"delete:{n}", place, "", ask, "bin", words("files.delete"))

    def _draw_entry(self, ui: Interface, entry: Entry, box: Box) -> None:
        box = self._draw_picture(ui, entry, box.inset(4, 2))
        (title, facts), (head, rest) = caption(ui.words, entry), box.cut_top(23)
        place, head = head.cut_right(130, 8)
        ui.text(_when(entry), place, style.SMALL, style.FADED_INK, "right")
        ui.text(title, head, style.BUTTON)
        if entry.heading is None:
            ui.paragraph(facts, rest, style.SMALL, style.WINE, middle=True)
            return
        first, rest = rest.cut_top(20)
        ui.text(facts, first, style.SMALL)
        if status := self._status(entry):
            ui.text(status, rest, style.SMALL_STRONG, style.PINE)

    def _draw_picture(self, ui: Interface, entry: Entry, box: Box) -> Box:
        """Returns the rest of the box."""
        place, rest = box.cut_left(42, 10)
        ui.picture(_mascot(entry), place.centre, 42)
        return rest

    def _status(self, entry: Entry) -> str:
        return ""

    def _ask_to_delete(self, entry: Entry) -> None:
        words = self.app.words
        answers: dict[str, Action] = {
            "files.keep": lambda: None,
            "files.delete": partial(self._delete, entry),
        }
        title, facts = caption(words, entry)
        text = [f"{title}  ·  {facts}  ·  {_when(entry)}".strip(" ·"), words("files.for_good")]
        self.app.go.question(words(f"files.delete_{self._name}"), text, answers)

    def _delete(self, entry: Entry) -> None:
        try:
            save_folder.delete(entry.path)
        except BadFileError as error:
            self.app.complain(*error.problems)
        else:
            del self._entries[entry.path]


def _mascot(entry: Entry) -> str:
    return PRESENTATIONS[entry.heading.game].mascot if entry.heading else "icons/warning"


class _Glimpse(NamedTuple):
    board: Picture
    status: str


class SaveList(FileList):
    """Each save on the page is loaded in its turn, for a picture of its board and how it stands."""

    row_height = 74

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._glimpses: dict[Path, _Glimpse] = {}

    def update(self, seconds: float) -> None:
        unread = (it for it in self._on_this_page if it.heading and it.path not in self._glimpses)
        if (entry := next(unread, None)) and entry.heading and entry.path in self._entries:
            self._glimpse(entry, entry.heading.game)
            self.app.dirty = True

    def _glimpse(self, entry: Entry, game: str) -> None:
        try:
            save = open_as(Save, "save", entry.path)
        except BadFileError as error:
            self._entries[entry.path] = Entry(entry.path, problem=error.problems[0])
            return
        self._entries[entry.path] = evolve(entry, heading=Heading(game, save.meta))
        view, presentation = rules_of(save.world).view(save.world), PRESENTATIONS[game]
        self._glimpses[entry.path] = _Glimpse(
            presentation.sketch(view),
            presentation.status(self.app.words, view),
        )

    def _draw_picture(self, ui: Interface, entry: Entry, box: Box) -> Box:
        place, rest = box.cut_left(box.h * sketches.ASPECT, 12)
        if entry.path in self._glimpses:
            ui.picture(self._glimpses[entry.path].board, place.centre, place.w)
            ui.outline(place, 1.5, style.INK)
        else:
            ui.picture(_mascot(entry), place.centre, 42)
        return rest

    def _status(self, entry: Entry) -> str:
        return self._glimpses[entry.path].status if entry.path in self._glimpses else ""
