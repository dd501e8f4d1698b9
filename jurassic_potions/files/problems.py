"""Problems in files, with their places, and the error that carries them."""

import difflib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

from attrs import frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.words import ENGLISH

T = TypeVar("T")

# More than anyone reads. Readers stop looking once they have found one more than this.
MOST_PROBLEMS = 50


@frozen
class Problem:
    file: str
    message: Message
    line: int | None = None
    column: int | None = None
    key: str | None = None
    warning: bool = False
    details: str = ""  # whole lines for the terminal, such as the traceback of a player's bot

    @property
    def place(self) -> str:
        """Format the place as editors read it: `dungeon.st:12:5`, or `mine.toml: speed.game`."""
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}: {self.key[:200]}" if self.key else place


def in_full(problem: Problem) -> Message:
    """Make the message that tells the player a problem with its place."""
    code = "problem.warning" if problem.warning else "problem.error"
    return say(code, place=problem.place, message=problem.message)


class BadFileError(Exception):
    """A file cannot be read, understood or written. `problems` lists every reason found."""

    problems: tuple[Problem, ...]

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(ENGLISH.message(in_full(problem)) for problem in self.problems)


def file_error(file: Path | str, why: Message) -> BadFileError:
    """Make the error for one problem with a file as a whole."""
    return BadFileError(Problem(str(file), why))


def first_few(faults: Iterable[T]) -> Iterator[T]:
    """Take only the faults that will be told, as each may need a slow search for what was meant."""
    return islice(faults, MOST_PROBLEMS + 1)


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raise `BadFileError` with the first few of these, if there are any."""
    if errors := list(first_few(problems)):
        raise BadFileError(*errors)


def with_suggestion(message: Message, word: str, known: Iterable[str]) -> Message:
    """Add "did you mean" to a message, if one of the known words is close enough."""
    by_folded = {name.casefold(): name for name in known}
    if same := by_folded.get(word.casefold()):
        return say("hint.case", problem=message, word=same)
    if close := difflib.get_close_matches(word.casefold()[:100], by_folded, n=1):
        return say("hint.spelling", problem=message, word=by_folded[close[0]])
    return message
