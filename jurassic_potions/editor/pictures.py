"""The picture files that a level names, which must lie beside it."""

from contextlib import suppress
from pathlib import Path

import platformdirs

from jurassic_potions.editor.tables import with_value
from jurassic_potions.files import toml
from jurassic_potions.files.disk import entries_in, listing, write_bytes
from jurassic_potions.files.names import slug, unused
from jurassic_potions.files.pictures.limits import BadPictureError
from jurassic_potions.files.pictures.originals import SUFFIXES, PictureFolder, is_inline
from jurassic_potions.files.problems import file_error
from jurassic_potions.files.toml import Table

_MOST_FROM_A_FOLDER = 12


def within_reach(folder: Path) -> list[Path]:
    """List the newest pictures beside a level, and in the places where a player may keep one."""
    usual = platformdirs.user_desktop_path(), platformdirs.user_pictures_path()
    folders = dict.fromkeys([folder, *usual, platformdirs.user_downloads_path()])
    return [path for one in folders for path in listing(one, *SUFFIXES)[:_MOST_FROM_A_FOLDER]]


def copy_into(folder: Path, picture: Path) -> str:
    """Put a copy of a picture in a folder, unless one is there. Returns its name there."""
    try:
        contents = PictureFolder(picture.parent).find(picture.name).read()
    except BadPictureError as error:
        raise file_error(picture, error.why) from None
    if picture.parent == folder:
        return picture.name
    stem, suffix = slug(picture.stem) or "picture", picture.suffix.lower()
    with suppress(BadPictureError):
        if PictureFolder(folder).find(stem + suffix).read() == contents:
            return stem + suffix
    name = unused(stem, {Path(entry.name).stem.casefold() for entry in entries_in(folder)}) + suffix
    write_bytes(folder / name, contents)
    return name


def brought_along(table: Table, old: Path, new: Path) -> Table:
    """Copy a level's pictures from one folder to another, and name them as they are there."""
    tuning = table.get("tuning")
    values = toml.flattened(tuning, "tuning.") if old != new and isinstance(tuning, dict) else {}
    for key, name in values.items():
        if key.endswith(".picture") and isinstance(name, str) and not is_inline(name):
            with suppress(BadPictureError):  # a bad one stays bad, for `check` to name
                file = PictureFolder(old).find(name).contents
                assert isinstance(file, Path)
                table = with_value(table, tuple(key.split(".")), copy_into(new, file))
    return table
