"""Writes the window's saves and recordings, on a thread of their own."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from jurassic_potions.files import toml
from jurassic_potions.files.disk import Fingerprint, fingerprint, is_there, listing, sweep_drafts
from jurassic_potions.files.envelope import Format, is_edited
from jurassic_potions.files.places import recordings_folder, saves_folder
from jurassic_potions.files.preferences import set_aside
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.storage import rotation
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.play.storage.save_folder import (
    AUTOSAVE,
    QUICK_SAVE,
    RECORDED,
    best_recording_path,
    fresh_stamp,
)
from jurassic_potions.play.storage.saves import SAVE

Write = Future[list[Problem]]


class SaveWriter:
    """Each method returns at once, with a future that holds any warning or error.

    `game` is a game's identity. Each save is a new file, so none that a player has edited is ever
    written over.
    """

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(1, "save writer")
        self._last_autosave: Write | None = None
        self._quick_saves: list[Path] = []
        # Parsing competes with the window, so a file that has not changed is not read again.
        self._intact: dict[tuple[Path, Fingerprint | None], bool] = {}

    def save(self, path: Path, contents: Table) -> Write:
        return self._writer.submit(self._write, path, SAVE, contents)

    def quick_save(self, game: str, contents: Table) -> Write:
        self._quick_saves.append(saves_folder() / f"{QUICK_SAVE}{game}-{fresh_stamp()}.toml")
        return self.save(self._quick_saves[-1], contents)

    def latest_quick_save(self) -> Path | None:
        """This copy of the program's own, if it has made one."""
        self.finish()
        found = [it for it in listing(saves_folder(), ".toml") if it.name.startswith(QUICK_SAVE)]
        return next((it for it in (*reversed(self._quick_saves), *found) if it in found), None)

    @property
    def is_autosaving(self) -> bool:
        """On a slow disk, the next autosave should wait and not pile up."""
        return self._last_autosave is not None and not self._last_autosave.done()

    def autosave(self, game: str, contents: Table) -> Write:
        path = saves_folder() / f"{AUTOSAVE}{game}-{fresh_stamp()}.toml"
        self._last_autosave = self.save(path, contents)
        return self._last_autosave

    def record(self, game: str, stamp: str, contents: Table) -> Write:
        """With the same stamp, a recording that has grown takes the place of its shorter self."""
        path = recordings_folder() / f"{RECORDED}{game}-{stamp}.toml"
        return self._writer.submit(self._write, path, RECORDING, contents)

    def record_best(self, name: str, contents: Table) -> Write:
        return self._writer.submit(self._write, best_recording_path(name), RECORDING, contents)

    def drop_best(self, name: str) -> None:
        self._writer.submit(self._drop, best_recording_path(name))

    def _drop(self, recording: Path) -> None:
        """One that is damaged is not ours to destroy."""
        if self._is_intact(RECORDING, recording):
            with suppress(OSError):
                recording.unlink()

    def finish(self) -> None:
        """Wait for all that has been asked for to be on the disk."""
        self._writer.submit(int).result()

    def _write(self, path: Path, format: Format, contents: Table) -> list[Problem]:
        problems = []
        try:
            if is_there(path) and not self._is_intact(format, path):
                problems.append(set_aside(path))
            format.write(path, contents)
        except BadFileError as error:
            return [*error.problems, *problems]
        self._intact[path, fingerprint(path)] = True
        sweep_drafts(path.parent)
        for old in rotation.surplus(path, partial(self._is_intact, format)):
            with suppress(OSError):
                old.unlink()
        return problems

    def _is_intact(self, format: Format, path: Path) -> bool:
        key = path, fingerprint(path)
        if key not in self._intact:
            try:
                table = toml.parse(source := read_source(path))
                format.unwrap(source, table)
                self._intact[key] = not is_edited(table)
            except BadFileError:
                self._intact[key] = False
        return self._intact[key]
