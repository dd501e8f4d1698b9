"""How orders are shown: their buttons, their routes on the board, and a unit's doings in words."""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import UnitView
from jurassic_potions.files.words import Words
from jurassic_potions.ui import widgets
from jurassic_potions.ui.board.commander import Commander
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.controls.order_buttons import PICTURES
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

Leg = tuple[str, Sequence[Cell], Cell]  # a queued order's icon, route and end

_BUTTON_HEIGHT = 52
_BUTTONS_ACROSS = 4
_MOST_LEGS_SHOWN = 20


def activity(words: Words, unit: UnitView, idle: str = "doing.nothing", what: str = "") -> str:
    """`what` is a name for the first order's target, where that is not a unit."""
    if unit.waiting:
        text = words.message(unit.waiting)
        return text[:1].upper() + text[1:]
    if not unit.orders:
        return words(idle)
    order, more = unit.orders[0], len(unit.orders) - 1
    doing = words(f"doing.{order.do}", what=what, who=order.target or "", cargo=order.cargo or "")
    return words("doing.and_more", doing=doing, n=more) if more else doing


def draw_buttons(ui: Interface, room: Box, commander: Commander[Any], rows: int) -> Box:
    """At the top of the room. Returns what is left of it."""
    words, keymap = ui.words, commander.app.keymap
    area, rest = room.cut_top(min(room.h, rows * (_BUTTON_HEIGHT + 3)), 6)
    for command, box in zip(
        commander.commands(), area.grid(_BUTTONS_ACROSS, rows, 3), strict=False
    ):
        action, key = command.action, keymap.label_for(command.action)
        hint = f"{words(f'action.{action}')} ({key})\n{words(f'explain.{action}')}"
        chosen = commander.aiming is not None and commander.aiming.action == action
        choose = partial(commander.choose, command)
        inside = widgets.pressable(ui, f"order:{action}", box, choose, hint, chosen=chosen)
        caption, top = inside.inset(-3, 0).cut_bottom(15)
        ui.picture(PICTURES[action], (top.centre[0] - 5, top.centre[1] + 1), min(26, top.h - 1))
        corner = Box(top.right - 22, top.y + 2, 20, 13)
        ui.text(key[:3], corner, style.TINY, style.WINE, "right")
        ui.text(words(f"button.{action}"), caption, style.TINY, align="centre")
    return rest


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
    ui: Interface, board: Board, drawn_at: Point, at: Cell, legs: Sequence[Leg], colour: Colour
) -> None:
    shown = legs[:_MOST_LEGS_SHOWN]
    if route := [cell for _, cells, _ in shown for cell in cells]:
        draw_route(ui, board, drawn_at, [at, *route], colour)
    side, stacked = max(18, board.cell * 0.55), Counter[Cell]()
    for n, (icon, _, end) in enumerate(shown, 1):
        x, y = board.point(end)
        x += stacked[end] * side * 0.8
        stacked[end] += 1
        if icon != "move":
            ui.picture(f"icons/{icon}", (x, y), side)
        if len(legs) > 1:
            ui.tag(str(n), (x + side * 0.4, y + side * 0.4), style.TAG, colour)


@lru_cache(maxsize=64)
def _bends(route: tuple[Cell, ...]) -> list[Cell]:
    """A route's ends, and the cells at which it turns."""
    inner = zip(route, route[1:], route[2:], strict=False)
    turns = [b for a, b, c in inner if (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])]
    return [*route[:1], *turns, *route[1:][-1:]]
