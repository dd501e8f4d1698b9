"""An unfinished game's recording, kept in parts so that a save need not write all of it again.

Each part is an ordinary recording of the stretch from one save to the next, and its name says which
part it follows. So every save has its own past, even one from before a rewind, and a kill between
two writes leaves at worst a part that no save uses.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from jurassic_potions.files import toml
from jurassic_potions.files.disk import listing, sweep_drafts
from jurassic_potions.files.text import read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.playthrough import Playthrough, one_for_each_tick
from jurassic_potions.play.saved_games.folders import GameFolder
from jurassic_potions.play.storage.history import History, Keyframe
from jurassic_potions.play.storage.pictures import Bitmaps
from jurassic_potions.play.storage.recordings import (
    RECORDING,
    Recording,
    read_recording,
    record_up_to,
)
from jurassic_potions.play.storage.saves import Heading

MOST_PARTS = 100  # of one save. Then the recording is written whole, which also thins it.

_AFTER = "-after-"


@frozen
class Past:
    """A copy of a game's history, which another thread may write while the game goes on."""

    heading: Heading
    history: History
    last: Keyframe
    branches: int

    @classmethod
    def of(cls, playthrough: Playthrough) -> "Past":
        assert not playthrough.in_the_past
        world, history = playthrough.world, playthrough.history
        copy = evolve(
            history,
            keyframes=list(history.keyframes),
            changes=list(history.changes),
            moments=list(history.moments),
        )
        heading = Heading(playthrough.name, playthrough.meta.stamped(world))
        return cls(heading, copy, Keyframe.of(world, len(history.changes)), playthrough.branches)

    @property
    def is_empty(self) -> bool:
        return self.history.end == self.history.start

    def recording(self) -> Table:
        return record_up_to(self.history, self.last, self.heading)


class RecordingParts:
    """The writer of a game's recording, which adds a part to its folder for each save."""

    def __init__(self, folder: GameFolder, token: str = "", written: Past | None = None) -> None:
        """Begin a recording, or go on from a loaded game's `token`, whose parts hold `written`."""
        self.folder, self._token, self._written = folder, token, written

    def add(self, token: str, past: Past) -> None:
        """Write what has happened since the last part, or else the whole recording."""
        name, history = token, past.history
        pictures_written: Bitmaps = {}
        if (written := self._written) and self._can_follow(written, past):
            name, history = f"{token}{_AFTER}{self._token}", _since(written.last, history)
            pictures_written = written.last.bitmaps
        last = evolve(past.last, changes=len(history.changes))
        path = self.folder.parts_folder / f"{name}.toml"
        RECORDING.write(path, record_up_to(history, last, past.heading, but_for=pictures_written))
        self._token, self._written = token, past

    def _can_follow(self, written: Past, past: Past) -> bool:
        if written.branches != past.branches or written.history.start != past.history.start:
            return False
        # The player, or another copy of the program, may have deleted some of the parts.
        return 0 < len(_chain(_parts_in(self.folder), self._token)) < MOST_PARTS


def read_parts(folder: GameFolder, token: str) -> Recording | None:
    """Join the parts of one save's recording. Returns None if it has none, or if any is missing.

    Raises `BadFileError` if one is damaged.
    """
    parts: list[Recording] = []
    for source in map(read_source, _chain(_parts_in(folder), token)):
        earlier = parts[-1].history.keyframes[0].bitmaps if parts else None
        # Its seal shows that it is as the game wrote it, and a voyage has hundreds of worlds.
        parts.append(
            read_recording(source, toml.parse(source), check_worlds=False, earlier=earlier)
        )
    if not parts:
        return None
    history = parts[0].history
    for part in parts[1:]:
        _append(history, part.history)
    history.keep_within_bounds()
    return evolve(parts[-1], history=history)


def remove_unused_parts(folder: GameFolder) -> None:
    parts = _parts_in(folder)
    used = {path for save in folder.saves() for path in _chain(parts, save.token)}
    for path, _ in parts.values():
        if path not in used:
            with suppress(OSError):
                path.unlink()
    sweep_drafts(folder.parts_folder)


def _parts_in(folder: GameFolder) -> dict[str, tuple[Path, str]]:
    """Map each part's token to its path, and to the token of the part before it, if any."""
    parts = {}
    for path in listing(folder.parts_folder, ".toml"):
        token, _, previous = path.stem.partition(_AFTER)
        parts[token] = path, previous
    return parts


def _chain(parts: dict[str, tuple[Path, str]], token: str) -> list[Path]:
    """List the parts from the first to this one, or none if a link is missing."""
    chain: list[Path] = []
    while token in parts and len(chain) < MOST_PARTS:
        path, token = parts[token]
        chain.append(path)
    return [] if token else chain[::-1]


def _since(first: Keyframe, history: History) -> History:
    later = [keyframe for keyframe in history.keyframes if keyframe.tick > first.tick]
    return evolve(
        history,
        keyframes=_shifted([first, *later], -first.changes),
        changes=history.changes[first.changes :],
        moments=[moment for moment in history.moments if moment.tick >= first.tick],
    )


def _append(history: History, part: History) -> None:
    later = _shifted(part.keyframes[1:], len(history.changes))
    history.changes += part.changes
    history.moments += part.moments
    history.keyframes = one_for_each_tick([*history.keyframes, *later])
    history.end = part.end


def _shifted(keyframes: Iterable[Keyframe], changes: int) -> list[Keyframe]:
    return [evolve(keyframe, changes=keyframe.changes + changes) for keyframe in keyframes]
