"""Ways to draw from a random stream that only a generator needs."""

from collections.abc import Iterable
from typing import TypeVar

from jurassic_potions.engine.chance import Chance

T = TypeVar("T")


class DeadEndError(Exception):
    """A draft cannot keep a promise, so another must be drawn."""


def some(chance: Chance, items: Iterable[T], n: int) -> list[T]:
    """Draw `n` different items. Raise `DeadEndError` if there are fewer."""
    if len(drawn := chance.shuffled(items)[:n]) < n:
        raise DeadEndError
    return drawn


def one(chance: Chance, items: Iterable[T]) -> T:
    """Draw one item. Raise `DeadEndError` if there is none."""
    return some(chance, items, 1)[0]
