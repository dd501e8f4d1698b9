"""A method's context: the draft, the place of its message, and what is left of the limits."""

from collections.abc import Callable, Generator, Sequence
from fractions import Fraction
from typing import TypeAlias, TypeVar

from attrs import Factory, define

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.levels.draft import LevelDraft, SourcePlace, excerpt
from jurassic_potions.lesson.levels.smalltalk.limits import (
    LONGEST_COLLECTION,
    MOST_DIGITS,
    MOST_MEGABYTES,
    MOST_STEPS,
)
from jurassic_potions.lesson.levels.smalltalk.values import (
    Association,
    Block,
    Character,
    Collection,
    Dictionary,
    Number,
    String,
    Value,
    kind_of,
    name_of_kind,
)

T = TypeVar("T")

# A method that runs a block yields it with its arguments, and is sent the answer. So blocks call
# each other on the machine's own stack, and can never overflow Python's.
Run: TypeAlias = Generator[tuple[Block, Sequence[Value]], Value, Value]
Methods: TypeAlias = dict[str, Callable[..., Value]]  # by selector

# Rough sizes in bytes.
OBJECT, ITEM, LETTER = 128, 8, 4

_TOO_LARGE = 10**MOST_DIGITS
_FRACTION_STEPS = 20


class RunError(Exception):
    """A statement cannot go on."""

    def __init__(self, message: Message, *, misspelt: bool = False) -> None:
        self.message = message
        self.misspelt = misspelt  # so it is a mistake of its own, whatever has failed before


@define
class Context:
    draft: LevelDraft
    place: SourcePlace = Factory(lambda: SourcePlace(1, 1))  # of the message being sent
    keywords: Sequence[SourcePlace] = ()  # where each of its keywords stands
    steps: int = 0
    memory: int = 0

    def spend(self, steps: int, memory: int = 0) -> None:
        self.steps += steps
        self.memory += memory
        if self.steps > MOST_STEPS:
            raise self.past_limit(say("smalltalk.too_many_steps", most=MOST_STEPS))
        if self.memory > MOST_MEGABYTES * 2**20:
            raise self.past_limit(say("smalltalk.too_much_memory", most=MOST_MEGABYTES))

    def past_limit(self, message: Message) -> Exception:
        return self.draft.refusal(message, self.place)

    def check_size(self, size: int) -> int:
        """Check a size against the limits, before anything of that size is made."""
        if size < 0:
            raise RunError(say("smalltalk.negative_size"))
        if size > LONGEST_COLLECTION:
            raise self.past_limit(say("smalltalk.too_long", most=LONGEST_COLLECTION))
        return size

    def number(self, number: Number) -> Number:
        if type(number) is Fraction:
            self.spend(_FRACTION_STEPS)
            self.number(number.denominator)
            whole = self.number(number.numerator)
            return whole if number.denominator == 1 else number
        if not -_TOO_LARGE < number < _TOO_LARGE:
            raise self.past_limit(say("smalltalk.number_too_large", most=MOST_DIGITS))
        return number

    def string(self, text: str, *, is_symbol: bool = False) -> String:
        self.spend(1, OBJECT + LETTER * self.check_size(len(text)))
        return String(text, self.place, is_symbol=is_symbol)

    def collection(self, items: list[Value], *, is_array: bool = True) -> Collection:
        self.spend(1, OBJECT + ITEM * self.check_size(len(items)))
        return Collection(items, is_array)

    def association(self, key: Value, value: Value) -> Association:
        self.spend(1, OBJECT)
        return Association(key, value)

    def items(self, sequence: Value) -> list[Value]:
        """Return a copy of the items, safe to loop over. A dictionary's are its values."""
        if type(sequence) is Dictionary:
            self.spend(len(sequence.entries))
            return self.collection([entry.value for entry in sequence.entries.values()]).items
        if type(sequence) is String:
            self.spend(len(sequence.text), OBJECT // 2 * len(sequence.text))
            return [Character(letter) for letter in sequence.text]
        return self.collection(list(expect(sequence, Collection).items)).items

    def like(self, model: String | Collection, items: list[Value]) -> String | Collection:
        """Make a sequence of the same kind as the model, if the items allow it."""
        if isinstance(model, Collection):
            return self.collection(items, is_array=model.is_array)
        if all(type(item) is Character for item in items):
            return self.string("".join(item.text for item in items))
        return self.collection(items)


def expect(value: Value, kind: type[T]) -> T:
    if type(value) is kind:
        return value
    if kind is int and type(value) is String and value.text.strip().isdecimal():
        raise RunError(say("value.quoted_number", mend=excerpt(value.text.strip())))
    raise RunError(say("smalltalk.wrong_kind", wanted=name_of_kind(kind), found=kind_of(value)))
