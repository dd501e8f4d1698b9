"""Arithmetic, comparison and counting."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.levels.smalltalk.context import (
    OBJECT,
    Context,
    Methods,
    Run,
    RunError,
    expect,
)
from jurassic_potions.lesson.levels.smalltalk.limits import MOST_DIGITS
from jurassic_potions.lesson.levels.smalltalk.methods.symbols import block_for
from jurassic_potions.lesson.levels.smalltalk.methods.text import character
from jurassic_potions.lesson.levels.smalltalk.values import Block, Collection, Number, Value

_Operation = Callable[[Number, Number], Value]


def _operand(c: Context, value: Value) -> Number:
    # Passing a fraction through the context charges for it, as fractions are slow.
    return c.number(value) if type(value) is Fraction else expect(value, int)


def _arithmetic(operation: _Operation) -> Callable[[Context, Number, Value], Number]:
    def method(c: Context, a: Number, b: Value) -> Number:
        try:
            return c.number(operation(_operand(c, a), _operand(c, b)))
        except ZeroDivisionError:
            raise RunError(say("smalltalk.zero_divide")) from None

    return method


def _comparison(operation: _Operation) -> Callable[[Context, Number, Value], bool]:
    return lambda c, a, b: operation(_operand(c, a), _operand(c, b))


def _unary(operation: Callable[[Number], Value]) -> Callable[[Context, Number], Number]:
    return lambda c, number: c.number(operation(_operand(c, number)))


def _quotient(a: Number, b: Number) -> int:
    """Divide and round towards zero, where // rounds down."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def _rounded(number: Number) -> int:
    """Round a number, with halves going away from zero."""
    return _quotient(2 * number + (1 if number > 0 else -1), 2)


def _power(c: Context, base: Number, exponent: Value) -> Number:
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    # Four bits make more than a digit, so this is too large before it is worked out.
    if bits * abs(expect(exponent, int)) > 4 * MOST_DIGITS:
        raise c.past_limit(say("smalltalk.number_too_large", most=MOST_DIGITS))
    c.spend(exponent.bit_length())
    return _arithmetic(lambda a, b: Fraction(a) ** int(b))(c, base, exponent)


def _range(start: int, stop: Value, step: Value) -> range:
    if expect(step, int) == 0:
        raise RunError(say("smalltalk.zero_step"))
    stop = stop if type(stop) is Fraction else expect(stop, int)
    return range(start, math.floor(stop) + 1 if step > 0 else math.ceil(stop) - 1, step)


def _interval(c: Context, start: int, stop: Value, step: Value = 1) -> Collection:
    numbers = _range(start, stop, step)
    size = c.check_size(max(0, -((numbers.start - numbers.stop) // step)))
    c.spend(size, size * OBJECT // 2)
    return c.collection(list(numbers))


def _count(c: Context, start: int, stop: Value, step: Value, block: Value) -> Run:
    for n in _range(start, stop, step):
        yield block_for(c, block), (n,)
    return start


def _times_repeat(_: Context, times: int, block: Value) -> Run:
    for _time in range(times):
        yield expect(block, Block), ()
    return times


NUMBER: Methods = {
    "+": _arithmetic(operator.add),
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(Fraction),
    "//": _arithmetic(operator.floordiv),
    "\\\\": _arithmetic(operator.mod),
    "%": _arithmetic(operator.mod),
    "quo:": _arithmetic(_quotient),
    "rem:": _arithmetic(lambda a, b: a - b * _quotient(a, b)),
    "min:": _arithmetic(min),
    "max:": _arithmetic(max),
    "raisedTo:": _power,
    "<": _comparison(operator.lt),
    ">": _comparison(operator.gt),
    "<=": _comparison(operator.le),
    ">=": _comparison(operator.ge),
    "between:and:": lambda c, number, low, high: _operand(c, low) <= number <= _operand(c, high),
    "abs": _unary(abs),
    "negated": _unary(operator.neg),
    "squared": _unary(lambda number: number * number),
    "sign": _unary(lambda number: (number > 0) - (number < 0)),
    "floor": _unary(math.floor),
    "ceiling": _unary(math.ceil),
    "truncated": _unary(math.trunc),
    "asInteger": _unary(math.trunc),
    "rounded": _unary(_rounded),
    "isZero": lambda _, number: number == 0,
}

INTEGER: Methods = {
    "even": lambda _, number: number % 2 == 0,
    "odd": lambda _, number: number % 2 == 1,
    "asCharacter": lambda _, number: character(number),
    "to:": _interval,
    "to:by:": _interval,
    "to:do:": lambda c, start, stop, block: _count(c, start, stop, 1, block),
    "to:by:do:": _count,
    "timesRepeat:": _times_repeat,
}
