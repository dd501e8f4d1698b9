"""What every value understands: equality, printing and tests for nil."""

from fractions import Fraction

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.smalltalk.context import Context, Methods, Run, expect
from jurassic_potions.lesson.levels.smalltalk.limits import DEEPEST_NESTING
from jurassic_potions.lesson.levels.smalltalk.values import (
    Block,
    Character,
    Class,
    Collection,
    Potion,
    String,
    Value,
)

_LETTERS_A_STEP = 1000


def identical(c: Context, a: Value, b: Value) -> bool:
    if type(a) is not type(b):
        return False
    if type(a) is String and a.is_symbol and b.is_symbol:
        return equal(c, a, b)
    return bool(a == b) if type(a) in (int, Fraction, Character, Potion) else a is b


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
    return identical(c, a, b)


def printed(c: Context, value: Value, depth: int = 0) -> str:
    """As Pharo prints it."""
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
        case Class(text) | Potion(text):
            return text
        case Collection():
            return _printed_collection(c, value, depth)
    return "a BlockClosure" if isinstance(value, Block) else "a GameLevel"


def _printed_collection(c: Context, collection: Collection, depth: int) -> str:
    _check_depth(c, depth)
    parts, size = [], 0
    for item in collection.items:
        parts.append(printed(c, item, depth + 1))
        size = c.check_size(size + len(parts[-1]) + 1)
    c.spend(0, size)
    return ("#(" if collection.is_array else "an OrderedCollection(") + " ".join(parts) + ")"


def _check_depth(c: Context, depth: int) -> None:
    # A collection may even hold itself.
    if depth == DEEPEST_NESTING:
        raise c.past_limit(say("smalltalk.too_nested", most=DEEPEST_NESTING))


def displayed(c: Context, value: Value) -> str:
    """Without the quotes or the sign of a literal."""
    return value.text if isinstance(value, String | Character) else printed(c, value)


def _unless_nil(_: Context, value: Value, if_nil: Value, otherwise: Value) -> Run:
    if value is None:
        return None if if_nil is None else (yield expect(if_nil, Block), ())
    if otherwise is None:
        return value
    takes_it = expect(otherwise, Block).body.parameters
    return (yield otherwise, (value,) if takes_it else ())


OBJECT: Methods = {
    "yourself": lambda _, it: it,
    "value": lambda _, it: it,
    "=": equal,
    "~=": lambda c, a, b: not equal(c, a, b),
    "==": identical,
    "~~": lambda c, a, b: not identical(c, a, b),
    "printString": lambda c, it: c.string(printed(c, it)),
    "displayString": lambda c, it: c.string(displayed(c, it)),
    "asString": lambda c, it: c.string(displayed(c, it)),
    "isNil": lambda _, it: it is None,
    "notNil": lambda _, it: it is not None,
    "ifNil:": lambda c, it, block: _unless_nil(c, it, block, None),
    "ifNotNil:": lambda c, it, block: _unless_nil(c, it, None, block),
    "ifNil:ifNotNil:": _unless_nil,
}
