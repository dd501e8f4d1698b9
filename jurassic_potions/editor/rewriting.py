"""Writes an edited table into the text that it came from, which keeps its comments and order."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from attrs import Factory, define
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable

from jurassic_potions.editor.tables import Key, with_value
from jurassic_potions.files import toml
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.scenario.level_table import trigger_in_full
from jurassic_potions.scenario.writing import assignment, sections

_COMMENTS = r"(?>(?:^[ \t]*+(?:#(?!.*'''$).*+)?\n)*)"  # and blank lines; a wall may look like one
_HEADER = re.compile(rf"(?m)({_COMMENTS})^([ \t]*+\[\[?+[^\d\[\]\n][^\n]*?\]\]?)([ \t]*+(?:#.*)?)$")
_BEFORE_THE_MAP = re.compile(rf"(?m)(?={_COMMENTS}^[ \t\"']*map[ \t\"']*=)")
_LAST = {"goal": 1, "trigger": 2, "tuning": 3}  # the order of new tables, after any others
_LAST_COMMENTS = re.compile(rf"(?m){_COMMENTS}\Z")


def table_of(source: Source) -> Table:
    """Parse a file, with its triggers' short forms spelled out. Raises `BadFileError`."""
    table = toml.parse(source)
    if isinstance(triggers := table.get("trigger"), list):
        table["trigger"] = [trigger_in_full(trigger) for trigger in triggers]
    return table


def rewritten(text: str, table: Table) -> str:
    """Return a text that is changed only as far as it must be to hold another table."""
    if (old := table_of(Source("", text))) == table:
        return text
    with suppress(TOMLKitError, BadFileError):
        for attempt in _attempts(text.rstrip("\n") + "\n", old, table):
            with suppress(BadFileError):
                if table_of(Source("", attempt)) == table:
                    return attempt
    # tomlkit cannot keep this layout. The comments lose their places, but not their words.
    return "".join(f"{comment}\n" for comment in toml.comments_in(text)) + toml.dumps(table)


def _attempts(text: str, old: Table, new: Table) -> Iterator[str]:
    """Yield the changed text with its tables in their old order, and then in tomlkit's.

    tomlkit gathers the entries of a list of tables, and takes the comments above a header for the
    end of the table before. So it is given only a number on each header, and they are put back.
    """
    end = next(_LAST_COMMENTS.finditer(text)).start()
    root, *found = _HEADER.split(text[:end])
    headings = list(zip(found[::4], found[1::4], found[2::4], strict=True))
    if headings:  # a comment that stands apart from the first table is not about that one
        apart, gap, own = headings[0][0].rpartition("\n\n")
        if apart.strip():
            root, headings[0] = f"{root}{apart}\n", (gap[:1] + own, *headings[0][1:])
    numbered = (f"{head[1]} #{n}{found[4 * n + 3]}" for n, head in enumerate(headings))
    document, patch = tomlkit.parse(root + "".join(numbered)), _Patch("map" in old)
    patch.table(document, old, new, ())

    root, *found = _HEADER.split(tomlkit.dumps(document))
    tables, number = [], -1
    for before, header, remark, body in zip(*(found[n::4] for n in range(4)), strict=True):
        comments = before.rstrip() + "\n" if before.strip() else ""
        if (digits := remark.strip(" #")).isdecimal():
            heading = "".join(headings[number := int(digits)])
        else:
            heading = f"\n{header}{remark}"
        tables.append((number, heading + body))
        if comments and len(tables) > 1:
            tables[-2] = tables[-2][0], tables[-2][1] + comments
        else:
            root += comments
    root = "".join(patch.lines).join(_BEFORE_THE_MAP.split(root, 1))
    for order in (sorted(tables, key=lambda table: table[0]), tables):
        yield "".join([root, *(table for _, table in order), *patch.tables, text[end:]])


@define
class _Patch:
    """Changes to a tomlkit document, and the new text that tomlkit would put in an odd place."""

    has_a_map: bool
    lines: list[str] = Factory(list)  # plain keys, to go above the map
    tables: list[str] = Factory(list)  # to go at the end

    def table(self, node: Any, old: Table, new: Table, key: Key) -> None:
        for name in old.keys() - new.keys():
            del node[name]
        for name in sorted(new, key=lambda name: _LAST.get(name, 0)):
            value = new[name]
            if name not in old:
                self._add(node, (*key, name), value)
            elif value != old[name]:
                self._change(node, (*key, name), old[name], value)

    def _add(self, node: Any, key: Key, value: Any) -> None:
        name = str(key[-1])
        if key[0] == "tuning" and isinstance(value, dict) and not isinstance(node, InlineTable):
            self.tables.append("\n" + toml.dumps(with_value({}, key, value)))
        elif len(key) == 1 and self.has_a_map and (tables := sections(name, value)):
            self.tables += (f"\n{table}\n" for table in tables)
        elif len(key) == 1 and self.has_a_map:
            self.lines.append(assignment(name, value) + "\n")
        else:
            node[name] = _item(name, value)

    def _change(self, holder: Any, key: Key, old: Any, new: Any) -> None:
        node = holder[key[-1]]
        written = node.as_string() if isinstance(node, InlineTable | Array) else "\n#"
        if all(isinstance(value, dict) for value in (node, old, new)) and "\n" in written:
            self.table(node, old, new, key)
        elif all(isinstance(value, list) for value in (node, old, new)) and (
            "#" in written or ("\n" in written and "{" in written)
        ):
            self._list(node, old, new, key)
        else:
            holder[key[-1]] = _item(str(key[-1]), new)

    def _list(self, node: Any, old: list[Any], new: list[Any], key: Key) -> None:
        for start, stop, entries in reversed(differences(old, new)):
            # Those that are least like any new entry are the ones that were taken out.
            places = sorted(range(start, stop), key=lambda n: -_likeness(old[n], entries))
            for index in sorted(places[len(entries) :], reverse=True):
                del node[index]
            kept = [old[index] for index in sorted(places[: len(entries)])]
            for offset, entry in enumerate(entries):
                if offset < len(kept):
                    self._change(node, (*key, start + offset), kept[offset], entry)
                else:
                    made = _section(entry) if isinstance(node, AoT) else _item("", entry)
                    node.insert(start + offset, made)


def differences(old: list[Any], new: list[Any]) -> list[tuple[int, int, list[Any]]]:
    """List the slices of one list that another replaces, each with what it has in their place."""
    one, other = ([json.dumps(e, sort_keys=True, default=str) for e in side] for side in (old, new))
    steps = SequenceMatcher(None, one, other, autojunk=False).get_opcodes()
    return [(start, stop, new[a:b]) for tag, start, stop, a, b in steps if tag != "equal"]


def _likeness(entry: Any, others: list[Any]) -> int:
    pairs = entry.items() if isinstance(entry, dict) else ()
    tables = (other for other in others if isinstance(other, dict))
    return max(
        (sum(other.get(key) == value for key, value in pairs) for other in tables), default=0
    )


def _section(entry: Table) -> Any:
    section = tomlkit.table()
    for name, value in entry.items():
        section[name] = _item(name, value)
    return section


def _item(name: str, value: Any) -> Any:
    if name in ("map", "ferns") and isinstance(value, str):
        return tomlkit.value(f"'''\n{value}'''")
    return tomlkit.value(assignment(name, value).removeprefix(f"{toml.written_key(name)} = "))
