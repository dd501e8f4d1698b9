"""Errors and warnings, which go to standard error."""

import sys
from collections.abc import Iterable

from jurassic_potions.engine.messages import Message
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.words import ENGLISH

_MOST_PROBLEMS = 50


def complain(problems: Iterable[Problem]) -> None:
    problems = list(problems)
    for problem in problems[:_MOST_PROBLEMS]:
        print(ENGLISH.problem(problem), file=sys.stderr)
    if len(problems) > _MOST_PROBLEMS:
        print(f"… and {len(problems) - _MOST_PROBLEMS} more", file=sys.stderr)


def tell(messages: Iterable[Message]) -> None:
    for message in messages:
        print(ENGLISH.message(message), file=sys.stderr)
