"""The editor's first sheet: something new to make, or something to go on with."""

from collections.abc import Callable, Iterable
from functools import partial

from jurassic_potions.editor import packing, templates
from jurassic_potions.editor.board.formats import FORMATS
from jurassic_potions.editor.document import Document
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.games.shapes import ANY
from jurassic_potions.play.tuning.layers import NO_CHANGES
from jurassic_potions.ui.editor.sheets.own_files import OwnFile
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Gap,
    Grid,
    Image,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_SORTS = {"island": "kinds/brontosaur", "lesson": "lesson/harry", "class": "lesson/snape"}
_ROW_HEIGHT = 56


class Workshop(Sheet):
    """A sheet of new levels over a list. It also chooses a pack's next mission, with no packs."""

    width, least_height, default = 1000, 600, "new:island"

    def __init__(
        self,
        app: App,
        title: str,
        files: Callable[[], Iterable[OwnFile]],
        begin: Callable[[Document], object],
        go_on_with: Callable[[OwnFile], object],
        *,
        offers_a_pack: bool,
    ) -> None:
        super().__init__(app)
        self._title, self._find_files, self._offers_a_pack = title, files, offers_a_pack
        self._begin, self._go_on_with = begin, go_on_with
        self._files: list[OwnFile] = []
        self._paging = Paging()

    def uncovered(self) -> None:
        self.app.writer.finish()  # a draft may be on its way to the disk
        self._files = list(self._find_files())

    def draw(self, ui: Interface) -> None:
        words = ui.words
        cards = [
            self._card(sort, picture, partial(self._new, sort)) for sort, picture in _SORTS.items()
        ]
        if self._offers_a_pack:
            ask = partial(
                ask_for_text,
                self.app,
                words("editor.pack.name_it"),
                words("editor.first_name.pack"),
            )
            cards.append(self._card("pack", "icons/pack", partial(ask, self._new_pack)))
        rolls = [
            Button(
                f"roll:{name}",
                words(f"editor.roll.{name}"),
                partial(self._roll, name),
                "dice",
                small=True,
            )
            for name, generator in GENERATORS.items()
            if generator.game in FORMATS
        ]
        head = Text(words("editor.your_work"), style.HEADING, style.WINE)
        listed: Element = PagedList(
            self._paging,
            range(len(self._files)),
            self._row,
            across=2,
            least_rows=2,
            row_height=_ROW_HEIGHT,
        )
        if not self._files:
            listed = Paragraph(
                words("editor.nothing_yet"), style.BODY, style.FADED_INK, "centre", grow=1
            )
        show_folder = partial(desktop.show_folder, self.app, places.levels_folder())
        foot = self.paged_foot(
            self._paging, Button("folder", words("menu.folder"), show_folder, "folder")
        )
        self.draw_sheet(
            ui,
            words(self._title),
            Column(
                [Grid(cards, len(cards)), Row(rolls[::-1], Gap.TIGHT, pack="centre"), head, listed]
            ),
            foot,
        )

    def _card(self, sort: str, picture: str, action: Action) -> Element:
        words = self.app.words
        name = Text(words(f"editor.new.{sort}"), style.BUTTON, style.WINE, "centre")
        idea = Paragraph(words(f"editor.idea.{sort}"), style.SMALL, align="centre", grow=1)
        face = Column([Image(picture, Size.PORTRAIT, optional=True), name, idea], Gap.NONE)
        return Card(face, f"new:{sort}", action, primary=True)

    def _row(self, index: int) -> Element:
        file = self._files[index]
        return Card(file.face(self.app.words), f"work:{index}", partial(self._go_on_with, file))

    def _new(self, sort: str) -> None:
        self._begin(templates.new_level(sort, self.app.words(f"editor.first_name.{sort}")))

    def _roll(self, generator: str) -> None:
        self.app.put_up_sign(f"featured.{generator}.making")
        shape = ANY if GENERATORS[generator].shapes else None
        setup = GameSetup.generated(generator, fresh_seed(), Difficulty.NORMAL, shape)
        self._begin(templates.copy_of(setup.prepare(NO_CHANGES).level))

    def _new_pack(self, name: str) -> None:
        with self.app.showing_file_problems():
            self._go_on_with(OwnFile.at(packing.new_pack(name)))
