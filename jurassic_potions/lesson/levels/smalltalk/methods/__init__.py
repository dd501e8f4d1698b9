"""Every message that a value understands. Nothing else can be sent.

A method takes the context, the receiver and the arguments.
"""

from collections.abc import Callable
from fractions import Fraction
from types import NoneType

from jurassic_potions.lesson.levels.checks import RoomDraft
from jurassic_potions.lesson.levels.smalltalk.context import Methods
from jurassic_potions.lesson.levels.smalltalk.methods import (
    control,
    dictionaries,
    level,
    numbers,
    objects,
    printing,
    sequences,
    text,
)
from jurassic_potions.lesson.levels.smalltalk.values import (
    CLASSES,
    GLOBALS,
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

_OWN: dict[object, Methods] = {
    NoneType: {},
    bool: control.BOOLEAN,
    Block: control.BLOCK,
    int: numbers.NUMBER | numbers.INTEGER,
    Fraction: numbers.NUMBER,
    Character: text.CHARACTER,
    String: sequences.SEQUENCE | text.STRING | control.CALLABLE,
    Collection: sequences.SEQUENCE | sequences.COLLECTION | dictionaries.COLLECTION,
    Dictionary: dictionaries.DICTIONARY,
    Association: dictionaries.ASSOCIATION,
    SubstanceRef: level.POTION,
    RoomDraft: level.ROOM,
    CLASSES["Array"]: sequences.COLLECTION_CLASS,
    CLASSES["OrderedCollection"]: sequences.COLLECTION_CLASS,
    CLASSES["String"]: text.STRING_CLASS,
    CLASSES["Character"]: text.CHARACTER_CLASS,
    CLASSES["Ingredient"]: level.INGREDIENT_CLASS,
    CLASSES["GameLevel"]: level.LEVEL_CLASS,
    GLOBALS["Dictionary"]: dictionaries.DICTIONARY_CLASS,
    GLOBALS["Association"]: dictionaries.ASSOCIATION_CLASS,
    GLOBALS["Transcript"]: printing.TRANSCRIPT,
}
_METHODS = {kind: objects.OBJECT | printing.OBJECT | own for kind, own in _OWN.items()}


def method_for(receiver: Value, selector: str) -> Callable[..., Value] | None:
    methods = _methods_of(receiver)
    if method := methods.get(selector):
        return method
    # `with:with:` and `value:value:` take any number of arguments.
    word = selector[: selector.find(":") + 1]
    return methods.get(word + word) if word and not selector.replace(word, "") else None


def selectors_of(receiver: Value) -> list[str]:
    return list(_methods_of(receiver))


def _methods_of(receiver: Value) -> Methods:
    return _METHODS[receiver if type(receiver) is Class else type(receiver)]
