"""What characters understand, and what strings add to being collections."""

import operator
import sys
from collections.abc import Callable

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.smalltalk.context import (
    LETTER,
    Context,
    Methods,
    RunError,
    expect,
)
from jurassic_potions.lesson.levels.smalltalk.methods.sequences import index_in
from jurassic_potions.lesson.levels.smalltalk.values import (
    Character,
    Class,
    Collection,
    String,
    Value,
)

_SURROGATES = range(0xD800, 0xE000)


def character(code: Value) -> Character:
    if not 0 <= expect(code, int) <= sys.maxunicode or code in _SURROGATES:
        raise RunError(say("smalltalk.no_character"))
    return Character(chr(code))


def text_of(c: Context, value: Value) -> str:
    """A string's text. A collection of characters will do for one."""
    if type(value) is Collection and value.items and type(value.items[0]) is Character:
        c.spend(len(value.items))
        return "".join(expect(item, Character).text for item in value.items)
    return expect(value, String).text


def _at_put(c: Context, string: String, index: Value, letter: Value) -> Value:
    if string.is_symbol:
        raise RunError(say("smalltalk.symbol_changed"))
    at = index_in(string.text, index)
    c.spend(1, len(string.text))
    string.text = string.text[:at] + expect(letter, Character).text + string.text[at + 1 :]
    return letter


def _copy(c: Context, string: String) -> String:
    copy = c.string(string.text)
    copy.place, copy.is_literal = string.place, string.is_literal
    return copy


def _lines(c: Context, string: String) -> Collection:
    c.spend(0, LETTER * len(string.text))
    return c.collection([c.string(line) for line in string.text.splitlines()])


def _filled(c: Context, _: Class, size: Value, letter: Value) -> String:
    return c.string(expect(letter, Character).text * c.check_size(expect(size, int)))


def _with(c: Context, _: Class, *letters: Value) -> String:
    return c.string("".join(expect(letter, Character).text for letter in letters))


def _ordering(kind: type[String | Character]) -> Methods:
    def method(compare: Callable[[str, str], bool]) -> Callable[..., bool]:
        def compared(c: Context, a: Value, b: Value) -> bool:
            c.spend(1, len(a.text))
            return compare(a.text, expect(b, kind).text)

        return compared

    signs = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}
    return {sign: method(compare) for sign, compare in signs.items()}


CHARACTER: Methods = _ordering(Character) | {
    "value": lambda _, it: ord(it.text),
    "asInteger": lambda _, it: ord(it.text),
    "asCharacter": lambda _, it: it,
    "asSymbol": lambda c, it: c.string(it.text, is_symbol=True),
    "asUppercase": lambda _, it: Character(it.text.upper()[0]),
    "asLowercase": lambda _, it: Character(it.text.lower()[0]),
    "isLetter": lambda _, it: it.text.isalpha(),
    "isDigit": lambda _, it: it.text.isdecimal(),
    "isVowel": lambda _, it: it.text in "aeiouAEIOU",
}

STRING: Methods = _ordering(String) | {
    "at:put:": _at_put,
    ",": lambda c, it, other: c.string(it.text + text_of(c, other)),
    "copy": _copy,
    "lines": _lines,
    "asString": lambda c, it: c.string(it.text) if it.is_symbol else it,
    "asSymbol": lambda c, it: c.string(it.text, is_symbol=True),
    "asUppercase": lambda c, it: c.string(it.text.upper()),
    "asLowercase": lambda c, it: c.string(it.text.lower()),
}

STRING_CLASS: Methods = {
    "new": lambda c, _: c.string(""),
    "new:": lambda c, it, size: _filled(c, it, size, Character(" ")),
    "new:withAll:": _filled,
    "with:": _with,
    "with:with:": _with,
    "withAll:": lambda c, it, letters: _with(c, it, *c.items(letters)),
}

CHARACTER_CLASS: Methods = {
    "value:": lambda _c, _class, code: character(code),
    "space": lambda _c, _class: Character(" "),
}
