"""The keys of the default tuning file, each with its default and with what its comments say."""

import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import getitem
from typing import Any

from attrs import frozen

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.text import read_source
from jurassic_potions.files.tuning import DEFAULTS_FILE, defaults

# A header or a key, with any comment lines straight above it, beside it, or indented under it.
_ENTRY = re.compile(
    r"(?m)(?P<above>(?:^#.*\n)*)^(?:\[(?P<table>[\w.]+)\]|(?P<name>\w+) = )"
    r"[^#\n]*(?P<beside>(?:#.*)?(?:\n +#.*)*)"
)


@frozen(kw_only=True)
class TuningKey:
    table: str  # dotted, and empty at the top of the file
    name: str
    default: Any
    comment: str
    table_comment: str

    @property
    def dotted(self) -> str:
        return f"{self.table}.{self.name}".lstrip(".")

    @property
    def family(self) -> str:
        """Name the key apart from its difficulty, its kind or its potion."""
        parent, _, last = self.table.rpartition(".")
        usual = defaults()["island"].get(last)  # None for a kind of the player's own
        is_a_kind = parent == "island" and (not isinstance(usual, dict) or "body" in usual)
        is_one_of_many = last in tuple(Difficulty) or is_a_kind or parent == "island.potions"
        return f"{parent}.*.{self.name}" if is_one_of_many else self.dotted


@cache
def tuning_keys() -> dict[str, TuningKey]:
    """Map each dotted key to its entry. An inline table, such as a herd, is one key."""
    return {key.dotted: key for key in _read_keys()}


def _read_keys() -> Iterator[TuningKey]:
    table = table_comment = ""
    for entry in _ENTRY.finditer(read_source(DEFAULTS_FILE).text):
        comment = " ".join((entry["beside"] or entry["above"]).replace("#", "").split())
        if entry["table"]:
            table, table_comment = entry["table"], comment
            continue
        path = [*filter(None, table.split(".")), entry["name"]]
        yield TuningKey(
            table=table,
            name=entry["name"],
            default=reduce(getitem, path, defaults()),
            comment=comment,
            table_comment=table_comment,
        )


def comment_on(dotted: str) -> str:
    return key.comment if (key := tuning_keys().get(dotted)) else ""
