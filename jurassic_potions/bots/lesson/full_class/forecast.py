"""When a potion that is not on the blackboard may go up. Those least often up come first (L29)."""

from collections import Counter

from jurassic_potions import LessonView

TURNOVER = 600  # ticks between one new potion and the next, roughly


class Forecast:
    def __init__(self) -> None:
        self._seen: set[tuple[str, int]] = set()  # each potion that was up, and from when
        self._waits: dict[str, int] = {}

    def waits(self, view: LessonView) -> dict[str, int]:
        """The ticks that each is likely to take, by formula."""
        board = {(it.formula, it.timer.start) for it in view.blackboard}
        if not board <= self._seen:
            self._seen |= board
            times = Counter(formula for formula, _ in self._seen)
            down = [it for it in view.prizes if it not in dict(board)]
            self._waits = {it: _wait(times[it], [times[it] for it in down]) for it in down}
        return self._waits


def _wait(times_up: int, others: list[int]) -> int:
    ahead = sum(it < times_up for it in others)
    return round(TURNOVER * (ahead + (others.count(times_up) + 1) / 2))
