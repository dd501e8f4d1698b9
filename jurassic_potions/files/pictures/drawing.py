"""Has one file's pictures drawn under one deadline, and remembers what came of it."""

import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.pictures.limits import DRAWING_SECONDS, BadPictureError
from jurassic_potions.files.pictures.originals import Original

Drawings = dict[str, bytes | Message]  # by reference: a bitmap, or why there is none

_SHORTEST_TURN_SECONDS = 0.5
_LONGEST_FIRST_TURN_SECONDS = 2  # however busy the machine is, while others wait
_SPARE_SECONDS, _MOST_SPARE_SECONDS = 1, 3  # the last of the time is for quick pictures alone
_MOST_REMEMBERED = 512

_bitmaps: dict[str, bytes] = {}
# A picture may fail for want of the time that others took, so failures are remembered by the set.
_refusals: dict[frozenset[str], dict[str, Message]] = {}
_one_at_a_time = threading.Lock()  # or else the children's memory would add up


def draw(originals: Iterable[Original], seconds_spent: float = 0) -> Drawings:
    """Draw those of a file's pictures that have not been drawn or refused before.

    The time that has been spent on reading the file shortens the wait for slow ones.
    """
    wanted = {original.reference: original for original in originals}
    if not wanted:
        return {}
    with _one_at_a_time:
        drawings: Drawings = dict(_refusals.get(frozenset(wanted), {}))
        drawings |= {key: _bitmaps[key] for key in wanted if key in _bitmaps}
        if new := [original for key, original in wanted.items() if key not in drawings]:
            drawings |= _draw_in_turns(
                new, min(_SPARE_SECONDS + seconds_spent, _MOST_SPARE_SECONDS)
            )
            _remember(drawings)
    return drawings


def _remember(drawings: Drawings) -> None:
    _bitmaps.update({key: png for key, png in drawings.items() if isinstance(png, bytes)})
    refusals = {key: why for key, why in drawings.items() if isinstance(why, Message)}
    _refusals[frozenset(drawings)] = refusals
    _forget_the_oldest(_bitmaps)
    _forget_the_oldest(_refusals)


def _forget_the_oldest(memory: dict[Any, Any]) -> None:
    for key in list(memory)[:-_MOST_REMEMBERED]:
        del memory[key]


def _draw_in_turns(
    originals: list[Original], spare: float
) -> Iterator[tuple[str, bytes | Message]]:
    """Give each picture a share of the time, so that a slow one does not cost the others theirs.

    One that outlasts its share goes to the back of the queue, and there gets all that is left.
    """
    from jurassic_potions.files.pictures.drawer import Drawer  # few games have need of it

    queue = deque((original, False) for original in originals)
    aim = time.monotonic() + (DRAWING_SECONDS - spare) * 0.75  # early, as estimates are rough
    with Drawer() as drawer:
        while queue:
            try:
                drawer.start()
            except BadPictureError as error:
                yield from ((original.reference, error.why) for original, _ in queue)
                return
            left, waiting = DRAWING_SECONDS - drawer.seconds_used, len(queue)
            original, is_second_turn = queue.popleft()
            share = left if is_second_turn else left / waiting * drawer.slowdown
            shortest = _SHORTEST_TURN_SECONDS * drawer.slowdown
            turn = min(left, max(shortest, min(share, left - spare)))
            if waiting > 1 and not is_second_turn:
                turn = min(turn, _LONGEST_FIRST_TURN_SECONDS)
            is_behind = waiting > 1 and drawer.usual_seconds * waiting > aim - time.monotonic()
            try:
                yield original.reference, drawer.draw(original.read(), turn, roughly=is_behind)
            except BadPictureError as error:
                yield original.reference, error.why
            except TimeoutError:
                queue.append((original, True))
            if drawer.seconds_used >= DRAWING_SECONDS - (spare if drawer.has_lost_a_child else 0):
                break
    for original, has_had_a_turn in queue:
        yield original.reference, say("picture.too_slow" if has_had_a_turn else "picture.no_time")
