"""TOML in and out, with hints for the mistakes that people make in it."""

import itertools
import json
import re
from typing import Any

import tomli
import tomli_w

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import LOOSE_ACCENT, Source

Table = dict[str, Any]

# These keep the time and memory that any file can take to a few seconds and half a gigabyte.
DEEPEST_NESTING = 32
MOST_TABLES = 200_000
MOST_ITEMS = 1_000_000

_MOST_SYNTAX_ERRORS = 10
_QUOTED = r'"(?:[^"\\\n]++|\\.)*+'  # but for its closing quote
# tomli takes time and memory that grow with the square of a dotted key's length.
_KEY_PART = rf"""(?:[\w-]++|{_QUOTED}"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
_ENDLESS_KEY = re.compile(rf"(?m)(?:^|[{{,])[ \t\[]*+(?:{_KEY_PART}){{{DEEPEST_NESTING * 4}}}")
_TEXT_OR_COMMENT = re.compile(
    "|".join(
        [
            "#.*",
            # The quote comes first, or early releases of Python 3.11 would swallow a closing one.
            r'"""(?:"(?!"")|\\[\s\S]|[^"\\]++)*+(?:"{3,5}|\\?\Z)',
            r"'''(?:'(?!'')|[^']++)*+(?:'{3,5}|\Z)",
            # Text that never ends is matched too, or else each escaped quote would begin a search.
            rf'{_QUOTED}"?',
            r"'[^'\n]*+'?",
        ]
    )
)
_TABLE = re.compile(r"""(?m)^[ \t]*+\[(?![-\d])|\{|\.(?!\d++[,\n])""")
_HINTS = (
    (re.compile(r"^\s*```"), say("toml.fence")),
    (re.compile(r"[“”„‘’]"), say("toml.curly_quotes")),
    (re.compile(r"[\u00a0\u2000-\u200b\u202f\ufeff]"), say("toml.odd_space")),
    (re.compile(r"=\s*-?\d+,\d"), say("toml.decimal_comma")),
    (re.compile(r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*$"), say("toml.true_or_false")),
    (re.compile(r"=\s*-?(\.\d|\d+\.(\s|$))"), say("toml.bare_point")),
    (re.compile(r"=\s*[^\W\d][\w -]*$"), say("toml.no_quotes")),
    (re.compile(r"^\s*[\w.]+\s*:"), say("toml.colon")),
)


def parse(source: Source) -> Table:
    if too_much := excess(source.text):
        raise source.error(too_much)
    if endless := _ENDLESS_KEY.search(source.text):
        line = source.text.count("\n", 0, endless.start()) + 1
        raise source.error(say("toml.too_deep", most=DEEPEST_NESTING), line=line)
    try:
        table = tomli.loads(source.text)
    except tomli.TOMLDecodeError as error:
        raise BadFileError(*_syntax_errors(source, error)) from None
    except RecursionError:
        raise source.error(say("toml.too_deep", most=DEEPEST_NESTING)) from None
    except ValueError:
        raise source.error(say("toml.endless_number")) from None
    if too_much := unwieldy(table):
        raise source.error(too_much)
    return table


def comments_in(text: str) -> list[str]:
    return [found for found in _TEXT_OR_COMMENT.findall(text) if found.startswith("#")]


def excess(text: str) -> Message | None:
    """Name the limit that a text is past, if any, without parsing it."""
    if len(text) <= MOST_TABLES:
        return None
    if text.count("\n") <= MOST_ITEMS:
        text = _TEXT_OR_COMMENT.sub("", text)
    if sum(map(text.count, "\n,[=")) > MOST_ITEMS:
        return say("toml.too_many_items", most=MOST_ITEMS)
    if next(itertools.islice(_TABLE.finditer(text), MOST_TABLES, None), None):
        return say("toml.too_many_tables", most=MOST_TABLES)
    return None


def unwieldy(value: object, levels: int = DEEPEST_NESTING) -> Message | None:
    """Say why a parsed value could not even be printed or hashed, if that is so."""
    if isinstance(value, int) and value.bit_length() > 1000:
        return say("toml.endless_number")
    if not isinstance(value, dict | list):
        return None
    if levels == 0:
        return say("toml.too_deep", most=DEEPEST_NESTING)
    for item in value.values() if isinstance(value, dict) else value:
        if why := unwieldy(item, levels - 1):
            return why
    return None


def _syntax_errors(source: Source, error: tomli.TOMLDecodeError) -> list[Problem]:
    """List the slips of syntax. tomli stops at the first, so blank each known one and go on."""
    lines = source.text.split("\n")
    problems: list[Problem] = []
    while True:
        line = min(error.lineno, len(lines))
        said_twice = error.msg.startswith(("Cannot", "Duplicate"))  # the line itself is sound
        hint = None if said_twice else _hint(lines[line - 1])
        if hint or not problems:
            code = "toml.said_twice" if said_twice else "toml.syntax"
            message = hint or say(code, why=error.msg)
            problems.append(source.problem(message, line=line, column=error.colno))
        if not hint or len(problems) == _MOST_SYNTAX_ERRORS or len(source.text) > 2**18:
            return problems
        lines[line - 1] = ""
        try:
            tomli.loads("\n".join(lines))
        except tomli.TOMLDecodeError as next_error:
            error = next_error
            continue
        except (ValueError, RecursionError):
            pass  # past a limit, which is told once the slips are mended
        return problems


def _hint(line: str) -> Message | None:
    code = line.partition("#")[0][:1000]
    return next((hint for pattern, hint in _HINTS if pattern.search(code)), None)


def dumps(table: Table) -> str:
    # tomli-w gives each item of an array a line. A cell reads better as [3, 4].
    text = re.sub(r"\[\n +(-?\d+),\n +(-?\d+),\n *\]", r"[\1, \2]", tomli_w.dumps(table))
    # Reading would join a loose accent to its letter, and so break a save's seal.
    return re.sub(LOOSE_ACCENT, lambda accent: f"\\u{ord(accent[0]):04x}", text)


def flattened(table: Table, prefix: str = "") -> Table:
    """Map the dotted key of each value that is not a table to that value."""
    flat: Table = {}
    for key, value in table.items():
        is_table = isinstance(value, dict)
        flat |= flattened(value, f"{prefix}{key}.") if is_table else {f"{prefix}{key}": value}
    return flat


def written_key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def inline(value: object) -> str:
    """Write a value as TOML on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{written_key(key)} = {inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    # JSON's texts are TOML's, but for this one character.
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def overlay(under: Table, over: Table) -> Table:
    """Lay one table over another, key by key at every depth."""
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = overlay(under[key], value) if both_tables else value
    return merged
