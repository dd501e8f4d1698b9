"""A game's folder, and the names of the saves in it.

The folder is the game's identity. No file names its game, so no file from elsewhere can pass for
one of the player's own, or push it out.
"""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from attrs import frozen

from jurassic_potions.files.disk import listing, unwritable
from jurassic_potions.files.envelope import digest
from jurassic_potions.files.names import slug
from jurassic_potions.files.places import games_folder, recordings_folder
from jurassic_potions.play.storage.saves import Heading

CARRIED_OVER = "old"  # the token of a save that an earlier release made
RECORDING_PREFIX = "game-"


class SaveKind(StrEnum):
    AUTO = "auto"
    QUICK = "quick"
    NAMED = "save"
    END = "end"  # the game as it ended


_SAVE_NAME = re.compile(rf"(\d{{1,9}})-({'|'.join(SaveKind)})-(?:.*-)?(\w+)\.toml")


@frozen
class SaveFile:
    path: Path
    number: int  # they count up, as a file's date changes when it is copied or the clock is set
    kind: SaveKind
    token: str  # it names the last part of this save's recording too

    @classmethod
    def at(cls, path: Path) -> "SaveFile":
        """Read a save's name. One that the player has renamed counts as a named save."""
        if name := _SAVE_NAME.fullmatch(path.name):
            return cls(path, int(name[1]), SaveKind(name[2]), name[3])
        return cls(path, 0, SaveKind.NAMED, "")


@frozen
class GameFolder:
    path: Path

    @classmethod
    def new(cls, heading: Heading) -> "GameFolder":
        """Name the folder of a game that is starting. It is made by the first save."""
        return cls(games_folder() / f"{prefix_of_setup(heading)}{fresh_token()}")

    @classmethod
    def holding(cls, save: Path) -> "GameFolder | None":
        """Return the game that a save belongs to, or None for a file from elsewhere."""
        with suppress(OSError):
            folder = save.resolve().parent
            if folder.parent.samefile(games_folder()):
                return cls(games_folder() / folder.name)
        return None

    @property
    def recording_name(self) -> str:
        return f"{RECORDING_PREFIX}{self.path.name}.toml"

    @property
    def recording_path(self) -> Path:
        """Return where its recording is written whole, for watching and sharing."""
        return recordings_folder() / self.recording_name

    @property
    def parts_folder(self) -> Path:
        return self.path / "recording"

    @property
    def unrecorded_mark(self) -> Path:
        """Return the empty file that says that the parts hold more than the whole recording."""
        return self.parts_folder / "unrecorded"

    def saves(self) -> list[SaveFile]:
        """List its saves, newest first."""
        saves = map(SaveFile.at, listing(self.path, ".toml"))
        return sorted(saves, key=lambda save: (save.number, save.path.name), reverse=True)

    def is_unfinished(self) -> bool:
        saves = self.saves()
        return bool(saves) and saves[0].kind is not SaveKind.END

    def quick_save(self) -> Path | None:
        return next((save.path for save in self.saves() if save.kind is SaveKind.QUICK), None)

    def next_save_path(self, kind: SaveKind, token: str, title: str = "") -> Path:
        number = max((save.number for save in self.saves()), default=0) + 1
        parts = f"{number:04}", kind, slug(title), token
        return self.path / f"{'-'.join(filter(None, parts))}.toml"

    def mark_as_latest(self) -> None:
        """Move the game to the top of the lists, which go by the folders' dates."""
        with suppress(OSError):
            os.utime(self.path)

    @contextmanager
    def keeping_its_place(self) -> Iterator[None]:
        """Let files be removed without moving the game up the lists."""
        dates = None
        with suppress(OSError):
            status = self.path.stat()
            dates = status.st_atime_ns, status.st_mtime_ns
        try:
            yield
        finally:
            if dates:
                with suppress(OSError):
                    os.utime(self.path, ns=dates)

    def delete(self) -> None:
        """Delete the folder with every save in it. Raises `BadFileError` if that fails."""
        try:
            shutil.rmtree(self.path)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise unwritable(self.path, error) from None


def fresh_token() -> str:
    """Make a part of a name that no other copy of the program will choose."""
    return secrets.token_hex(4)


def prefix_of_level(game: str, title: str | None = None) -> str:
    """Return how the folders of a game begin, or those of one level or generator of it."""
    return f"{game}_" if title is None else f"{game}_{slug(title) or game}_"


def prefix_of_setup(heading: Heading) -> str:
    """Return how the folders of all tries at one level, seed and difficulty begin."""
    meta = heading.meta
    tutorial = None if meta.tutorial_step is None else meta.tutorial or heading.game
    setup = digest({"setup": [meta.level, meta.mission, tutorial, meta.shape, meta.difficulty]})
    return f"{prefix_of_level(heading.game, meta.level)}{meta.seed}_{setup[:6]}_"


def best_recording_path(name: str) -> Path:
    """Return a path out of the rotation's way. No name leads out of its folder."""
    return recordings_folder() / "best" / re.sub(r"[^\w.-]", "_", name)
