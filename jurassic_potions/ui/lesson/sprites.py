"""The dungeon's sprites: Snape's gaze, the jars, and everyone with their cauldrons."""

import itertools
import math
import textwrap
from collections.abc import Iterator
from functools import lru_cache, partial

from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.lesson.view.lesson_view import Container, LessonView, WizardView
from jurassic_potions.lesson.world.level import WALL
from jurassic_potions.lesson.world.state import Role, Span
from jurassic_potions.ui.board import labels
from jurassic_potions.ui.board.geometry import Board, glide, stride
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.layout import Keycap, Meter, Row
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson.panels import seconds_until
from jurassic_potions.ui.lesson.potions import Potions
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point

# Shapes, in cells from the middle of their owner's.
JAR = Box(-0.42, -0.72, 0.84, 1.04)
_BODY = Box(-0.5, -0.76, 1, 1.16)
_BYSTANDER_FACE = Box(-0.2, -0.2, 0.4, 0.38)

_GAZE = style.rgb(0x6A2FA0)
_UNSEEN_BREW = style.rgb(0x4A4452)
_LABEL_LINE, _LABEL_PADDING, _BAR_HEIGHT = 12, 5, 7
_JAR_NAME_WIDTH = 15  # characters
_CAULDRON = (0.3, 0.2)  # from the middle of its owner's cell


@lru_cache(maxsize=4)
def _gaze_shape(gaze: frozenset[Cell], rows: tuple[str, ...]) -> tuple[list[Box], list[Box]]:
    """Return the gaze as runs of cells, and the edges round it, measured in cells."""
    cells = {(x, y) for x, y in gaze if rows[y][x] != WALL}
    runs = []
    in_order = sorted(cells, key=lambda cell: cell[::-1])
    for _, run in itertools.groupby(
        enumerate(in_order), lambda pair: (pair[1][0] - pair[0], pair[1][1])
    ):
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


def face_of(board: Board, wizard: WizardView, now: float) -> Box:
    """Return what labels keep off: all of anyone named, as a label there would seem theirs."""
    shape = _BYSTANDER_FACE if wizard.role is Role.STUDENT else _BODY
    return board.patch(glide(wizard, now), shape)


def picture_of(wizard: WizardView) -> str:
    if wizard.role is Role.STUDENT:
        return f"lesson/{wizard.house}-{int(wizard.name.split('-')[1]) % 4 + 1}"
    return f"lesson/{wizard.name}"


class LessonSprites:
    """One frame's drawing of the dungeon's sprites."""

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

    def draw_threats(self) -> None:
        """Draw a line on the floor, from whoever is about to pour to whoever would get it."""
        wizards = self.view.wizards
        for wizard in wizards.values():
            if wizard.wind_up and (victim := wizards.get(wizard.wind_up.target)):
                start, end = (
                    self.board.point(glide(someone, self.now), 0, 0.3)
                    for someone in (wizard, victim)
                )
                self.ui.line(start, end, 5, style.RED, 0.9)
                self.ui.picture("effects/selected", end, self.board.cell * 1.5, style.RED)

    def draw_jar(self, jar: Container) -> None:
        board, description = self.board, self.view.chemistry[jar.mark].description
        self.potions.jar(self.ui, description, board.point(jar.at, 0, -0.2), board.cell * 1.1)

    def jar_label(self, jar: Container, *, with_key: bool) -> Label:
        key = self.potions.keys.get(jar.mark, "") if with_key else ""
        return self.fixture_label(jar.at, self.ui.words.phrase(jar.name), key)

    def fixture_label(self, at: Cell, text: str, key: str) -> Label:
        """Label a jar or a sink with its name, and then its key, as a menu gives a shortcut."""
        ui, lines = self.ui, _label(text)
        cap = Keycap(key).needed_width(ui) if key else 0
        width = max((ui.width_of(line, style.TINY) for line in lines), default=0) + 12

        height = _LABEL_LINE * len(lines) + _LABEL_PADDING

        def draw(box: Box) -> None:
            name, rest = box.cut_left(width)
            name = name.centred(width, height)
            ui.frame("pill", name._replace(w=width + cap / 2), style.CREAM, 0.92)
            for line, row in zip(lines, name.inset(2).rows(max(1, len(lines))), strict=False):
                ui.tag(line, row.centre, style.TINY, style.INK)
            if key:
                Row([Keycap(key)]).draw(ui, rest)

        size = width + cap, max(Keycap(key).needed_height(ui, cap) if key else 0, height)
        owner = self.board.patch(at, JAR)
        return Label(("jar", at), owner, size, draw, Rank.NAME, self._quiet_side(at))

    def _quiet_side(self, cell: Cell) -> labels.Side:
        """Choose a label's side: towards a wall if there is one, where nobody walks into it."""
        (x, y), rows = cell, self.view.rows
        for dx, dy in (labels.BELOW, labels.ABOVE, labels.LEFT, labels.RIGHT):
            if not on_board((x + dx, y + dy), self.board.size) or rows[y + dy][x + dx] == WALL:
                return dx, dy
        return labels.BELOW

    def draw_wizard(self, wizard: WizardView, *, faces_left: bool) -> None:
        ui, board = self.ui, self.board
        at = glide(wizard, self.now)
        hop = self.sway * 0.07 * abs(math.sin(stride(wizard, self.now) * 2 * math.pi))
        size = 1.05 if wizard.role is Role.STUDENT else 1.3
        place = board.point(at, 0, 0.4 - 0.42 * size - hop)
        ui.picture(picture_of(wizard), place, board.cell * size, mirrored=faces_left)
        if wizard.role is not Role.SNAPE:
            self._draw_cauldron(wizard, at)
        if wizard.reading:
            ui.picture("icons/book", board.point(at, -0.28, 0.2), board.cell * 0.5)
        if wizard.cooldown and wizard.role is not Role.STUDENT:
            bar = Box(*board.point(at, -0.42, 0.24), board.cell * 0.84, 6)
            Meter(1 - wizard.cooldown.share(self.now), style.RIVER).draw(ui, bar)

    def _draw_cauldron(self, wizard: WizardView, at: Point) -> None:
        ui, board, inside = self.ui, self.board, wizard.cauldron
        bystander = wizard.role is Role.STUDENT and not (inside and inside.description)
        size = board.cell * (0.42 if bystander else 0.62)
        (dx, dy), turn = _CAULDRON, 0.0
        if wind_up := wizard.wind_up:
            raised = Span(wind_up.start, wind_up.end).share(self.now)
            lift, turn = min(1, raised * 3), self.sway * 14 * math.sin(self.now / 2)
            dx, dy = dx + 0.25 * lift, dy - 0.75 * lift  # beside the face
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

    def labels_of(self, wizard: WizardView) -> Iterator[Label]:
        """Yield the labels for a wizard's name, and for the most pressing of their timers."""
        ui, now, name = self.ui, self.now, wizard.name
        owner = face_of(self.board, wizard, now)
        colour = style.GOLD if wizard.yours else style.CREAM
        yield labels.tag(
            ui, name, owner, ui.words.name(name), style.TAG, colour, Rank.NAME, labels.BELOW
        )
        side = max(24, self.board.cell * 0.7)
        if wizard.scolding:
            draw = partial(self._draw_bubble, "effects/scold", 1 - wizard.scolding.share(now))
            yield Label((name, "scolded"), owner, (side, side + _BAR_HEIGHT), draw, Rank.NEWS)
        elif wind_up := wizard.wind_up:
            share = Span(wind_up.start, wind_up.end).share(now)
            draw = partial(self._draw_bubble, "effects/alarm", share)
            yield Label((name, "wind-up"), owner, (side, side + _BAR_HEIGHT), draw, Rank.ALARM)
        elif wizard.cauldron and (timer := wizard.cauldron.timer) and not wizard.reading:
            yield Label(
                (name, "timer"), owner, (34, 20), partial(self._draw_timer, timer), Rank.NEWS
            )

    def _draw_bubble(self, picture: str, share: float, box: Box) -> None:
        bar, rest = box.cut_bottom(_BAR_HEIGHT)
        self.ui.picture(picture, rest.centre, rest.w)
        Meter(share, style.RED).draw(self.ui, bar)

    def _draw_timer(self, timer: Span, box: Box) -> None:
        bar, rest = box.cut_bottom(_BAR_HEIGHT)
        seconds = math.ceil(seconds_until(timer.end, self.now))
        self.ui.tag(
            self.ui.words("unit.seconds", seconds=seconds), rest.centre, style.TAG, style.CREAM
        )
        Meter(1 - timer.share(self.now), style.AMBER).draw(self.ui, bar)
