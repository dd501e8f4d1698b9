"""Draws a save or a recording as a card: a picture, what it is, and how its game stands."""

from datetime import datetime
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
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.captions import Caption
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App

_ROOM_FOR_A_DATE = 420
_ROOM_FOR_A_STATUS = 56


class _Glimpse(NamedTuple):
    board: Picture
    status: str


class Cards:
    """Reads a file's heading when it is first shown, and then each save in its turn, whole."""

    def __init__(self, app: App, format: Format = SAVE) -> None:
        self._app, self._format = app, format
        self._entries: dict[Path, Entry] = {}
        self._glimpses: dict[Path, _Glimpse] = {}
        self._to_read: list[Path] = []

    def entry(self, path: Path) -> Entry:
        if path not in self._entries:
            self._entries[path] = peek(path, self._format)
        return self._entries[path]

    def update(self) -> None:
        """Read one of the saves that are on the screen, so that no frame waits for them all."""
        if self._to_read:
            self._read(self._to_read[0])
            self._to_read.clear()
            self._app.dirty = True

    def _read(self, path: Path) -> None:
        try:
            save = open_as(Save, "save", path)
        except BadFileError as error:
            self._entries[path] = Entry(path, problem=error.problems[0])
            return
        game, view = game_of(save.world), rules_of(save.world).view(save.world)
        meta = evolve(save.meta, seed=save.world.seed)  # which an old save's heading lacks
        self._entries[path] = Entry(path, Heading(game, meta))
        presentation = PRESENTATIONS[game]
        status = presentation.status(self._app.words, view)
        self._glimpses[path] = _Glimpse(presentation.sketch(view), status)

    def draw(self, ui: Interface, entry: Entry, caption: Caption, box: Box) -> None:
        glimpse = self._glimpses.get(entry.path)
        if self._format is SAVE and entry.heading and not glimpse:
            self._to_read.append(entry.path)
        width = box.h * sketches.ASPECT if self._format is SAVE else box.h
        place, box = box.cut_left(width, 10)
        if glimpse:
            ui.picture(glimpse.board, place.centre, place.w)
            ui.outline(place, 1.5, style.INK)
        else:
            mascot = PRESENTATIONS[entry.heading.game].mascot if entry.heading else "icons/warning"
            ui.picture(mascot, place.centre, min(42, place.h))
        head, rest = box.cut_top(23)
        if box.w > _ROOM_FOR_A_DATE:
            place, head = head.cut_right(130, 8)
            ui.text(saved_when(entry), place, style.SMALL, style.FADED_INK, "right")
        ui.text(caption.title, head, style.BUTTON)
        if entry.heading is None:
            ui.paragraph(caption.facts, rest, style.SMALL, style.WINE, middle=True)
            return
        first, rest = rest.cut_top(min(20, rest.h))
        ui.text(caption.facts, first, style.SMALL)
        if glimpse and box.h > _ROOM_FOR_A_STATUS:
            ui.text(glimpse.status, rest, style.SMALL_STRONG, style.PINE)


def saved_when(entry: Entry) -> str:
    try:
        moment = datetime.fromisoformat(entry.heading.meta.saved_at if entry.heading else "")
    except ValueError:
        return ""
    return f"{moment:%Y-%m-%d  %H:%M}"
