"""Branches and loops: what booleans and blocks understand."""

from jurassic_potions.lesson.levels.smalltalk.context import Context, Methods, Run, expect
from jurassic_potions.lesson.levels.smalltalk.methods.symbols import block_for
from jurassic_potions.lesson.levels.smalltalk.values import Block, Value


def evaluated(value: Value) -> Run:
    """Return a block's value. As in Squeak, anything else stands for itself."""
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
    "ifTrue:": lambda _, truth, yes: evaluated(yes) if truth else None,
    "ifFalse:": lambda _, truth, no: None if truth else evaluated(no),
    "ifTrue:ifFalse:": lambda _, truth, yes, no: evaluated(yes if truth else no),
    "ifFalse:ifTrue:": lambda _, truth, no, yes: evaluated(yes if truth else no),
    "and:": lambda _, truth, other: truth and evaluated(other),
    "or:": lambda _, truth, other: truth or evaluated(other),
    "&": lambda _, truth, other: expect(other, bool) and truth,
    "|": lambda _, truth, other: expect(other, bool) or truth,
    "xor:": lambda _, truth, other: expect(other, bool) != truth,
    "not": lambda _, truth: not truth,
}

# A symbol understands these too.
CALLABLE: Methods = {"value:": _value, "value:value:": _value}

BLOCK: Methods = CALLABLE | {
    "value": _value,
    "valueWithArguments:": lambda c, block, arguments: _value(c, block, *c.items(arguments)),
    "numArgs": lambda _, block: len(block.body.parameters),
    "whileTrue:": lambda _, block, body: _while(block, True, body),
    "whileFalse:": lambda _, block, body: _while(block, False, body),
    "whileTrue": lambda _, block: _while(block, True),
    "whileFalse": lambda _, block: _while(block, False),
    "repeat": _repeat,
}
