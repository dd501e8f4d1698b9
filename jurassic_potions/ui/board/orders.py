"""Orders as they are shown: their routes on the board, and a unit's activity in words."""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import UnitView
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board import labels
from jurassic_potions.ui.board.geometry import Board, glide
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

Leg = tuple[str, Sequence[Cell], Cell]  # a queued order's icon, route and end

_MOST_LEGS_SHOWN = 20


def activity(words: Words, unit: UnitView, idle: str = "doing.nothing", what: str = "") -> str:
    """Say what a unit is doing. `what` names the first order's target, if that is no unit."""
    if unit.waiting:
        text = words.message(unit.waiting)
        return text[:1].upper() + text[1:]
    if not unit.orders:
        return words(idle)
    order, more = unit.orders[0], len(unit.orders) - 1
    doing = words(f"doing.{order.do}", what=what, who=order.target or "", cargo=order.cargo or "")
    return words("doing.and_more", doing=doing, n=more) if more else doing


def draw_route(
    ui: Interface,
    board: Board,
    start: Point,
    route: Sequence[Cell],
    colour: Colour,
    alpha: float = 1,
) -> None:
    points = [board.point(place) for place in (start, *_bends(tuple(route)))]
    # A dark edge lets it show on cloud and on pale stone alike.
    for width, shade, strength in ((5, style.INK, 0.45), (2.4, colour, 1)):
        for a, b in itertools.pairwise(points):
            ui.line(a, b, width, shade, strength * alpha)
    if route:
        ui.picture("effects/dot", points[-1], board.cell * 0.36, colour, alpha)


def draw_queue(
    ui: Interface, board: Board, unit: UnitView, now: float, legs: Sequence[Leg], colour: Colour
) -> list[Label]:
    """Draw a unit's queued routes and icons. Returns the labels that number them."""
    shown = legs[:_MOST_LEGS_SHOWN]
    if route := [cell for _, cells, _ in shown for cell in cells]:
        draw_route(ui, board, glide(unit, now), [unit.at, *route], colour)
    side, stacked = max(18, board.cell * 0.55), Counter[Cell]()
    numbers = []
    for n, (icon, _, end) in enumerate(shown, 1):
        x, y = board.point(end)
        x += stacked[end] * side * 0.8
        stacked[end] += 1
        if icon != "move":
            ui.picture(f"icons/{icon}", (x, y), side)
        if len(legs) > 1:
            key, icon_box = (unit.name, "step", n), Box.around((x, y), side * 0.6, side * 0.6)
            numbers.append(
                labels.tag(ui, key, icon_box, str(n), style.TAG, colour, Rank.DETAIL, labels.RIGHT)
            )
    return numbers


@lru_cache(maxsize=64)
def _bends(route: tuple[Cell, ...]) -> list[Cell]:
    """List a route's ends, and the cells at which it turns."""
    inner = zip(route, route[1:], route[2:], strict=False)
    turns = [b for a, b, c in inner if (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])]
    return [*route[:1], *turns, *route[1:][-1:]]
