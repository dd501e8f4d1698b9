"""The clues on the island: the signs that dinosaurs leave, and finds with their rumours."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files import content
from jurassic_potions.island.rumours import FindView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.finds import Finder
from jurassic_potions.island.world.units import Sign, SignKind
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.markers.badges import draw_badge
from jurassic_potions.ui.island.sprites import Sprites, enlargement, standing_at, warm_marks
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

CALL, RUMOUR = style.rgb(0xFF8A5C), style.rgb(0xFFE9A0)
PICTURES = {"island/footprint": 0.66, "island/broken-tree": 1.15}  # with their sizes in cells

_PALE_CALL = style.rgb(0xFFDCC8)
_FIND_SIZE, _BADGE_SIZE, _LEAST_BADGE = 1.6, 1.2, 29
_AREA_SIZE = 256  # it is rendered once, and zoomed
FADES_EVERY, _FADE_STEPS = ticks(5), 5  # in steps, as each one is repainted


@cache
def find_picture(kind: str) -> str:
    return f"finds/{kind if kind in content.files_in('art/finds', '.svg') else 'other'}"


def draw_area(ui: Interface, centre: Point, side: float, colour: Colour, alpha: float = 1) -> None:
    """Draw a dashed square, which holds the cells within so many steps of its middle."""
    ui.picture("effects/area", centre, _AREA_SIZE, colour, alpha, zoom=side / _AREA_SIZE)


def draw_footprint(ui: Interface, board: Board, sign: Sign, picture: str, alpha: float) -> None:
    dx, dy = sign.heading
    gait = 0.13 * (-1) ** sign.at[not dx]  # left foot, right foot
    place, turn = board.point(sign.at, -dy * gait, dx * gait), math.degrees(math.atan2(dx, -dy))
    side = board.cell * enlargement(board) * PICTURES["island/footprint"]
    ui.picture(picture, place, side, alpha=alpha, turn=turn)


@lru_cache(maxsize=1)
def _trail_ends(signs: tuple[Sign, ...]) -> list[Sign]:
    """List the prints that lead to no other of their species: the last that is known of each."""
    trodden: defaultdict[str, set[Cell]] = defaultdict(set)
    prints = [sign for sign in signs if sign.kind is not SignKind.CALL]
    for sign in prints:
        trodden[sign.species].add(sign.at)
    ends = (sign for sign in prints if _ahead(sign, 1) not in trodden[sign.species])
    # A trail may be known only in stretches, and one badge is enough for those that are close.
    freshest_first = sorted(ends, key=lambda sign: -sign.until)
    return [
        end
        for n, end in enumerate(freshest_first)
        if not any(_is_near(end, other) for other in freshest_first[:n])
    ]


def _is_near(one: Sign, other: Sign) -> bool:
    return one.species == other.species and math.dist(one.at, other.at) < 6


def _ahead(sign: Sign, steps: float) -> Point:
    return sign.at[0] + steps * sign.heading[0], sign.at[1] + steps * sign.heading[1]


class ClueSprites(Sprites):
    @property
    def _badge(self) -> float:
        return max(_LEAST_BADGE, self.board.cell * _BADGE_SIZE)

    def draw(self) -> None:
        for sign in self.view.signs:
            if sign.kind is SignKind.CALL:
                self._draw_call(sign)
            else:
                self._draw_print(sign)
        marked = [mark.at for mark in warm_marks(self.view)]
        for end in _trail_ends(self.view.signs):
            if _ahead(end, 1) not in marked:  # or else the mark shows whose trail it is
                self._draw_trail_end(end)
        for find in (find for find in self.view.finds if not find.taken):
            self._draw_find(find)

    def _strength(self, sign: Sign) -> float:
        steps_left = sign.until // FADES_EVERY - self.view.tick // FADES_EVERY + 1
        return min(1, steps_left / _FADE_STEPS)

    def _draw_print(self, sign: Sign) -> None:
        ui, board, dx, alpha = self.ui, self.board, sign.heading[0], self._strength(sign)
        if sign.kind is SignKind.BROKEN_TREES:
            side = self.figure_cell * PICTURES["island/broken-tree"]
            ui.picture(
                "island/broken-tree", board.point(sign.at), side, alpha=alpha, mirrored=dx < 0
            )
            return
        draw_footprint(ui, board, sign, "island/footprint", alpha)

    def _draw_trail_end(self, sign: Sign) -> None:
        """Draw whose trail it is, with an arrow the way that it went."""
        angle, alpha = math.atan2(sign.heading[1], sign.heading[0]), self._strength(sign)
        x, y = centre = self.board.point(_ahead(sign, 1))
        tip = x + 0.62 * self._badge * math.cos(angle), y + 0.62 * self._badge * math.sin(angle)
        turn = math.degrees(angle) - 90
        self.ui.picture("effects/arrow", tip, self._badge * 0.8, CALL, alpha, turn=turn)
        self._draw_species(sign, centre)

    def _draw_call(self, sign: Sign) -> None:
        centre, alpha = self.board.point(sign.at), self._strength(sign)
        draw_area(self.ui, centre, self.board.cell * (2 * sign.radius + 1), CALL, alpha)
        self.ui.picture("effects/call", centre, self._badge * 2, CALL, alpha)
        self._draw_species(sign, centre)

    def _draw_species(self, sign: Sign, centre: Point) -> None:
        place = Box.around(centre, self._badge, self._badge)
        picture = picture_of(self.view.tuning, sign.species)
        draw_badge(self.ui, picture, _PALE_CALL, place, self._strength(sign))

    def _draw_find(self, find: FindView) -> None:
        ui, board, (x, y) = self.ui, self.board, self.board.point(find.at)
        if find.radius:
            side = self._badge * 1.15
            draw_area(ui, (x, y), board.cell * (2 * find.radius + 1), style.GOLD)
            draw_badge(ui, find_picture(find.kind), RUMOUR, Box.around((x, y), side, side))
            ui.tag("?", (x + side * 0.55, y - side * 0.35), style.SHOUT, style.GOLD)
        else:
            ui.picture("effects/glow", (x, y), self.figure_cell * 2.4, style.GOLD)
            place = standing_at(board, find.at, _FIND_SIZE)
            ui.picture(find_picture(find.kind), place, self.figure_cell * _FIND_SIZE)
            ui.picture("effects/sparkle", board.point(find.at, 0.65, -0.8), board.cell * 0.7)
        if find.finder is Finder.LEADER:
            leader = picture_of(self.view.tuning, self.view.tuning.leading_kind.key)
            side = self._badge * 0.7
            corner = x - 0.6 * self._badge, y + 0.3 * self._badge
            draw_badge(ui, leader, style.CREAM, Box.around(corner, side, side))


def find_at(view: IslandView, cell: Cell) -> FindView | None:
    """Find what is drawn on a cell: a find, which rises into the cell above, or its rumour."""
    here = (find for find in view.finds if find.at in (cell, (cell[0], cell[1] + 1)))
    return next((find for find in here if not find.taken), None)


def signs_at(signs: Sequence[Sign], cell: Cell) -> Iterator[Sign]:
    """Yield the signs that are drawn on a cell, the newest first."""
    yield from (end for end in _trail_ends(tuple(signs)) if _ahead(end, 1) == cell)
    yield from (sign for sign in reversed(signs) if sign.at == cell)
