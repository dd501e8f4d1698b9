"""The methods of every value: equality, printing and tests for nil."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import cast

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.checks import RoomDraft
from jurassic_potions.lesson.levels.smalltalk.context import Context, Methods, Run, expect
from jurassic_potions.lesson.levels.smalltalk.limits import DEEPEST_NESTING
from jurassic_potions.lesson.levels.smalltalk.methods.symbols import block_for
from jurassic_potions.lesson.levels.smalltalk.values import (
    Association,
    Block,
    Character,
    Class,
    Collection,
    Dictionary,
    String,
    SubstanceRef,
    Value,
)

_LETTERS_A_STEP = 1000
_FINGERPRINT_BYTES = 128


def identical(c: Context, a: Value, b: Value) -> bool:
    if type(a) is not type(b):
        return False
    if type(a) is String and a.is_symbol and b.is_symbol:
        return equal(c, a, b)
    return bool(a == b) if type(a) in (int, Fraction, Character, SubstanceRef) else a is b


def equal(c: Context, a: Value, b: Value, depth: int = 0) -> bool:
    c.spend(2)
    if type(a) is String and type(b) is String:
        c.spend(len(a.text) // _LETTERS_A_STEP)
        return a.text == b.text
    if type(a) is Collection and type(b) is Collection and a is not b:
        _check_depth(c, depth)
        return (a.is_array, len(a.items)) == (b.is_array, len(b.items)) and all(
            equal(c, x, y, depth + 1) for x, y in zip(a.items, b.items, strict=True)
        )
    if type(a) is type(b) and type(a) in (Association, Dictionary) and a is not b:
        return fingerprint(c, a, depth) == fingerprint(c, b, depth)
    return identical(c, a, b)


def fingerprint(c: Context, value: Value, depth: int = 0) -> Hashable:
    """Return something to hash, which is the same for two values just when they are `equal`."""
    c.spend(2, _FINGERPRINT_BYTES)
    match value:
        case String(text):
            c.spend(len(text) // _LETTERS_A_STEP)
            return text
        case int() | Fraction():
            # Numbers can be chosen so that their hashes collide, in time that no step counts.
            return int, str(value)
        case RoomDraft():  # it has no hash, and equals only itself
            return id(value)
        case Collection(items, is_array):
            return Collection, is_array, _fingerprints(c, items, depth)
        case Association(key, item):
            return Association, _fingerprints(c, (key, item), depth)
        case Dictionary(entries):
            return frozenset(_fingerprints(c, entries.values(), depth))
    return cast(Hashable, value)


def _fingerprints(c: Context, parts: Iterable[Value], depth: int) -> tuple[Hashable, ...]:
    _check_depth(c, depth)
    return tuple(fingerprint(c, part, depth + 1) for part in parts)


def printed(c: Context, value: Value, depth: int = 0) -> str:
    """Print a value as Pharo does."""
    c.spend(5)
    match value:
        case None:
            return "nil"
        case bool() | int():
            return str(value).lower()
        case Fraction():
            return f"({value})"
        case Character(text):
            return f"${text}"
        case String(text, is_symbol=True):
            return f"#{text}"
        case String(text):
            return "'" + text.replace("'", "''") + "'"
        case Class(text) | SubstanceRef(text):
            return text
    return _printed_object(c, value, depth)


def _printed_object(c: Context, value: Value, depth: int) -> str:
    match value:
        case Collection(items, is_array):
            opener = "#(" if is_array else "an OrderedCollection("
            return opener + _joined(c, " ", items, depth) + ")"
        case Association(key, item):
            return _joined(c, "->", (key, item), depth)
        case Dictionary(entries):
            return "a Dictionary(" + _joined(c, " ", entries.values(), depth) + ")"
    return "a BlockClosure" if isinstance(value, Block) else "a GameLevel"


def _joined(c: Context, separator: str, items: Iterable[Value], depth: int) -> str:
    _check_depth(c, depth)
    parts, size = [], 0
    for item in items:
        parts.append(printed(c, item, depth + 1))
        size = c.check_size(size + len(parts[-1]) + len(separator))
    c.spend(0, size)
    return separator.join(parts)


def _check_depth(c: Context, depth: int) -> None:
    # A collection may even hold itself.
    if depth == DEEPEST_NESTING:
        raise c.past_limit(say("smalltalk.too_nested", most=DEEPEST_NESTING))


def displayed(c: Context, value: Value) -> str:
    """Print a value without the quotes or the sign of a literal."""
    return value.text if isinstance(value, String | Character) else printed(c, value)


def offered(c: Context, block: Value, value: Value) -> Run:
    """Return the answer of a block that may take the value, or take nothing."""
    block = block_for(c, block)
    return (yield block, (value,) if block.body.parameters else ())


def _unless_nil(c: Context, value: Value, if_nil: Value, otherwise: Value) -> Run:
    if value is None:
        return None if if_nil is None else (yield expect(if_nil, Block), ())
    return value if otherwise is None else (yield from offered(c, otherwise, value))


OBJECT: Methods = {
    "yourself": lambda _, value: value,
    "value": lambda _, value: value,
    "=": equal,
    "~=": lambda c, a, b: not equal(c, a, b),
    "==": identical,
    "~~": lambda c, a, b: not identical(c, a, b),
    "->": Context.association,
    "printString": lambda c, value: c.string(printed(c, value)),
    "displayString": lambda c, value: c.string(displayed(c, value)),
    "asString": lambda c, value: c.string(displayed(c, value)),
    "isNil": lambda _, value: value is None,
    "notNil": lambda _, value: value is not None,
    "isNotNil": lambda _, value: value is not None,
    "ifNil:": lambda c, value, block: _unless_nil(c, value, block, None),
    "ifNotNil:": lambda c, value, block: _unless_nil(c, value, None, block),
    "ifNil:ifNotNil:": _unless_nil,
    "ifNotNil:ifNil:": lambda c, value, block, if_nil: _unless_nil(c, value, if_nil, block),
}
