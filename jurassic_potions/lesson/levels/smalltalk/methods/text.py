"""The methods of characters, and those that strings add to being collections."""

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
    """Return a string's text. A collection of characters will do for one."""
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
    "value": lambda _, letter: ord(letter.text),
    "asInteger": lambda _, letter: ord(letter.text),
    "asCharacter": lambda _, letter: letter,
    "asSymbol": lambda c, letter: c.string(letter.text, is_symbol=True),
    "asUppercase": lambda _, letter: Character(letter.text.upper()[0]),
    "asLowercase": lambda _, letter: Character(letter.text.lower()[0]),
    "isLetter": lambda _, letter: letter.text.isalpha(),
    "isDigit": lambda _, letter: letter.text.isdecimal(),
    "isVowel": lambda _, letter: letter.text in "aeiouAEIOU",
}

STRING: Methods = _ordering(String) | {
    "at:put:": _at_put,
    ",": lambda c, string, other: c.string(string.text + text_of(c, other)),
    "copy": _copy,
    "lines": _lines,
    "asString": lambda c, string: c.string(string.text) if string.is_symbol else string,
    "asSymbol": lambda c, string: c.string(string.text, is_symbol=True),
    "asUppercase": lambda c, string: c.string(string.text.upper()),
    "asLowercase": lambda c, string: c.string(string.text.lower()),
}

STRING_CLASS: Methods = {
    "new": lambda c, _: c.string(""),
    "new:": lambda c, kind, size: _filled(c, kind, size, Character(" ")),
    "new:withAll:": _filled,
    "with:": _with,
    "with:with:": _with,
    "withAll:": lambda c, kind, letters: _with(c, kind, *c.items(letters)),
}

CHARACTER_CLASS: Methods = {
    "value:": lambda _c, _class, code: character(code),
    "space": lambda _c, _class: Character(" "),
}
