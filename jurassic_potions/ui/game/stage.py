"""A game as it is shown: its board, its panels and its news. It knows only the player's view."""

import itertools
import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from attrs import frozen

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.game import effects
from jurassic_potions.ui.game.board import Board, glide
from jurassic_potions.ui.game.commander import Commander, Intent, Target, V
from jurassic_potions.ui.game.effects import Animation, Effects
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

T = TypeVar("T")

_BUTTON_HEIGHT = 52
_MOST_LEGS_SHOWN = 20
_REPLAN_TICKS = ticks(0.5)
_ALERT_TICKS = ticks(3)
_FRESH_TICKS = ticks(5)


@frozen
class Line:
    tick: int
    message: Message
    bad: bool
    alert: bool


class Stage(Generic[V]):
    ambience: str
    backdrop: Colour
    pick_radius: float  # in cells: how near a click must be to where a unit is drawn
    box_selects = False
    told_otherwise: tuple[str, ...] = ()  # refusals that come with an event of their own

    def __init__(self, app: App, view: V) -> None:
        self.app = app
        self.view = view
        self.now = float(view.tick)  # between ticks, for smooth movement
        self.board = Board.fitted(Box(0, 0, 1, 1), size_of(view.rows), 1)
        self.room = self.board.box  # the board with its margins
        self.commander: Commander[V] | None = None  # None while the player only watches
        self.effects = Effects()
        self.log: deque[Line] = deque(maxlen=30)
        self.log_is_shown = True
        self.key_mode = "viewer"
        self._answers: dict[str, tuple[object, Any]] = {}
        self._faces_left: dict[str, bool] = {}

    # What each game supplies.

    def new_commander(self, look: Callable[[], V], give: Callable[[Order], object]) -> Commander[V]:
        raise NotImplementedError

    def figures(self) -> Mapping[str, UnitView]:
        """Everyone who is drawn."""
        raise NotImplementedError

    def draw_panels(self, ui: Interface, room: Box) -> Box:
        """Answers the room that is left for the board."""
        raise NotImplementedError

    def draw_board(self, ui: Interface) -> None:
        raise NotImplementedError

    def draw_status(self, ui: Interface, box: Box) -> None:
        """The game's own part of the top bar."""
        raise NotImplementedError

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        """Draw the route that a click would order. Answers more lines for the cursor's note."""
        raise NotImplementedError

    def describe(self, target: Target) -> str:
        raise NotImplementedError

    def react(self, event: Event) -> None:
        raise NotImplementedError

    def is_danger(self, event: Event) -> bool:
        """Whether an event stops the game, for a player who has asked for that."""
        raise NotImplementedError

    @property
    def is_out_of_hands(self) -> bool:
        """Whether nothing that the player does can win the game any more."""
        raise NotImplementedError

    # The same in both.

    @property
    def restless(self) -> bool:
        """Whether it is still moving, though the game may be paused."""
        return bool(self.effects)

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def selected(self) -> list[str]:
        return self.commander.selected if self.commander else []

    def draw(self, ui: Interface, room: Box) -> None:
        room = self.draw_panels(ui, room)
        self.board = board = Board.fitted(room, self.board.size, ui.scale)
        top, rest = room.cut_top(board.box.y - room.y)
        bottom, rest = rest.cut_bottom(room.bottom - board.box.bottom)
        left, rest = rest.cut_left(board.box.x - room.x)
        for margin in (top, bottom, left, rest.cut_left(board.box.w)[1]):
            ui.fill(margin, self.backdrop)
        for name, size in effects.PICTURES.items():
            ui.prepare(name, board.cell * size)
        self.room = room
        self.draw_board(ui)
        self.effects.draw(ui, board, self.app.now, still=self.still)

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind == "refused" and event.details["reason"].code not in self.told_otherwise:
                self._refused(event)
            elif event.seen:
                self.react(event)

    def _refused(self, event: Event) -> None:
        line = say("log.refused", who=event.unit or "", why=event.details["reason"])
        self.tell(event, line, bad=True)
        self.app.speaker.play("refused")
        if self.commander:
            self.app.notify(self.app.words.message(line))

    def jump_to(self, view: V) -> None:
        """Show another moment of the game, without what was happening at this one."""
        self.view, self.now = view, view.tick
        self.effects.clear()
        self._answers.clear()
        while self.log and self.log[-1].tick >= view.tick:
            self.log.pop()

    def tell(
        self, event: Event, message: Message, *, bad: bool = False, alert: bool = False
    ) -> None:
        self.log.append(Line(event.tick, message, bad, alert))

    def fresh_line(self) -> Line | None:
        return self.log[-1] if self.log and self.now - self.log[-1].tick < _FRESH_TICKS else None

    def animate(self, seconds: float, *animations: Animation) -> None:
        for animation in animations:
            self.effects.add(self.app.now, seconds, animation)

    def target_at(self, point: Point) -> Target | None:
        """Players aim at where a unit is drawn, which trails the cell that it is in."""
        if (cell := self.board.cell_at(point)) is None:
            return None
        place = self.board.place_of(point)
        gaps = {name: math.dist(place, self.middle_of(it)) for name, it in self.figures().items()}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return Target(cell, nearest if nearest and gaps[nearest] <= self.pick_radius else None)

    def target_in(self, cell: Cell) -> Target:
        return Target(cell, next((n for n, it in self.figures().items() if it.at == cell), None))

    def middle_of(self, unit: UnitView) -> Point:
        x, y = glide(unit, self.now)
        return x, y - 0.12

    def faces_left(self, unit: UnitView) -> bool:
        if dx := unit.at[0] - unit.came_from[0]:
            self._faces_left[unit.name] = dx < 0
        return self._faces_left.get(unit.name, False)

    def draw_route(
        self, ui: Interface, start: Point, route: Sequence[Cell], colour: Colour, alpha: float = 1
    ) -> None:
        board = self.board
        points = [board.point(place) for place in (start, *_bends(tuple(route)))]
        # A dark edge lets it show on cloud and on pale stone alike.
        for width, shade, strength in ((5, style.INK, 0.45), (2.4, colour, 1)):
            for a, b in itertools.pairwise(points):
                ui.line(a, b, width, shade, strength * alpha)
        if route:
            ui.picture("effects/dot", points[-1], board.cell * 0.36, colour, alpha)

    def remembered(self, name: str, basis: object, work_out: Callable[[], T]) -> T:
        """Route searches are too slow for every frame, so their answers stand for a moment."""
        basis = basis, self.view.tick // _REPLAN_TICKS
        if self._answers.get(name, (None,))[0] != basis:
            self._answers[name] = basis, work_out()
        answer: T = self._answers[name][1]
        return answer

    def plans(self, unit: UnitView, plan: Callable[[str], T]) -> T:
        return self.remembered(unit.name, (unit.at, unit.orders), lambda: plan(unit.name))

    def draw_queue(
        self,
        ui: Interface,
        unit: UnitView,
        legs: Sequence[tuple[str, Sequence[Cell], Cell]],
        colour: Colour,
    ) -> None:
        """Each queued order's icon, route and end."""
        board, shown = self.board, legs[:_MOST_LEGS_SHOWN]
        route = [unit.at, *(cell for _, cells, _ in shown for cell in cells)]
        if len(route) > 1:
            self.draw_route(ui, glide(unit, self.now), route, colour)
        side, stacked = max(18, board.cell * 0.55), Counter[Cell]()
        for n, (icon, _, end) in enumerate(shown, 1):
            x, y = board.point(end)
            x, stacked[end] = x + stacked[end] * side * 0.8, stacked[end] + 1
            if icon != "move":
                ui.picture(f"icons/{icon}", (x, y), side)
            if len(legs) > 1:
                ui.tag(str(n), (x + side * 0.4, y + side * 0.4), style.TAG, colour)

    def draw_commands(self, ui: Interface, room: Box, across: int, down: int) -> Box:
        """The orders' buttons, at the top of the room. Answers what is left of it."""
        commander, words, keymap = self.commander, ui.words, self.app.keymap
        if commander is None:
            return room
        area, rest = room.cut_top(min(room.h, down * (_BUTTON_HEIGHT + 3)), 6)
        for command, box in zip(commander.commands(), area.grid(across, down, 3), strict=False):
            action, key = command.action, keymap.label_for(command.action)
            hint = f"{words(f'action.{action}')} ({key})\n{words(f'explain.{action}')}"
            chosen = commander.aiming is not None and commander.aiming.action == action
            choose = partial(commander.choose, command)
            inside = widgets.pressable(ui, f"order:{action}", box, choose, hint, chosen=chosen)
            caption, top = inside.inset(-3, 0).cut_bottom(15)
            side = min(26, top.h - 1)
            ui.picture(command.picture, (top.centre[0] - 5, top.centre[1] + 1), side)
            ui.text(
                key[:3], Box(top.right - 22, top.y + 2, 20, 13), style.TINY, style.WINE, "right"
            )
            ui.text(words(f"button.{action}"), caption, style.TINY, align="centre")
        return rest

    def draw_alert(self, ui: Interface, box: Box) -> bool:
        """It goes in the top bar and not over the board, where it would hide something."""
        line = next((line for line in reversed(self.log) if line.alert), None)
        if line is None or self.now - line.tick > _ALERT_TICKS:
            return False
        ui.frame("alarm" if line.bad else "dark", box)
        text = ui.words.message(line.message)
        ui.paragraph(text, box.inset(8, 2), style.STRONG, style.CREAM, "centre", middle=True)
        return True

    def draw_log(self, ui: Interface, box: Box) -> None:
        """The latest lines that fit, newest first."""
        self.log_is_shown = box.h >= 64
        if not self.log_is_shown:
            return
        ui.frame("dark", box)
        rest = box.inset(8, 6)
        if not self.log:
            opening = ui.words(f"log.opening.{self.ambience}")
            ui.paragraph(opening, rest.inset(6, 0), style.SMALL, style.TAN, "centre", middle=True)
        for line in reversed(self.log):
            text = ui.words.message(line.message)
            height = ui.height_of(text, rest.w - 38, style.SMALL)
            if height > rest.h:
                return
            row, rest = rest.cut_top(height, 3)
            stamp, row = row.cut_left(38)
            ui.text(clock_face(line.tick), stamp.cut_top(16)[0], style.TINY, style.STONE)
            ui.paragraph(text, row, style.SMALL, style.PALE_RED if line.bad else style.CREAM)


@lru_cache(maxsize=64)
def _bends(route: tuple[Cell, ...]) -> list[Cell]:
    """A route's ends, and the cells at which it turns."""
    inner = zip(route, route[1:], route[2:], strict=False)
    turns = [b for a, b, c in inner if (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])]
    return [*route[:1], *turns, *route[1:][-1:]]


AnyStage = Stage[Any]
