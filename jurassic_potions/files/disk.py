"""Writing files so that a failure half way loses nothing."""

import errno
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.problems import BadFileError, Problem

_REPLACE_TRIES = 5


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 atomically: the file is either as it was, or whole and new."""
    # The draft's name is unique, so two copies of the game never write into each other's.
    draft = None
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_text(text, "utf-8")  # a pipe or a device must not be replaced by a file
            return
        target = Path(os.path.realpath(path))  # a link stays a link
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{secrets.token_hex(8)}.draft")
        with draft.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    except OSError as error:
        if draft:
            with suppress(OSError):
                draft.unlink()
        raise BadFileError(Problem(str(path), say("file.unwritable", why=explain(error)))) from None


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


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise in a folder that may not be entered."""
    return os.access(path, os.F_OK)


def listing(folder: Path, *suffixes: str) -> list[Path]:
    """A folder's files of these kinds, newest first. There are none if it cannot be read."""
    dated = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):  # another copy of the game may have just removed it
                if path.suffix.lower() in suffixes and path.is_file():
                    dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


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
