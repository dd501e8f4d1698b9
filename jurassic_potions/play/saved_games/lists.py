"""Finds the player's games. It goes by names and dates, and reads only the files that it must."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from jurassic_potions.files.disk import entries_in, is_a_file, listing, newest_first
from jurassic_potions.files.places import games_folder, recordings_folder, saves_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import read_source
from jurassic_potions.play.saved_games.folders import GameFolder, SaveKind, prefix_of_setup
from jurassic_potions.play.saved_games.headings import TICKS_WORTH_KEEPING, Entry, peek
from jurassic_potions.play.storage.saves import SAVE, Heading

EXAMPLE_PREFIX = "example-"


def _game_entries(prefix: str = "") -> list[os.DirEntry[str]]:
    entries = entries_in(games_folder())
    return [entry for entry in entries if entry.name.startswith(prefix) and not is_a_file(entry)]


def _loose_entries() -> list[os.DirEntry[str]]:
    entries = filter(is_a_file, entries_in(saves_folder()))
    return [entry for entry in entries if entry.name.lower().endswith(".toml")]


def games(prefix: str = "") -> Iterator[GameFolder]:
    """Yield the games whose folders' names begin so, the last played first."""
    return (GameFolder(Path(path)) for path in newest_first(_game_entries(prefix)))


def unfinished_games(prefix: str) -> Iterator[GameFolder]:
    return filter(GameFolder.is_unfinished, games(prefix))


def latest_unfinished_saves(prefix: str) -> list[Path]:
    """List the last save of each unfinished game whose folder's name begins so."""
    last_saves = (save for game in games(prefix) for save in game.saves()[:1])
    return [save.path for save in last_saves if save.kind is not SaveKind.END]


def games_and_loose_saves() -> list[str]:
    """List the path of each game, and of each save that lies outside one, newest first."""
    return newest_first([*_game_entries(), *_loose_entries()])


def game_at(path: str) -> GameFolder | None:
    """Tell what a path from `games_and_loose_saves` is: a game, or with None a loose save."""
    folder = Path(path)
    return GameFolder(folder) if folder.parent == games_folder() else None


def recordings() -> list[Path]:
    return listing(recordings_folder(), ".toml")


def save_to_continue() -> Entry | None:
    """Find the last readable save of the unfinished game that was played last."""
    for path in games_and_loose_saves():
        if game := game_at(path):
            saves = [save.path for save in game.saves()] if game.is_unfinished() else []
        else:
            saves = [] if Path(path).name.startswith(EXAMPLE_PREFIX) else [Path(path)]
        if entry := _first_readable(saves):
            return entry
    return None


def unfinished_tries(heading: Heading) -> Iterator[Entry]:
    """Yield the last save of each unfinished game of this level, seed and difficulty."""
    for game in unfinished_games(prefix_of_setup(heading)):
        if entry := _first_readable([save.path for save in game.saves()]):
            yield entry


def try_to_offer(heading: Heading) -> Entry | None:
    """Find the player's own unfinished try at a game that they are about to start again."""
    for entry in unfinished_tries(heading):
        assert entry.heading
        meta = entry.heading.meta
        if meta.tick >= TICKS_WORTH_KEEPING and (meta.taken_over or not meta.by_bot):
            return entry
    return None


def latest_quick_save() -> Path | None:
    return next(filter(None, map(GameFolder.quick_save, games())), None)


def _first_readable(saves: list[Path]) -> Entry | None:
    for path in saves:
        if (entry := peek(path, SAVE)).is_unfinished:
            with suppress(BadFileError):
                SAVE.read(read_source(path))
                return entry
    return None
