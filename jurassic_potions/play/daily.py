"""The game of the day. Its seed is the date, such as 20260131, so everybody has the same one."""

from datetime import date

from jurassic_potions.engine.world import Difficulty

DIFFICULTY = Difficulty.NORMAL


def today() -> date:
    return date.today()


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int, difficulty: Difficulty) -> date | None:
    """Return the day whose game a generator makes from this seed and difficulty, if any."""
    if difficulty is not DIFFICULTY or seed // 10**6 != 20:
        return None
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError:
        return None
