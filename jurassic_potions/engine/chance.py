"""Random streams that save as two integers and never change between Python versions."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self, TypeVar

from attrs import define

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")
Whole = TypeVar("Whole", int, "NDArray[np.integer]")

_BITS = 2**64 - 1


def scramble(key: int, count: Whole) -> Whole:
    """Return the `count`th number of the SplitMix64 sequence that starts at `key`."""
    z = (key + (count + 1) * 0x9E3779B97F4A7C15) & _BITS
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _BITS
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _BITS
    scrambled: Whole = z ^ (z >> 31)
    return scrambled


@define
class Chance:
    """A random stream. Each actor has its own, so one actor's luck never shifts another's."""

    key: int
    drawn: int = 0

    @classmethod
    def of(cls, seed: int, purpose: str) -> Self:
        digest = hashlib.sha256(f"{seed}/{purpose}".encode()).digest()
        return cls(int.from_bytes(digest[:7]))  # seven bytes, as TOML's integers are signed

    def below(self, limit: int) -> int:
        self.drawn += 1
        return scramble(self.key, self.drawn) % limit

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(2**53) / 2**53

    def fractions(self, count: int) -> "NDArray[np.float64]":
        """Draw at once what `between(0, 1)` would give in so many turns."""
        import numpy as np  # slow to import, and `check` may never need it

        turns = np.arange(self.drawn + 1, self.drawn + count + 1, dtype=np.uint64)
        self.drawn += count
        return (scramble(self.key, turns) % 2**53).astype(np.float64) / 2**53

    def vary(self, amount: float, share: float) -> float:
        """Return an amount, give or take up to a share of it."""
        return amount * self.between(1 - share, 1 + share)

    def happens(self, probability: float) -> bool:
        return self.between(0, 1) < probability

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.below(2**32))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]
