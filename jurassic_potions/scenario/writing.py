"""Writes a level of any game as a TOML document, laid out for a person to edit."""

import base64
import struct
from typing import Any

import attrs

from jurassic_potions.files import schema, toml
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.files.toml import Table

_LINE_WIDTH = 100


def document(game: str, table: Table, lines: list[str], body: list[str]) -> str:
    """Write the plain keys, more lines, the body, each table, the translations and the tuning."""
    tuning = with_inline_pictures(table.pop("tuning", {}))
    translations = table.pop("translations", {})
    keys, blocks = [f'game = "{game}"'], []
    for key in sorted(table, key=lambda key: key != "name"):
        if tables := sections(key, table[key]):
            blocks += tables
        else:
            keys.append(assignment(key, table[key]))
    if translations:
        blocks.append(toml.dumps({"translations": translations}).strip())
    if tuning:
        blocks.append(toml.dumps({"tuning": tuning}).strip())
    return "\n\n".join(["\n".join([*keys, *lines]), *body, *blocks])


def without_defaults(record: Any) -> Table:
    """Unstructure a record, leaving out what it and the records inside it hold by default."""
    table = schema.unstructure(record)
    for field in attrs.fields(type(record)):
        value, default = getattr(record, field.name), field.default
        if not field.init or value == _made(default):
            table.pop(field.name, None)
        elif attrs.has(type(value)):
            table[field.name] = without_defaults(value)
        elif isinstance(value, list | tuple) and all(attrs.has(type(entry)) for entry in value):
            table[field.name] = [without_defaults(entry) for entry in value]
    return table


def _made(default: Any) -> Any:
    return default.factory() if hasattr(default, "factory") else default


def sections(key: str, value: object) -> list[str]:
    """Write a table as `[key]`, or a list of them as `[[key]]`. Any other value gives nothing."""
    if isinstance(value, dict):
        return [section(f"[{key}]", value)]
    if isinstance(value, list):
        return [section(f"[[{key}]]", entry) for entry in value if isinstance(entry, dict)]
    return []


def section(header: str, table: Table) -> str:
    with_id_first = sorted(table, key=lambda key: key != "id")
    return "\n".join([header, *(assignment(key, table[key]) for key in with_id_first)])


def assignment(key: str, value: Any) -> str:
    if isinstance(value, str):
        return toml.dumps({key: value}).strip()
    value = _with_whole_numbers(value)
    line = f"{toml.written_key(key)} = {toml.inline(value)}"
    if len(line) <= _LINE_WIDTH or not isinstance(value, list):
        return line
    entries = [f"{toml.inline(entry)}," for entry in value]
    count = max(1, (_LINE_WIDTH - 4) // (1 + max(map(len, entries))))
    rows = ("    " + " ".join(entries[n : n + count]) for n in range(0, len(entries), count))
    return "\n".join([f"{toml.written_key(key)} = [", *rows, "]"])


def _with_whole_numbers(value: Any) -> Any:
    """Turn 30.0 into 30, in a value and in the tables inside it."""
    if isinstance(value, dict):
        return {key: _with_whole_numbers(inner) for key, inner in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


def with_inline_pictures(table: Table) -> Table:
    """Put an SVG that holds its bitmap in place of each picture. One with no bitmap is left out."""
    written: Table = {}
    for key, value in table.items():
        if isinstance(value, dict):
            written[key] = with_inline_pictures(value)
        elif key != "picture":
            written[key] = value
        elif png := bitmap_of(value):
            written[key] = _svg_of(png)
    return written


def _svg_of(png: bytes) -> str:
    width, height = struct.unpack_from(">II", png, 16)  # in its first chunk
    size, encoded = f"width='{width}' height='{height}'", base64.b64encode(png).decode()
    image = f"<image {size} href='data:image/png;base64,{encoded}'/>"
    return f"<svg xmlns='http://www.w3.org/2000/svg' {size}>{image}</svg>"
