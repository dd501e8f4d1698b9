"""The placing of each name, timer and shout by its owner, where it hides no face or label.

A label keeps its place for as long as that is clear, and goes back to a better one only when that
has been clear for a while. So a passer-by moves it once, and does not make it flicker.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from jurassic_potions.engine.clock import ticks
from jurassic_potions.ui.layout import Gap, Panel, Paragraph
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour, Lettering

Side = tuple[float, float]  # the way from an owner to its label

ABOVE, BELOW, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)

_SIDES = (
    BELOW, ABOVE, RIGHT, LEFT, (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1), (1, 0.5), (-1, 0.5),
    (1, -0.5), (-1, -0.5), (1, 1), (-1, 1), (1, -1), (-1, -1),
)  # fmt: skip
_PLAIN_PLACES = 12  # beyond these, from the corners on, a line says whose a label is
_RING = 13  # layout units from one ring of places to the next
_ELBOW_ROOM = 16
_SETTLE_TICKS = ticks(1)
_BUCKET = 64  # layout units
_WIDEST_BUBBLE, _TAIL_WIDTH, _BUBBLE_ALPHA = 170, 4, 0.93


class Rank(IntEnum):
    """The order in which labels choose. The value is how many rings out one may go, at most."""

    ALARM = 8
    NEWS = 6
    NAME = 5
    REMARK = 4
    DETAIL = 2


class Label(NamedTuple):
    key: Hashable  # the same from frame to frame
    owner: Box
    size: Point
    draw: Callable[[Box], object]
    rank: Rank
    side: Side = ABOVE  # where it would rather be


def tag(
    ui: Interface,
    key: Hashable,
    owner: Box,
    text: str,
    lettering: Lettering,
    colour: Colour,
    rank: Rank,
    side: Side = ABOVE,
    alpha: float = 1,
) -> Label:
    """Return a label of a few words."""
    size = ui.width_of(text, lettering) + 4, lettering.size + 2
    return Label(
        key, owner, size, lambda box: ui.tag(text, box.centre, lettering, colour, alpha), rank, side
    )


def sign(ui: Interface, key: Hashable, owner: Box, picture: str, side: float, rank: Rank) -> Label:
    """Return a label that is a picture."""
    return Label(key, owner, (side, side), lambda box: ui.picture(picture, box.centre, side), rank)


def bubble(ui: Interface, key: Hashable, speaker: Box, text: str) -> Label:
    """Return a label that is a speech bubble."""
    words = Panel(Paragraph(text, style.SMALL, align="centre"), None, Gap.USUAL)
    width = min(_WIDEST_BUBBLE, ui.width_of(text, style.SMALL) + 2 * Gap.WIDE)

    def draw(box: Box) -> None:
        mouth = speaker.inset(Gap.TIGHT).nearest(box.centre)
        tail = box.inset(Gap.USUAL).nearest(mouth)
        ui.line(tail, mouth, _TAIL_WIDTH, style.CREAM, _BUBBLE_ALPHA)
        ui.frame("pill", box, style.CREAM, _BUBBLE_ALPHA)
        words.draw(ui, box)

    size = width, words.needed_height(ui, width)
    return Label(key, speaker.inset(-Gap.USUAL), size, draw, Rank.REMARK)


class _Seat(NamedTuple):
    place: int | None  # among the label's places, or None if it is left out
    since: float = 0  # when it took that place, or last looked for a better one
    better: int | None = None  # one that it found then, and that has been clear ever since


class LabelPlacer:
    def __init__(self) -> None:
        self.placed: list[tuple[Label, Box]] = []
        self._seats: dict[Hashable, _Seat] = {}
        self._places: list[tuple[int, int]] = []  # each as its label's index, and its place

    def forget(self) -> None:
        self._seats = {}

    def place(self, labels: Sequence[Label], faces: Iterable[Box], room: Box, now: float) -> None:
        """Place the labels. `now` is in ticks, so that nothing shifts in a paused game."""
        free, before = _FreeRoom(room, faces), self._seats
        self._places, self._seats = [], {}
        shown = [(n, label) for n, label in enumerate(labels) if label.owner.overlaps(room)]
        for rank in Rank:
            movers = []
            # Those that can stay put do so first, or one that moved would set off all the rest.
            for n, label in (pair for pair in shown if pair[1].rank is rank):
                seat = before.get(label.key)
                if seat and (seat.place is None or free.has(label, seat.place)):
                    self._take(free, n, label, _reconsidered(free, label, seat, now))
                else:
                    movers.append((n, label))
            for n, label in movers:
                place = free.refuge(label) if label.key in before else free.best(label)
                self._take(free, n, label, _Seat(place, now))
        self.follow(labels, room)

    def follow(self, labels: Sequence[Label], room: Box) -> None:
        """Move the labels along with their owners. They must have the keys that were placed."""
        self.placed = [(labels[n], _box_at(labels[n], place, room)) for n, place in self._places]

    def _take(self, free: "_FreeRoom", index: int, label: Label, seat: _Seat) -> None:
        self._seats[label.key] = seat
        if seat.place is not None:
            free.remove(free.box_at(label, seat.place))
            self._places.append((index, seat.place))

    def draw(self, ui: Interface) -> None:
        for label, box in self.placed:
            if (self._seats[label.key].place or 0) >= _PLAIN_PLACES:
                start = label.owner.inset(0.2 * label.owner.w).nearest(box.centre)
                for width, colour in ((3, style.INK), (1.2, style.CREAM)):
                    ui.line(start, box.nearest(start), width, colour, 0.8)
        for label, box in self.placed:
            label.draw(box)


class _FreeRoom:
    """The room that labels may take. Buckets keep a crowd from costing more for each label."""

    def __init__(self, room: Box, taken: Iterable[Box]) -> None:
        self._room = room
        self._taken: defaultdict[Point, list[Box]] = defaultdict(list)
        for box in taken:
            if box.overlaps(room):
                self.remove(box)

    def remove(self, box: Box) -> None:
        for bucket in _buckets(box):
            self._taken[bucket].append(box)

    def box_at(self, label: Label, place: int) -> Box:
        return _box_at(label, place, self._room)

    def has(self, label: Label, place: int) -> bool:
        box = self.box_at(label, place)
        return not any(
            box.overlaps(taken) for bucket in _buckets(box) for taken in self._taken[bucket]
        )

    def refuge(self, label: Label) -> int | None:
        """Find a place for a label that is pushed out: if it can be, one with room to spare."""
        for place in range(_PLAIN_PLACES):
            padded = self.box_at(label, place).inset(-_ELBOW_ROOM)
            near = (box for bucket in _buckets(padded) for box in self._taken[bucket])
            if self.has(label, place) and not any(
                padded.overlaps(box) for box in near if box != label.owner
            ):
                return place
        return self.best(label)

    def best(self, label: Label, better_than: int | None = None) -> int | None:
        count = label.rank * len(_SIDES) if better_than is None else better_than
        return next((place for place in range(count) if self.has(label, place)), None)


def _box_at(label: Label, place: int, room: Box) -> Box:
    ring, n = divmod(place, len(_SIDES))
    (dx, dy), (w, h), (x, y, across, down) = _sides_from(label.side)[n], label.size, label.owner
    gap = 0.5 + ring * _RING
    x += (across - w) / 2 + dx * ((across + w) / 2 + gap)
    y += (down - h) / 2 + dy * ((down + h) / 2 + gap)
    return Box(x, y, w, h).kept_inside(room)


def _reconsidered(free: _FreeRoom, label: Label, seat: _Seat, now: float) -> _Seat:
    if seat.better is not None and not free.has(label, seat.better):
        seat = seat._replace(better=None)
    if seat.place == 0 or now - seat.since < _SETTLE_TICKS:
        return seat
    if seat.better is not None:
        return _Seat(seat.better, now)
    # From one plain place to another is not worth a move, unless it is to its own.
    is_plain = seat.place is not None and seat.place < _PLAIN_PLACES
    return _Seat(seat.place, now, free.best(label, better_than=1 if is_plain else seat.place))


def _buckets(box: Box) -> Iterator[Point]:
    x, y, w, h = box
    return itertools.product(
        range(int(x // _BUCKET), int((x + w) // _BUCKET) + 1),
        range(int(y // _BUCKET), int((y + h) // _BUCKET) + 1),
    )


@cache
def _sides_from(side: Side) -> Sequence[Side]:
    """List the sides, the nearest to the wanted one first, and the corners last."""
    return sorted(_SIDES, key=lambda other: (abs(other[0] * other[1]) == 1, math.dist(other, side)))
