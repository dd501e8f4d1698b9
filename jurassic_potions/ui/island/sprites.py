"""The island's sprites: water, the pen, people, machines and dinosaurs."""

import math
from collections.abc import Sequence
from functools import lru_cache

from jurassic_potions.engine.chance import scramble
from jurassic_potions.engine.grid import Cell, neighbours, size_of, symbols
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.dinosaurs.great import Great
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Cargo, Kind
from jurassic_potions.island.world.terrain import OCEAN, RIVER, UNKNOWN
from jurassic_potions.island.world.unit_views import DinosaurView, Mark, MemberView
from jurassic_potions.island.world.units import Mood, State
from jurassic_potions.ui.board.geometry import Board, glide, stride
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.members import CARGO_PICTURES, cargo_picture, seconds_stalled
from jurassic_potions.ui.island.moods import CHANCE, drawn_over, look_of, poses_of
from jurassic_potions.ui.island.scenery.landmark import Landmark
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

PERSON_SIZE, MACHINE_SIZE, DINOSAUR_SIZE = 1.3, 1.3, 1.9  # in cells
BARGE_SIZE, HELD_ZOOM = 2.3, 0.68
_BEAST_ZOOM = 2.3  # times the size of any other dinosaur

# What a label keeps off, in cells from the middle of a unit's own.
_MEMBER, _DINOSAUR = Box(-0.56, -0.72, 1.12, 1.17), Box(-0.9, -1.3, 1.8, 1.7)
_SOOT = style.rgb(0xA8A0A8)
_MOST_IN_THE_PEN = 12  # that are drawn: the latest, so that each rescue shows
_MOST_GLINTS = 70
_GLINT_STEPS = 24
_LIFE_SIZE_CELL, _MOST_ENLARGED = 23, 1.3


def enlargement(board: Board) -> float:
    """Return how much larger than life figures are drawn, so that small cells do not lose them."""
    return max(1, min(_MOST_ENLARGED, _LIFE_SIZE_CELL / board.cell))


def stature(kind: Kind) -> float:
    """Return how many times larger than others of its body a kind is drawn."""
    return _BEAST_ZOOM if kind.has(Great) else 1


def figure_of(board: Board, unit: UnitView, now: float) -> Box:
    """Return the box round all of a unit, as a player's own kind may have its face anywhere."""
    shape = (
        _enlarged(_DINOSAUR, stature(unit.tuning)) if isinstance(unit, DinosaurView) else _MEMBER
    )
    return board.patch(glide(unit, now), _enlarged(shape, enlargement(board)))


@lru_cache(maxsize=8)
def _enlarged(shape: Box, zoom: float) -> Box:
    return Box(*(length * zoom for length in shape))


def warm_marks(view: IslandView) -> list[Mark]:
    """List the marks that are shown: not those whose cells have been seen empty."""
    return [mark for mark in view.marks.values() if not mark.cold]


def stood_on(view: IslandView, now: float) -> dict[Cell, UnitView]:
    """Return who hides each detector that somebody stands on."""
    units: list[UnitView] = (
        [*view.party.values(), *view.dinosaurs.values()] if view.detectors else []
    )
    standing = {cell: unit for unit in units for cell in (unit.at, drawn_over(unit, now))}
    return {cell: standing[cell] for cell in view.detectors if cell in standing}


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
    return board.point(at, 0, (0.4 - 0.42 * size) * enlargement(board) - lift)


class Sprites:
    """The base of each part of one frame's drawing of the island."""

    def __init__(self, ui: Interface, scene: Scene[IslandView]) -> None:
        self.ui, self.board, self.view, self.now = ui, scene.board, scene.view, scene.now
        self.sway = 0 if scene.still else 1  # scales all that moves only for show
        self.figure_cell = self.board.cell * enlargement(self.board)  # for the sizes of figures

    def box_of(self, unit: UnitView) -> Box:
        return figure_of(self.board, unit, self.now)

    def bounce(self, unit: UnitView, height: float = 0.1) -> float:
        """Return how many cells a walker is off the ground."""
        return self.sway * height * abs(math.sin(stride(unit, self.now) * 2 * math.pi))


class IslandSprites(Sprites):
    """The water, the fixtures, the party and the dinosaurs."""

    def _picture(self, kind: str, *poses: str) -> Picture:
        return picture_of(self.view.tuning, kind, *poses)

    def draw_water(self, rows: tuple[str, ...], light: Colour) -> None:
        board, near = self.board, self.board.room.inset(-self.board.cell)
        for cell, picture, offset in _glints(rows):
            if not near.contains(board.point(cell)):
                continue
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
            side = board.cell * 1.1 * stature(self.view.tuning.kinds[kind])
            ui.picture(self._picture(kind), place, side, mirrored=n % 3 == 1)
        ui.picture("island/pen-front", board.point(at), board.cell * 3)

    def draw_barges(self) -> None:
        for cell in self.view.barges:
            self.ui.picture(
                "island/barge", self.board.point(cell, 0, -0.3), self.figure_cell * BARGE_SIZE
            )

    def draw_marks(self) -> None:
        ui, board = self.ui, self.board
        for cell in self.view.wallows.values():
            ui.picture("island/wallow", board.point(cell), board.cell * 1.5)
        for cell in self.view.detectors:
            ui.picture("island/detector", board.point(cell, 0, -0.1), self.figure_cell * 1.2)
        for mark in warm_marks(self.view):
            ghost = board.point(mark.at, 0, -0.2)
            side = self.figure_cell * DINOSAUR_SIZE * stature(mark.tuning)
            ui.picture("effects/disc", ghost, side * 0.75, style.CREAM, 0.6)
            ui.picture(self._picture(mark.kind), ghost, side, alpha=0.8, zoom=0.75)

    def draw_rings(self) -> None:
        """Draw green ground under all that can be caught now, and ring each that is to act."""
        ui, board = self.ui, self.board
        free = [unit for unit in self.view.dinosaurs.values() if unit.state is State.FREE]
        places = [(unit, board.point(glide(unit, self.now), 0, 0.2)) for unit in free]
        # Every rim goes under every patch, so that a crowd has one outline.
        for colour, zoom in (style.PINE, 1), (CHANCE, 0.88):
            for unit, place in ((unit, place) for unit, place in places if unit.chance_until):
                side = self.figure_cell * 2.2 * stature(unit.tuning)
                ui.picture("effects/patch", place, side, colour, zoom=zoom)
        throb = 1 + 0.12 * self.sway * math.sin(self.now / 3)
        for unit, place in places:
            if (ring := look_of(unit).ring) and not unit.chance_until:
                side = self.figure_cell * 2.2 * stature(unit.tuning)
                ui.picture("effects/selected", place, side, ring, zoom=throb)

    def draw_dinosaur(self, dinosaur: DinosaurView, zoom: float, *, faces_left: bool) -> None:
        cells = DINOSAUR_SIZE * stature(dinosaur.tuning)
        ui, size, at = self.ui, self.figure_cell * cells, glide(dinosaur, self.now)
        if dinosaur.state is State.HELD:
            # On a pale disc it stands out from any crowd, and it leaves its catchers in view.
            place, turn = self.board.point(at, 0, -0.1), self.sway * 2.5 * math.sin(self.now / 6)
            for colour, share in (style.INK, 0.72), (style.CREAM, 0.66):
                ui.picture("effects/disc", place, size * share, colour)
            mesh = 0.55 / stature(dinosaur.tuning)  # the larger the net, the more it would hide
            for picture, alpha in (self._picture(dinosaur.kind), 1), ("island/net", mesh):
                ui.picture(
                    picture, place, size * HELD_ZOOM, alpha=alpha, turn=turn, mirrored=faces_left
                )
            return
        place = standing_at(self.board, at, cells * zoom)
        poses = poses_of(dinosaur, self.view, self.now, still=not self.sway)
        ui.picture(
            self._picture(dinosaur.kind, *poses), place, size, zoom=zoom, mirrored=faces_left
        )
        if dinosaur.mood in (Mood.ROPED, Mood.TANGLED):
            ui.picture("island/rope", place, size, zoom=zoom, mirrored=faces_left)

    def draw_member(self, member: MemberView, zoom: float, *, faces_left: bool) -> None:
        ui, cell, at = self.ui, self.figure_cell, glide(member, self.now)
        size = PERSON_SIZE if member.is_person else MACHINE_SIZE
        bounce = self.bounce(member, 0.1 if member.is_person else 0.03)
        shudder = 3 * math.sin(self.now / 1.5) if member.work else 0
        x, y = standing_at(self.board, at, size * zoom, bounce)
        is_stalled = seconds_stalled(member, self.view) > 0
        ui.picture(
            self._picture(member.kind),
            (x, y),
            cell * size,
            _SOOT if is_stalled else style.WHITE,
            zoom=zoom,
            turn=(-75 if member.is_person else -12) if is_stalled else self.sway * shudder,
            mirrored=faces_left,
        )
        if member.lurking:
            ui.picture("island/camouflage", (x, y), cell * size * 1.1, zoom=zoom)
        self._draw_cargo(member, (x, y), faces_left=faces_left)
        if is_stalled and member.is_machine:
            self._draw_smoke(at)

    def _draw_cargo(self, member: MemberView, middle: Point, *, faces_left: bool) -> None:
        ui, cell, (x, y) = self.ui, self.figure_cell, middle
        material = CARGO_PICTURES[Cargo.MATERIAL] if member.material else None
        if cargo := cargo_picture(member, self.view) or material:
            back = cell * (0.25 if faces_left else -0.25)
            for n in range(min(2, len(member.aboard)) or 1):
                place = x + back * (1 - n * 0.9), y - cell * 0.28
                ui.picture(cargo, place, cell * (1 if member.aboard else 0.7), mirrored=faces_left)

    def _draw_smoke(self, at: Point) -> None:
        ui, cell = self.ui, self.figure_cell
        for puff in (0.2, 0.7):
            risen = (puff + self.sway * (self.now // 5) / 14) % 1
            place = self.board.point(at, 0.3 + 0.2 * risen, -0.3 - 0.7 * risen)
            ui.picture(
                "effects/smoke", place, cell, style.STONE, 1 - risen**2, zoom=0.3 + risen / 2
            )
