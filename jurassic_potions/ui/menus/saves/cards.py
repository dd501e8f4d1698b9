"""The card of a save or a recording: a picture, what it is, and how its game stands."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from jurassic_potions.files.envelope import Format
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.games import game_of, rules_of
from jurassic_potions.play.opening import open_as
from jurassic_potions.play.saved_games.headings import Entry, peek
from jurassic_potions.play.storage.saves import SAVE, Heading, Save
from jurassic_potions.ui.board import sketches
from jurassic_potions.ui.layout import (
    Column,
    Custom,
    Element,
    Gap,
    Image,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.captions import Caption
from jurassic_potions.ui.menus.covers import COVERS
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App

_OUTLINE = 1.5


class _CardSummary(NamedTuple):
    board: Picture
    status: str


class SaveCards:
    """A maker of cards. It reads a file's heading when that is shown, and later the whole save."""

    def __init__(self, app: App, format: Format = SAVE) -> None:
        self._app, self._format = app, format
        self._entries: dict[Path, Entry] = {}
        self._summaries: dict[Path, _CardSummary] = {}
        self._to_read: list[Path] = []
        self._reading: tuple[Path, Future[Save]] | None = None

    def entry(self, path: Path) -> Entry:
        if path not in self._entries:
            self._entries[path] = peek(path, self._format)
        return self._entries[path]

    def update(self) -> None:
        """Read the saves that are on the screen in the background, so that no frame waits."""
        if self._reading and self._reading[1].done():
            self._sum_up(*self._reading)
            self._reading, self._app.dirty = None, True
        elif self._to_read and not self._reading:
            path = self._to_read[0]
            self._reading = path, self._app.background.start(partial(open_as, Save, "save", path))
        self._to_read.clear()

    def _sum_up(self, path: Path, reading: Future[Save]) -> None:
        try:
            save = reading.result()
        except BadFileError as error:
            self._entries[path] = Entry(path, problem=error.problems[0])
            return
        game, view = game_of(save.world), rules_of(save.world).view(save.world)
        meta = evolve(save.meta, seed=save.world.seed)  # which an old save's heading lacks
        own_name = save.world.level.phrases(self._app.words.language).get(meta.level, meta.level)
        self._entries[path] = Entry(path, Heading(game, evolve(meta, level=own_name)))
        presentation = PRESENTATIONS[game]
        status = presentation.status(self._app.words, view)
        self._summaries[path] = _CardSummary(presentation.sketch(view), status)

    def card(self, entry: Entry, caption: Caption) -> Element:
        summary = self._summaries.get(entry.path)
        date = Text(saved_when(entry), style.SMALL, style.FADED_INK)
        lines = [
            Row([Text(caption.title, style.BUTTON, may_be_cut=True, grow=1), date]),
            _facts(entry, caption),
            Text(summary.status, style.SMALL_STRONG, style.PINE, may_be_cut=True)
            if summary
            else None,
        ]
        size = Size.PORTRAIT if self._format is SAVE else Size.BADGE
        return Row([self._picture(entry, size), Column(lines, Gap.NONE, pack="centre", grow=1)])

    def small_card(self, entry: Entry, caption: Caption) -> Element:
        lines = [Text(caption.title, style.BUTTON, may_be_cut=True), _facts(entry, caption)]
        return Row([self._picture(entry, Size.BADGE), Column(lines, Gap.NONE, grow=1)], grow=1)

    def _picture(self, entry: Entry, height: Size) -> Element:
        width = height * sketches.ASPECT if self._format is SAVE else height
        return Custom(partial(self._draw_picture, entry), width=width, height=height)

    def _draw_picture(self, entry: Entry, ui: Interface, box: Box) -> None:
        """Draw a save's board or, until that has been read, its game's mascot."""
        if summary := self._summaries.get(entry.path):
            box = box.centred(box.h * sketches.ASPECT, box.w / sketches.ASPECT)
            ui.picture(summary.board, box.centre, box.w)
            ui.outline(box, _OUTLINE, style.INK)
            return
        if self._format is SAVE and entry.heading:
            self._to_read.append(entry.path)
        mascot = COVERS[entry.heading.game].mascot if entry.heading else "icons/warning"
        Image(mascot, Size.BADGE).draw(ui, box)


def _facts(entry: Entry, caption: Caption) -> Element:
    if entry.heading is None:  # so they say what is wrong with it
        return Paragraph(caption.facts, style.SMALL, style.WINE)
    return Text(caption.facts, style.SMALL, may_be_cut=True)


def saved_when(entry: Entry) -> str:
    try:
        moment = datetime.fromisoformat(entry.heading.meta.saved_at if entry.heading else "")
    except ValueError:
        return ""
    return f"{moment:%Y-%m-%d  %H:%M}"
