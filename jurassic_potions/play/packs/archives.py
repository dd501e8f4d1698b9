"""A pack's files, in a folder or a zip, within the limits and never outside the pack."""

import io
import os
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.disk import entries_in, unreadable, write_bytes
from jurassic_potions.files.names import as_utf8
from jurassic_potions.files.problems import BadFileError, Problem, file_error, with_suggestion

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MANIFEST = "pack.toml"
LARGEST_ZIP_MB, LARGEST_PACK_MB, MOST_FILES = 32, 64, 1000

_ZIP_MARK = b"PK\3\4"
DEEPEST_FOLDER = 16


@frozen
class PackFiles:
    """The files of a pack, as they lie on the disk for the moment."""

    path: Path  # as the player knows it: a folder, or a zip
    root: Path  # the folder that has its `pack.toml`
    names: dict[str, Path]  # by path from there, in small letters, as Windows and macOS match them

    def find(self, name: str) -> Path | Message:
        """Look up a file that the pack names, or say why it cannot have that one."""
        if _leads_out(name):
            return say("pack.outside", name=name[:100])
        missing = say("pack.no_such_file", name=name[:100])
        return self.names.get(_folded(name)) or with_suggestion(missing, name, self.names)

    def as_known(self, problem: Problem) -> Problem:
        """Name a problem's file by the pack's path, and not by where a zip was unpacked."""
        file = Path(problem.file)
        if not file.is_relative_to(self.root):
            return problem
        return evolve(problem, file=str(self.path / file.relative_to(self.root)))


def is_pack(path: Path) -> bool:
    """Tell whether a path is meant as a pack: any folder or zip, or a `pack.toml`."""
    try:
        if path.is_dir() or path.name.lower() == MANIFEST or path.suffix.lower() == ".zip":
            return path.exists()
        if not path.is_file():  # a pipe can be read only once
            return False
        with path.open("rb") as file:
            return file.read(4) == _ZIP_MARK
    except OSError:
        return False


@contextmanager
def files_of(path: Path) -> Iterator[PackFiles]:
    """List a pack's files. A zip is unpacked meanwhile, as a level's pictures lie beside it."""
    path = path.parent if path.name.lower() == MANIFEST else path
    with ExitStack() as stack:
        top = path
        if not path.is_dir():
            top = Path(stack.enter_context(TemporaryDirectory(prefix="jurassic-potions-")))
            _unpack(path, top)
        files = _list_files(path, top)
        try:
            yield files
        except BadFileError as error:
            raise BadFileError(*map(files.as_known, error.problems)) from None


def write_zip(pack: Path, target: Path) -> None:
    """Write a pack as a zip."""
    write_bytes(target, as_zip(pack))


def as_zip(pack: Path) -> bytes:
    """Zip a pack. The same files always give the same bytes."""
    import zipfile  # slow to import

    zipped = io.BytesIO()
    with files_of(pack) as files, zipfile.ZipFile(zipped, "w") as archive:
        for _, file in sorted(files.names.items()):
            name = unicodedata.normalize("NFC", file.relative_to(files.root).as_posix())
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            try:
                archive.writestr(member, file.read_bytes(), zipfile.ZIP_DEFLATED)
            except OSError as error:
                raise unreadable(file, error) from None
    if zipped.tell() > LARGEST_ZIP_MB * 2**20:
        raise file_error(pack, say("pack.zip_too_large", most=LARGEST_ZIP_MB))
    return zipped.getvalue()


def _folded(name: str) -> str:
    plain = PurePosixPath(as_utf8(name).strip().replace("\\", "/")).as_posix()
    return unicodedata.normalize("NFC", plain).casefold()


def _leads_out(name: str) -> bool:
    path = PureWindowsPath(name.strip())  # which knows both slashes, and drives
    return bool(path.anchor) or ".." in path.parts


def _is_litter(name: str) -> bool:
    """Tell whether a file or a folder is only what a system or a tool has left there."""
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _check_size(pack: Path, count: int, size: int) -> None:
    if count > MOST_FILES:
        raise file_error(pack, say("pack.too_many_files", most=MOST_FILES))
    if size > LARGEST_PACK_MB * 2**20:
        raise file_error(pack, say("pack.too_large", most=LARGEST_PACK_MB))


def _list_files(pack: Path, top: Path) -> PackFiles:
    root = _root_in(pack, top)
    names: dict[str, Path] = {}
    folders, count, size = [root], 0, 0
    for folder in folders:
        for entry in sorted(_entries(folder), key=lambda entry: entry.name):
            path = Path(entry.path)
            # A link is left out, as it could lead anywhere.
            if entry.is_dir(follow_symlinks=False):
                folders.append(path)
            elif entry.is_file(follow_symlinks=False):
                names.setdefault(_folded(path.relative_to(root).as_posix()), path)
                size += entry.stat().st_size
            _check_size(pack, count := count + 1, size)
    if MANIFEST not in names:
        raise file_error(pack, say("pack.no_manifest"))
    return PackFiles(pack, root, names)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    return [entry for entry in entries_in(folder) if not _is_litter(entry.name)]


def _root_in(pack: Path, folder: Path) -> Path:
    """Find the pack's own folder. Zipping a folder, or unzipping it, may put it in another."""
    for _ in range(DEEPEST_FOLDER):
        entries = _entries(folder)
        if any(entry.name.lower() == MANIFEST for entry in entries):
            return folder
        if len(entries) != 1 or not entries[0].is_dir(follow_symlinks=False):
            break
        folder = Path(entries[0].path)
    raise file_error(pack, say("pack.no_manifest"))


def _unpack(pack: Path, folder: Path) -> None:
    try:
        if pack.stat().st_size > LARGEST_ZIP_MB * 2**20:
            raise file_error(pack, say("pack.zip_too_large", most=LARGEST_ZIP_MB))
        with _open_zip(pack) as archive:
            for member in _members(pack, archive):
                archive.extract(member, folder)
    except BadFileError:
        raise
    except OSError as error:
        raise unreadable(pack, error) from None
    except Exception as error:  # a damaged zip raises errors of many kinds
        raise file_error(pack, say("pack.damaged", why=str(error)[:100])) from None


def _open_zip(pack: Path) -> "ZipFile":
    """Open a zip. macOS leaves its UTF-8 names unmarked, and Windows uses a code page of DOS."""
    import zipfile  # slow to import

    try:
        return zipfile.ZipFile(pack, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(pack, metadata_encoding="cp852")


def _members(pack: Path, archive: "ZipFile") -> list["ZipInfo"]:
    """List the files to unpack, each under the name that a level would give it."""
    import zipfile

    members = []
    for member in archive.infolist():
        member.filename = unicodedata.normalize("NFC", member.filename.replace("\\", "/"))
        if _leads_out(member.filename.lstrip("/")):
            raise file_error(pack, say("pack.outside", name=member.filename[:100]))
        parts = PurePosixPath(member.filename).parts
        if member.is_dir() or any(map(_is_litter, parts)):
            continue
        if len(parts) > DEEPEST_FOLDER:
            raise file_error(pack, say("pack.too_deep", most=DEEPEST_FOLDER))
        # Only these two methods can be stopped at the size that a file claims to have.
        is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if member.flag_bits & 1 or not is_plain:
            raise file_error(pack, say("pack.unusual_zip"))
        members.append(member)
    _check_size(pack, len(members), sum(member.file_size for member in members))
    return members
