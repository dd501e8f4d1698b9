"""The formatting of messages as sentences, from the catalogues in `data/words/<language>/`.

An entry is a format string. `{who:name}` looks its value up in the table `name`, keeping a number
on the end, so `catcher-2` becomes "Catcher 2"; any table will do, which is how Polish gets its
cases. `{what:phrase}` translates a level's own words where the catalogue has them. An entry that
is a table of plural forms is chosen from by the argument `n`.
"""

import string
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import tomli

from jurassic_potions.engine.messages import Argument, Message
from jurassic_potions.files.places import DATA

PLURAL_FORMS = {"en": {"one", "other"}, "pl": {"one", "few", "many"}}

Entry = str | dict[str, str]


def printable(text: str) -> str:
    """Put a user's text on one line, with nothing in it that could steer a terminal."""
    return "".join(
        " " if char.isspace() else "\ufffd" if unicodedata.category(char)[0] == "C" else char
        for char in text
    )


def readable(key: str) -> str:
    """Make a name for what has only a key."""
    return printable(key.replace("_", " ").strip().capitalize() or key)


def plural_form(language: str, n: float) -> str:
    if n == 1:
        return "one"
    if language == "pl":
        return "few" if n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14) else "many"
    return "other"


@cache
def _catalogue(language: str) -> dict[str, Entry]:
    # Not through `content`, whose errors are put into words here.
    files = sorted((DATA / "words" / language).glob("*.toml"))
    tables = (tomli.loads(file.read_text("utf-8")) for file in files)
    return {code: entry for table in tables for code, entry in entries(table, language)}


def entries(table: dict[str, Any], language: str, prefix: str = "") -> Iterator[tuple[str, Entry]]:
    """Yield each entry of one file of a catalogue, with its dotted code."""
    for key, value in table.items():
        if isinstance(value, str) or value.keys() == PLURAL_FORMS[language]:
            yield prefix + key, value
        else:
            yield from entries(value, language, f"{prefix}{key}.")


class Words(string.Formatter):
    """A formatter for one language. A level's own `names` and `phrases` outrank its catalogue."""

    def __init__(
        self,
        language: str,
        names: Mapping[str, str] | None = None,
        phrases: Mapping[str, str] | None = None,
    ) -> None:
        self.language = str(language)  # the cache would take an enum's member for another key
        self._names, self._phrases = names or {}, phrases or {}

    @property
    def catalogue(self) -> dict[str, Entry]:
        return _catalogue(self.language)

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

    def phrase(self, text: str) -> str:
        if text in self._phrases:
            return printable(self._phrases[text])
        return str(self.catalogue.get(f"phrase.{text}", printable(text)))

    def name(self, name: str, table: str = "name") -> str:
        stem, _, number = name.rpartition("-")
        if not number.isdigit() or not stem:
            stem, number = name, ""
        own = self._names.get(stem) if table.startswith("name") else None
        word = printable(own or str(self.catalogue.get(f"{table}.{stem}", stem)))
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
