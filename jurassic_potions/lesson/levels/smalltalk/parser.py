"""Parses a program, and says what its author probably meant where it cannot be parsed."""

import re
from functools import cache
from importlib.resources import files

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.levels.draft import SourcePlace, excerpt
from jurassic_potions.lesson.levels.smalltalk.code import BlockBody
from jurassic_potions.lesson.levels.smalltalk.compiler import CompileError, Compiler, place_of
from jurassic_potions.lesson.levels.smalltalk.limits import DEEPEST_NESTING, MOST_TOKENS

_CLOSERS = {"(": ")", "#(": ")", "[": "]", "{": "}"}
_QUOTED = re.compile(r"""\$[\s\S]|(?:'(?:[^']++|'')*+|"[^"]*+)(?P<closed>['"])?""")
_COMMENT_FOR_STRING = re.compile(r'\s*+(")[^"]*+"')

Mistake = tuple[Message, SourcePlace]


@cache
def _lark() -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text("utf-8")
    return Lark(grammar, start="program", parser="lalr", transformer=Compiler())


def parse(source: Source) -> BlockBody:
    """Compile a program. Raise `BadFileError` at the first mistake in its syntax."""
    reading = _Reading(source.text)
    try:
        return reading.parse()
    except CompileError as error:
        message, place = error.message, error.place
    except UnexpectedCharacters as error:
        message, place = reading.bad_quote(error.pos_in_stream or 0) or _stray(error)
    except UnexpectedToken as error:
        at_the_end = error.token.type == "$END"
        position = len(source.text) if at_the_end else error.pos_in_stream or 0
        message, place = reading.bad_quote(position) or reading.misplaced(error.token)
    raise BadFileError(source.problem(message, line=place.line, column=place.column))


def _stray(error: UnexpectedCharacters) -> Mistake:
    if error.char in "“”„‘’‚`´«»":
        message = say("smalltalk.curly_quotes")
    elif error.char in "\u200b\u200c\u200d\u2060\ufeff":
        message = say("toml.odd_space")
    else:
        message = say("smalltalk.unexpected", text=error.char)
    return message, SourcePlace(error.line, error.column)


class _Reading:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Token] = []  # those that the parser has accepted
        self.brackets: list[Token] = []  # those that are still open

    def parse(self) -> BlockBody:
        parser = _lark().parse_interactive(self.text)
        for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
            parser.feed_token(token)
            self._count(token)
        last = self.tokens[-1] if self.tokens else None
        body: BlockBody = parser.feed_eof(last)  # type: ignore[no-untyped-call]
        return body

    def _count(self, token: Token) -> None:
        self.tokens.append(token)
        if token in _CLOSERS:
            self.brackets.append(token)
        elif token in (")", "]", "}"):
            self.brackets.pop()
        if len(self.brackets) > DEEPEST_NESTING:
            raise CompileError(say("smalltalk.too_nested", most=DEEPEST_NESTING), token)
        if len(self.tokens) > MOST_TOKENS:
            raise CompileError(say("smalltalk.too_many_tokens", most=MOST_TOKENS), token)

    def bad_quote(self, position: int) -> Mistake | None:
        """Look for a lost quote, which turns the file inside out and trips the parser far on."""
        several_lines = None  # the first such string: they are rare, unless by mistake
        for quoted in _QUOTED.finditer(self.text):
            if quoted.start() > position:
                break
            if quoted[0].startswith("$"):
                continue
            if several_lines is None and "\n" in quoted[0] and quoted[0].startswith("'"):
                several_lines = quoted
            if not quoted["closed"]:
                return self._unclosed(several_lines or quoted)
            if quoted is several_lines and "\n" not in self.text[quoted.end() : position]:
                return self._unclosed(quoted)
            # What was taken for the closing quote looks like the start of something.
            if re.match(r"[\w#]", self.text[quoted.end() : quoted.end() + 1]):
                if "\n" in quoted[0]:
                    return self._unclosed(quoted)
                if quoted[0].startswith("'"):
                    return say("smalltalk.apostrophe"), self._place(quoted.end() - 1)
        return None

    def misplaced(self, token: Token) -> Mistake:
        last = self.tokens[-1] if self.tokens else None
        wants_operand = last and last.type in ("KEYWORD", "BINARY", "_ASSIGN")
        if last and wants_operand and (comment := self._comment_after(last)):
            return say("smalltalk.double_quotes"), comment
        if self.brackets and (token.type == "$END" or token in (")", "]", "}", ".", "!")):
            opener = self.brackets[-1]
            if token != _CLOSERS[opener] and not wants_operand:
                return say("smalltalk.unclosed_bracket", text=str(opener)), place_of(opener)
        if token.type == "$END":
            return say("smalltalk.ends_early"), place_of(token)
        if not wants_operand and (end := self._statement_end(token)):
            return say("smalltalk.full_stop"), SourcePlace(end.end_line, end.end_column)
        return say("smalltalk.unexpected", text=excerpt(token)), place_of(token)

    def _statement_end(self, token: Token) -> Token | None:
        """Find the end of the line before, if a new statement seems to follow with no stop."""
        # In `a poisons  b := c`, the b passes for a message, and only the := is out of place.
        tokens = self.tokens if token.type == "_ASSIGN" else [*self.tokens, token]
        if len(tokens) < 2 or tokens[-1] in (")", "]", "}", ".", ";"):
            return None
        before, first = tokens[-2:]
        ends_an_operand = before.type not in ("DOT", "BAR", "_CHUNK_END") and before not in _CLOSERS
        return before if ends_an_operand and before.end_line != first.line else None

    def _comment_after(self, token: Token) -> SourcePlace | None:
        comment = _COMMENT_FOR_STRING.match(self.text, token.end_pos or 0)
        return self._place(comment.start(1)) if comment else None

    def _unclosed(self, quoted: re.Match[str]) -> Mistake:
        is_string = quoted[0].startswith("'")
        if is_string and re.search("[’‘”]", quoted[0].partition("\n")[0]):
            return say("smalltalk.curly_quotes"), self._place(quoted.start())
        message = (
            say("smalltalk.unclosed_string") if is_string else say("smalltalk.unclosed_comment")
        )
        return message, self._place(quoted.start())

    def _place(self, position: int) -> SourcePlace:
        line_start = self.text.rfind("\n", 0, position) + 1
        return SourcePlace(self.text.count("\n", 0, position) + 1, position - line_start + 1)
