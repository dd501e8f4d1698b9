"""All that the editor's parts share: the level, what is in hand, and which page is open."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum, auto
from typing import Any, NamedTuple

from attrs import Factory, define

from jurassic_potions.editor import findings, packing
from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.board.regions import Clip
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.findings import CheckResult
from jurassic_potions.editor.slots import Slot, text_in, with_text
from jurassic_potions.editor.tables import Key, value_at, with_value
from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.toml import Table
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer, tuning_for
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.editor.kits import KITS
from jurassic_potions.ui.editor.kits.kit import Sticker
from jurassic_potions.ui.layout import Element, Paging
from jurassic_potions.ui.shell.app import App

_CHECKING_SHARE = 0.05  # of the time, at most
_QUICK_CHECK_SECONDS = 0.008  # a slower one waits until the stroke is over


class Tool(StrEnum):
    PENCIL = auto()
    LINE = auto()
    RECTANGLE = auto()
    FILL = auto()
    RUBBER = auto()
    PICK = auto()
    SELECT = auto()


DRAWING_TOOLS = Tool.PENCIL, Tool.LINE, Tool.RECTANGLE, Tool.FILL


class Picking(NamedTuple):
    """A form's request for a click on the board."""

    key: Key  # that is to be set
    what: str  # "cell", "cells" or "unit"


@define(eq=False)
class PanelPage:
    """A page of the side panel. It closes by itself once the level has nothing at its key."""

    title: Callable[[], str]
    rows: Callable[[], Iterable[Element | None]]
    key: Key = ()
    remove: Callable[[], object] | None = None
    is_passing: bool = False  # it was made for the level as it stood, and closes if that changes
    paging: Paging = Factory(Paging)


class Workbench:
    def __init__(self, app: App, document: Document) -> None:
        self.app, self.document, self.format = app, document, format_of(document.table)
        self.packs_tuning = packing.tuning_under(document.path)
        self.kit = KITS[self.format.game](app, document, tuning_for(self.format.game))
        self.tool, self.brush, self.radius = Tool.PENCIL, self.kit.first_brush, 0
        self.selection: CellRegion | None = None
        self.stamp: Clip | None = None  # that is about to be pasted
        self.picking: Picking | None = None
        self.shows_grid, self.shows_reach = True, False
        self.pages: list[PanelPage] = []
        self.cache = ElementCache(app)
        self.verdict = CheckResult({}, None, ())
        self._tuned_by: object = None
        self._checked_at = self._check_seconds = 0.0
        self._follow()
        self.check()

    @property
    def table(self) -> Table:
        return self.document.table

    @property
    def size(self) -> Cell:
        return size_of(self.kit.rows)

    @property
    def players_tuning(self) -> TuningLayer:
        """Return the player's own, whose kinds a level may place unless it is in a pack."""
        return NO_CHANGES if packing.pack_holding(self.document.path) else self.app.tuning.layer

    @property
    def sticker_in_hand(self) -> Sticker | None:
        options = (option for group in self.kit.cast().values() for option in group)
        return next((option.sticker for option in options if option.value == self.brush), None)

    def slot(self, key: Key) -> Slot:
        return self.format.root(self.table).at(key)

    # Editing.

    def change(self, table: Table, step: object = None) -> None:
        self.document.change(table, step)
        self._follow()

    def set(self, key: Key, value: Any, step: object = None) -> None:
        self.change(with_value(self.table, key, value), step)

    def set_text(self, key: Key, text: str) -> None:
        old, words = value_at(self.table, key), self.app.words
        if text != words.phrase(text_in(old, words.language)):  # which keeps its translations
            self.set(key, with_text(old, words.language, text) if text else None)

    def undo(self) -> None:
        self.document.undo()
        self.after_outside_change()

    def redo(self) -> None:
        self.document.redo()
        self.after_outside_change()

    def after_outside_change(self) -> None:
        """Catch up with a change that came from elsewhere than the tools and the forms."""
        self.picking = self.selection = None
        self._follow()

    def _follow(self) -> None:
        """Let go of whatever the level no longer has, and keep up with its own kinds."""
        table, ui = self.table, self.app.ui
        lasting = (page for page in self.pages if not page.is_passing)
        self.pages = [page for page in lasting if value_at(table, page.key) is not None]
        if self.picking and self.picking.what == "unit":  # which goes with its page
            self.picking = None
        if (region := self.selection) and not on_board((region.right, region.bottom), self.size):
            self.selection = None
        if ui.cursor and not on_board(ui.cursor, self.size):
            ui.cursor = None
        if (tuned_by := [table.get("tuning")]) != self._tuned_by:
            self._tuned_by = tuned_by
            with suppress(BadFileError):  # the check says why, and the last sound one will do
                tunings = self.players_tuning, self.packs_tuning
                self.kit.tuning = findings.tuning_of(self.document, *tunings)
        self.app.dirty = True

    def choose_brush(self, brush: Brush) -> None:
        self.brush, self.picking, self.stamp, self.selection = brush, None, None, None
        if self.tool not in DRAWING_TOOLS:
            self.tool = Tool.PENCIL

    def choose_tool(self, tool: Tool) -> None:
        self.tool, self.picking, self.stamp, self.selection = tool, None, None, None

    # The panel.

    def open(self, page: PanelPage) -> None:
        self.pages.append(page)
        self.picking = None

    def close_page(self) -> None:
        self.pages, self.picking = self.pages[:-1] or self.pages, None

    # Checking.

    def check(self) -> CheckResult:
        """Check the level now, unless that has been done since it last changed."""
        if self.verdict.table is not self.table:
            began = time.perf_counter()
            self.verdict = findings.check(self.document, self.players_tuning, self.packs_tuning)
            self._checked_at, self._check_seconds = self.app.now, time.perf_counter() - began
            self.app.dirty = True
        return self.verdict

    def check_if_due(self, *, is_drawing: bool) -> None:
        """Check as often as can be done without holding up the frames."""
        is_due = self.app.now - self._checked_at >= min(1, self._check_seconds / _CHECKING_SHARE)
        if is_due and not (is_drawing and self._check_seconds > _QUICK_CHECK_SECONDS):
            self.check()
