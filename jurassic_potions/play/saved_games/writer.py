"""Writes the window's saves and recordings, on a thread of their own."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.disk import is_there
from jurassic_potions.files.preferences import set_aside
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.toml import Table
from jurassic_potions.play.parallel.background_thread import BackgroundThread
from jurassic_potions.play.saved_games import lists, rotation
from jurassic_potions.play.saved_games.folders import (
    GameFolder,
    SaveKind,
    best_recording_path,
    fresh_token,
)
from jurassic_potions.play.saved_games.recording_parts import Past, RecordingParts, read_parts
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.play.storage.saves import SAVE, Heading

Write = Future[list[Problem]]


class SaveWriter:
    """A thread that writes. Each method returns at once, with a future of any problems."""

    def __init__(self) -> None:
        self._thread = BackgroundThread("save writer", rest_seconds=0.003, work_seconds=0.001)

    def save(self, parts: RecordingParts, kind: SaveKind, contents: Table, past: Past) -> Write:
        """Add a save to a game. It is a new file, so none that was edited is written over."""
        return self.submit(partial(_save, parts, kind, contents, past))

    def record(self, folder: GameFolder, past: Past) -> Write:
        """Write a game's recording whole, in place of its shorter self."""
        return self.submit(partial(_record, folder, past))

    def record_killed_games(self) -> Write:
        """Bring up to date the recording of any recent game that was never left."""
        return self.submit(_record_killed_games)

    def record_best(self, name: str, past: Past) -> Write:
        return self.submit(lambda: _write_recording(best_recording_path(name), past.recording()))

    def drop_best(self, name: str) -> Write:
        return self.submit(partial(rotation.remove_recording, best_recording_path(name)))

    def discard(self, folder: GameFolder) -> Write:
        return self.submit(partial(rotation.discard, folder))

    def tidy(self, *, playing: GameFolder) -> Write:
        """Clear away the other games that are over, or that were only looked at."""
        return self.submit(partial(_tidy, playing))

    def finish(self) -> None:
        """Wait for all that has been asked for to be on the disk."""
        self._thread.finish()

    def wait_for(self, write: Write) -> list[Problem]:
        """Return a write's problems. Its own `result` would wait while the thread rests."""
        self.finish()
        return write.result()

    def submit(self, work: Callable[[], list[Problem] | None]) -> Write:
        """Have any other writing done in its turn."""

        def attempt() -> list[Problem]:
            try:
                return work() or []
            except BadFileError as error:
                return list(error.problems)

        return self._thread.start(attempt)


def _save(parts: RecordingParts, kind: SaveKind, contents: Table, past: Past) -> None:
    folder, token = parts.folder, fresh_token()
    path = folder.next_save_path(kind, token, contents["meta"]["title"])
    try:
        parts.add(token, past)
    finally:  # on a disk that is nearly full, the save matters more than its recording
        SAVE.write(path, contents)
    with suppress(OSError):
        folder.unrecorded_mark.touch()
    rotation.after_a_save(folder, kind)


def _record(folder: GameFolder, past: Past) -> list[Problem]:
    warnings = []
    if not past.is_empty:
        warnings = _write_recording(folder.recording_path, past.recording())
        rotation.remove_old_recordings(folder.recording_path)
    with suppress(OSError):
        folder.unrecorded_mark.unlink()
    # A game that has just been lost may yet be taken up from an autosave.
    if past.heading.meta.outcome is Outcome.WON and not folder.is_unfinished():
        rotation.retire(folder, keep_quick_save=True)
    return warnings


def _write_recording(path: Path, contents: Table) -> list[Problem]:
    is_in_the_way = is_there(path) and not rotation.is_intact(RECORDING, path)
    warnings = [set_aside(path)] if is_in_the_way else []
    RECORDING.write(path, contents)
    return warnings


def _record_if_killed(folder: GameFolder) -> None:
    saves = folder.saves() if is_there(folder.unrecorded_mark) else []
    if saves and (recording := read_parts(folder, saves[0].token)):
        history, heading = recording.history, Heading(recording.game, recording.meta)
        _record(folder, Past(heading, history, history.keyframes[-1], 0))


def _record_killed_games() -> None:
    for folder in reversed(rotation.recent_games()):
        with suppress(BadFileError):  # the player is told when they load that game
            _record_if_killed(folder)


def _tidy(playing: GameFolder) -> None:
    latest_quick_save = lists.latest_quick_save()  # that one is still a key press away
    for folder in rotation.recent_games(but=playing):
        if folder.is_unfinished():
            rotation.discard_if_barely_begun(folder)
        elif folder.saves():
            with suppress(BadFileError):  # until its recording is safe, its saves stay
                _record_if_killed(folder)
                rotation.retire(folder, keep_quick_save=folder.quick_save() == latest_quick_save)
