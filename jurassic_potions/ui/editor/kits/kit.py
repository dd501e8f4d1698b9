"""The base of each game's kit, and the things that one offers."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.board.level_format import Rows
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.slots import Slot
from jurassic_potions.editor.templates import settings
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.toml import Table
from jurassic_potions.files.words import Words, readable
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.scenery.files import colour_named
from jurassic_potions.ui.board.scenery.ground import GroundTexture
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App

UNIT_KEYS = "unit", "speaker", "mark"  # whose value names somebody


class Sticker(NamedTuple):
    """A picture, perhaps over a tinted one, as a jar is over what it holds."""

    picture: Picture | None
    under: str | None = None
    colour: Colour = style.WHITE

    def draw(self, ui: Interface, centre: Point, side: float, alpha: float = 1) -> None:
        if self.under:
            ui.picture(self.under, centre, side, self.colour, alpha)
        if self.picture:
            ui.picture(self.picture, centre, side, alpha=alpha)


UNKNOWN = Sticker("effects/question")


class FormOption(NamedTuple):
    value: Any
    label: str
    sticker: Sticker | None = None
    hint: str = ""


class Figure(NamedTuple):
    at: Cell
    sticker: Sticker
    size: float  # in cells
    label: str
    name: str = ""  # by which a goal or a trigger knows it
    is_faint: bool = False


def label_of(words: Words, table: str, key: str) -> str:
    """Look a key up among the editor's words. One that has none yet stands for itself."""
    code = f"editor.{table}.{key}"
    return words(code) if code in words.catalogue else readable(key)


def tile(picture: Picture | None, colour: str) -> Sticker:
    return Sticker(picture, "editor/tile", colour_named(colour))


class Kit:
    colours: ClassVar[Mapping[str, str]]  # of each symbol of the map, as CSS writes them
    first_brush: Brush  # one whose first stroke is sure to show
    backdrop: Colour

    def __init__(self, app: App, document: Document, tuning: Any) -> None:
        self.app, self.document, self.tuning = app, document, tuning
        self.format = format_of(document.table)

    @property
    def table(self) -> Table:
        return self.document.table

    @property
    def rows(self) -> Rows:
        return self.format.rows(self.table)

    @property
    def words(self) -> Words:
        return self.app.words

    # The board.

    @property
    def look(self) -> object:
        """Return all that the ground's scenery depends on, but for the map."""
        raise NotImplementedError

    def new_ground(self) -> GroundTexture:
        raise NotImplementedError

    def scenery_rows(self) -> Rows:
        """Return the map as its scenery is to see it."""
        raise NotImplementedError

    def settle(self, ground: GroundTexture, changed: list[Cell]) -> None:
        """Bring up to date, once a stroke is over, the scenery that is further from it."""
        raise NotImplementedError

    def draw_fixtures(self, ui: Interface, board: Board) -> None:
        """Draw whatever stands on the ground that the game puts there itself."""

    def figures(self) -> list[Figure]:
        raise NotImplementedError

    def sticker_of(self, kind: str) -> Sticker:
        """Return the picture of a kind that a trigger may add."""
        raise NotImplementedError

    def reach(self, brush: Brush) -> NDArray[np.bool_] | None:
        """Find the cells that a brush's kind can get to, or None if it is not one that moves."""
        raise NotImplementedError

    def names(self) -> Mapping[str, str]:
        """Return the level's own names for kinds of unit."""
        return {}

    # What can be chosen.

    def grounds(self) -> list[FormOption]:
        raise NotImplementedError

    def cast(self) -> dict[str, list[FormOption]]:
        """List the brushes that place something, by the words of their heading."""
        raise NotImplementedError

    def units(self) -> Iterable[FormOption]:
        """List the groups and kinds that a goal or a trigger may name."""
        raise NotImplementedError

    def options(self, slot: Slot) -> list[FormOption] | None:
        """List the values that a text may have, or None if it is free."""
        words, plain = self.words, slot.type.plain
        if issubclass(plain, StrEnum):
            return [self.word_option(str(member)) for member in plain]
        match slot.key:
            case (*_, name) if name in UNIT_KEYS:
                return list(self.units())
            case (*_, "event"):
                events = settings().events[self.format.game]
                return [FormOption(event, label_of(words, "event", event)) for event in events]
            case (*_, "colour"):
                return [
                    FormOption(code, label_of(words, "colour", name), tile(None, code))
                    for name, code in settings().colours.items()
                ]
        return None

    def word_option(self, value: str) -> FormOption:
        """Make an option of a value that is one of a few words."""
        code = f"shape.{value}"
        is_known = code in self.words.catalogue
        return FormOption(
            value, self.words(code) if is_known else label_of(self.words, "value", value)
        )
