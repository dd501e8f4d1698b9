"""Draws the dungeon: Snape's gaze, the jars, and everyone with their cauldrons."""

import itertools
import math
import textwrap
from functools import lru_cache

from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.view.lesson_view import Container, LessonView, WizardView
from jurassic_potions.lesson.world.state import Role, Span
from jurassic_potions.ui import widgets
from jurassic_potions.ui.board.geometry import Board, glide, stride
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.lesson.panels import seconds_until
from jurassic_potions.ui.lesson.potions import Potions
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

_GAZE = style.rgb(0x6A2FA0)
_UNSEEN_BREW = style.rgb(0x4A4452)
_JAR_NAME_WIDTH = 15  # characters
_CAULDRON = (0.3, 0.2)  # from the middle of its owner's cell


@lru_cache(maxsize=4)
def _gaze_shape(gaze: frozenset[Cell], rows: tuple[str, ...]) -> tuple[list[Box], list[Box]]:
    """The gaze as runs of cells, and the edges round it, measured in cells."""
    cells = {(x, y) for x, y in gaze if rows[y][x] != "#"}
    runs = []
    in_order = sorted(cells, key=lambda cell: cell[::-1])
    for _, run in itertools.groupby(enumerate(in_order), lambda it: (it[1][0] - it[0], it[1][1])):
        (_, first), *others = run
        runs.append(Box(*first, 1 + len(others), 1))
    sides = {
        (0, -1): (0, 0, 1, 0),
        (0, 1): (0, 1, 1, 0),
        (-1, 0): (0, 0, 0, 1),
        (1, 0): (1, 0, 0, 1),
    }
    edges = [
        Box(x + left, y + top, w, h)
        for x, y in in_order
        for (dx, dy), (left, top, w, h) in sides.items()
        if (x + dx, y + dy) not in cells
    ]
    return runs, edges


@lru_cache(maxsize=64)
def _label(name: str) -> list[str]:
    return textwrap.wrap(name, _JAR_NAME_WIDTH, max_lines=2, placeholder="…")


class LessonSprites:
    """One frame's drawing of it."""

    def __init__(
        self,
        ui: Interface,
        board: Board,
        view: LessonView,
        potions: Potions,
        now: float,
        still: bool,
    ) -> None:
        self.ui, self.board, self.view, self.potions, self.now = ui, board, view, potions, now
        self._labels: list[Box] = []
        self.sway = 0 if still else 1

    def draw_flames(self, torches: list[Cell]) -> None:
        board = self.board
        for n, cell in enumerate(torches):
            flicker = self.sway * (math.sin(self.now / 5 + n * 2) + math.sin(self.now / 2.3 + n))
            place, size = board.point(cell, 0, -0.04), board.cell * 0.5
            self.ui.picture("lesson/flame", place, size, zoom=1 + 0.05 * flicker, turn=3 * flicker)

    def draw_gaze(self) -> None:
        runs, edges = _gaze_shape(self.view.gaze, self.view.rows)
        for boxes, grow, alpha in ((runs, 0, 0.3), (edges, 1, 0.85)):
            for box in boxes:
                self.ui.fill(self.board.cells(*box).inset(-grow), _GAZE, alpha)

    def draw_jar(self, jar: Container) -> None:
        ui, board = self.ui, self.board
        description = self.view.chemistry[jar.mark].description
        place = board.point(jar.at, 0, -0.2)
        ui.picture("lesson/jar-fill", place, board.cell * 1.1, self.potions.colour(description))
        ui.picture("lesson/jar", place, board.cell * 1.1)
        lettering = style.Lettering(style.Face.BOLD, board.cell * 0.36)
        key = self.potions.keys.get(jar.mark, jar.mark)
        ui.tag(key, board.point(jar.at, 0, -0.07), lettering, style.INK)

    def draw_jar_names(self, bounds: Box) -> None:
        """A name is left out where it would run into another."""
        ui, board = self.ui, self.board
        for jar in self.view.containers:
            lines = _label(ui.words.phrase(jar.name))
            x, y = board.point(jar.at, 0, 0.5)
            width = max((ui.width_of(line, style.TINY) for line in lines), default=0) + 12
            height = 12 * len(lines) + 5
            top = y - 8 if y - 8 + height <= bounds.bottom else y - 1.3 * board.cell - height
            box = Box(x - width / 2, top, width, height).kept_inside(bounds)
            if lines and self._claim(box):
                ui.frame("pill", box, style.CREAM, 0.92)
                for line, row in zip(lines, box.inset(2).rows(len(lines)), strict=True):
                    ui.tag(line, row.centre, style.TINY, style.INK)

    def _claim(self, box: Box) -> bool:
        """Take room for a label, unless another has it."""
        free = not any(box.overlaps(other) for other in self._labels)
        self._labels += [box] * free
        return free

    def draw_wizard(self, wizard: WizardView, *, faces_left: bool) -> None:
        ui, board = self.ui, self.board
        at = glide(wizard, self.now)
        hop = self.sway * 0.07 * abs(math.sin(stride(wizard, self.now) * 2 * math.pi))
        picture, size = f"lesson/{wizard.name}", 1.3
        if wizard.role is Role.STUDENT:
            picture, size = f"lesson/{wizard.house}-{int(wizard.name.split('-')[1]) % 4 + 1}", 1.05
        place = board.point(at, 0, 0.4 - 0.42 * size - hop)
        ui.picture(picture, place, board.cell * size, mirrored=faces_left)
        if wizard.role is not Role.SNAPE:
            self._draw_cauldron(wizard, at)

    def _draw_cauldron(self, wizard: WizardView, at: Point) -> None:
        ui, board, inside = self.ui, self.board, wizard.cauldron
        bystander = wizard.role is Role.STUDENT and not (inside and inside.description)
        size = board.cell * (0.42 if bystander else 0.62)
        (dx, dy), turn = _CAULDRON, 0.0
        if wind_up := wizard.wind_up:
            raised = Span(wind_up.start, wind_up.end).share(self.now)
            dy, turn = dy - 0.9 * min(1, raised * 3), self.sway * 14 * math.sin(self.now / 2)
        place = board.point(at, dx, dy)
        ui.picture("lesson/cauldron", place, size, turn=turn)
        if wizard.covered or wizard.covering:
            gap = 1 - wizard.covering.share(self.now) if wizard.covering else 0
            ui.picture("lesson/lid", board.point(at, dx, dy - 0.5 * gap), size)
        elif inside is None:
            ui.picture("lesson/brew", place, size, _UNSEEN_BREW, turn=turn)
        elif inside.description:
            colour = self.potions.colour(inside.description)
            ui.picture("lesson/brew", place, size, colour, turn=turn)
            for n in range(2 * self.sway):
                risen = (self.now / 50 + n / 2) % 1
                bubble = board.point(at, dx + 0.16 * n - 0.08, dy - 0.1 - 0.35 * risen)
                ui.picture("lesson/bubble", bubble, board.cell * 0.2, colour, 1 - risen**2)
        if inside and inside.description:
            self.potions.sigil(ui, inside.description, board.point(at, dx, dy + 0.13), size * 0.48)

    def draw_signs(self, wizard: WizardView) -> None:
        """Over everyone's heads: names, timers and what they are up to."""
        ui, board, now = self.ui, self.board, self.now
        at = glide(wizard, now)
        colour = style.GOLD if wizard.yours else style.CREAM
        x, y = board.point(at, 0, 0.42)
        name = ui.words.name(wizard.name)
        width = ui.width_of(name, style.TAG) + 5
        for below in (7, 20):
            if self._claim(Box(x - width / 2, y + below - 6, width, 12)):
                ui.tag(name, (x, y + below), style.TAG, colour)
                break
        if wizard.cooldown:
            self._meter(at, 0.34, 1 - wizard.cooldown.share(now), style.RIVER)
        if wizard.scolding:
            self._bubble(at, "effects/scold", 1 - wizard.scolding.share(now))
        elif wind_up := wizard.wind_up:
            if victim := self.view.wizards.get(wind_up.target):
                ui.line(board.point(at), board.point(glide(victim, now)), 3, style.RED, 0.8)
            self._bubble(at, "effects/alarm", Span(wind_up.start, wind_up.end).share(now))
        elif wizard.reading:
            ui.picture("icons/book", board.point(at, -0.28, 0.12), board.cell * 0.56)
        elif wizard.cauldron and (timer := wizard.cauldron.timer):
            self._meter(at, -0.92, 1 - timer.share(now), style.AMBER)
            x, y = board.point(at, 0, -0.92)
            left = ui.words("unit.seconds", seconds=math.ceil(seconds_until(timer.end, now)))
            ui.tag(left, (x, y - 10), style.TAG, style.CREAM)

    def _bubble(self, at: Point, picture: str, share: float) -> None:
        self.ui.picture(picture, self.board.point(at, 0.1, -1.3), self.board.cell * 0.8)
        self._meter(at, -0.86, share, style.RED)

    def _meter(self, at: Point, dy: float, share: float, colour: Colour) -> None:
        x, y = self.board.point(at, -0.42, dy)
        widgets.meter(self.ui, Box(x, y - 3, self.board.cell * 0.84, 7), share, colour)
