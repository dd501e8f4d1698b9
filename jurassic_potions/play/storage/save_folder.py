"""The saves and recordings that the window keeps. They are written on a thread of their own."""

import re
import secrets
import unicodedata
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import Fingerprint, fingerprint, is_there, listing, sweep_drafts
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.files.preferences import set_aside
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.play.storage.saves import SAVE, Heading

AUTOSAVES_OF_A_GAME = 3
AUTOSAVES_IN_ALL = 12
QUICK_SAVES_KEPT = 3
RECORDINGS_KEPT = 20

AUTOSAVE, QUICK_SAVE, NAMED_SAVE, EXAMPLE = "auto-", "quick-", "save-", "example-"
_GAME = "game-"

_MOST_KEPT = {AUTOSAVE: AUTOSAVES_IN_ALL, QUICK_SAVE: QUICK_SAVES_KEPT, _GAME: RECORDINGS_KEPT}
_END_OF_HEADING = re.compile(r"(?m)^[ \t]*+\[(?![ \t]*+meta\b)")


@frozen
class Entry:
    """A file in the folder: its heading, or else what is wrong with it."""

    path: Path
    heading: Heading | None = None
    problem: Problem | None = None


def fresh_stamp() -> str:
    """Part of a file's name that no other game, in any copy of the program, will have."""
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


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
    entries = (peek(path, SAVE) for path in own)
    return next((it for it in entries if it.heading and _can_be_read(it.path, SAVE)), None)


def recordings() -> list[Entry]:
    return [peek(path, RECORDING) for path in listing(recordings_folder(), ".toml")]


def peek(path: Path, format: Format) -> Entry:
    """Parse only a file's heading, so that a long list opens at once."""
    try:
        source = read_source(path)
        if format.has_lost_its_end(source):
            raise source.error(say("stored.cut_short"))
        table = toml.parse(Source(source.name, _END_OF_HEADING.split(source.text, maxsplit=1)[0]))
        format.check_version(source, table)
        heading = {key: table[key] for key in ("game", "meta") if key in table}
        return Entry(path, schema.structure(heading, Heading, source))
    except BadFileError as error:
        return Entry(path, problem=error.problems[0])


class SaveWriter:
    """Each method returns at once, with a future that holds any warning or error."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "save writer")
        self._last_autosave: Future[list[Problem]] | None = None
        self._autosaves_made = 0
        self._quick_save: Path | None = None
        # Parsing competes with the window, so a file that is as we wrote it is not read again.
        self._written: dict[Path, Fingerprint | None] = {}

    def save(self, path: Path, contents: Table) -> Future[list[Problem]]:
        return self._writer.submit(self._write, path, SAVE, contents)

    def quick_save(self, contents: Table) -> Future[list[Problem]]:
        """Each copy of the program has a slot of its own."""
        self._quick_save = self._quick_save or saves_folder() / f"{QUICK_SAVE}{fresh_stamp()}.toml"
        return self.save(self._quick_save, contents)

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
        self._last_autosave = self.save(saves_folder() / f"{AUTOSAVE}{stamp}-{slot}.toml", contents)
        return self._last_autosave

    def record(self, stamp: str, contents: Table) -> Future[list[Problem]]:
        path = recordings_folder() / f"{_GAME}{stamp}.toml"
        return self._writer.submit(self._write, path, RECORDING, contents)

    def finish(self) -> None:
        """Wait for all that has been asked for to be on the disk."""
        self._writer.submit(int).result()

    def _write(self, path: Path, format: Format, contents: Table) -> list[Problem]:
        problems = []
        try:
            if is_there(path) and not self._is_whole(path, format):
                problems.append(set_aside(path))
            format.write(path, contents)
        except BadFileError as error:
            return [*error.problems, *problems]
        self._written[path] = fingerprint(path)
        self._make_room(path, format)
        return problems

    def _make_room(self, newest: Path, format: Format) -> None:
        """The newest is named and not found by its date, as the clock may have been put back."""
        sweep_drafts(newest.parent)
        for prefix, most in _MOST_KEPT.items():
            if newest.name.startswith(prefix):
                alike = (it for it in listing(newest.parent, ".toml") if it.name.startswith(prefix))
                for path in [it for it in alike if it != newest][most - 1 :]:
                    if self._is_whole(path, format):  # what we cannot read is not ours to destroy
                        with suppress(OSError):
                            path.unlink()

    def _is_whole(self, path: Path, format: Format) -> bool:
        return self._written.get(path, ()) == fingerprint(path) or _can_be_read(path, format)


def _can_be_read(path: Path, format: Format) -> bool:
    try:
        format.read(read_source(path))
    except BadFileError:
        return False
    return True
