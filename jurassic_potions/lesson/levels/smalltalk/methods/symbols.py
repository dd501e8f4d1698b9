"""A symbol in the place of a block: `#size` is `[:it | it size]`."""

from jurassic_potions.lesson.levels.smalltalk.code import Close, Code, Read, Send
from jurassic_potions.lesson.levels.smalltalk.context import OBJECT, Context, expect
from jurassic_potions.lesson.levels.smalltalk.values import Block, String, Value

_BINARY_SIGNS = tuple("-+*/\\<>=~@%&?,|")


def block_for(c: Context, value: Value) -> Block:
    """Return a block as it is, and for a symbol a block that sends it to its first argument.

    It is a real block, so that the machine counts its steps and its depth like any other's.
    """
    if type(value) is not String or not value.is_symbol:
        return expect(value, Block)
    selector, place = value.text, value.place
    arguments = 1 if selector.startswith(_BINARY_SIGNS) else selector.count(":")
    c.spend(len(selector), OBJECT * (1 + arguments))
    names = tuple(map(str, range(1 + arguments)))
    code: Code = [Read(name, place) for name in names]
    code.append(Send(selector, arguments, place, (place,) * arguments))
    return Block(Close(names, (), code, place), {})
