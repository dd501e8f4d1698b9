"""A file that is being edited: its table, its history, and its place on the disk."""

import os
from collections import deque
from pathlib import Path
from typing import Self

from jurassic_potions.editor import merging, pictures
from jurassic_potions.editor.rewriting import rewritten, table_of
from jurassic_potions.editor.slots import text_in
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import places
from jurassic_potions.files.disk import Fingerprint, entries_in, fingerprint, write_text
from jurassic_potions.files.names import slug, unused
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table

MOST_STEPS = 1000  # that can be undone

_RESERVED = ("pack", "con", "prn", "aux", "nul")  # a pack's own file, and devices on Windows


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(places.DATA))


def free_path(folder: Path, name: str, suffix: str = ".toml") -> Path:
    """Make of a title a path that nothing has yet."""
    taken = {Path(entry.name).stem.casefold() for entry in entries_in(folder)}
    return folder / (unused(slug(name) or "level", {*taken, *_RESERVED}) + suffix)


class Document:
    """A table and its file. Whatever reads or writes that raises `BadFileError` if it cannot."""

    def __init__(self, text: str, path: Path | None = None) -> None:
        self.path = None if path is None or is_shipped(path) else path.absolute()
        self.saved_text = text  # as the disk last had it, or as it began
        self.table = self._saved = table_of(Source(str(path or ""), text))
        self._layout = text  # whose comments are kept, even those of a table that is undeleted
        self._past: deque[Table] = deque(maxlen=MOST_STEPS)
        self._future: list[Table] = []
        self._step: object = None
        self._seen: Fingerprint | None = None
        self._is_behind = False  # the file has changes that could not be taken up

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(read_source(path).text, path)

    @property
    def folder(self) -> Path:
        """Return where the file and its pictures are, or are to be."""
        return self.path.parent if self.path else places.levels_folder()

    @property
    def is_modified(self) -> bool:
        return self.table != self._saved

    def title(self, language: str = "en") -> str:
        return text_in(self.table.get("name"), language) or (self.path.stem if self.path else "")

    def text(self) -> str:
        return rewritten(self._layout, self.table)

    # History.

    def change(self, table: Table, step: object = None) -> None:
        """Make an edit. Those that follow each other with one `step` are undone together."""
        if table == self.table:
            return
        if step is None or step is not self._step:
            self._past.append(self.table)
        self.table, self._step, self._future = table, step, []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.table)
            self.table, self._step = self._past.pop(), None

    def redo(self) -> None:
        if self._future:
            self._past.append(self.table)
            self.table, self._step = self._future.pop(), None

    # The disk.

    def take_up_changes(self) -> Message | None:
        """Join in what another program has written to the file. Returns the news of it, if any."""
        if not self.path or (seen := fingerprint(self.path)) == self._seen:
            return None
        self._seen, self._is_behind = seen, seen is not None
        if seen is None or (source := read_source(self.path)).text == self.saved_text:
            self._is_behind = False
            return None
        theirs = table_of(source)
        if not theirs or theirs.get("game") != self._saved.get("game"):
            raise source.error(say("editor.file.another_thing"))
        table, has_clashed = merging.merged(self._saved, self.table, theirs)
        news = say("editor.file.taken_up", file=self.path.name)
        if has_clashed:
            write_text(copy := self._spare_path(), self.text())
            news = say("editor.file.clashed", file=self.path.name, copy=copy.name)
        self.change(table)
        self.saved_text = self._layout = source.text
        self._saved, self._is_behind = theirs, False
        return news

    def save(self) -> Message:
        """Write the file. If that has changes which cannot be read, write another beside it."""
        try:
            news = self.take_up_changes()
        except BadFileError:
            news = None
        if self.path and self._is_behind:
            left_alone, copy = self.path.name, self._spare_path()
            self.save_as(copy)
            return say("editor.file.saved_beside", file=left_alone, copy=copy.name)
        self.save_as(path := self.path or free_path(self.folder, self.title()))
        return news or say("editor.file.saved", file=path.name)

    def save_as(self, path: Path) -> None:
        """Write the level, with its pictures, to a path that is its own from then on."""
        table = pictures.brought_along(self.table, self.folder, path.parent)
        text = self.saved_text if table == self._saved else rewritten(self._layout, table)
        if path != self.path or text != self.saved_text or self._seen is None:
            write_text(path, text)
        self.change(table)
        self.path, self.saved_text, self._saved = path, text, table
        self._seen, self._is_behind = None, False  # the next look reads it, in case of a race

    def _spare_path(self) -> Path:
        return free_path(self.folder, f"{self.path.stem if self.path else ''} editor")
