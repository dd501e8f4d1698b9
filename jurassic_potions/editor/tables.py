"""Reading and replacing a value deep inside a table, which itself is never changed."""

import re
from typing import Any

Key = tuple[str | int, ...]  # the way to a value, in which a list's entries count from 0

_KEY_PART = re.compile(r'\[(\d+)\]|"([^"]*)"|([^.\[]+)')


def value_at(holder: Any, key: Key) -> Any:
    """Return the value at a key, or None if there is none."""
    for part in key:
        if isinstance(part, int):
            holder = holder[part] if isinstance(holder, list) and part < len(holder) else None
        else:
            holder = holder.get(part) if isinstance(holder, dict) else None
    return holder


def with_value(holder: Any, key: Key, value: Any) -> Any:
    """Return a copy with a value at a key. None removes it, and any key that is then empty."""
    if not key:
        return value
    first, inner = key[0], with_value(value_at(holder, key[:1]), key[1:], value)
    if isinstance(first, int):
        entries = holder if isinstance(holder, list) else []
        return [*entries[:first], *([] if inner is None else [inner]), *entries[first + 1 :]]
    table = dict(holder) if isinstance(holder, dict) else {}
    if value is None and not inner:
        table.pop(first, None)
    else:
        table[first] = inner
    return table


def entries_at(holder: Any, key: Key) -> list[Any]:
    entries = value_at(holder, key)
    return entries if isinstance(entries, list) else []


def with_entry(holder: Any, key: Key, entry: Any) -> Any:
    """Return a copy with one more entry at the end of a list."""
    return with_value(holder, key, [*entries_at(holder, key), entry])


def parse_key(written: str) -> Key:
    """Parse a key as a problem gives it, such as `unit[2].at`."""
    parts = _KEY_PART.findall(written)
    return tuple(int(number) - 1 if number else quoted or bare for number, quoted, bare in parts)
