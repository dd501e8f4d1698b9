"""Writing any island level as TOML that reads back the same, laid out for a person to edit."""

import base64
import struct
from typing import Any

import attrs

from jurassic_potions.files import schema, toml
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.files.toml import Table
from jurassic_potions.island.world.level import Level, Shape
from jurassic_potions.island.world.terrain import NAMES
from jurassic_potions.scenario.level_notes import LevelNotes

# What a maker may want to add, for a level that lacks the key.
_HINTS = {
    "name": """# name = "My island"        # the file's name otherwise""",
    "time_limit_seconds": "# time_limit_seconds = 600  # the difficulty's otherwise",
}
_UNITS = """\
# Cells are [x, y], from [0, 0] at the top left. The player shops for a party, unless you place
# a leader here, with people and machines of your choice."""
_LINE_WIDTH = 100


def write_level(level: Level) -> str:
    table = _without_defaults(level)
    for key in ("survey", "score"):  # in a file, the shape gives their default
        table.pop(key, None)
        if getattr(level, key) != (level.shape is not Shape.CLASSIC):
            table[key] = getattr(level, key)
    legend = "# " + "   ".join(f"{symbol} {name}" for symbol, name in NAMES.items())
    board = "\n".join([legend, "map = '''", *table.pop("rows"), "'''"])
    units = _sections("unit", table.pop("units"))
    hints = [hint for key, hint in _HINTS.items() if key not in table]
    return _document("island", table, hints, [board, _UNITS, *units])


def write_notes(game: str, level: LevelNotes, hints: list[str]) -> str:
    """Write a level that has no map, with some lines of comment under its keys."""
    return _document(game, _without_defaults(level), hints, [])


def _document(game: str, table: Table, hints: list[str], body: list[str]) -> str:
    """Write the plain keys, the body, each table, the translations, and last the tuning."""
    tuning = _with_inline_pictures(table.pop("tuning", {}))
    translations = table.pop("translations", {})
    keys, sections = [f'game = "{game}"'], []
    for key in sorted(table, key=lambda key: key != "name"):
        if tables := _sections(key, table[key]):
            sections += tables
        else:
            keys.append(_assignment(key, table[key]))
    if translations:
        sections.append(toml.dumps({"translations": translations}).strip())
    if tuning:
        sections.append(toml.dumps({"tuning": tuning}).strip())
    return "\n\n".join(["\n".join([*keys, *hints]), *body, *sections])


def _without_defaults(record: Any) -> Table:
    """Unstructure a record, leaving out what it and the records inside it hold by default."""
    table = schema.unstructure(record)
    for field in attrs.fields(type(record)):
        value, default = getattr(record, field.name), field.default
        if not field.init or value == _made(default):
            table.pop(field.name, None)
        elif attrs.has(type(value)):
            table[field.name] = _without_defaults(value)
        elif isinstance(value, list | tuple) and all(attrs.has(type(entry)) for entry in value):
            table[field.name] = [_without_defaults(entry) for entry in value]
    return table


def _made(default: Any) -> Any:
    return default.factory() if hasattr(default, "factory") else default


def _sections(key: str, value: object) -> list[str]:
    """Write a table as `[key]`, or a list of them as `[[key]]`. Any other value gives nothing."""
    if isinstance(value, dict):
        return [_section(f"[{key}]", value)]
    if isinstance(value, list):
        return [_section(f"[[{key}]]", entry) for entry in value if isinstance(entry, dict)]
    return []


def _section(header: str, table: Table) -> str:
    return "\n".join([header, *(_assignment(key, value) for key, value in table.items())])


def _assignment(key: str, value: Any) -> str:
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


def _with_inline_pictures(table: Table) -> Table:
    """Put an SVG that holds its bitmap in place of each picture. One with no bitmap is left out."""
    written: Table = {}
    for key, value in table.items():
        if isinstance(value, dict):
            written[key] = _with_inline_pictures(value)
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
