"""Turns each rule of the grammar into code, as the parser finishes it."""

from itertools import chain
from sys import intern

from lark import Token, Transformer, v_args

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.levels.draft import SourcePlace, excerpt
from jurassic_potions.lesson.levels.smalltalk.code import (
    Assign,
    BlockBody,
    Close,
    Code,
    Copy,
    Drop,
    Gather,
    Push,
    Read,
    Return,
    Send,
)
from jurassic_potions.lesson.levels.smalltalk.limits import LONGEST_COLLECTION, MOST_DIGITS
from jurassic_potions.lesson.levels.smalltalk.values import (
    CLASSES,
    CONSTANTS,
    Character,
    Collection,
    String,
    Value,
)

_RESERVED = CONSTANTS | CLASSES


class CompileError(Exception):
    def __init__(self, message: Message, token: Token) -> None:
        self.message, self.place = message, place_of(token)


def place_of(token: Token) -> SourcePlace:
    return SourcePlace(token.line, token.column)


@v_args(inline=True)
class Compiler(Transformer[Token, BlockBody]):
    def program(self, *chunks: BlockBody) -> BlockBody:
        names = tuple(name for chunk in chunks for name in chunk.temporaries)
        return BlockBody(names, [statement for chunk in chunks for statement in chunk.statements])

    def body(self, *parts: tuple[str, ...] | Code) -> BlockBody:
        names = tuple(name for part in parts if isinstance(part, tuple) for name in part)
        return BlockBody(names, [part for part in parts if isinstance(part, list)])

    def temporaries(self, *tokens: Token) -> tuple[str, ...]:
        return self.parameters(*tokens[1:-1])

    def parameters(self, *names: Token) -> tuple[str, ...]:
        return tuple(map(_variable_name, names))

    def statement(self, caret: Token | None, code: Code) -> Code:
        return [*code, Return()] if caret else code

    def assignment(self, name: Token, code: Code) -> Code:
        code.append(Assign(_variable_name(name)))
        return code

    def cascade(self, receiver: Code, first: list[Code], *rest: Token | list[Code]) -> Code:
        """Send the later messages to whatever received the last one before the semicolon."""
        code = receiver
        code += chain(*first[:-1])
        latest = first[-1:]
        for semicolon, messages in zip(rest[::2], rest[1::2], strict=True):
            assert isinstance(semicolon, Token)
            assert isinstance(messages, list)
            if not latest or not messages:
                raise CompileError(say("smalltalk.bad_cascade"), semicolon)
            code += [Copy(), *chain(*latest), Drop()]
            latest = messages
        code += chain(*latest)
        return code

    def messages(self, *messages: Code) -> list[Code]:
        return list(messages)

    def unary(self, name: Token) -> Code:
        return [Send(str(name), 0, place_of(name))]

    def binary(self, operator: Token, argument: Code) -> Code:
        return [*argument, Send(str(operator), 1, place_of(operator))]

    def keyword(self, *parts: Token | Code) -> Code:
        words = [part for part in parts if isinstance(part, Token)]
        arguments = [part for part in parts if isinstance(part, list)]
        places = tuple(map(place_of, words))
        return [*chain(*arguments), Send("".join(words), len(words), places[0], places)]

    def operand(self, *parts: Code) -> Code:
        return list(chain(*parts))

    def variable(self, name: Token) -> Code:
        if name in _RESERVED:
            return [Push(_RESERVED[name], place_of(name))]
        return [Read(_variable_name(name), place_of(name))]

    def literal(self, token: Token) -> Code:
        return [Push(self.element(token), place_of(token))]

    def literal_array(self, opener: Token, *items: Value) -> Code:
        return [Push(self.inner_array(*items), place_of(opener))]

    def inner_array(self, *items: Value) -> Collection:
        return Collection(list(items))

    def element(self, token: Token) -> Value:
        if token.type == "NUMBER":
            return _integer(token)
        if token.type == "CHARACTER":
            return Character(token[1])
        if token in CONSTANTS:
            return CONSTANTS[token]
        return _string(token)

    def brace_array(self, opener: Token, *items: Code) -> Code:
        return [*chain(*items), Gather(len(items), place_of(opener))]

    def plain_block(self, opener: Token, body: BlockBody) -> Code:
        return self.block(opener, (), None, body)

    def block(
        self,
        opener: Token,
        parameters: tuple[str, ...],
        _bar: Token | None = None,
        body: BlockBody | None = None,
    ) -> Code:
        temporaries, statements = body or BlockBody((), [])
        *earlier, last = statements or [[Push(None, place_of(opener))]]
        code = [*chain(*([*statement, Drop()] for statement in earlier)), *last]
        return [Close(parameters, temporaries, code, place_of(opener))]


def _variable_name(name: Token) -> str:
    if name in _RESERVED:
        raise CompileError(say("smalltalk.reserved", name=str(name)), name)
    return intern(str(name))  # so that a long name is as quick to look up as a short one


def _string(token: Token) -> String:
    text = token.removeprefix("#")
    if text.startswith("'"):
        text = text[1:-1].replace("''", "'")
    if len(text) > LONGEST_COLLECTION:
        raise CompileError(say("smalltalk.too_long", most=LONGEST_COLLECTION), token)
    quoted = token.type == "STRING"
    return String(text, place_of(token), is_literal=quoted, is_symbol=not quoted)


def _integer(token: Token) -> int:
    """Parse an integer such as 42, -7, 16r1F or 1e3."""
    if "." in token or "e-" in token:
        raise CompileError(say("smalltalk.decimal"), token)
    too_large = CompileError(say("smalltalk.number_too_large", most=MOST_DIGITS), token)
    if len(token.lstrip("-")) > MOST_DIGITS:
        raise too_large
    digits, _, exponent = token.lstrip("-").partition("e")
    radix, _, digits = digits.rpartition("r")
    try:
        base = int(radix or 10) or 1  # to Python, 0 means "guess"; 1 is refused
        number: int = int(digits, base) * 10 ** min(int(exponent or 0), MOST_DIGITS)
    except ValueError:
        raise CompileError(say("smalltalk.bad_number", text=excerpt(token)), token) from None
    if number >= 10**MOST_DIGITS:
        raise too_large
    return -number if token.startswith("-") else number
