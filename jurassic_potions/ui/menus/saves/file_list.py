"""The base of the lists of games, of saves and of recordings."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from jurassic_potions.play.saved_games.headings import Entry
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Gap,
    Icon,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.captions import Caption
from jurassic_potions.ui.menus.saves.cards import SaveCards, saved_when
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.text import joined

_SAVES_WIDTH = 104


class FileRow(NamedTuple):
    entry: Entry
    caption: Caption
    open: Action
    delete: Action  # raises `BadFileError` if it cannot
    question: str  # the code of what is asked first
    warning: str = ""  # of what else goes with it
    saves: tuple[int, Action] | None = None  # how many a game has, and what lists them


class FileList(Sheet):
    """A list that reads only the files of the page that is showing, however many there are."""

    least_height = 620
    default = "file:0"
    row_height = 74
    empty: str  # the code of what is said when there is nothing to list

    def __init__(self, app: App, title: str, folder: Path, cards: SaveCards) -> None:
        super().__init__(app)
        self._title, self._folder, self.cards = title, folder, cards
        self._paths: list[str] = []
        self._paging = Paging()

    def find(self) -> list[str]:
        """List the paths that are to have a row each."""
        raise NotImplementedError

    def row(self, path: str) -> FileRow:
        raise NotImplementedError

    def uncovered(self) -> None:
        self._paths = self.find()

    def update(self, seconds: float) -> None:
        self.cards.update()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body: Element = Paragraph(words(self.empty), style.STORY, align="centre")
        if self._paths:
            numbers = range(len(self._paths))
            body = PagedList(self._paging, numbers, self._row_element, row_height=self.row_height)
        open_folder = partial(desktop.show_folder, self.app, self._folder)
        folder = Button("folder", words("menu.folder"), open_folder, "folder", str(self._folder))
        self.draw_sheet(ui, self._title, body, self.paged_foot(self._paging, folder))

    def _row_element(self, number: int) -> Element:
        row, hint = self.row(self._paths[number]), self.app.words("files.delete")
        parts = [
            Card(self.cards.card(row.entry, row.caption), f"file:{number}", row.open, grow=1),
            self._saves_card(number, *row.saves) if row.saves else None,
            Card(Icon("bin"), f"delete:{number}", partial(self._ask_to_delete, row), hint),
        ]
        return Row(parts, Gap.TIGHT)

    def _saves_card(self, number: int, count: int, list_saves: Action) -> Element:
        words = self.app.words
        label = Text(words("saves.count", n=count), style.STRONG, align="centre")
        face = Column([Icon("load"), label], Gap.TIGHT, pack="centre")
        hint = words("saves.about_earlier")
        return Card(face, f"saves:{number}", list_saves, hint, width=_SAVES_WIDTH)

    def _ask_to_delete(self, row: FileRow) -> None:
        words = self.app.words
        answers: dict[str, Action] = {
            "files.keep": lambda: None,
            "files.delete": partial(self._delete, row),
        }
        about = joined(*row.caption, saved_when(row.entry))
        warning = f"{row.warning} {words('files.for_good')}".strip()
        self.app.go.question(words(row.question), [about, warning], answers, is_destructive=True)

    def _delete(self, row: FileRow) -> None:
        with self.app.showing_file_problems():
            row.delete()
        self.uncovered()
