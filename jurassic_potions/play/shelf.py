"""The saves and recordings that the window keeps. They are written on a thread of their own."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from attrs import frozen

from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import is_there, listing
from jurassic_potions.files.kept import set_aside
from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.stored import Format
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.recordings import RECORDING, write_recording
from jurassic_potions.play.saves import SAVE, Heading, write_save

AUTOSAVES_OF_A_GAME = 3
AUTOSAVES_IN_ALL = 12
RECORDINGS_KEPT = 20

AUTOSAVE, QUICK_SAVE, NAMED_SAVE, EXAMPLE = "auto-", "quick-", "save-", "example-"

_END_OF_HEADING = re.compile(r"(?m)^\s*\[(?!meta\])")


@frozen
class Entry:
    """A file on the shelf: its heading, or else what is wrong with it."""

    path: Path
    heading: Heading | None = None
    problem: Problem | None = None


def fresh_stamp() -> str:
    """Part of a file's name that no other game, in any copy of the program, will have."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def named_save_path(title: str) -> Path:
    """Whatever the title, a plain name that every file system takes."""
    letters = unicodedata.normalize("NFKD", title.lower().replace("ł", "l"))
    slug = "-".join(re.findall(r"[a-z0-9]+", letters.encode("ascii", "ignore").decode()))
    return saves_folder() / f"{NAMED_SAVE}{slug[:40] or 'game'}-{fresh_stamp()}.toml"


def saves() -> list[Entry]:
    return [peek(path, SAVE) for path in listing(saves_folder(), ".toml")]


def latest_save() -> Entry | None:
    """The newest that the player made and that can be read."""
    own = (path for path in listing(saves_folder(), ".toml") if not path.name.startswith(EXAMPLE))
    return next((entry for path in own if (entry := peek(path, SAVE)).heading), None)


def recordings() -> list[Entry]:
    return [peek(path, RECORDING) for path in listing(recordings_folder(), ".toml")]


def peek(path: Path, format: Format) -> Entry:
    """Parse only a file's heading, so that a long list opens at once."""
    try:
        source = read_source(path)
        table = toml.parse(Source(source.name, _END_OF_HEADING.split(source.text, maxsplit=1)[0]))
        format.check_version(source, table)
        heading = {key: table[key] for key in ("game", "meta") if key in table}
        return Entry(path, schema.structure(heading, Heading, source))
    except BadFileError as error:
        return Entry(path, problem=error.problems[0])


class Shelf:
    """Each method answers at once, with a future that holds any warning or error."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "shelf")
        self._last_autosave: Future[list[Problem]] | None = None
        self._autosaves_made = 0
        self._quick_save: Path | None = None

    def save(self, path: Path, contents: Table) -> Future[list[Problem]]:
        return self._write(lambda: _replace_save(path, contents))

    def quick_save(self, contents: Table) -> Future[list[Problem]]:
        """Each copy of the program has a slot of its own."""
        self._quick_save = self._quick_save or saves_folder() / f"{QUICK_SAVE}{fresh_stamp()}.toml"
        path = self._quick_save

        def write() -> list[Problem]:
            warnings = _replace_save(path, contents)
            _keep_latest(saves_folder(), QUICK_SAVE, AUTOSAVES_OF_A_GAME, SAVE)
            return warnings

        return self._write(write)

    def latest_quick_save(self) -> Path | None:
        self.finish()
        found = [it for it in listing(saves_folder(), ".toml") if it.name.startswith(QUICK_SAVE)]
        return self._quick_save if self._quick_save in found else next(iter(found), None)

    @property
    def is_autosaving(self) -> bool:
        """On a slow disk, the next autosave should wait and not pile up."""
        return self._last_autosave is not None and not self._last_autosave.done()

    def autosave(self, stamp: str, contents: Table) -> Future[list[Problem]]:
        self._autosaves_made += 1
        slot = self._autosaves_made % AUTOSAVES_OF_A_GAME
        path = saves_folder() / f"{AUTOSAVE}{stamp}-{slot}.toml"

        def write() -> list[Problem]:
            warnings = _replace_save(path, contents)
            _keep_latest(saves_folder(), AUTOSAVE, AUTOSAVES_IN_ALL, SAVE)
            return warnings

        self._last_autosave = self._write(write)
        return self._last_autosave

    def record(self, stamp: str, contents: Table) -> Future[list[Problem]]:
        def write() -> list[Problem]:
            write_recording(recordings_folder() / f"game-{stamp}.toml", contents)
            _keep_latest(recordings_folder(), "game-", RECORDINGS_KEPT, RECORDING)
            return []

        return self._write(write)

    def finish(self) -> None:
        """Wait for all that has been asked for to be on the disk."""
        self._writer.submit(int).result()

    def _write(self, write: Callable[[], list[Problem]]) -> Future[list[Problem]]:
        def catching() -> list[Problem]:
            try:
                return write()
            except BadFileError as error:
                return list(error.problems)

        return self._writer.submit(catching)


def _replace_save(path: Path, contents: Table) -> list[Problem]:
    warnings = [set_aside(path)] if is_there(path) and not _is_whole(path) else []
    write_save(path, contents)
    return warnings


def _is_whole(path: Path) -> bool:
    try:
        source = read_source(path)
        SAVE.unwrap(source, toml.parse(source))
    except BadFileError:
        return False
    return True


def _keep_latest(folder: Path, prefix: str, count: int, format: Format) -> None:
    ours = [path for path in listing(folder, ".toml") if path.name.startswith(prefix)]
    for path in ours[count:]:
        if peek(path, format).heading:  # what we cannot read is not ours to throw away
            with suppress(OSError):
                path.unlink()
