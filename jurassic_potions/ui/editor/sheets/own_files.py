"""The player's levels, drafts and packs, as the editor's sheets list them."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from attrs import frozen

from jurassic_potions.editor import drafts
from jurassic_potions.editor.board.formats import FORMATS, format_of
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.packing import pack_holding
from jurassic_potions.editor.tables import entries_at
from jurassic_potions.engine.grid import symbols
from jurassic_potions.files import places
from jurassic_potions.files.disk import listing
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import Words, printable
from jurassic_potions.play.packs.archives import MANIFEST
from jurassic_potions.play.packs.library import own_packs
from jurassic_potions.ui.board.sketches import sketch
from jurassic_potions.ui.editor.kits import KITS
from jurassic_potions.ui.layout import Column, Element, Gap, Image, Paragraph, Row, Size, Text
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.shell.text import shortened

_LONGEST_TITLE, _MOST_DOTS = 40, 40


@frozen
class OwnFile:
    path: Path  # of a level, a draft, or a pack's folder
    document: Document | None  # unless it cannot be read
    is_draft: bool = False

    @classmethod
    def at(cls, path: Path) -> "OwnFile":
        try:
            return cls(path, Document.open(path / MANIFEST if path.is_dir() else path))
        except BadFileError:
            return cls(path, None)

    @property
    def is_a_level(self) -> bool:
        return bool(self.document and str(self.document.table.get("game")).strip() in FORMATS)

    @cached_property
    def picture(self) -> Picture:
        if not (self.document and self.is_a_level):
            return "icons/pack" if self.document and self.path.is_dir() else "icons/scroll"
        table = self.document.table
        format = format_of(table)
        rows, colours = format.rows(table), KITS[format.game].colours
        cells = [piece.at for piece in format.pieces(table)]
        cells += (at for at, symbol in symbols(rows) if format.most_of(symbol))
        dots = [(cell, "#c2412f") for cell in cells[:_MOST_DOTS]]
        return sketch(rows, colours, colours[format.outside], dots)

    def face(self, words: Words) -> Element:
        document, about = self.document, printable(shortened(self.path.name, _LONGEST_TITLE))
        if document and self.is_a_level:
            about = words(f"editor.sort.{format_of(document.table).sort(document.table)}")
        elif document and self.path.is_dir():
            about = words("editor.pack.missions", n=len(entries_at(document.table, ("missions",))))
        colour = style.RED if self.is_draft else style.FADED_INK
        about = f"{about} · {words('editor.state.unsaved')}" if self.is_draft else about
        title = words.phrase(document.title(words.language) if document else self.path.stem)
        name = Paragraph(
            shortened(title or words("editor.untitled"), _LONGEST_TITLE), style.STRONG, most_lines=1
        )
        texts = Column(
            [name, Text(about, style.SMALL, colour, may_be_cut=True)],
            Gap.NONE,
            pack="centre",
            grow=1,
        )
        return Row(
            [Image(self.picture, Size.BADGE, largest=Size.LARGE, width=Size.PORTRAIT), texts]
        )


def loose_levels() -> list[OwnFile]:
    return [OwnFile.at(path) for path in listing(places.levels_folder(), ".toml", ".st")]


def every_own_file() -> Iterator[OwnFile]:
    """Yield what is unsaved, then the packs that are folders, and then the other levels."""
    unsaved = drafts.every_draft()
    yield from (OwnFile(path, document, is_draft=True) for path, document in unsaved.items())
    yield from (OwnFile.at(path) for path in own_packs() if pack_holding(path / MANIFEST) == path)
    drafted = {document.path for document in unsaved.values()}
    yield from (file for file in loose_levels() if file.path.absolute() not in drafted)
