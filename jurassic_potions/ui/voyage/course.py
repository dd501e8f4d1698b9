"""The sea chart: its paper, and on it the whole route, from the home port to the great beast."""

import math
from collections.abc import Mapping
from enum import Enum
from itertools import pairwise

from jurassic_potions.files.words import Words
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.encounters.beast_words import preparation
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.voyage.route import FIRST_LANES, Place
from jurassic_potions.voyage.state import Stage
from jurassic_potions.voyage.stops import Stop
from jurassic_potions.voyage.tuning import MOST_LANES
from jurassic_potions.voyage.view import VoyageView

Spot = tuple[int, int]  # a leg, counted from 1, and a lane; the home port is on leg 0

_RHUMBS = 32
_DASH = 6
_BORDER = 7
_SCALE_BAR = 44  # the length of each black or white piece of the border
_HOME: Spot = 0, 0
# Across the chart, in lengths of a leg: the margin, the first leg, and the room after the last.
_WEST, _FIRST_LEG, _EAST, _EAST_WITH_A_BEAST = 0.26, 0.72, 0.3, 0.95
_STOP_BEFORE = 0.42  # of a leg, from its island
_LARGEST_ISLAND, _LARGEST_STOP, _LARGEST_BEAST = 130, 40, 150
_LEAST_FOR_NAMES, _LEAST_FOR_TITLES = 58, 84  # of an island's side
_LABEL_HEIGHT = 15


class _Way(Enum):
    """How a passage or a place stands to the ship: its line's colour, opacity and width."""

    CLOSED = style.FADED_INK, 0.22, 1.5
    OPEN = style.DARK_WOOD, 0.8, 2.0
    OFFERED = style.RED, 1.0, 3.2
    SAILED = style.WINE, 1.0, 3.0

    @property
    def alpha(self) -> float:
        return 0.3 if self is _Way.CLOSED else 1


def draw_paper(ui: Interface, box: Box) -> None:
    ui.scene("chart", box)
    ui.outline(box, _BORDER, style.CREAM)
    for along in range(0, round(max(box.w, box.h)), 2 * _SCALE_BAR):
        for edge in (box.y, box.bottom - _BORDER):
            ui.fill(Box(box.x + along, edge, _SCALE_BAR, _BORDER), style.DARK_WOOD)
        for edge in (box.x, box.right - _BORDER):
            ui.fill(Box(edge, box.y + along, _BORDER, _SCALE_BAR), style.DARK_WOOD)
    ui.outline(box, 1.5, style.INK)
    ui.outline(box.inset(_BORDER), 1.5, style.INK)


def picture_of_stop(kind: str) -> str:
    return f"voyage/stop-{kind}"


def about_stop(words: Words, stop: Stop) -> str:
    title, kind = words(f"stop.{stop.key}.title"), words(f"stop_kind.{stop.kind}")
    return f"{title}\n{kind}. {words(f'stop.{stop.key}.about')}"


def draw_number(number: int, ui: Interface, centre: Point, side: float) -> None:
    """Draw the badge that ties an offer's card to its island."""
    ui.picture("effects/dot", centre, side * 1.15, style.GOLD)
    ui.tag(str(number), centre, style.STRONG, style.INK)


class Course:
    """The route in a box, for one frame."""

    def __init__(self, ui: Interface, box: Box, view: VoyageView) -> None:
        self._ui, self._box, self._view = ui, box, view
        self._beast = view.route[-1][0].beast
        east = _EAST_WITH_A_BEAST if self._beast else _EAST
        self._leg = box.w / (_WEST + _FIRST_LEG + len(view.route) - 1 + east)
        self._lane = box.h / MOST_LANES
        self._side = min(_LARGEST_ISLAND, self._lane * 1.02, self._leg * 0.46)
        self._sailed = [_HOME, *((n, leg.lane) for n, leg in enumerate(view.legs, 1))]
        offers = view.offers if view.stage is Stage.CHART else ()
        self._offers = {(view.leg, offer.lane): n for n, offer in enumerate(offers, 1)}

    def offer_at(self, point: Point | None) -> int | None:
        """Return the number of the offer whose island is at a point."""
        under = (
            n for spot, n in self._offers.items() if point and self._room(spot).contains(point)
        )
        return next(under, None)

    def draw(self, lit: int | None = None, sail: Mapping[int, Action] | None = None) -> None:
        """Draw it all. With an offer `lit`, what that choice would close is faint already."""
        starts = [spot for spot, number in self._offers.items() if lit in (None, number)]
        ahead = self._reached_from(starts or self._sailed[-1:])
        self._draw_ornaments()
        passages = [(start, end) for start in self._spots() for end in self._next(start)]
        ways = {passage: self._way(*passage, ahead) for passage in passages}
        for way in _Way:  # the boldest last
            for start, end in (passage for passage in passages if ways[passage] is way):
                self._draw_passage(start, end, way)
        self._ui.picture("voyage/home", self._centre(_HOME), self._side)
        self._write(self._ui.words("port.home"), _HOME, style.FADED_INK)
        for spot in self._spots()[1:]:
            way = _Way.OPEN if spot in ahead or spot in self._sailed else _Way.CLOSED
            self._draw_stop(spot, way)
            self._draw_island(spot, way, (sail or {}).get(self._offers.get(spot, 0)))
        if self._beast:
            self._draw_beast(self._beast)
        x, y = self._centre(self._sailed[-1])
        self._ui.picture("voyage/ship", (x + self._side * 0.7, y), self._side * 0.66)

    # The route's shape.

    def _spots(self) -> list[Spot]:
        legs = enumerate(self._view.route, 1)
        return [_HOME, *((leg, place.lane) for leg, places in legs for place in places)]

    def _place(self, spot: Spot) -> Place:
        return self._view.route[spot[0] - 1][spot[1]]

    def _next(self, spot: Spot) -> list[Spot]:
        lanes = FIRST_LANES if spot == _HOME else self._place(spot).leads_to
        return [(spot[0] + 1, lane) for lane in lanes]

    def _reached_from(self, starts: list[Spot]) -> set[Spot]:
        reached = set(starts)
        for spot in self._spots():
            if spot in reached:
                reached.update(self._next(spot))
        return reached

    def _way(self, start: Spot, end: Spot, ahead: set[Spot]) -> _Way:
        if (start, end) in pairwise(self._sailed):
            return _Way.SAILED
        if start == self._sailed[-1] and end in self._offers and end in ahead:
            return _Way.OFFERED
        return _Way.OPEN if start in ahead else _Way.CLOSED

    # Where things are.

    def _centre(self, spot: Spot) -> Point:
        (leg, lane), (_, middle) = spot, self._box.centre
        if spot == _HOME:
            return self._box.x + self._leg * _WEST, middle
        lanes = len(self._view.route[leg - 1])
        spread = self._lane * (1 if lanes == MOST_LANES else 1.35)
        x = self._box.x + self._leg * (_WEST + _FIRST_LEG + leg - 1)
        return x, middle + spread * (lane - (lanes - 1) / 2) - self._side * 0.04

    def _room(self, spot: Spot) -> Box:
        return Box.around(self._centre(spot), self._side, min(self._side, self._lane) * 0.9)

    def _shore(self, spot: Spot, east: float) -> Point:
        """Return the point on an island's waterline that is so many of its sides to the east."""
        x, y = self._centre(spot)
        return x + east * self._side, y + self._side * 0.12

    def _stop_centre(self, spot: Spot) -> Point:
        return self._shore(spot, -_STOP_BEFORE * self._leg / self._side)

    # Drawing.

    def _draw_ornaments(self) -> None:
        ui, box, (x, _) = self._ui, self._box, self._centre(_HOME)
        rose, length = (x, box.y + self._lane * 0.5), ui.whole.w + ui.whole.h
        with ui.clipped_to(ui.whole.inset(_BORDER).intersection(box.inset(-ui.whole.w, 0))):
            for n in range(_RHUMBS):
                angle = math.tau * n / _RHUMBS
                end = rose[0] + length * math.cos(angle), rose[1] + length * math.sin(angle)
                ui.line(rose, end, 1, style.WINE if n % 2 else style.PINE, 0.1)
        ui.picture("voyage/rose", rose, self._side * 0.9)
        ui.picture("voyage/serpent", (x, box.bottom - self._lane * 0.35), self._side * 0.85)

    def _draw_passage(self, start: Spot, end: Spot, way: _Way) -> None:
        landfall = self._shore(end, -0.46)
        turn = self._stop_centre(end) if self._place(end).stop else landfall
        is_dashed = way is not _Way.SAILED
        _draw_curve(self._ui, self._shore(start, 0.46), turn, *way.value, is_dashed=is_dashed)
        _draw_curve(self._ui, turn, landfall, *way.value, is_dashed=is_dashed)

    def _draw_stop(self, spot: Spot, way: _Way) -> None:
        if not (stop := self._place(spot).stop):
            return
        ui, side = self._ui, min(_LARGEST_STOP, self._side * 0.4)
        box = Box.around(self._stop_centre(spot), side, side)
        ui.picture(picture_of_stop(stop.kind), box.centre, side, alpha=way.alpha)
        ui.spot("stop:{}:{}".format(*spot), box, hint=about_stop(ui.words, stop))
        if way is not _Way.CLOSED and self._side >= _LEAST_FOR_TITLES:
            is_southmost = spot[1] == len(self._view.route[spot[0] - 1]) - 1  # no way passes below
            y = box.bottom + _LABEL_HEIGHT / 2 if is_southmost else box.y - _LABEL_HEIGHT / 2
            label = Box.around((box.centre[0], y), self._side, _LABEL_HEIGHT)
            ui.text(ui.words(f"stop.{stop.key}.short"), label, style.SMALL, style.INK, "centre")

    def _draw_island(self, spot: Spot, way: _Way, sail: Action | None) -> None:
        ui, words, view, side = self._ui, self._ui.words, self._view, self._side
        place, (x, y) = self._place(spot), self._centre(spot)
        shape, has_malfoy, notes = place.shape, place.malfoy, []
        if spot in self._sailed:
            leg = view.legs[spot[0] - 1]
            shape, has_malfoy = leg.shape, False
            notes.append(words("score.rescued", done=len(leg.rescued), all=leg.heads))
        elif number := self._offers.get(spot):
            survey = view.offers[number - 1].survey
            shape, has_malfoy = survey.shape, survey.rival is not None
        else:
            notes.append(words("port.closed" if way is _Way.CLOSED else "port.leg", n=spot[0]))
        ui.picture(f"voyage/isle-{shape}", (x, y), side, alpha=way.alpha)
        if has_malfoy:
            badge = x + side * 0.36, y - side * 0.18
            ui.picture("voyage/slytherin", badge, side * 0.42, alpha=way.alpha)
            ui.picture("lesson/malfoy", badge, side * 0.36, alpha=way.alpha)
            notes.append(
                words("port.about_malfoy", n=view.tuning.island.rules.purse(view.tuning.bounty))
            )
        if spot in self._offers:
            draw_number(
                self._offers[spot], ui, (x - side * 0.34, y - side * 0.2), max(20, side * 0.24)
            )
        name = words(f"shape.{shape}")
        hint = "\n".join([name, words(f"about_shape.{shape}"), *notes])
        ui.spot("isle:{}:{}".format(*spot), self._room(spot), sail, hint)
        self._write(name, spot, style.blend(style.TAN, style.INK, way.alpha))

    def _write(self, name: str, spot: Spot, colour: Colour) -> None:
        if self._side >= _LEAST_FOR_NAMES:
            x, y = self._centre(spot)
            label = Box.around((x, y + self._side * 0.34 + 7), self._side * 1.3, _LABEL_HEIGHT)
            self._ui.text(name, label, style.SMALL_STRONG, colour, "centre")

    def _draw_beast(self, key: str) -> None:
        ui, tuning = self._ui, self._view.tuning.island
        west = self._centre((len(self._view.route), 0))[0] + self._side * 0.62
        lair = Box.between((west, self._box.y), (self._box.right, self._box.bottom))
        side = min(_LARGEST_BEAST, lair.w * 0.9, lair.h * 0.55)
        box = Box.around(lair.centre, side, side)
        ui.picture("voyage/lair", box.centre, side * 1.1)
        ui.picture(looks.picture_of(tuning, key), box.centre, side * 0.86, mirrored=True)
        name, advice = ui.words.name(key), preparation(ui.words, tuning, key)
        ui.spot("beast", box, hint=f"{name}\n{ui.words('port.about_beast')}\n{advice}")
        if lair.w < _LEAST_FOR_TITLES:
            return
        height = style.HEADING.size + 4
        above = Box(lair.x, box.y - side * 0.05 - height, lair.w, height)
        ui.text(name, above, style.HEADING, style.WINE, "centre")
        below = Box.between((lair.x, box.bottom + side * 0.07), (lair.right, lair.bottom))
        if (needed := ui.height_of(advice, below.w, style.SMALL_STRONG)) <= below.h:
            ui.paragraph(advice, below.cut_top(needed)[0], style.SMALL_STRONG, style.WINE, "centre")


def _draw_curve(
    ui: Interface,
    start: Point,
    end: Point,
    colour: Colour,
    alpha: float,
    width: float,
    *,
    is_dashed: bool,
) -> None:
    """Draw a line that leaves and arrives heading east."""
    pieces = round(math.dist(start, end) / _DASH)

    def point(n: int) -> Point:
        along = n / pieces
        eased = along * along * (3 - 2 * along)
        return start[0] + (end[0] - start[0]) * along, start[1] + (end[1] - start[1]) * eased

    for n in range(0, pieces, 2 if is_dashed else 1):
        ui.line(point(n), point(n + 1), width, colour, alpha)
