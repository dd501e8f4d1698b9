"""The search for the place where a note hides least."""

from functools import lru_cache

import numpy as np

from jurassic_potions.ui.paint.box import Box

_GAP = 3
# What each square unit that is hidden costs, against each unit that the note is out of its way.
_MUST_COST, _RATHER_COST = 100, 0.5
_MOST_RATHER = 60


@lru_cache(maxsize=16)
def clear_place(
    wanted: Box, within: Box, must: tuple[Box, ...], rather: tuple[Box, ...] = ()
) -> Box:
    """Move a box, as little as may be, off those that it must not or had rather not hide."""
    wanted = wanted.kept_inside(within)
    rather = rather[:_MOST_RATHER]
    if not any(wanted.overlaps(obstacle) for obstacle in (*must, *rather)):
        return wanted
    x, y, w, h = np.array([*must, *rather]).T
    lefts, across = _stops(wanted.x, wanted.w, x, w, within.x, within.right)
    tops, down = _stops(wanted.y, wanted.h, y, h, within.y, within.bottom)
    costs = np.repeat([_MUST_COST, _RATHER_COST], [len(must), len(rather)])
    cost = (across * costs) @ down.T + np.hypot(lefts[:, None] - wanted.x, tops - wanted.y)
    column, row = np.unravel_index(cost.argmin(), cost.shape)
    return wanted._replace(x=float(lefts[column]), y=float(tops[row]))


def _stops(
    start: float, length: float, starts: np.ndarray, lengths: np.ndarray, low: float, high: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the places worth trying on one axis, and how much of each obstacle each covers."""
    ends = starts + lengths
    beside = np.concatenate([[start], starts - length - _GAP, ends + _GAP])
    stops = beside.clip(low, max(low, high - length))
    covered = np.minimum(stops[:, None] + length, ends) - np.maximum(stops[:, None], starts)
    return stops, covered.clip(0)
