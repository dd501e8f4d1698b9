"""Finds the picture that a file names or holds, and checks it as far as can be done unread."""

import os
import stat
from functools import lru_cache
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files.disk import Fingerprint, explain, fingerprint
from jurassic_potions.files.pictures.limits import (
    ALL_PICTURES_MB,
    LARGEST_PICTURE_MB,
    BadPictureError,
)
from jurassic_potions.files.pictures.references import reference_to

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
_LARGEST_BYTES = LARGEST_PICTURE_MB * 2**20


@frozen
class Original:
    """A picture as its maker gave it."""

    reference: str
    contents: bytes | Path

    def read(self) -> bytes:
        return _read(self.contents) if isinstance(self.contents, Path) else self.contents


def is_inline(picture: str) -> bool:
    return picture.lstrip().startswith("<")


def inline(svg: str) -> Original:
    contents = svg.encode(errors="replace")
    return Original(reference_to(contents), contents)


class PictureFolder:
    """The pictures beside one level or tuning file, which share a limit on their size."""

    def __init__(self, folder: Path) -> None:
        self._folder = Path(os.path.realpath(folder))
        self._sizes: dict[Path, int] = {}

    def find(self, picture: str) -> Original:
        """Look up the value of a `picture` key. Raises `BadPictureError`."""
        if is_inline(picture):
            return inline(picture)
        path = self._path_of(picture)
        try:
            status = path.stat()
        except OSError as error:
            raise _unreadable(error) from None
        if not stat.S_ISREG(status.st_mode):  # to open a pipe is to wait for ever
            raise BadPictureError(say("picture.not_a_file"))
        if status.st_size > _LARGEST_BYTES:
            raise BadPictureError(say("picture.too_large", most=LARGEST_PICTURE_MB))
        sizes = self._sizes | {path: status.st_size}
        if sum(sizes.values()) > ALL_PICTURES_MB * 2**20:
            raise BadPictureError(say("picture.too_large_in_all", most=ALL_PICTURES_MB))
        self._sizes = sizes
        return Original(_reference_of(path, fingerprint(path)), path)

    def _path_of(self, picture: str) -> Path:
        """Resolve a name. Saves carry the picture, so a level must not name any file it likes."""
        name = Path(picture.strip().replace("\\", "/"))
        is_plain = not (name.anchor or ".." in name.parts or "\0" in picture)
        if not is_plain or name.suffix.lower() not in SUFFIXES:
            raise BadPictureError(say("picture.not_beside"))
        try:
            path = Path(os.path.realpath(self._folder / name))
        except (OSError, ValueError, RecursionError):
            # A device's name on Windows, one that the locale cannot spell, or endless links.
            raise BadPictureError(say("file.unreadable", why=say("disk.missing"))) from None
        if not path.is_relative_to(self._folder):
            raise BadPictureError(say("picture.leads_out"))
        return path


@lru_cache(maxsize=1024)
def _reference_of(path: Path, version: Fingerprint | None) -> str:
    """Digest a file once, however many kinds name it and however often the window looks."""
    return reference_to(_read(path))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LARGEST_BYTES)
    except OSError as error:
        raise _unreadable(error) from None


def _unreadable(error: OSError) -> BadPictureError:
    return BadPictureError(say("file.unreadable", why=explain(error)))
