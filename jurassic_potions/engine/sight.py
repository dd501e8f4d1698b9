"""The one line-of-sight test that serves everything (T7).

Light leaves the watcher's centre in four right-angled wedges, and goes out one line of cells at a
time. A cell that stops sight is seen if light touches it, and a clear one if light reaches its
centre. Each run of clear cells lets a narrower wedge through to the next line.

Every game's hash rests on exactly which cells these are, so no library decides it.
"""

import math
from array import array
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from jurassic_potions.engine.grid import Cell

_STOPS, _CLEAR = 0, 1  # a mask's bytes
_NUDGE = 2**-23  # the least that changes a number in single precision


def in_sight(clear: NDArray[np.bool_], watcher: Cell, reach: int) -> list[Cell]:
    """List the cells seen from `watcher`, up to `reach` steps away, in reading order.

    `clear[x, y]` says whether sight passes through a cell. The first cell that stops sight is
    itself seen, and the watcher's own cell never stops it.
    """
    (columns, rows), seen = field_of_view(clear, watcher, reach)
    ys, xs = seen.T.nonzero()
    return list(zip((xs + columns.start).tolist(), (ys + rows.start).tolist(), strict=True))


def field_of_view(
    clear: NDArray[np.bool_], watcher: Cell, reach: int
) -> tuple[tuple[slice, slice], NDArray[np.bool_]]:
    """Return the part of the board that is in reach, and a mask of which of that is seen."""
    x, y = watcher
    left, top = max(0, x - reach), max(0, y - reach)
    window = np.s_[left : x + reach + 1, top : y + reach + 1]
    near, x, y = clear[window], x - left, y - top
    seen = _seen_both_ways(near, x, y) | _seen_both_ways(near.T, y, x).T
    seen[x, y] = True
    return window, seen


def _seen_both_ways(clear: NDArray[np.bool_], line: int, place: int) -> NDArray[np.bool_]:
    """Light the two wedges that point along the first axis, from `clear[line, place]`."""
    lines, length = clear.shape
    cells, seen = clear.tobytes(), bytearray(clear.size)
    _light_wedge(cells, seen, length, line, place)
    # Backwards, the bytes are the board after half a turn.
    seen.reverse()
    _light_wedge(cells[::-1], seen, length, lines - 1 - line, length - 1 - place)
    seen.reverse()
    return np.frombuffer(seen, np.bool_).reshape(lines, length)


def _light_wedge(cells: bytes, seen: bytearray, length: int, line: int, place: int) -> None:
    """Mark what is seen in the lines after the watcher's. Each line is `length` bytes."""
    lit = b"\1" * length
    # A wedge is the slopes of its two edges, in cells aside for each line out.
    wedges = [(-1.0, 1.0)]
    for depth, start in enumerate(range((line + 1) * length, len(cells), length), 1):
        ahead, end = start + place, start + length
        narrower = []
        for low, high in wedges:
            first, stop, misses_first, misses_last = _crossing(low, high, depth)
            first, stop = first + ahead, stop + ahead
            if first < start:
                first, misses_first = start, False
            if stop > end:
                stop, misses_last = end, False
            if first >= stop:  # it is off the board, or slips between two cells
                narrower.append((low, high))
                continue

            seen_from = first + (misses_first and cells[first])
            seen_to = stop - (misses_last and cells[stop - 1])
            if seen_from < seen_to:
                seen[seen_from:seen_to] = lit[: seen_to - seen_from]

            run = cells.find(_CLEAR, first, stop)
            while run >= 0:
                edge = low if run == first else _slope_before(run - ahead, depth)
                if (screen := cells.find(_STOPS, run, stop)) < 0:
                    narrower.append((edge, high))
                    break
                narrower.append((edge, _slope_before(screen - ahead, depth)))
                run = cells.find(_CLEAR, screen, stop)
        if not (wedges := narrower):
            return


@lru_cache(maxsize=2**13)
def _crossing(low: float, high: float, depth: int) -> tuple[int, int, bool, bool]:
    """Find the cells of a line that a wedge touches, counted aside from straight ahead.

    Returns the first, the one after the last, and whether it misses the first's centre and the
    last's. The nudges settle an edge that falls between two cells.
    """
    low_edge, high_edge = _single(low * depth), _single(high * depth)
    first = _nearest(_single(low_edge * (1 + _NUDGE)))
    last = _nearest(_single(high_edge * (1 - _NUDGE)))
    return first, last + 1, not low_edge <= first <= high_edge, not low_edge <= last <= high_edge


@lru_cache(maxsize=2**13)
def _slope_before(aside: int, depth: int) -> float:
    """Return the slope to the middle of the side that a cell shares with the one before it."""
    return _single((aside - 0.5) / depth)


def _single(number: float) -> float:
    """Round to single precision, which is part of the rule: it decides some grazing lines."""
    return array("f", [number])[0]


def _nearest(number: float) -> int:
    """Round to a whole number, with halves going away from zero."""
    return math.trunc(number + math.copysign(0.5, number))
