"""Branches and loops: what booleans and blocks understand."""

from jurassic_potions.lesson.levels.smalltalk.context import Context, Methods, Run, expect
from jurassic_potions.lesson.levels.smalltalk.methods.symbols import block_for
from jurassic_potions.lesson.levels.smalltalk.values import Block, Value


def evaluated(value: Value) -> Run:
    """Returns a block's value. As in Squeak, anything else stands for itself."""
    return (yield value, ()) if type(value) is Block else value


def _value(c: Context, block: Value, *arguments: Value) -> Run:
    return (yield block_for(c, block), arguments)


def _while(condition: Block, wanted: bool, body: Value = None) -> Run:
    while expect((yield condition, ()), bool) is wanted:
        if body is not None:
            yield expect(body, Block), ()


def _repeat(_: Context, block: Block) -> Run:
    while True:
        yield block, ()


BOOLEAN: Methods = {
    "ifTrue:": lambda _, it, yes: evaluated(yes) if it else None,
    "ifFalse:": lambda _, it, no: None if it else evaluated(no),
    "ifTrue:ifFalse:": lambda _, it, yes, no: evaluated(yes if it else no),
    "ifFalse:ifTrue:": lambda _, it, no, yes: evaluated(yes if it else no),
    "and:": lambda _, it, other: it and evaluated(other),
    "or:": lambda _, it, other: it or evaluated(other),
    "&": lambda _, it, other: expect(other, bool) and it,
    "|": lambda _, it, other: expect(other, bool) or it,
    "xor:": lambda _, it, other: expect(other, bool) != it,
    "not": lambda _, it: not it,
}

# A symbol understands these too.
CALLABLE: Methods = {"value:": _value, "value:value:": _value}

BLOCK: Methods = CALLABLE | {
    "value": _value,
    "valueWithArguments:": lambda c, it, arguments: _value(c, it, *c.items(arguments)),
    "numArgs": lambda _, it: len(it.body.parameters),
    "whileTrue:": lambda _, it, body: _while(it, True, body),
    "whileFalse:": lambda _, it, body: _while(it, False, body),
    "whileTrue": lambda _, it: _while(it, True),
    "whileFalse": lambda _, it: _while(it, False),
    "repeat": _repeat,
}
