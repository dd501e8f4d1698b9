"""Smalltalk's objects.

`nil`, the booleans and the numbers are Python's own, and a level is a `RoomDraft`.
"""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any, TypeAlias

from attrs import define, frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.levels.checks import RoomDraft
from jurassic_potions.lesson.levels.draft import SourcePlace
from jurassic_potions.lesson.levels.smalltalk.code import Close

Value: TypeAlias = Any  # the language is dynamic: each method checks its own arguments
Number: TypeAlias = int | Fraction


@frozen(order=True)
class Character:
    text: str


@define(eq=False)
class String:
    text: str
    place: SourcePlace  # where it was written or made, so that a bad map row can be pointed at
    is_literal: bool = False  # then its characters stand in the file, after the quote
    is_symbol: bool = False


@define(eq=False)
class Collection:
    items: list[Value]
    is_array: bool = True  # or else an OrderedCollection


@frozen(eq=False)
class Association:
    key: Value
    value: Value


@define(eq=False)
class Dictionary:
    entries: dict[Hashable, Association]  # by the fingerprint of the key


@define(eq=False)
class Variable:
    value: Value


@define(eq=False)
class Block:
    body: Close
    variables: dict[str, Variable]  # those of the blocks round it


@frozen
class Class:
    name: str


@frozen
class SubstanceRef:
    """An ingredient, a mixture or a reaction's product. What is known of it is in the draft."""

    formula: str


CLASSES = {
    name: Class(name)
    for name in ("Array", "OrderedCollection", "String", "Character", "Ingredient", "GameLevel")
}
# These names are not reserved: a level may take them for variables of its own.
GLOBALS = {name: Class(name) for name in ("Dictionary", "Association", "Transcript")}
CONSTANTS = {"nil": None, "true": True, "false": False}

_KINDS = {
    int: say("smalltalk.kind.integer"),
    Fraction: say("smalltalk.kind.fraction"),
    bool: say("smalltalk.kind.boolean"),
    Character: say("smalltalk.kind.character"),
    String: say("smalltalk.kind.string"),
    Collection: say("smalltalk.kind.collection"),
    Association: say("smalltalk.kind.association"),
    Dictionary: say("smalltalk.kind.dictionary"),
    Block: say("smalltalk.kind.block"),
    SubstanceRef: say("smalltalk.kind.substance"),
    RoomDraft: say("smalltalk.kind.level"),
}


def name_of_kind(kind: type) -> Message:
    return _KINDS[kind]


def kind_of(value: Value) -> Message:
    """Name a value's kind for a message: "a string", "nil"."""
    if isinstance(value, Class):
        return say("verbatim", text=value.name)
    return say("verbatim", text="nil") if value is None else _KINDS[type(value)]
