"""Both games' numbers together, and following edits to them."""

from pathlib import Path
from typing import TypeVar

from attrs import frozen

from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import Fingerprint, fingerprint
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import DEFAULTS_FILE, defaults
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.lesson.world.tuning import LessonTuning

T = TypeVar("T")


@frozen
class Tuning:
    lesson: LessonTuning
    island: IslandTuning


def default_tuning() -> Tuning:
    return schema.structure(defaults(), Tuning, Source(str(DEFAULTS_FILE), ""))


def laid_over(tuning: Tuning, source: Source, changes: Table) -> Tuning:
    return schema.structure(toml.overlay(schema.unstructure(tuning), changes), Tuning, source)


def read_tuning(path: Path | None) -> Tuning:
    """A player's file, if there is one, laid over the defaults."""
    if path is None:
        return default_tuning()
    source = read_source(path)
    return laid_over(default_tuning(), source, toml.parse(source))


def with_edit(current: T, before: T, after: T) -> T:
    """A game's tuning with only what an edit changed, so that a save keeps its other values."""
    tables = (schema.unstructure(tuning) for tuning in (current, before, after))
    try:
        return schema.structure(_edited(*tables), type(current), Source("", ""))
    except BadFileError:  # the edit only makes sense beside the file's other values
        return after


def _edited(current: Table, before: Table, after: Table) -> Table:
    edited = {key: value for key, value in current.items() if key in after or key not in before}
    for key, value in after.items():
        if all(isinstance(table.get(key), dict) for table in (current, before, after)):
            edited[key] = _edited(current[key], before[key], value)
        elif value != before.get(key):
            edited[key] = value
    return edited


class TuningWatch:
    """The player's tuning as it stands. A bad edit leaves the old values in force."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tuning = default_tuning()
        self.problems: tuple[Problem, ...] = ()
        self._seen: list[Fingerprint | None] = []
        self.look()

    def look(self) -> bool:
        """Read the files again if either has changed, and say whether one had."""
        stamps = [fingerprint(DEFAULTS_FILE), fingerprint(self.path)]
        if stamps == self._seen:
            return False
        self._seen = stamps
        try:
            self.tuning = read_tuning(self.path if stamps[1] else None)
            self.problems = ()
        except BadFileError as error:
            self.problems = error.problems
        return True
