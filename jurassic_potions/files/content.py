"""The one look-up for content: levels, words, art and the like, named as they are under `data/`.

The game's own content is searched first, and then each pack's in the order of mounting. So a pack
can add a file, but cannot replace one. Whatever is worked out from content is kept by `cached`.
"""

import atexit
import shutil
import tempfile
from pathlib import Path
from typing import TypeVar

from jurassic_potions.engine.messages import say
from jurassic_potions.files import schema, toml
from jurassic_potions.files.content_folders import add_folder
from jurassic_potions.files.content_folders import cached as cached
from jurassic_potions.files.content_folders import clear_cache as clear_cache
from jurassic_potions.files.content_folders import files_in as files_in
from jurassic_potions.files.content_folders import find as find
from jurassic_potions.files.content_folders import unmount_all as unmount_all
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source, read_source

T = TypeVar("T")

LARGEST_PACK_MB = 256  # of a zip, once it is unpacked


def mount(pack: Path) -> None:
    """Add a folder or a zip that is laid out as `data/` is, and empty the cache."""
    add_folder(pack if pack.is_dir() else _unpack(pack))


def _unpack(pack: Path) -> Path:
    """Unpack a zip into a temporary folder, so that a level's pictures are real files beside it."""
    import zipfile  # slow to import

    folder = tempfile.mkdtemp(prefix="jurassic-potions-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    try:
        with zipfile.ZipFile(pack) as archive:
            if sum(member.file_size for member in archive.infolist()) <= LARGEST_PACK_MB * 2**20:
                archive.extractall(folder)
                return Path(folder)
        why = say("file.too_large", most=LARGEST_PACK_MB)
    except Exception as error:  # each method of compression has errors of its own
        why = say("file.unreadable", why=say("verbatim", text=str(error)))
    raise BadFileError(Problem(str(pack), why))


def read(name: str) -> Source:
    """Read a text file afresh."""
    return read_source(find(name))


@cached
def table(name: str) -> toml.Table:
    """Parse a TOML file. Every caller gets the same table, so none may change it."""
    return toml.parse(read(name))


@cached
def load(name: str, kind: type[T]) -> T:
    """Parse a TOML file, and structure it as a `kind`."""
    source = read(name)
    return schema.structure(toml.parse(source), kind, source)
