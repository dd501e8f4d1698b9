"""The island's sprites: water, the pen, people, machines and dinosaurs."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from jurassic_potions.engine.chance import scramble
from jurassic_potions.engine.grid import Cell, neighbours, size_of, symbols
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.terrain import OCEAN, RIVER, UNKNOWN
from jurassic_potions.island.world.unit_views import DinosaurView, MemberView
from jurassic_potions.island.world.units import State
from jurassic_potions.ui.board import labels
from jurassic_potions.ui.board.geometry import Board, glide, stride
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.members import (
    CARGO_PICTURES,
    STALLED_PICTURE,
    cargo_picture,
    fuel_colour,
    need_picture,
    number_of,
    seconds_stalled,
)
from jurassic_potions.ui.island.moods import drawn_over, look_of, poses_of
from jurassic_potions.ui.island.scenery.landmark import Landmark
from jurassic_potions.ui.layout import Meter
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

PERSON_SIZE, MACHINE_SIZE, DINOSAUR_SIZE = 1.3, 1.3, 1.9  # in cells

# What a label keeps off, in cells from the middle of a unit's own.
_MEMBER, _DINOSAUR = Box(-0.56, -0.72, 1.12, 1.17), Box(-0.9, -1.3, 1.8, 1.7)
_PALE_BLUE = style.rgb(0xBFE6F2)
_SOOT = style.rgb(0xA8A0A8)
_MOST_IN_THE_PEN = 12  # that are drawn: the latest, so that each rescue shows
_GAUGE_HEIGHT = 6
_MOST_GLINTS = 70
_GLINT_STEPS = 24


def figure_of(board: Board, unit: UnitView, now: float) -> Box:
    """Return the box round all of a unit, as a player's own kind may have its face anywhere."""
    return board.patch(glide(unit, now), _DINOSAUR if isinstance(unit, DinosaurView) else _MEMBER)


@lru_cache(maxsize=2)
def _glints(water: tuple[str, ...]) -> list[tuple[Cell, str, float]]:
    """List where the water sparkles, with which picture, and how far out of step."""
    size, glints = size_of(water), []
    for cell, symbol in symbols(water):
        luck = scramble(*cell)
        if symbol == RIVER and luck % 2:
            glints.append((cell, "island/ripple", luck % 97 / 97))
        elif symbol == OCEAN and luck % 7 == 0 and _open_sea(water, cell, size):
            glints.append((cell, "island/wave", luck % 97 / 97))
    return sorted(glints, key=lambda glint: glint[2])[:: len(glints) // _MOST_GLINTS + 1]


def _open_sea(rows: Sequence[str], cell: Cell, size: Cell) -> bool:
    return all(rows[y][x] == OCEAN for x, y in neighbours(cell, size))


def standing_at(board: Board, at: Point, size: float, lift: float = 0) -> Point:
    """Return the middle of a picture, so many cells wide, that has its feet in a place."""
    return board.point(at, 0, 0.4 - 0.42 * size - lift)


class IslandSprites:
    """One frame's drawing of the island's sprites."""

    def __init__(
        self, ui: Interface, board: Board, view: IslandView, now: float, still: bool
    ) -> None:
        self.ui, self.board, self.view, self.now = ui, board, view, now
        self.sway = 0 if still else 1
        units: list[UnitView] = [*view.party.values(), *view.dinosaurs.values()]
        standing = {cell: unit for unit in units for cell in (unit.at, drawn_over(unit, now))}
        self._stood_on = {cell: standing[cell] for cell in view.detectors if cell in standing}

    def _picture(self, kind: str, *poses: str) -> Picture:
        return picture_of(self.view.tuning, kind, *poses)

    def draw_water(self, rows: tuple[str, ...], light: Colour) -> None:
        board = self.board
        for cell, picture, offset in _glints(rows):
            # In steps, and not all at once, so that most of the sea needs no repainting.
            phase = (self.sway * self.now / 170 + offset) * _GLINT_STEPS // 1 / _GLINT_STEPS % 1
            place = board.point(cell, 0.3 * phase - 0.15)
            self.ui.picture(
                picture, place, board.cell * 0.8, light, 0.7 * math.sin(phase * math.pi)
            )

    def draw_landmark(self, landmark: Landmark, light: Colour) -> None:
        """Draw the landmark, with cloud at its foot wherever the ground there is unknown."""
        ui, board = self.ui, self.board
        ui.picture(landmark.picture, board.point(landmark.at), board.cell * landmark.size, light)
        for across in (-0.42, 0.42, -0.28, 0.26, -0.1, 0.09):
            x = landmark.at[0] + landmark.size * across
            y = landmark.at[1] + landmark.size * (0.4 - across**2)
            if self.view.terrain((round(x), round(y))) == UNKNOWN:
                ui.picture("island/cloud-wisp", board.point((x, y)), board.cell * 2.2, light)

    def draw_pen(self, at: Point) -> None:
        ui, board, delivered = self.ui, self.board, self.view.delivered[-_MOST_IN_THE_PEN:]
        ui.picture("island/pen", board.point(at), board.cell * 3)
        for n, kind in sorted(enumerate(delivered), key=lambda pair: pair[0] % 2):
            across = (n + 0.5) / max(4, len(delivered)) - 0.5
            place = board.point(at, 2.3 * across, -0.4 + 0.42 * (n % 2))
            ui.picture(self._picture(kind), place, board.cell * 1.1, mirrored=n % 3 == 1)
        ui.picture("island/pen-front", board.point(at), board.cell * 3)

    def draw_marks(self) -> None:
        ui, board = self.ui, self.board
        for cell in self.view.wallows.values():
            ui.picture("island/wallow", board.point(cell), board.cell * 1.5)
        for cell in self.view.detectors:
            if cell in self._stood_on:
                ui.picture(
                    "effects/selected", board.point(cell, 0, 0.28), board.cell * 1.55, style.RIVER
                )
            else:
                ui.picture("island/detector", board.point(cell, 0, -0.1), board.cell * 1.1)
        for mark in self.view.marks.values():
            ghost = board.point(mark.at, 0, -0.45)
            ui.picture(
                self._picture(mark.kind), ghost, board.cell * DINOSAUR_SIZE, alpha=0.4, zoom=0.75
            )
            ui.picture("island/tracks", board.point(mark.at, 0, 0.15), board.cell * 0.9)

    def draw_rings(self) -> None:
        """Draw a ring round each dinosaur that is about to act, or that can be caught just now."""
        for dinosaur in self.view.dinosaurs.values():
            look = look_of(dinosaur)
            if look.ring and dinosaur.state is not State.HELD:
                throb = 1 + 0.12 * self.sway * math.sin(self.now / 3) if look.is_warning else 1
                place = self.board.point(glide(dinosaur, self.now), 0, 0.3)
                side = self.board.cell * 2.2
                self.ui.picture("effects/selected", place, side, look.ring, zoom=throb)

    def draw_dinosaur(self, dinosaur: DinosaurView, *, faces_left: bool) -> None:
        ui, size, at = self.ui, self.board.cell * DINOSAUR_SIZE, glide(dinosaur, self.now)
        poses, turn = [], 0.0
        if dinosaur.state is State.HELD:
            turn = self.sway * 2.5 * math.sin(self.now / 6)
        else:
            poses = poses_of(dinosaur, self.view, self.now, still=not self.sway)
        place = standing_at(self.board, at, DINOSAUR_SIZE)
        ui.picture(
            self._picture(dinosaur.kind, *poses), place, size, turn=turn, mirrored=faces_left
        )
        if dinosaur.state is State.HELD:
            ui.picture("island/net", place, size, turn=turn, mirrored=faces_left)

    def draw_member(self, member: MemberView, *, faces_left: bool) -> None:
        ui, cell, at = self.ui, self.board.cell, glide(member, self.now)
        size = PERSON_SIZE if member.is_person else MACHINE_SIZE
        bounce = abs(math.sin(stride(member, self.now) * 2 * math.pi)) * (
            0.1 if member.is_person else 0.03
        )
        shudder = 3 * math.sin(self.now / 1.5) if member.work else 0
        x, y = standing_at(self.board, at, size, self.sway * bounce)
        is_stalled = seconds_stalled(member, self.view) > 0
        ui.picture(
            self._picture(member.kind),
            (x, y),
            cell * size,
            _SOOT if is_stalled else style.WHITE,
            turn=-12 if is_stalled else self.sway * shudder,
            mirrored=faces_left,
        )
        material = CARGO_PICTURES[Cargo.MATERIAL] if member.material else None
        if cargo := cargo_picture(member, self.view) or material:
            back = cell * (0.25 if faces_left else -0.25)
            for n in range(min(2, len(member.aboard)) or 1):
                place = x + back * (1 - n * 0.9), y - cell * 0.28
                ui.picture(cargo, place, cell * (1 if member.aboard else 0.7), mirrored=faces_left)
        for puff in (0.2, 0.7) if is_stalled else ():
            risen = (puff + self.sway * (self.now // 5) / 14) % 1
            place = self.board.point(at, 0.3 + 0.2 * risen, -0.3 - 0.7 * risen)
            ui.picture(
                "effects/smoke", place, cell, style.STONE, 1 - risen**2, zoom=0.3 + risen / 2
            )

    def labels_of(self, member: MemberView, *, selected: bool) -> Iterator[Label]:
        ui, owner = self.ui, figure_of(self.board, member, self.now)
        number = number_of(member, self.view)
        indent = ui.width_of(number, style.TAG) + 2 if number else 0
        has_gauge = member.tank and (selected or member.fuel < member.tank)
        # No wider than a cell, so that neighbours can each have theirs underneath.
        gauge = max(11, self._gauge - indent) if has_gauge else 0

        def draw_plate(box: Box) -> None:
            digits, bar = box.cut_left(indent)
            if number:
                ui.tag(number, digits.centre, style.TAG, style.GOLD if selected else style.CREAM)
            if gauge:
                Meter(member.fuel / member.tank, fuel_colour(member)).draw(
                    ui, bar.centred(gauge, _GAUGE_HEIGHT)
                )

        if number or gauge:
            size = indent + gauge, 13 if number else 7
            rank = Rank.NAME if selected else Rank.DETAIL
            yield Label((member.name, "plate"), owner, size, draw_plate, rank, labels.BELOW)
        if seconds := seconds_stalled(member, self.view):
            draw = partial(self._draw_stall, seconds)
            yield Label((member.name, "stall"), owner, (44, 22), draw, Rank.ALARM)
        elif work := member.work:
            share = (self.now - work.started_at) / max(1, work.ends_at - work.started_at)
            draw = partial(Meter(share, style.LEAF).draw, ui)
            yield Label((member.name, "work"), owner, (self._gauge, _GAUGE_HEIGHT), draw, Rank.NAME)
        elif need := need_picture(member, self.view):
            draw = partial(self._draw_badge, need, style.CREAM)
            yield Label((member.name, "need"), owner, (22, 22), draw, Rank.NEWS)

    def other_labels(self) -> Iterator[Label]:
        """Yield the labels of dinosaurs, of their marks, and of detectors that are stood on."""
        ui, board = self.ui, self.board
        for dinosaur in self.view.dinosaurs.values():
            look = look_of(dinosaur)
            if look.sign and dinosaur.state is not State.HELD:
                owner, side = figure_of(board, dinosaur, self.now), max(22, board.cell * 0.7)
                side, rank = (1.5 * side, Rank.ALARM) if look.is_warning else (side, Rank.NEWS)
                yield labels.sign(ui, (dinosaur.name, look.sign), owner, look.sign, side, rank)
        for name, mark in self.view.marks.items():
            owner = board.cells(mark.at[0], mark.at[1] - 0.6)
            yield labels.tag(
                ui, (name, "?"), owner, "?", style.SHOUT, style.CREAM, Rank.DETAIL, labels.RIGHT
            )
        for cell, unit in self._stood_on.items():
            owner, side = figure_of(board, unit, self.now), max(25, board.cell * 0.7)
            draw = partial(self._draw_badge, "island/detector", _PALE_BLUE)
            yield Label(("detector", cell), owner, (side, side), draw, Rank.NAME, labels.RIGHT)

    @property
    def _gauge(self) -> float:
        return max(16, self.board.cell - 1)

    def _draw_stall(self, seconds: int, box: Box) -> None:
        badge, digits = box.cut_left(box.h, 2)
        self._draw_badge(STALLED_PICTURE, style.PALE_RED, badge)
        self.ui.tag(str(seconds), digits.centre, style.SHOUT, style.PALE_RED)

    def _draw_badge(self, picture: str, colour: Colour, box: Box) -> None:
        self.ui.picture("effects/dot", box.centre, box.w * 1.18, colour)
        self.ui.picture(picture, box.centre, box.w * 0.8)
