"""The sea chart's paper and the ship's course on it, from the home port to the finale."""

import math
from itertools import pairwise

from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.voyage.view import VoyageView

_RHUMBS = 32
_DASH = 7
_BORDER = 7
_SCALE_BAR = 44  # the length of each black or white piece of the border


def draw_paper(ui: Interface, box: Box, rose: Box) -> None:
    ui.scene("chart", box)
    x, y = rose.centre
    with ui.clipped_to(box):
        for n in range(_RHUMBS):
            angle, length = math.tau * n / _RHUMBS, box.w + box.h
            end = x + length * math.cos(angle), y + length * math.sin(angle)
            colour = style.WINE if n % 2 else style.PINE if n % 4 else style.INK
            ui.line((x, y), end, 1.2, colour, 0.2)
    ui.picture("voyage/rose", rose.centre, rose.w)
    ui.outline(box, _BORDER, style.CREAM)
    for along in range(0, round(max(box.w, box.h)), 2 * _SCALE_BAR):
        for edge in (box.y, box.bottom - _BORDER):
            ui.fill(Box(box.x + along, edge, _SCALE_BAR, _BORDER), style.DARK_WOOD)
        for edge in (box.x, box.right - _BORDER):
            ui.fill(Box(edge, box.y + along, _BORDER, _SCALE_BAR), style.DARK_WOOD)
    ui.outline(box, 1.5, style.INK)
    ui.outline(box.inset(_BORDER), 1.5, style.INK)


def draw_course(ui: Interface, box: Box, view: VoyageView, forks: list[tuple[Point, bool]]) -> None:
    """Draw the course, with the ship at this leg, forking to some points. One may be lit."""
    places = box.columns(view.legs_in_all + 1)
    side = min(box.h * 0.58, places[0].w * 0.8)
    stops = [
        (place.centre[0], place.y + place.h * (0.34 if n % 2 else 0.42))
        for n, place in enumerate(places)
    ]
    for n, (start, end) in enumerate(pairwise(stops), 1):
        colour, alpha = (style.WINE, 1.0) if n <= view.leg else (style.FADED_INK, 0.5)
        bend = (start[0] + end[0]) / 2, box.y + box.h * (0.8 if n % 2 else 0)
        _draw_dashes(ui, start, bend, end, colour, alpha)
    here = stops[view.leg]
    for end, is_lit in forks:
        bend = here[0], box.bottom - 4  # so that it runs under the other stops' names
        _draw_dashes(
            ui, (here[0], here[1] + side * 0.4), bend, end, style.RED, 1 if is_lit else 0.55
        )
    for n, (stop, place) in enumerate(zip(stops, places, strict=True)):
        if n != view.leg:
            label = Box.around((stop[0], stop[1] + side * 0.38 + 8), place.w - 2, 16)
            _draw_stop(ui, view, n, Box.around(stop, side, side), label)
    ui.picture("voyage/ship", here, min(box.h * 0.8, side * 1.6))


def _draw_stop(ui: Interface, view: VoyageView, number: int, box: Box, label: Box) -> None:
    words, colour = ui.words, style.FADED_INK
    if number == 0:
        ui.picture("icons/anchor", box.centre, box.w * 0.7)
        text = words("port.home")
    elif number < view.leg:
        leg = view.legs[number - 1]
        ui.picture("voyage/islet", box.centre, box.w * 1.25)
        text, colour = words(f"shape.{leg.shape}"), style.PINE
        rescued = words("score.rescued", done=len(leg.rescued), all=leg.heads)
        ui.spot(f"leg:{number}", box, hint=f"{text}\n{rescued}")
    elif number == view.legs_in_all:
        ui.picture("voyage/finale", box.centre, box.w * 1.25)
        text, colour = words("port.finale"), style.WINE
    else:
        ui.picture("voyage/uncharted", box.centre, box.w * 1.25)
        text = words("port.leg", n=number)
    ui.text(text, label, style.SMALL_STRONG, colour, "centre")


def _draw_dashes(
    ui: Interface, start: Point, bend: Point, end: Point, colour: Colour, alpha: float
) -> None:
    """Draw dashes along a curve that is pulled towards `bend`."""

    def point(t: float) -> Point:
        x, y = (
            (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c
            for a, b, c in zip(start, bend, end, strict=True)
        )
        return x, y

    pieces = max(1, round((math.dist(start, bend) + math.dist(bend, end)) / _DASH))
    for n in range(0, pieces, 2):
        ui.line(point(n / pieces), point((n + 1) / pieces), 2.5, colour, alpha)
