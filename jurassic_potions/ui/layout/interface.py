"""A page that can be clicked on. Each frame's drawing leaves the spots that the next input hits."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from arcade import gl

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Argument, Message
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.ui.layout.scale import Density, density_for
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.page import Page
from jurassic_potions.ui.paint.style import WHITE, Colour

Action = Callable[[], object]
_Pairs = tuple[tuple[str, str], ...]

_CARDS = ("card", "chosen", "wood")  # of the frames


class ScreenWords(Words):
    """Words with a cache, as the same few sentences are asked for on every frame."""

    def __init__(self, language: str, names: Mapping[str, str], phrases: Mapping[str, str]) -> None:
        super().__init__(language, names, phrases)
        self._said = lru_cache(maxsize=1024)(super().__call__)

    def __call__(self, code: str, /, **args: Argument) -> str:
        if Message in map(type, args.values()):  # which cannot be hashed
            return super().__call__(code, **args)
        return self._said(code, **args)


@lru_cache(maxsize=4)
def screen_words(language: str, names: _Pairs, phrases: _Pairs) -> Words:
    return ScreenWords(language, dict(names), dict(phrases))


class Spot(NamedTuple):
    name: str  # what a tutorial points at, and a test clicks on
    box: Box
    action: Action | None
    hint: str
    hides: tuple[str, ...] = ()  # the names of the spots that it would open


class Interface(Page):
    def __init__(self, context: gl.Context) -> None:
        super().__init__(context)
        self.words = ENGLISH
        self.density = Density()
        self.pointer: Point | None = None
        self.shift = False
        self.spots: list[Spot] = []
        # What notes keep off, besides the buttons.
        self.cards: list[Box] = []
        self.faces: list[Box] = []  # on the board, with their labels
        self.notes: list[Box] = []  # those that float over the screen, as last drawn
        self.focus: str | None = None  # the spot that the keyboard is on
        self.cursor: Cell | None = None  # the cell that the keyboard is on
        self.listening = True  # false while a screen that another covers is drawn

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        super().begin(pixels, scale)
        self.spots, self.cards, self.faces = [], [], []
        self.density = density_for(self.whole)

    def frame(self, name: str, box: Box, tint: Colour = WHITE, alpha: float = 1) -> None:
        super().frame(name, box, tint, alpha)
        if name in _CARDS and self.listening:
            self.cards.append(box)

    @property
    def controls(self) -> tuple[Box, ...]:
        """List the buttons and cards drawn so far in this frame."""
        return (*(spot.box for spot in self.spots), *self.cards)

    def spot(
        self,
        name: str,
        box: Box,
        action: Action | None = None,
        hint: str = "",
        hides: tuple[str, ...] = (),
    ) -> bool:
        """Make a box clickable, or just give it a hint. Returns whether the pointer is on it."""
        if not self.listening:
            return False
        self.spots.append(Spot(name, box, action, hint, hides))
        return self.pointer is not None and box.contains(self.pointer)

    def spot_at(self, point: Point | None) -> Spot | None:
        under = (spot for spot in reversed(self.spots) if point and spot.box.contains(point))
        return next(under, None)

    def named(self, name: str | None) -> Spot | None:
        """Find the spot of that name or, while it is hidden, the one that opens it."""
        return next((spot for spot in self.spots if spot.name == name or name in spot.hides), None)

    def focus_next(self, step: int) -> None:
        if names := [spot.name for spot in self.spots if spot.action]:
            at = names.index(self.focus) + step if self.focus in names else 0
            self.focus = names[at % len(names)]

    def focus_towards(self, direction: Cell) -> None:
        """Move to the nearest spot that way, preferring one that is in line."""
        if not (current := self.named(self.focus)):
            self.focus_next(0)
            return
        x, y = current.box.centre

        def remoteness(spot: Spot) -> tuple[bool, float]:
            dx, dy = spot.box.centre[0] - x, spot.box.centre[1] - y
            along = dx * direction[0] + dy * direction[1]
            # By its nearest edge, or a row of two buttons would be passed over for one beyond.
            edge = spot.box.nearest((x, y))
            across = (edge[0] - x) * direction[1] + (edge[1] - y) * direction[0]
            return along < 4, along + 2.5 * abs(across)

        best = min((spot for spot in self.spots if spot.action), key=remoteness, default=None)
        if best and not remoteness(best)[0]:
            self.focus = best.name
