"""What the lists of games, of saves and of recordings share."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.saved_games.headings import Entry
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.captions import Caption
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.menus.saves.cards import Cards, saved_when
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet


class Row(NamedTuple):
    entry: Entry
    caption: Caption
    open: Action
    delete: Action  # raises `BadFileError` if it cannot
    question: str  # the code of what is asked first
    warning: str = ""  # of what else goes with it
    extra: Button | None = None


class FileList(Sheet):
    """It looks only at the files of the page that is showing, however many there are."""

    default = "file:0"
    row_height = 74
    empty: str  # the code of what is said when there is nothing to list

    def __init__(self, app: App, title: str, folder: Path, cards: Cards) -> None:
        super().__init__(app)
        self._title, self._folder, self.cards = title, folder, cards
        self._paths: list[str] = []
        self._pager = widgets.Pager()

    def find(self) -> list[str]:
        """List the paths that are to have a row each."""
        raise NotImplementedError

    def row(self, path: str) -> Row:
        raise NotImplementedError

    def uncovered(self) -> None:
        self._paths = self.find()

    def update(self, seconds: float) -> None:
        self.cards.update()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, self._title)
        place, foot = self.back_button(ui, foot).cut_right(200, 8)
        show = partial(desktop.show_folder, self.app, self._folder)
        widgets.button(ui, "folder", place, words("menu.folder"), show, "folder", str(self._folder))
        if not self._paths:
            ui.paragraph(words(self.empty), body, style.STORY, align="centre", middle=True)
        numbers = range(len(self._paths))
        for number, box in self._pager.place(ui, numbers, body, foot, height=self.row_height):
            self._draw_row(ui, number, self.row(self._paths[number]), box)

    def _draw_row(self, ui: Interface, number: int, row: Row, box: Box) -> None:
        bin_place, box = box.cut_right(46, 4)
        extra_place, box = box.cut_right(104, 4) if row.extra else (box, box)
        inside = widgets.pressable(ui, f"file:{number}", box, row.open)
        self.cards.draw(ui, row.entry, row.caption, inside.inset(4, 2))
        if extra := row.extra:
            name = f"{extra.name}:{number}"
            inside = widgets.pressable(ui, name, extra_place, extra.action, extra.hint)
            place, inside = inside.centred(inside.w, 48).cut_top(26)
            ui.picture(f"icons/{extra.icon}", place.centre, 24)
            ui.text(extra.label, inside, style.STRONG, align="centre")
        ask = partial(self._ask_to_delete, row)
        widgets.button(ui, f"delete:{number}", bin_place, "", ask, "bin", ui.words("files.delete"))

    def _ask_to_delete(self, row: Row) -> None:
        words = self.app.words
        answers: dict[str, Action] = {
            "files.keep": lambda: None,
            "files.delete": partial(self._delete, row),
        }
        about = "  ·  ".join(filter(None, [*row.caption, saved_when(row.entry)]))
        warning = f"{row.warning} {words('files.for_good')}".strip()
        self.app.go.question(words(row.question), [about, warning], answers, is_rash=True)

    def _delete(self, row: Row) -> None:
        try:
            row.delete()
        except BadFileError as error:
            self.app.complain(*error.problems)
        self.uncovered()
