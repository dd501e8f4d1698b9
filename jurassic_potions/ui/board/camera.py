"""The camera, which shows all of a board, or a part of it from closer."""

import math

from attrs import evolve

from jurassic_potions.engine.grid import Cell
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.paint.box import Box, Point

# Zoom goes in a few steps, because every picture is rendered anew for each size.
_STEP = 1.35
_CLOSEST_CELL = 64  # layout units
# A zoomed board's scenery is one texture, so these bound its memory, and with it the zoom.
_MOST_PIXELS = 12_000_000
_MOST_ROOMFULS = 5  # on a display so dense that this is more
_LONGEST_SIDE = 8192  # pixels


class Camera:
    def __init__(self, size: Cell) -> None:
        self.board = self.whole = Board.fitted(Box(0, 0, 1, 1), size, 1)
        self._scale = 1.0
        self._steps = [self.whole.pixels]  # a cell's side in pixels, from the farthest
        self._step = 0
        self.grabbed: Point | None = None  # the place on the board that the view is dragged by

    def fit(self, room: Box, scale: float) -> bool:
        """Follow the window's size, keeping the middle of the view. Returns whether it changed."""
        if (room, scale) == (self.whole.room, self._scale):
            return False
        middle = self.board.place_of(self.board.room.centre)
        self.whole, self._scale = Board.fitted(room, self.whole.size, scale), scale
        self._steps = _steps_for(self.whole, scale)
        self._step = min(self._step, len(self._steps) - 1)
        self.centre_on(middle)
        return True

    def zoom(self, steps: int, towards: Point) -> None:
        """Zoom by some steps, keeping still whatever is at a point of the screen."""
        self._step = max(0, min(self._step + steps, len(self._steps) - 1))
        self.hold(self.board.place_of(towards), towards)

    def show_all(self) -> None:
        self._step, self.board = 0, self.whole

    def centre_on(self, place: Point) -> None:
        self.hold(place, self.whole.room.centre)

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by so many layout units."""
        x, y = self.whole.room.centre
        self.centre_on(self.board.place_of((x + dx, y + dy)))

    def keep_in_view(self, place: Point) -> None:
        """Pan no further than it takes to show a place and its neighbours."""
        x, y = point = self.board.point(place)
        inner_x, inner_y = self.board.room.inset(1.5 * self.board.cell).nearest(point)
        self.pan(x - inner_x, y - inner_y)

    def grab(self, point: Point) -> None:
        if self.board.room.contains(point):
            self.grabbed = self.board.place_of(point)

    def drag(self, point: Point) -> None:
        if self.grabbed:
            self.hold(self.grabbed, point)

    def let_go(self) -> None:
        self.grabbed = None

    def hold(self, place: Point, at: Point) -> None:
        """Put a place of the board at a point of the screen, as nearly as its edges allow."""
        whole, scale, pixels = self.whole.box, self._scale, self._steps[self._step]
        cell = pixels / scale
        w, h = cell * self.whole.size[0], cell * self.whole.size[1]
        corners = Box.between((whole.right - w, whole.bottom - h), (whole.x, whole.y))
        x, y = corners.nearest((at[0] - (place[0] + 0.5) * cell, at[1] - (place[1] + 0.5) * cell))
        box = Box(round(x * scale) / scale, round(y * scale) / scale, w, h)
        self.board = evolve(self.whole, box=box, cell=cell, pixels=pixels)


def _steps_for(whole: Board, scale: float) -> list[int]:
    (across, down), room = whole.size, whole.room
    budget = max(_MOST_PIXELS, _MOST_ROOMFULS * room.w * room.h * scale**2)
    closest = min(
        _CLOSEST_CELL * scale, math.sqrt(budget / (across * down)), _LONGEST_SIDE / max(whole.size)
    )
    ratio = max(1, closest / whole.pixels)
    count = round(math.log(ratio, _STEP))
    return sorted({int(whole.pixels * ratio ** (n / max(1, count))) for n in range(count + 1)})
