"""Adding up fractions in the same way on every Python."""

from collections.abc import Iterable


def add_up(numbers: Iterable[float]) -> float:
    """Add numbers from left to right. `sum` rounds floats otherwise from Python 3.12 on."""
    total = 0.0
    for number in numbers:
        total += number
    return total
