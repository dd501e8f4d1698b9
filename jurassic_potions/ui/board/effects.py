"""Short animations, so that a player never wonders what has just happened.

They run in real time, and so play out even when the game is paused or over.
"""

import math
from collections.abc import Callable, Sequence

from attrs import frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.ui.board import labels
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import WHITE, Colour

# Draws one moment of an animation, given how far through it is, from 0 to 1. One that is to be
# read returns a label instead, to be drawn where there is room.
Animation = Callable[[Interface, Board, float], Label | None]

_MOST = 60
_LARGE = style.SHOUT._replace(size=36)
_NUMBER_MARGINS = 36, 22
_BAND_HEIGHT, _BAND_SHARE = 54, 0.3  # an announcement's, and the part of the board that has it
_OVERHEAD = 0.5  # cells
_GOLDEN_ANGLE = 2.39996  # spreads any number of things evenly round a circle

PICTURES = {  # with their sizes in cells, so that they can be got ready beforehand
    "effects/burst": 3, "effects/smoke": 1, "effects/droplet": 0.4, "effects/splat": 1,
    "effects/sparkle": 0.5, "effects/ring": 2, "effects/leaf": 0.45,
}  # fmt: skip


@frozen
class _Running:
    animation: Animation
    start: float
    end: float


class Animations:
    def __init__(self) -> None:
        self._running: list[_Running] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def add(self, now: float, seconds: float, animation: Animation) -> None:
        self._running = [*self._running[-_MOST:], _Running(animation, now, now + seconds)]

    def clear(self) -> None:
        self._running = []

    def draw(self, ui: Interface, board: Board, now: float, *, still: bool) -> list[Label]:
        """Draw the animations. With reduced motion, each is one unmoving picture."""
        self._running = [effect for effect in self._running if effect.end > now]
        drawn = [
            effect.animation(
                ui, board, 0.45 if still else (now - effect.start) / (effect.end - effect.start)
            )
            for effect in self._running
        ]
        return [label for label in drawn if label]


def _show(
    ui: Interface, board: Board, name: str, at: Point, tint: Colour, alpha: float, zoom: float = 1
) -> None:
    ui.picture(name, board.point(at), board.cell * PICTURES[name], tint, alpha, zoom=zoom)


def _fading(t: float) -> float:
    return min(1, 3 * (1 - t))


def _swift(t: float) -> float:
    return 1 - (1 - t) ** 3


def lobbed(start: Point, end: Point, t: float) -> Point:
    x, y = start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t
    return x, y - 2.4 * t * (1 - t)


def scatter(at: Point, name: str, tint: Colour, count: int = 7, reach: float = 0.9) -> Animation:
    def draw(ui: Interface, board: Board, t: float) -> None:
        for n in range(count):
            angle, out = n * _GOLDEN_ANGLE, reach * _swift(t) * (0.6 + 0.2 * (n % 3))
            place = at[0] + math.cos(angle) * out, at[1] + math.sin(angle) * out - 0.4 * t
            _show(ui, board, name, place, tint, _fading(t), 1 - 0.4 * t)

    return draw


def explosion(at: Cell, cells: Sequence[Cell], radius: int) -> Animation:
    smoke = scatter(at, "effects/smoke", style.STONE, 14, min(8, radius) + 0.5)

    def draw(ui: Interface, board: Board, t: float) -> None:
        for cell in cells:
            ui.fill(board.cells(*cell), style.AMBER, 0.55 * (1 - t))
        smoke(ui, board, t)
        zoom = (0.4 + _swift(t)) * (min(8, radius) + 1) / 3
        _show(ui, board, "effects/burst", at, WHITE, max(0, 1 - 1.5 * t * t), zoom)

    return draw


def splash(at: Cell, cells: Sequence[Cell], tint: Colour) -> Animation:
    def draw(ui: Interface, board: Board, t: float) -> None:
        for cell in cells[:80]:
            if t < 0.4:
                _show(ui, board, "effects/droplet", lobbed(at, cell, t / 0.4), tint, 1)
            else:
                _show(ui, board, "effects/splat", cell, tint, 0.85 * _fading(t))

    return draw


def stream(start: Point, end: Point, tint: Colour) -> Animation:
    """Animate drops that arc from a jar or a cauldron into another."""

    def draw(ui: Interface, board: Board, t: float) -> None:
        for n in range(5):
            if 0 <= (flown := t * 1.6 - n * 0.15) <= 1:
                _show(ui, board, "effects/droplet", lobbed(start, end, flown), tint, 1)

    return draw


def ping(at: Point, tint: Colour, beats: int = 1, size: float = 1) -> Animation:
    def draw(ui: Interface, board: Board, t: float) -> None:
        beat = t * beats % 1
        _show(ui, board, "effects/ring", at, tint, _fading(beat), size * (0.3 + 0.7 * beat))

    return draw


def pop(at: Point, name: str, size: float, *, rise: float = 0.6) -> Animation:
    """Animate a picture that springs up, hangs and fades. One that rises overhead is a label."""

    def draw(ui: Interface, board: Board, t: float) -> Label | None:
        zoom = _swift(min(1, t * 5)) + 0.25 * math.sin(min(1, t * 4) * math.pi)
        side = board.cell * size
        if rise < _OVERHEAD:
            ui.picture(name, board.point(at, 0, -rise * t), side, WHITE, _fading(t), zoom=zoom)
            return None

        def show(box: Box) -> None:
            ui.picture(name, box.centre, side, WHITE, _fading(t), zoom=min(1, zoom))

        return Label(draw, Box.around(board.point(at, 0, 0.5), 1, 1), (side, side), show, Rank.NEWS)

    return draw


def shout(at: Point, text: str, tint: Colour) -> Animation:
    def draw(ui: Interface, board: Board, t: float) -> Label:
        head = board.cells(at[0], at[1] - 0.3)
        return labels.tag(ui, draw, head, text, style.SHOUT, tint, Rank.NEWS, alpha=_fading(t))

    return draw


def soaring(at: Point, text: str, tint: Colour) -> Animation:
    """Animate a number that flies up from somebody, over whatever is there."""

    def draw(ui: Interface, board: Board, t: float) -> None:
        place = board.point(at, 0, -0.8 - 1.8 * _swift(t))
        ui.tag(text, board.room.inset(*_NUMBER_MARGINS).nearest(place), _LARGE, tint, _fading(t))

    return draw


def announcement(text: str, tint: Colour) -> Animation:
    """Animate a few words across the room, for what concerns everybody in it."""

    def draw(ui: Interface, board: Board, t: float) -> None:
        band = board.room.cut_top(board.room.h * _BAND_SHARE)[0].centred(board.room.w, _BAND_HEIGHT)
        fits = ui.width_of(text, _LARGE) < band.w
        ui.fill(band, style.NIGHT, 0.6 * _fading(t))
        ui.tag(text, band.centre, _LARGE if fits else style.SHOUT, tint, _fading(t))

    return draw
