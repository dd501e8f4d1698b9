"""Atomic writes, folder listings, and the words for a disk's errors."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.problems import BadFileError, file_error

Fingerprint = tuple[int, ...]

_REPLACE_TRIES = 5
_DRAFT = ".draft"
_ABANDONED_AFTER_SECONDS = 24 * 3600


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, contents: bytes) -> None:
    """Write atomically: the file is either as it was, or whole and new."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not become a file
            path.write_bytes(contents)
        else:
            _write_by_draft(Path(os.path.realpath(path)), contents)  # a link stays a link
    except OSError as error:
        raise unwritable(path, error) from None


def _write_by_draft(target: Path, contents: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):  # renaming would not mind
        raise OSError(errno.EACCES, "read-only")
    target.parent.mkdir(parents=True, exist_ok=True)
    # The draft's name is unique, so two copies of the game never write into each other's.
    draft = target.with_name(f".{secrets.token_hex(8)}{_DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, or no modes on this disk
            shutil.copymode(target, draft)
        _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    # Windows refuses to replace a file while a virus scanner or another reader has it open.
    for _ in range(_REPLACE_TRIES - 1):
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(0.05)
        else:
            return
    draft.replace(target)


def sweep_drafts(folder: Path) -> None:
    """Remove what killed programs left half written, once no other copy can be at work on it."""
    for draft in listing(folder, _DRAFT):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def fingerprint(path: Path) -> Fingerprint | None:
    """Return a value that changes whenever a file does, or None if the file is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def is_there(path: Path) -> bool:
    """Tell whether a path exists. Unlike `Path.exists`, never raise in a closed folder."""
    return os.access(path, os.F_OK)


def listing(folder: Path, *suffixes: str) -> list[Path]:
    """List a folder's files with these suffixes, newest first, or none if it cannot be read."""
    entries = (entry for entry in entries_in(folder) if entry.name.lower().endswith(suffixes))
    return [Path(path) for path in newest_first(filter(is_a_file, entries))]


def entries_in(folder: Path) -> list[os.DirEntry[str]]:
    """List what a folder holds. There is nothing if it cannot be read."""
    with suppress(OSError), os.scandir(folder) as entries:
        return list(entries)
    return []


def is_a_file(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):
        return entry.is_file()
    return False


def newest_first(entries: Iterable[os.DirEntry[str]]) -> list[str]:
    """Sort entries by their dates. Their paths stay text, as a `Path` takes longer than a date."""
    dated = []
    for entry in entries:
        try:
            dated.append((entry.stat().st_mtime_ns, entry.path))
        except OSError:  # another copy of the game may have just removed it
            continue
    return [path for _, path in sorted(dated, reverse=True)]


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


def unreadable(path: Path, error: OSError) -> BadFileError:
    return file_error(path, say("file.unreadable", why=explain(error)))


def unwritable(path: Path | str, error: OSError) -> BadFileError:
    return file_error(path, say("file.unwritable", why=explain(error)))


def explain(error: OSError) -> Message:
    match error.errno:
        case errno.ENOENT:
            return say("disk.missing")
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return say("disk.full")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return say("disk.forbidden")
        case errno.EISDIR:
            return say("disk.folder")
        case errno.ENOTDIR | errno.EEXIST:
            return say("disk.not_a_folder")
    return say("verbatim", text=error.strerror or str(error))
