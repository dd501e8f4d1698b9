"""Moves the autosaves and quick saves of releases 1.0 and 1.1 into a folder for each game."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.disk import listing
from jurassic_potions.files.places import saves_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import read_source
from jurassic_potions.play.saved_games.folders import (
    CARRIED_OVER,
    GameFolder,
    SaveKind,
    prefix_of_setup,
)
from jurassic_potions.play.saved_games.headings import peek
from jurassic_potions.play.storage.saves import SAVE, Heading

_OLD_NAME = re.compile(r"(auto|quick)-(?:.*-)?\d{8}[-_]\d{6}[-_].*\.toml")
_SEED = re.compile(r"(?m)^\[world\]\nseed = (-?\d{1,19})$")  # their headings lack it


class _OldSave(NamedTuple):
    path: Path
    kind: SaveKind
    heading: Heading


def carry_over() -> None:
    """Move each file as it is. One that cannot be read or moved stays, and is listed by itself."""
    by_setup = defaultdict(list)
    for path in reversed(listing(saves_folder(), ".toml")):
        if save := _old_save(path):
            meta = save.heading.meta
            by_setup[prefix_of_setup(save.heading), meta.two_players, meta.by_bot].append(save)
    for saves in by_setup.values():
        for one_try in _tries(saves):
            _move(one_try)


def _old_save(path: Path) -> _OldSave | None:
    name = _OLD_NAME.fullmatch(path.name)
    if name and (heading := peek(path, SAVE).heading):
        with suppress(BadFileError):
            if seed := _SEED.search(read_source(path).text):
                meta = evolve(heading.meta, seed=int(seed[1]))
                kind = SaveKind(name[1]) if meta.outcome is Outcome.RUNNING else SaveKind.END
                return _OldSave(path, kind, evolve(heading, meta=meta))
    return None


def _tries(saves: list[_OldSave]) -> Iterator[list[_OldSave]]:
    """Split the saves of one seed, oldest first, wherever a game ended or its clock went back."""
    one_try: list[_OldSave] = []
    for save in saves:
        last = one_try[-1] if one_try else None
        if last and (last.kind is SaveKind.END or save.heading.meta.tick < last.heading.meta.tick):
            yield one_try
            one_try = []
        one_try.append(save)
    yield one_try


def _move(saves: list[_OldSave]) -> None:
    folder = GameFolder.new(saves[0].heading)
    with suppress(OSError):
        played_at = saves[-1].path.stat().st_mtime_ns
        folder.path.mkdir(parents=True)
        for save in saves:
            save.path.rename(folder.next_save_path(save.kind, CARRIED_OVER))
        os.utime(folder.path, ns=(played_at, played_at))
