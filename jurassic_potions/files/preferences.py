"""A small file that the game keeps up to date, such as the settings."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from jurassic_potions.engine.messages import say
from jurassic_potions.files import schema
from jurassic_potions.files.disk import is_there, unwritable
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import read_source

T = TypeVar("T")


class PreferenceFile(Generic[T]):
    """A value kept in a file. Trouble with it goes to `show_problems`, and the value holds."""

    def __init__(
        self, path: Path, format: Format, default: T, show_problems: Callable[[Problem], None]
    ) -> None:
        self.value = default
        self._path, self._format, self._show_problems = path, format, show_problems
        self._unwritten = False
        try:
            self.value = self._read()
        except BadFileError as error:
            for problem in error.problems:
                show_problems(problem)

    def change(self, edit: Callable[[T], T]) -> None:
        """Edit the value as it is on disk now, so that another copy's changes are kept too."""
        try:
            on_disk, damaged = self._read(), False
        except BadFileError:
            on_disk, damaged = self.value, True
        self.value = edit(self.value if self._unwritten else on_disk)
        try:
            if damaged:
                self._show_problems(set_aside(self._path))
            self._format.write(self._path, schema.unstructure(self.value))
            self._unwritten = False
        except BadFileError as error:
            self._unwritten = True
            self._show_problems(error.problems[0])

    def _read(self) -> T:
        if not is_there(self._path):
            return self.value
        source = read_source(self._path)
        return schema.structure(self._format.read(source), type(self.value), source)


def set_aside(path: Path) -> Problem:
    """Rename a file that cannot be read, in place of overwriting it. Returns a note of that."""
    names = (path.with_name(f"{path.name}.kept-{n}") for n in itertools.count(1))
    try:
        kept = path.rename(next(name for name in names if not is_there(name)))
    except OSError as error:
        raise unwritable(path, error) from None
    return Problem(str(path), say("file.set_aside", name=kept.name), warning=True)
