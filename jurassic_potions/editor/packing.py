"""A pack's folder as its maker changes it: `pack.toml`, the levels in it, and its zip."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from jurassic_potions.editor.document import Document, free_path, is_shipped
from jurassic_potions.editor.tables import Key, entries_at, value_at, with_entry, with_value
from jurassic_potions.editor.templates import open_level_file
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places, toml
from jurassic_potions.files.disk import delete, is_there, write_text
from jurassic_potions.files.names import slug
from jurassic_potions.files.problems import BadFileError, file_error
from jurassic_potions.play.packs.archives import MANIFEST, files_of, is_pack, write_zip
from jurassic_potions.play.packs.reading import open_pack, tuning_of
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer

_MISSIONS = ("missions",)


def pack_holding(level: Path | None) -> Path | None:
    """Find the folder of the pack that a level's file lies in, if any."""
    folders = level.parents[:2] if level else ()
    return next((folder for folder in folders if is_there(folder / MANIFEST)), None)


def tuning_under(level: Path | None) -> TuningLayer:
    """Read the tuning that a level's pack lays under it, if it has a pack and that is sound."""
    with suppress(BadFileError):
        if folder := pack_holding(level):
            return tuning_of(folder)
    return NO_CHANGES


def new_pack(name: str) -> Path:
    folder = free_path(places.levels_folder(), name, "")
    write_text(folder / MANIFEST, toml.dumps({"name": name, "missions": []}))
    return folder


class PackFolder:
    """A pack whose every change is written at once. Its methods raise `BadFileError`."""

    def __init__(self, folder: Path) -> None:
        with files_of(folder) as files:
            self.folder, self.manifest = files.root, Document.open(files.names[MANIFEST])

    @property
    def missions(self) -> list[Any]:
        return entries_at(self.manifest.table, _MISSIONS)

    def name_of(self, index: int) -> str:
        entry = self.missions[index]
        return str(value_at(entry, ("level",)) or entry)

    def paths(self) -> list[Path | None]:
        """Find each mission's level as the game does, so that none is outside the pack."""
        with files_of(self.folder) as files:
            found = [files.find(self.name_of(index)) for index in range(len(self.missions))]
        return [path if isinstance(path, Path) else None for path in found]

    def difficulty_of(self, index: int) -> Difficulty:
        named = value_at(self.missions[index], ("difficulty",))
        return next((level for level in Difficulty if level == named), Difficulty.NORMAL)

    def set(self, key: Key, value: Any) -> None:
        self._write(with_value(self.manifest.table, key, value))

    def _write(self, table: toml.Table) -> None:
        self.manifest.change(table)
        self.manifest.save()

    def set_difficulty(self, index: int, difficulty: Difficulty) -> None:
        entry = self.missions[index]
        entry = entry if isinstance(entry, dict) else {"level": entry}
        self.set((*_MISSIONS, index), entry | {"difficulty": str(difficulty)})

    def swap(self, index: int, other: int) -> None:
        missions = list(self.missions)
        missions[index], missions[other] = missions[other], missions[index]
        self.set(_MISSIONS, missions)

    def add(self, level: Document) -> Path:
        """Make a level the last mission. One of the player's loose levels is moved in."""
        loose = level.path if level.folder == places.levels_folder().absolute() else None
        if level.folder != self.folder:
            level.save_as(free_path(self.folder, level.title()))
        assert level.path
        self._write(with_entry(self.manifest.table, _MISSIONS, level.path.name))
        if loose and loose != level.path:
            delete(loose)
        return level.path

    def take_out(self, index: int) -> None:
        """Drop a mission. Its level goes back among the loose ones, unless another needs it."""
        paths, level = self.paths(), None
        if (path := paths[index]) and paths.count(path) == 1:
            with suppress(BadFileError):  # one that cannot be read stays where it is
                level = Document.open(path)
        if path and level:
            level.save_as(free_path(places.levels_folder(), path.stem))
        self.set(_MISSIONS, [entry for n, entry in enumerate(self.missions) if n != index])
        if path and level:
            delete(path)

    def write_zip(self) -> Path:
        """Check the pack, and zip it. Returns where the zip is."""
        target = places.sharing_folder() / f"{slug(open_pack(self.folder).name) or 'pack'}.zip"
        write_zip(self.folder, target)
        return target


def open_for_editing(path: Path) -> Document | PackFolder:
    """Open a level, or a pack's folder that is the player's own. Raises `BadFileError`."""
    if not is_pack(path):
        return open_level_file(path)
    folder = (path.parent if path.name.lower() == MANIFEST else path).absolute()
    if is_shipped(folder) or not folder.is_dir():
        raise file_error(path, say("editor.file.closed_pack"))
    return PackFolder(folder)
