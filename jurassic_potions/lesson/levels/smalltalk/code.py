"""The operations on a stack of values that a program compiles to.

Smalltalk branches and loops only by sending blocks, so code has no jumps, and running an
expression takes no recursion, however deep it is.
"""

from typing import NamedTuple, TypeAlias

from attrs import frozen

from jurassic_potions.lesson.levels.draft import SourcePlace


@frozen
class Push:
    value: object
    place: SourcePlace


@frozen
class Read:
    name: str
    place: SourcePlace


@frozen
class Assign:
    """Store the top value, and leave it there."""

    name: str


@frozen
class Send:
    """Replace a receiver and its arguments with the answer."""

    selector: str
    arguments: int
    place: SourcePlace
    keywords: tuple[SourcePlace, ...] = ()


@frozen
class Gather:
    """Replace the top values with an array of them."""

    count: int
    place: SourcePlace


@frozen
class Close:
    """Push a block that remembers the variables round it."""

    parameters: tuple[str, ...]
    temporaries: tuple[str, ...]
    code: "Code"
    place: SourcePlace


@frozen
class Copy:
    """Push the top value again, for the next message of a cascade."""


@frozen
class Drop:
    """Forget the top value."""


@frozen
class Return:
    """End the whole program with the top value."""


Operation: TypeAlias = Push | Read | Assign | Send | Gather | Close | Copy | Drop | Return
Code: TypeAlias = list[Operation]


class BlockBody(NamedTuple):
    """A program, or the inside of a block."""

    temporaries: tuple[str, ...]
    statements: list[Code]
