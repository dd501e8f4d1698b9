"""The commands' output: results on standard output, and problems on standard error."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Sequence

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.disk import unwritable
from jurassic_potions.files.problems import MOST_PROBLEMS, Problem, in_full
from jurassic_potions.files.words import ENGLISH


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python would try again at exit, and complain in its own way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):  # as in `| head`, which has seen all it wants
            raise unwritable("standard output", error) from None


def use_utf8() -> None:
    """Switch standard output to UTF-8, as TOML must be whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or as_windows_says_it


def show_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[:MOST_PROBLEMS]:
        print(ENGLISH.message(in_full(problem)), problem.details, sep="\n", end="", file=sys.stderr)
    if len(problems) > MOST_PROBLEMS:
        tell([say("problem.more", most=MOST_PROBLEMS)])


def tell(messages: Iterable[Message]) -> None:
    for message in messages:
        print(ENGLISH.message(message), file=sys.stderr)
