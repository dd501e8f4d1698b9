"""Runs a program's code."""

from collections.abc import Iterator, Sequence
from types import GeneratorType

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.levels.draft import LevelDraft, SourcePlace, did_you_mean, excerpt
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
    Send,
)
from jurassic_potions.lesson.levels.smalltalk.context import OBJECT, Context, Run, RunError
from jurassic_potions.lesson.levels.smalltalk.limits import DEEPEST_CALLS
from jurassic_potions.lesson.levels.smalltalk.methods import method_for, selectors_of
from jurassic_potions.lesson.levels.smalltalk.standard import STANDARD_GLOBALS, is_standard_message
from jurassic_potions.lesson.levels.smalltalk.values import (
    CLASSES,
    CONSTANTS,
    GLOBALS,
    Block,
    Value,
    Variable,
    kind_of,
)

_UNSET = object()
_CALL_STEPS = 4
_SPELLING_STEPS = 10  # for each name that a misspelt one is compared with


class _Returned(Exception):  # noqa: N818 (it is no error)
    def __init__(self, value: Value) -> None:
        self.value = value


class Machine:
    def __init__(self, draft: LevelDraft) -> None:
        self.context = Context(draft)
        self.failed = False
        self._lines = draft.source.text.split("\n")
        self._globals: dict[str, Value] = {}
        self._lost: set[str] = set()  # the variables that failed statements would have set

    def run(self, program: BlockBody) -> tuple[Value, SourcePlace]:
        """Run a program. Return its value, and the place of the statement that gave it.

        A statement that fails is noted in the draft, and the next one runs, to find more mistakes.
        """
        self._globals = GLOBALS | dict.fromkeys(program.temporaries, _UNSET)
        value, place = None, SourcePlace(1)
        for statement in program.statements:
            place = next(
                op.place for op in statement if isinstance(op, Push | Read | Gather | Close)
            )
            try:
                value = self._finish(self._execute(statement, {}))
            except _Returned as returned:
                return returned.value, place
            except RunError as error:
                # Any other error may only be a result of the first.
                if error.misspelt or not self.failed:
                    self.context.draft.note(error.message, self.context.place)
                value, self.failed = None, True
                self._lost.update(_assigned_in(statement))
        return value, place

    def _finish(self, run: Run) -> Value:
        """Run to the end, with every block that is called on the way."""
        context = self.context
        callers: list[tuple[Run, SourcePlace]] = []
        answer = None
        while True:
            try:
                block, arguments = run.send(answer)
            except StopIteration as done:
                if not callers:
                    return done.value
                answer = done.value
                run, context.place = callers.pop()
            else:
                if len(callers) == DEEPEST_CALLS:
                    raise context.past_limit(say("smalltalk.too_deep", most=DEEPEST_CALLS))
                callers.append((run, context.place))
                answer, run = None, self._call(block, arguments)

    def _call(self, block: Block, arguments: Sequence[Value]) -> Run:
        body, variables = block.body, block.variables
        if len(arguments) != len(body.parameters):
            wanted, given = len(body.parameters), len(arguments)
            raise RunError(say("smalltalk.block_arguments", wanted=wanted, given=given))
        if body.parameters or body.temporaries:
            variables = variables.copy()
            self.context.spend(len(variables) + len(arguments) + 2 * len(body.temporaries))
            variables.update(zip(body.parameters, map(Variable, arguments), strict=True))
            for name in body.temporaries:
                variables[name] = Variable(_UNSET)
        return self._execute(body.code, variables)

    def _execute(self, code: Code, variables: dict[str, Variable]) -> Run:  # noqa: C901
        # One loop for all the operations, as a call for each would double the time.
        context = self.context
        context.spend(len(code) + _CALL_STEPS)
        stack: list[Value] = []
        for op in code:
            if type(op) is Push:
                stack.append(op.value)
            elif type(op) is Read:
                stack.append(self._read(op, variables))
            elif type(op) is Send:
                context.place, context.keywords = op.place, op.keywords
                operands = _take(stack, op.arguments + 1)
                method = method_for(operands[0], op.selector)
                if method is None:
                    unknown = self._not_understood(op, operands)
                    raise RunError(unknown, misspelt=operands[0] is not None)
                answer = method(context, *operands)
                stack.append((yield from answer) if type(answer) is GeneratorType else answer)
            elif type(op) is Close:
                # A block keeps the variables round it alive.
                context.spend(1, OBJECT // 2 * (1 + len(variables)))
                stack.append(Block(op, variables))
            elif type(op) is Assign:
                if op.name in variables:
                    variables[op.name].value = stack[-1]
                else:
                    self._globals[op.name] = stack[-1]
            elif type(op) is Drop:
                stack.pop()
            elif type(op) is Copy:
                stack.append(stack[-1])
            elif type(op) is Gather:
                stack.append(context.collection(_take(stack, op.count)))
            else:
                raise _Returned(stack[-1])
        return stack[-1]

    def _read(self, op: Read, variables: dict[str, Variable]) -> Value:
        name = op.name
        value = variables[name].value if name in variables else self._globals.get(name, _UNSET)
        if value is not _UNSET:
            return value
        self.context.place = op.place
        unset = say("smalltalk.unset", name=excerpt(name))
        if name in self._lost:
            raise RunError(unset)
        if name not in variables and name not in self._globals:
            if name in STANDARD_GLOBALS:
                raise RunError(say("smalltalk.unsupported", name=name), misspelt=True)
            known = [*variables, *self._globals, *CLASSES, *CONSTANTS]
            hinted = self._with_suggestion(unset, name, known)
            if hinted is unset and name[0].isupper():
                classes = ", ".join(CLASSES | GLOBALS)
                hinted = say("smalltalk.unknown_class", problem=unset, classes=classes)
            unset = hinted
        raise RunError(unset, misspelt=True)

    def _not_understood(self, op: Send, operands: list[Value]) -> Message:
        receiver, selector = operands[0], op.selector
        if selector == "," and all(type(operand) is int for operand in operands):
            return say("smalltalk.decimal")
        unknown = say("smalltalk.unknown", selector=excerpt(selector), receiver=kind_of(receiver))
        line, column = op.place.line or 1, op.place.column or 1
        begins_line = not self._lines[line - 1][: column - 1].strip()
        is_variable = selector in self._globals or selector in CLASSES
        # A variable may have a message's name, such as `sum`, and begin the next statement.
        if is_standard_message(receiver, selector) and not (is_variable and begins_line):
            return say("smalltalk.unsupported", name=excerpt(selector))
        if is_variable:
            return say("smalltalk.maybe_full_stop", problem=unknown)
        known = selectors_of(receiver)
        first, colon, rest = selector.partition(":")
        if first + colon in known and method_for(receiver, rest):
            return say("smalltalk.maybe_semicolon", problem=unknown)
        hinted = self._with_suggestion(unknown, selector, known)
        if hinted is unknown and begins_line and not op.arguments:
            return say("smalltalk.maybe_full_stop", problem=unknown)
        return hinted

    def _with_suggestion(self, message: Message, word: str, known: list[str]) -> Message:
        self.context.spend(_SPELLING_STEPS * len(known))
        return did_you_mean(message, word, known)


def _take(stack: list[Value], count: int) -> list[Value]:
    start = len(stack) - count
    taken = stack[start:]
    del stack[start:]
    return taken


def _assigned_in(code: Code) -> Iterator[str]:
    for op in code:
        if isinstance(op, Assign):
            yield op.name
        elif isinstance(op, Close):
            yield from _assigned_in(op.code)
