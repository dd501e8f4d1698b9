"""Turns messages into sentences, from the catalogues in `data/words/<language>/`.

An entry is a format string. `{who:name}` looks its value up in the table `name`, keeping a number
on the end, so `catcher-2` becomes "Catcher 2"; any table will do, which is how Polish gets its
cases. `{what:phrase}` translates a level's own words where the catalogue has them. An entry that
is a table of plural forms is chosen from by the argument `n`.
"""

import string
import tomllib
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from jurassic_potions.engine.messages import Argument, Message
from jurassic_potions.files.places import DATA
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.text import printable

PLURAL_FORMS = {"en": {"one", "other"}, "pl": {"one", "few", "many"}}

Entry = str | dict[str, str]


def plural_form(language: str, n: float) -> str:
    if n == 1:
        return "one"
    if language == "pl":
        return "few" if n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14) else "many"
    return "other"


class Words(string.Formatter):
    def __init__(self, language: str) -> None:
        self.language = language

    @cached_property
    def catalogue(self) -> dict[str, Entry]:
        files = sorted((DATA / "words" / self.language).glob("*.toml"))
        tables = (tomllib.loads(file.read_text("utf-8")) for file in files)
        return {code: entry for table in tables for code, entry in self._entries(table, "")}

    def _entries(self, table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Entry]]:
        for key, value in table.items():
            if isinstance(value, str) or value.keys() == PLURAL_FORMS[self.language]:
                yield prefix + key, value
            else:
                yield from self._entries(value, f"{prefix}{key}.")

    def __call__(self, code: str, /, **args: Argument) -> str:
        # A save from another release may hold a message that this one has no words for.
        try:
            entry = self.catalogue[code]
            if isinstance(entry, dict):
                entry = entry[plural_form(self.language, float(str(args["n"])))]
            return self.vformat(entry, (), args)
        except (LookupError, ValueError):
            return printable(code)

    def message(self, message: Message) -> str:
        return self(message.code, **message.args)

    def problem(self, problem: Problem) -> str:
        code = "problem.warning" if problem.warning else "problem.error"
        return self(code, place=problem.place, message=problem.message)

    def phrase(self, text: str) -> str:
        return str(self.catalogue.get(f"phrase.{text}", printable(text)))

    def name(self, name: str, table: str = "name") -> str:
        stem, _, number = name.rpartition("-")
        if not number.isdigit() or not stem:
            stem, number = name, ""
        word = str(self.catalogue.get(f"{table}.{stem}", printable(stem)))
        return f"{word} {number}" if number else word

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return self.message(value)
        if not isinstance(value, str):
            number = format(value, format_spec or ("g" if isinstance(value, float) else ""))
            return number.replace(".", str(self.catalogue["decimal_mark"]))
        if format_spec == "phrase":
            return self.phrase(value)
        return self.name(value, format_spec) if format_spec else printable(value)


ENGLISH = Words("en")
