"""Removes the files that the window has made by itself, once nobody needs them.

A save only ever makes way for a later one of its own game. So no game can push out another's.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from jurassic_potions.files import toml
from jurassic_potions.files.disk import Fingerprint, delete, fingerprint, sweep_drafts
from jurassic_potions.files.envelope import Format, is_edited
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import read_source
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.folders import (
    CARRIED_OVER,
    RECORDING_PREFIX,
    GameFolder,
    SaveFile,
    SaveKind,
)
from jurassic_potions.play.saved_games.headings import TICKS_WORTH_KEEPING, peek
from jurassic_potions.play.saved_games.recording_parts import remove_unused_parts
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.play.storage.saves import SAVE

AUTOSAVES_OF_A_GAME = 3
RECORDED_GAMES = 100
RECENT_GAMES = 20  # each start tidies these, so there is nothing left to do in older ones


def after_a_save(folder: GameFolder, kind: SaveKind) -> None:
    """Remove the saves that a new one of this kind has replaced."""
    if kind is SaveKind.QUICK:
        _remove(folder, _removable(folder, kind)[1:])
    elif kind is SaveKind.AUTO:
        autosaves = _removable(folder, kind)
        # Playing on from an early save must not cost the player what they had reached before.
        furthest = max(autosaves, key=_tick_of, default=None)
        _remove(folder, [save for save in autosaves[AUTOSAVES_OF_A_GAME:] if save != furthest])


def retire(folder: GameFolder, *, keep_quick_save: bool) -> None:
    """Remove the autosaves of a game that is over, and its folder if no other save is left."""
    kinds = (SaveKind.AUTO,) if keep_quick_save else (SaveKind.AUTO, SaveKind.QUICK)
    _remove(folder, _removable(folder, *kinds))
    if folder.saves() == (ends := _removable(folder, SaveKind.END)):
        _remove(folder, ends)


def discard(folder: GameFolder) -> None:
    """Remove a game that the player has asked to replace, but for the saves that they named."""
    unnamed = (save for save in folder.saves() if save.kind is not SaveKind.NAMED)
    _remove(folder, [save for save in unnamed if is_intact(SAVE, save.path)])


def delete_save(folder: GameFolder, path: Path) -> None:
    """Delete a save at the player's word. Raises `BadFileError` if that fails."""
    with folder.keeping_its_place():
        delete(path)
        _remove_leftovers(folder)


def recent_games(*, but: GameFolder | None = None) -> list[GameFolder]:
    return [folder for folder in islice(lists.games(), RECENT_GAMES) if folder != but]


def discard_if_barely_begun(folder: GameFolder) -> None:
    """Remove a game that was only looked at, unless the player has saved it."""
    saves = folder.saves()
    is_brief = bool(saves) and all(_tick_of(save) < TICKS_WORTH_KEEPING for save in saves)
    if is_brief and saves == _removable(folder, SaveKind.AUTO):
        _remove(folder, saves)
        remove_recording(folder.recording_path)


def remove_old_recordings(newest: Path) -> None:
    """Keep the latest games' recordings. The newest is named, as the clock may have been set."""
    others = (path for path in lists.recordings() if path != newest)
    rotated = [path for path in others if path.name.startswith(RECORDING_PREFIX)]
    for path in rotated[max(0, RECORDED_GAMES - 1) :]:
        remove_recording(path)
    sweep_drafts(newest.parent)


def remove_recording(path: Path) -> None:
    if is_intact(RECORDING, path):
        with suppress(OSError):
            path.unlink()


def is_intact(format: Format, path: Path) -> bool:
    """Tell whether a file is as the game wrote it. No other is ours to destroy."""
    return _is_intact(format, path, fingerprint(path))


@lru_cache(maxsize=256)  # parsing competes with the window, so each file is read only once
def _is_intact(format: Format, path: Path, version: Fingerprint | None) -> bool:
    try:
        table = toml.parse(source := read_source(path))
        format.unwrap(source, table)
    except BadFileError:
        return False
    return not is_edited(table)


def _tick_of(save: SaveFile) -> int:
    return _tick_in(save.path, fingerprint(save.path))


@lru_cache(maxsize=256)
def _tick_in(path: Path, version: Fingerprint | None) -> int:
    heading = peek(path, SAVE).heading
    return heading.meta.tick if heading else 0


def _removable(folder: GameFolder, *kinds: SaveKind) -> list[SaveFile]:
    """List saves of these kinds, newest first.

    An earlier release did not tell one try at a seed from another, so any save of its may be the
    last of some game.
    """
    own = (save for save in folder.saves() if save.kind in kinds and save.token != CARRIED_OVER)
    return [save for save in own if is_intact(SAVE, save.path)]


def _remove(folder: GameFolder, saves: Iterable[SaveFile]) -> None:
    with folder.keeping_its_place():
        for save in saves:
            with suppress(OSError):
                save.path.unlink()
        _remove_leftovers(folder)


def _remove_leftovers(folder: GameFolder) -> None:
    """Remove what no save of a game needs, and the folder itself once it is empty."""
    remove_unused_parts(folder)
    sweep_drafts(folder.path)
    if not folder.saves():
        with suppress(OSError):  # whatever else the player has put there stays
            folder.unrecorded_mark.unlink(missing_ok=True)
            if folder.parts_folder.exists():
                folder.parts_folder.rmdir()
            folder.path.rmdir()
