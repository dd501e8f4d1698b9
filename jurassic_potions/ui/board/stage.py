"""A game as it is shown: its board, its panels and its news. It knows only the player's view."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView
from jurassic_potions.ui.app import App
from jurassic_potions.ui.board import effects
from jurassic_potions.ui.board.commander import Commander, Intent, Target, V
from jurassic_potions.ui.board.effects import Animation, Effects
from jurassic_potions.ui.board.geometry import Board, glide
from jurassic_potions.ui.board.journal import Journal
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

T = TypeVar("T")

_REPLAN_TICKS = ticks(0.5)


class Stage(Generic[V]):
    ambience: str
    opening: Message  # what the log says until there is news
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
        self.log = Journal(self.opening)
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
        """Returns the room that is left for the board."""
        raise NotImplementedError

    def draw_board(self, ui: Interface) -> None:
        raise NotImplementedError

    def draw_status(self, ui: Interface, box: Box) -> None:
        """The game's own part of the top bar."""
        raise NotImplementedError

    def draw_preview(self, ui: Interface, intent: Intent) -> list[str]:
        """Draw the route that a click would order. Returns more lines for the cursor's note."""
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

    def names(self) -> Mapping[str, str]:
        """The player's own, for kinds of unit."""
        return {}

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
        board = Board.fitted(room, self.board.size, ui.scale)
        if board != self.board:
            self.board = board
            for name, cells in self.pictures_to_come():
                ui.prepare(name, board.cell * cells)
        top, rest = room.cut_top(board.box.y - room.y)
        bottom, rest = rest.cut_bottom(room.bottom - board.box.bottom)
        left, rest = rest.cut_left(board.box.x - room.x)
        for margin in (top, bottom, left, rest.cut_left(board.box.w)[1]):
            ui.fill(margin, self.backdrop)
        self.room = room
        self.draw_board(ui)
        self.effects.draw(ui, board, self.app.now, still=self.still)

    def pictures_to_come(self) -> Iterable[tuple[Picture, float]]:
        """With their sizes in cells. Rendering one at its first use would hold up that frame."""
        return effects.PICTURES.items()

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind == "refused" and event.details["reason"].code not in self.told_otherwise:
                self._refused(event)
            elif event.seen:
                self.react(event)

    def _refused(self, event: Event) -> None:
        line = say("log.refused", who=event.unit or "", why=event.details["reason"])
        self.log.add(event.tick, line, bad=True)
        self.app.speaker.play("refused")
        if self.commander:
            self.app.notify(self.app.words.message(line))

    def jump_to(self, view: V) -> None:
        """Show another moment of the game, without what was happening at this one."""
        self.view, self.now = view, view.tick
        self.effects.clear()
        self._answers.clear()
        self.log.forget_from(view.tick)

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

    def remembered(self, name: str, basis: object, work_out: Callable[[], T]) -> T:
        """Route searches are too slow for every frame, so their answers stand for a moment."""
        basis = basis, self.view.tick // _REPLAN_TICKS
        if self._answers.get(name, (None,))[0] != basis:
            self._answers[name] = basis, work_out()
        answer: T = self._answers[name][1]
        return answer

    def plans(self, unit: UnitView, plan: Callable[[str], T]) -> T:
        return self.remembered(unit.name, (unit.at, unit.orders), lambda: plan(unit.name))


AnyStage = Stage[Any]
