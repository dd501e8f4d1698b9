"""The dungeon's sprites: Snape's gaze, the jars, and everyone with their cauldrons."""

import math
import textwrap
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache, partial

from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import Container, WizardView
from jurassic_potions.lesson.world.level import PAIR_NAMES, WALL
from jurassic_potions.lesson.world.state import Role, Span
from jurassic_potions.ui.board import labels, orders
from jurassic_potions.ui.board.geometry import Board, glide, runs, stride
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.board.panels.elements import Backdrop, Tag
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.layout import Custom, Element, Gap, Icon, Image, Keycap, Meter, Row, Size
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.lesson.states import IDLE_COLOUR, is_guarding, whole_seconds
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

# Shapes, in cells from the middle of their owner's.
JAR = Box(-0.42, -0.72, 0.84, 1.04)
_BODY = Box(-0.5, -0.76, 1, 1.16)
_BYSTANDER_FACE = Box(-0.2, -0.2, 0.4, 0.38)

_GAZE = style.rgb(0x6A2FA0)
_UNSEEN_BREW = style.rgb(0x4A4452)
_LABEL_LINE, _LABEL_PADDING, _BAR_HEIGHT = 12, 5, 7
_JAR_NAME_WIDTH = 15  # characters
_SIZE, _BYSTANDER_SIZE, _HUDDLED_SIZE = 1.3, 1.05, 1.0  # in cells
_ELBOW_ROOM = 1.6  # cells to the nearest named wizard, below which a figure is drawn smaller
_HURRY = 2  # the share of his step that is skipped, for each cell by which two would overlap
_SIGN_HEIGHT, _LEAST_BUBBLE = 26, 26
_CAULDRON = (0.3, 0.2)  # from the middle of its owner's cell


@lru_cache(maxsize=4)
def _gaze_shape(gaze: frozenset[Cell], rows: tuple[str, ...]) -> tuple[list[Box], list[Box]]:
    """Return the gaze as runs of cells, and the edges round it, measured in cells."""
    cells = {(x, y): "" for x, y in gaze if rows[y][x] != WALL}
    edges = [
        Box(x + max(0, dx), y + max(0, dy), abs(dy), abs(dx))
        for x, y in sorted(cells, key=lambda cell: cell[::-1])
        for dx, dy in (labels.ABOVE, labels.BELOW, labels.LEFT, labels.RIGHT)
        if (x + dx, y + dy) not in cells
    ]
    return [run for run, _ in runs(cells)], edges


@lru_cache(maxsize=64)
def _label(name: str) -> list[str]:
    return textwrap.wrap(name, _JAR_NAME_WIDTH, max_lines=2, placeholder="…")


def _name_plate(ui: Interface, text: str, key: str) -> Element:
    lines, keycap = _label(text), Keycap(key)
    cap = keycap.needed_width(ui) if key else 0
    width = max((ui.width_of(line, style.TINY) for line in lines), default=0) + 12
    height = _LABEL_LINE * len(lines) + _LABEL_PADDING

    def draw(ui: Interface, box: Box) -> None:
        name, rest = box.cut_left(width)
        name = name.centred(width, height)
        ui.frame("pill", name._replace(w=width + cap / 2), style.CREAM, 0.92)
        for line, row in zip(lines, name.inset(2).rows(max(1, len(lines))), strict=False):
            ui.tag(line, row.centre, style.TINY, style.INK)
        if key:
            Row([keycap]).draw(ui, rest)

    tallest = max(keycap.needed_height(ui, cap) if key else 0, height)
    return Custom(draw, width=width + cap, height=tallest)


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

    def __init__(self, ui: Interface, scene: Scene[LessonView], potions: PotionLooks) -> None:
        view, now = scene.view, scene.now
        self.ui, self.board, self.view, self.now = ui, scene.board, view, now
        self.potions, self.cache = potions, scene.cache
        self.sway = 0 if scene.still else 1
        wizards = view.wizards.values()
        self._named = {
            wizard.name: glide(wizard, now) for wizard in wizards if wizard.role is not Role.STUDENT
        }
        for name in self._named.keys() - PAIR_NAMES:
            self._hurry_out_of_the_way(view.wizards[name])

    def _hurry_out_of_the_way(self, wizard: WizardView) -> None:
        """Draw a slow walker nearer his new cell if one of the pair has already taken the old."""
        x, y = place = self._named[wizard.name]
        gaps = (math.dist(place, self._named[student.name]) for student in self.view.pair)
        share = min(1, _HURRY * max(0, 1 - min(gaps, default=1)))
        self._named[wizard.name] = x + (wizard.at[0] - x) * share, y + (wizard.at[1] - y) * share

    def back_to_front(self) -> list[WizardView]:
        """List everyone, from the bystanders to the pair, whom nobody may hide."""

        def depth(wizard: WizardView) -> tuple[bool, bool, float]:
            return wizard.name in self._named, wizard.yours, glide(wizard, self.now)[1]

        return sorted(self.view.wizards.values(), key=depth)

    def _gaps_from(self, name: str) -> list[float]:
        here = self._named[name]
        return [math.dist(here, place) for other, place in self._named.items() if other != name]

    def _is_in_a_huddle(self, name: str) -> bool:
        return sum(gap < _ELBOW_ROOM for gap in self._gaps_from(name)) > 1

    def _size_of(self, name: str) -> float:
        """Return a named wizard's size, which beside another shrinks until they do not overlap."""
        gap = min(self._gaps_from(name), default=_ELBOW_ROOM)
        share = min(1, max(0, (gap - 1) / (_ELBOW_ROOM - 1)))
        return _HUDDLED_SIZE + (_SIZE - _HUDDLED_SIZE) * share

    def draw_flames(self, torches: list[Cell]) -> None:
        board = self.board
        for n, cell in enumerate(torches):
            flicker = self.sway * (math.sin(self.now / 5 + n * 2) + math.sin(self.now / 2.3 + n))
            place, size = board.point(cell, 0, -0.04), board.cell * 0.5
            self.ui.picture("lesson/flame", place, size, zoom=1 + 0.05 * flicker, turn=3 * flicker)

    def draw_gaze(self) -> None:
        inside, edges = _gaze_shape(self.view.gaze, self.view.rows)
        for boxes, grow, alpha in ((inside, 0, 0.3), (edges, 1, 0.85)):
            for box in boxes:
                self.ui.fill(self.board.cells(*box).inset(-grow), _GAZE, alpha)

    def draw_next_turn(self) -> None:
        """Draw Snape's next walk, and outline what he will see at its end."""
        if not (turn := self.view.next_turn):
            return
        ui, board = self.ui, self.board
        for box in _gaze_shape(turn.gaze, self.view.rows)[1]:
            ui.fill(board.cells(*box).inset(-1), style.CREAM)
        orders.draw_route(ui, board, self._named["snape"], turn.route, style.GOLD, 0.8)
        ui.picture("lesson/snape", board.point(turn.route[-1], 0, -0.1), board.cell, alpha=0.45)

    def draw_threats(self) -> None:
        """Draw a line on the floor, from whoever is about to pour to whoever would get it."""
        view, board = self.view, self.board
        for victim in view.threatened:
            colour = style.CREAM if is_guarding(view.wizards[victim]) else style.RED
            end = board.point(self._named[victim], 0, 0.3)
            for attacker in view.attackers(victim):
                self.ui.line(board.point(self._named[attacker], 0, 0.3), end, 5, colour, 0.9)
            if colour == style.RED:
                pulse = 1 + 0.15 * self.sway * math.sin(self.now / 4)
                self.ui.picture("effects/glow", end, board.cell * 3, colour, 0.8, zoom=pulse)

    def draw_jar(self, jar: Container) -> None:
        board, description = self.board, self.view.chemistry[jar.mark].description
        self.potions.jar(self.ui, description, board.point(jar.at, 0, -0.2), board.cell * 1.1)

    def jar_label(self, jar: Container, *, with_key: bool) -> Label:
        key = self.potions.keys.get(jar.mark, "") if with_key else ""
        return self.fixture_label(jar.at, self.ui.words.phrase(jar.name), key)

    def fixture_label(self, at: Cell, text: str, key: str) -> Label:
        """Label a jar or a sink with its name, and then its key, as a menu gives a shortcut."""
        ui, plate = self.ui, self.cache.call(("fixture", at), _name_plate, self.ui, text, key)
        width = plate.needed_width(ui)
        size, draw = (width, plate.needed_height(ui, width)), partial(plate.draw, ui)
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
        at = self._named.get(wizard.name) or glide(wizard, self.now)
        hop = self.sway * 0.07 * abs(math.sin(stride(wizard, self.now) * 2 * math.pi))
        usual = _SIZE if wizard.name in self._named else _BYSTANDER_SIZE
        size = self._size_of(wizard.name) if wizard.name in self._named else usual
        place = board.point(at, 0, 0.4 - 0.42 * size - hop)
        ui.picture(
            picture_of(wizard), place, board.cell * usual, mirrored=faces_left, zoom=size / usual
        )
        if wizard.role is not Role.SNAPE:
            self._draw_cauldron(wizard, at, is_huddled=size < usual)
        if wizard.reading:
            ui.picture("icons/book", board.point(at, -0.28, 0.2), board.cell * 0.45)

    def _draw_cauldron(self, wizard: WizardView, at: Point, *, is_huddled: bool) -> None:
        ui, board, inside = self.ui, self.board, wizard.cauldron
        bystander = wizard.role is Role.STUDENT and not (inside and inside.description)
        size = board.cell * (0.42 if bystander else 0.48 if is_huddled else 0.62)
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

    def labels_of(self, wizard: WizardView, cover_key: Callable[[str], str]) -> Iterator[Label]:
        """Yield the labels for a wizard's name, and for whatever is most pressing about them."""
        ui, now, name = self.ui, self.now, wizard.name
        owner = face_of(self.board, wizard, now)
        if wizard.idle and not wizard.threatened:
            parts = [Image("effects/zzz", Size.TINY), Tag(ui.words("shout.idle"))]
            sign = self._sign((name, "idle"), owner, parts, IDLE_COLOUR, Rank.NEWS)
            yield sign._replace(side=labels.BELOW)
        elif wizard.yours or not self._is_in_a_huddle(name):  # where a face has to say enough
            colour = style.GOLD if wizard.yours else style.CREAM
            yield labels.tag(
                ui, name, owner, ui.words.name(name), style.TAG, colour, Rank.NAME, labels.BELOW
            )
        side = max(_LEAST_BUBBLE, self.board.cell * 0.7)
        if wizard.threatened and is_guarding(wizard):
            yield labels.sign(ui, (name, "guard"), owner, "icons/guard", _LEAST_BUBBLE, Rank.ALARM)
        elif wizard.threatened:
            key = Keycap(cover_key(name)) if cover_key(name) else None
            alarm = [Icon("warning", Size.TINY), Tag(ui.words("shout.cover")), key]
            yield self._sign((name, "alarm"), owner, alarm, style.RED, Rank.ALARM)
        elif wizard.scolding:
            draw = partial(self._draw_bubble, "effects/scold", 1 - wizard.scolding.share(now))
            yield Label((name, "scolded"), owner, (side, side + _BAR_HEIGHT), draw, Rank.NEWS)
        elif wizard.cauldron and (timer := wizard.cauldron.timer) and not wizard.reading:
            yield Label(
                (name, "timer"), owner, (34, 20), partial(self._draw_timer, timer), Rank.NEWS
            )

    def _sign(
        self, key: Hashable, owner: Box, parts: Sequence[Element | None], colour: Colour, rank: Rank
    ) -> Label:
        sign = Backdrop(Row(parts, Gap.TIGHT, pack="centre"), "pill", colour, rim=style.CREAM)
        size = sign.needed_width(self.ui) + Gap.WIDE, _SIGN_HEIGHT
        return Label(key, owner, size, partial(sign.draw, self.ui), rank)

    def _draw_bubble(self, picture: str, share: float, box: Box) -> None:
        bar, rest = box.cut_bottom(_BAR_HEIGHT)
        self.ui.picture(picture, rest.centre, rest.w)
        Meter(share, style.RED).draw(self.ui, bar)

    def _draw_timer(self, timer: Span, box: Box) -> None:
        bar, rest = box.cut_bottom(_BAR_HEIGHT)
        seconds = whole_seconds(timer.end - self.now)
        self.ui.tag(
            self.ui.words("unit.seconds", seconds=seconds), rest.centre, style.TAG, style.CREAM
        )
        Meter(1 - timer.share(self.now), style.AMBER).draw(self.ui, bar)
