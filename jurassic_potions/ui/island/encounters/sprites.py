"""The rival, his boat and his prints, and the ground on which a great beast's phase plays out."""

import math
from collections.abc import Iterator
from functools import partial

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance, size_of
from jurassic_potions.island.dinosaurs.great import COMPANY_STEPS
from jurassic_potions.island.dinosaurs.stamping import Stamping
from jurassic_potions.island.view.encounters import BeastView, RivalView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import square
from jurassic_potions.island.world.terrain import OCEAN
from jurassic_potions.island.world.units import HANDS_FULL, Mood, RivalStage, State
from jurassic_potions.ui.board import labels
from jurassic_potions.ui.board.geometry import Board, glide
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.markers.badges import draw_badge
from jurassic_potions.ui.island.markers.clues import draw_area, draw_footprint
from jurassic_potions.ui.island.moods import CHANCE
from jurassic_potions.ui.island.sprites import PERSON_SIZE, Sprites, standing_at
from jurassic_potions.ui.layout import Meter
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point

MALFOY = "lesson/malfoy"
GREEN = style.rgb(0x5FD97A)
_BOAT_SIZE, _CAGE_SIZE, _FIGURE_SIZE, _LEAST_BADGE = 3.0, 1.15, 1.15 * PERSON_SIZE, 30
PICTURES = {MALFOY: _FIGURE_SIZE, "island/rival-boat": _BOAT_SIZE, "island/cage": _CAGE_SIZE}

_MOORED_CELLS = 1.9  # from the beach
_METER_SIZE = 36, 7


def draw_cage(ui: Interface, inmate: Picture | None, centre: Point, side: float) -> None:
    if inmate:
        ui.picture("effects/disc", centre, side * 0.9, style.CREAM)
        ui.picture(inmate, (centre[0], centre[1] + 0.04 * side), side * 0.8)
    ui.picture("island/cage", centre, side, alpha=0.9 if inmate else 0.6)


def mooring(view: IslandView, beach: Cell) -> Point:
    """Return where the boat lies: off the beach, on the side that has most sea."""
    sea = [cell for cell in square(beach, 2) if view.terrain(cell) == OCEAN]
    dx, dy = (sum(cell[axis] - beach[axis] for cell in sea) for axis in (0, 1))
    away = math.atan2(dy, dx)
    x, y = beach[0] + _MOORED_CELLS * math.cos(away), beach[1] + _MOORED_CELLS * math.sin(away)
    (width, height), margin = size_of(view.rows), _BOAT_SIZE / 2 - 1  # to stay on the board
    return min(max(x, margin), width - 1 - margin), min(max(y - 0.4, margin), height - 1 - margin)


def has_boat(rival: RivalView) -> bool:
    return rival.stage not in (RivalStage.GONE, RivalStage.NETTED)


def is_at_the_boat(view: IslandView, cell: Cell) -> bool:
    if not (view.rival and has_boat(view.rival)):
        return False
    beach = view.rival.beach
    return cell == beach or math.dist(cell, mooring(view, beach)) <= _BOAT_SIZE / 2


def rival_faces(board: Board, view: IslandView) -> Iterator[Box]:
    """Yield the boxes of his boat, his mark and his catch's mark, which no label may hide."""
    if (rival := view.rival) and has_boat(rival):
        yield Box.around(board.point(mooring(view, rival.beach)), *[board.cell * _BOAT_SIZE] * 2)
        for at in filter(None, (rival.last_seen, view.whereabouts(rival.catch or ""))):
            yield Box.around(board.point(at), _LEAST_BADGE, _LEAST_BADGE)


class EncounterSprites(Sprites):
    """The rival, and the squares that a beast's phase marks out."""

    def draw_ground(self) -> None:
        for beast in (beast for beast in self.view.beasts if beast.state is State.FREE):
            self._draw_squares(beast)
        if rival := self.view.rival:
            for sign in rival.prints:
                draw_footprint(self.ui, self.board, sign, "island/boot-print", 1)
            if has_boat(rival):
                self._draw_boat(rival)
            if rival.last_seen and not rival.figure:
                self._draw_mark(rival, rival.last_seen)

    def _draw_square(self, centre: Cell, steps: int, colour: style.Colour) -> None:
        draw_area(self.ui, self.board.point(centre), self.board.cell * (2 * steps + 1), colour)

    def _draw_squares(self, beast: BeastView) -> None:
        seen, base, phase = self.view.dinosaurs.get(beast.name), self.view.base[0], beast.phase
        if phase.home_cells:
            is_home = seen and distance(seen.at, base) <= phase.home_cells
            self._draw_square(base, phase.home_cells, CHANCE if is_home else style.GOLD)
        if not seen or seen.mood is Mood.BOLTING:
            return
        if phase.company:
            is_ringed = beast.company >= beast.company_needed
            self._draw_square(seen.at, COMPANY_STEPS, CHANCE if is_ringed else style.GOLD)
        if (stamping := seen.tuning.get(Stamping)) and not seen.chance_until:
            self._draw_square(seen.at, stamping.stamp_cells, style.RED)
            if seen.mood is Mood.REARING:
                for place in map(self.board.point, square(seen.at, stamping.stamp_cells)):
                    self.ui.picture("effects/threat", place, self.board.cell, style.RED, 0.55)

    def _draw_boat(self, rival: RivalView) -> None:
        ui, board, at = self.ui, self.board, mooring(self.view, rival.beach)
        is_coming = rival.stage is RivalStage.COMING
        self._draw_square(rival.beach, 1, style.GOLD if rival.caged else GREEN)
        if rival.stage in (RivalStage.ABOARD, RivalStage.LEAVING):
            ui.picture(MALFOY, board.point(at, -1, 0.05), board.cell * _FIGURE_SIZE)
        alpha = 0.55 if is_coming else 1
        ui.picture("island/rival-boat", board.point(at), board.cell * _BOAT_SIZE, alpha=alpha)
        for n, kind in enumerate(rival.caged):
            place = board.point(at, 0.8 * (n - (len(rival.caged) - 1) / 2) + 0.2, 0.5)
            draw_cage(ui, picture_of(self.view.tuning, kind), place, board.cell * _CAGE_SIZE)

    def _draw_mark(self, rival: RivalView, at: Cell) -> None:
        """Draw where he was last known to be. While he has a catch, that is where he is."""
        centre, side = self.board.point(at), max(_LEAST_BADGE, self.board.cell * 1.2)
        if rival.stage in HANDS_FULL:
            self.ui.picture("effects/call", centre, side * 2.2, GREEN)
        alpha = 1 if rival.stage in HANDS_FULL else 0.6
        draw_badge(self.ui, MALFOY, GREEN, Box.around(centre, side, side), alpha)

    def draw_rival(self, *, faces_left: bool) -> None:
        ui, board, rival = self.ui, self.board, self.view.rival
        if not (rival and rival.figure):
            return
        at = glide(rival.figure, self.now)
        if catch := self.view.dinosaurs.get(rival.catch or ""):
            ends = board.point(at, 0, -0.1), board.point(glide(catch, self.now), 0, -0.3)
            for width, colour in (5, style.INK), (2.5, GREEN):
                ui.line(*ends, width, colour)
            faces_left = catch.at[0] < rival.figure.at[0]
        is_cloaked = any(self.view.tuning.potions[key].cloaks for key in rival.doses)
        ui.picture("effects/selected", board.point(at, 0, 0.28), self.figure_cell * 1.7, GREEN)
        ui.picture(
            MALFOY,
            standing_at(board, at, _FIGURE_SIZE, self.bounce(rival.figure)),
            self.figure_cell * _FIGURE_SIZE,
            alpha=0.6 if is_cloaked else 1,
            turn=-80 if rival.stage is RivalStage.ASLEEP else 0,
            mirrored=faces_left,
        )

    def labels(self) -> Iterator[Label]:
        yield from self._company_counts()
        if self.view.rival:
            yield from self._rival_meters(self.view.rival)

    def _company_counts(self) -> Iterator[Label]:
        """Yield how many stand round each beast that must be ringed in."""
        for beast in self.view.beasts:
            seen = self.view.dinosaurs.get(beast.name)
            is_at_large = seen and seen.state is State.FREE and seen.mood is not Mood.BOLTING
            if seen and is_at_large and beast.company_needed:
                text = f"{beast.company} / {beast.company_needed}"
                colour = CHANCE if beast.company >= beast.company_needed else style.GOLD
                key, owner = (beast.name, "company"), self.box_of(seen)
                yield labels.tag(self.ui, key, owner, text, style.SHOUT, colour, Rank.ALARM)

    def _rival_meters(self, rival: RivalView) -> Iterator[Label]:
        view = self.view
        tuning = view.tuning.rival
        if rival.smashing:
            share = rival.smashing / (tuning.smashing_seconds + 1)
            yield self._meter("smashing", rival.beach, share)
        if rival.stage is RivalStage.ROPING and rival.last_seen and rival.until:
            seconds = tuning.seconds_to_rope(view.tuning.potions[key] for key in rival.doses)
            left = (rival.until - view.tick) / max(1, ticks(seconds))
            yield self._meter("roping", rival.last_seen, 1 - max(0, left))

    def _meter(self, key: str, at: Cell, share: float) -> Label:
        draw = partial(Meter(share, GREEN).draw, self.ui)
        return Label(key, self.board.cells(*at), _METER_SIZE, draw, Rank.NEWS, labels.BELOW)
