"""The sheet of a pack: its name, its missions in their order, and its zip."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from jurassic_potions.editor import templates
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.packing import PackFolder
from jurassic_potions.editor.slots import text_in, with_text
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import printable
from jurassic_potions.play.packs.reading import LONGEST_TITLE
from jurassic_potions.scenario.level_notes import LONGEST_DESCRIPTION
from jurassic_potions.ui.editor.rows import note, text_field
from jurassic_potions.ui.editor.sheets.own_files import OwnFile, loose_levels
from jurassic_potions.ui.editor.sheets.workshop import Workshop
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Gap,
    Illustration,
    Labelled,
    PageButtons,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.polling import Poll

_TEXTS = {"name": LONGEST_TITLE, "author": LONGEST_TITLE, "description": LONGEST_DESCRIPTION}
_ROW_HEIGHT, _SIDE_WIDTH, _DIFFICULTY_WIDTH = 54, 230, 92


class PackSheet(Sheet):
    width, least_height, default = 1000, 600, "add_mission"

    def __init__(self, app: App, pack: PackFolder, edit: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._pack, self._edit = pack, edit
        self._files: list[OwnFile] = []
        self._paging, self._poll = Paging(), Poll(app.now)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Tell the player if the disk refuses, and show the pack as it then is."""
        try:
            yield
        except BadFileError as error:
            self.app.speaker.play("refused")
            self.app.show_problems(*error.problems)
        self.uncovered()

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        with self._writing():
            change(*arguments)

    def uncovered(self) -> None:
        pack = self._pack
        paths: Sequence[Path | None] = [None] * len(pack.missions)
        with self.app.showing_file_problems():
            paths = pack.paths()
        self._files = [
            OwnFile.at(path) if path else OwnFile(Path(pack.name_of(index)), None)
            for index, path in enumerate(paths)
        ]

    def update(self, seconds: float) -> None:
        if self._poll.is_due(self.app.now):
            try:
                if news := self._pack.manifest.take_up_changes():
                    self.app.notify(self.app.words.message(news))
                    self.uncovered()
            except BadFileError as error:
                self.app.show_problems(*error.problems[:1])

    def draw(self, ui: Interface) -> None:
        words, has_any = ui.words, bool(self._files)
        about = note(words("editor.pack.about"))
        about.optional = True
        side = Column(
            [
                *map(self._text, _TEXTS),
                Illustration("title", grow=1, height=Size.PORTRAIT, optional=True),
                about,
            ],
            width=_SIDE_WIDTH,
        )
        add = Button("add_mission", words("editor.pack.add"), self._choose, "plus", small=True)
        head = Row([Text(words("editor.pack.order"), style.STRONG, style.WINE, grow=1), add])
        listed: Element = PagedList(
            self._paging, range(len(self._files)), self._row, row_height=_ROW_HEIGHT, most_rows=6
        )
        if not has_any:
            listed = Paragraph(
                words("editor.pack.empty"), style.BODY, style.FADED_INK, "centre", grow=1
            )
        missions = Column([head, listed, PageButtons(self._paging, small=True)], Gap.TIGHT, grow=1)
        play = partial(self.app.go.pack, self._pack.folder) if has_any else None
        write = partial(self._do, self._write_zip) if has_any else None
        foot = [
            self.back_button(),
            Spacer(),
            Button("play", words("editor.action.play"), play, "play"),
            Button("zip", words("editor.pack.zip"), write, "pack", primary=True),
        ]
        self.draw_sheet(ui, words("editor.pack.title"), Row([side, missions], Gap.WIDE), foot)

    def _text(self, key: str) -> Element:
        words, old = self.app.words, self._pack.manifest.table.get(key)
        label, text = words(f"editor.pack.{key}"), text_in(old, words.language)

        def accept(new: str) -> None:
            self._do(self._pack.set, (key,), with_text(old, words.language, new) if new else None)

        ask = partial(
            ask_for_text, self.app, label, text, accept, _TEXTS[key], may_be_empty=key != "name"
        )
        return Labelled(label, text_field(key, printable(text), words("editor.write"), ask))

    def _row(self, index: int) -> Element:
        pack, words, file = self._pack, self.app.words, self._files[index]

        def button(name: str, icon: str, action: Action | None) -> Element:
            return Button(
                f"{name}:{index}", "", action, icon, words(f"editor.pack.{name}"), small=True
            )

        def swap_with(other: int) -> Action | None:
            return (
                partial(self._do, pack.swap, index, other)
                if 0 <= other < len(self._files)
                else None
            )

        edit = partial(self._edit, file.path) if file.document else None
        levels, difficulty = list(Difficulty), pack.difficulty_of(index)
        harder = levels[(levels.index(difficulty) + 1) % len(levels)]
        parts = [
            Text(str(index + 1), style.HEADING, style.WINE, "centre", width=Gap.MARGIN),
            Card(file.face(words), f"mission:{index}", edit, grow=1),
            Button(
                f"difficulty:{index}",
                words(f"difficulty.{difficulty}"),
                partial(self._do, pack.set_difficulty, index, harder),
                small=True,
                width=_DIFFICULTY_WIDTH,
            ),
            button("earlier", "up", swap_with(index - 1)),
            button("later", "down", swap_with(index + 1)),
            button("take_out", "close", partial(self._do, pack.take_out, index)),
        ]
        return Row(parts, Gap.TIGHT)

    def _choose(self) -> None:
        adding = self._name_a_new_one, self._add_a_loose_one
        self.app.push(
            Workshop(self.app, "editor.pack.add", loose_levels, *adding, offers_a_pack=False)
        )

    def _add_a_loose_one(self, file: OwnFile) -> None:
        self.app.pop()
        with self._writing():
            self._pack.add(templates.open_level_file(file.path))

    def _name_a_new_one(self, level: Document) -> None:
        def add(name: str) -> None:
            self.app.pop()
            with self._writing():
                level.change(level.table | {"name": name})
                self._edit(self._pack.add(level))

        title = self.app.words.phrase(level.title())
        ask_for_text(self.app, self.app.words("editor.name_it"), title, add)

    def _write_zip(self) -> None:
        app, words = self.app, self.app.words
        try:
            path = self._pack.write_zip()
        except BadFileError as error:
            app.go.problems(error.problems)
            return
        answers: dict[str, Action] = {
            "menu.ok": lambda: None,
            "menu.folder": partial(desktop.show_folder, app, path.parent),
        }
        app.speaker.play("saved")
        text = [words("editor.pack.zipped"), printable(str(path))]
        app.go.question(words("editor.pack.ready"), text, answers, is_destructive=True)
