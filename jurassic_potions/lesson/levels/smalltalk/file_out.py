"""The chunk format that Squeak and Pharo file out: `!` ends a chunk, and `!!` stands for `!`.

The grammar knows the end of a chunk. What is left is to tell whether a file doubles its `!`.
"""

import re
from collections.abc import Iterable

from attrs import evolve

from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.levels.draft import LONGEST_SOURCE

_HEADER = re.compile(r"\s*+'From [^']*+'\s*+!")
_PIECE = re.compile(
    r"""
      (?P<comment> "[^"]*+" )
    | (?P<literal> '[^']*+' | \$!! | \$. )
    | (?P<chunk_end> ! )
    | (?P<definition> \b(?: \w*[sS]ubclass | instanceVariableNames | commentStamp | methodsFor ): )
    """,
    re.VERBOSE | re.DOTALL,
)


def undoubled(source: Source) -> Source:
    """Return a file-out with `!` for each `!!`, and workspace text as it is.

    Raise `BadFileError` for a file-out of classes or methods.
    """
    pieces = list(_PIECE.finditer(source.text, endpos=LONGEST_SOURCE))
    if not any(piece["chunk_end"] for piece in pieces):
        return source
    if definition := next((piece for piece in pieces if piece["definition"]), None):
        lines = source.text[: definition.start()].split("\n")
        message = say("smalltalk.defines_classes")
        raise BadFileError(source.problem(message, line=len(lines), column=len(lines[-1]) + 1))
    # Every map has a Snape, so workspace text that merely ends in `!` gives itself away.
    has_single = any("!" in piece[0].replace("!!", "") for piece in pieces if piece["literal"])
    if has_single and not _HEADER.match(source.text):
        return source
    return evolve(source, text=source.text.replace("!!", "!"))


def placed_in(file: Source, program: Source, problems: Iterable[Problem]) -> list[Problem]:
    """Return the problems of an undoubled program, each with its column in the file."""
    if program == file:
        return list(problems)
    lines = file.text.split("\n")
    return [
        evolve(problem, column=_column_in(lines[problem.line - 1], problem.column))
        if problem.line and problem.column
        else problem
        for problem in problems
    ]


def _column_in(line: str, undoubled_column: int) -> int:
    before = line.replace("!!", "\n")[: undoubled_column - 1]  # no line holds a \n of its own
    return undoubled_column + before.count("\n")
