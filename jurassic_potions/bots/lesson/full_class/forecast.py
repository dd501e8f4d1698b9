"""A forecast of when each potion will go up. Those least often up come first (L29)."""

from collections import Counter

from jurassic_potions import LessonView

TURNOVER = 600  # ticks between one new potion and the next, roughly


class Forecast:
    def __init__(self) -> None:
        self._seen: set[tuple[str, int]] = set()  # each potion that was up, and from when
        self._waits: dict[str, int] = {}

    def waits(self, view: LessonView) -> dict[str, int]:
        """Estimate the ticks until each potion that is not up goes up, by formula."""
        board = {(posting.formula, posting.timer.start) for posting in view.blackboard}
        if not board <= self._seen:
            self._seen |= board
            times = Counter(formula for formula, _ in self._seen)
            down = [prize for prize in view.prizes if prize not in dict(board)]
            self._waits = {
                prize: _wait(times[prize], [times[other] for other in down]) for prize in down
            }
        return self._waits


def _wait(times_up: int, others: list[int]) -> int:
    ahead = sum(other < times_up for other in others)
    return round(TURNOVER * (ahead + (others.count(times_up) + 1) / 2))
