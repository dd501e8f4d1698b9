"""Elements that place other elements."""

import math
from collections.abc import Sequence
from typing import Literal

from attrs import define, field

from jurassic_potions.ui.layout.element import Element, show
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.scale import Density, Gap
from jurassic_potions.ui.paint.box import Box

Children = Sequence[Element | None]
Packing = Literal["start", "centre", "end"]  # where children stand if none of them grows

_SPARE_BEFORE = {"start": 0.0, "centre": 0.5, "end": 1.0}
_FRAME_BORDER = 4, 2
_PADDING_DOWN = 0.7  # of that at the sides, as a line of text has its own air above and below
_LEAST_FOR_GROWERS = 0.25  # of the room; with less, their neighbours are squeezed too


def share_out(room: float, needs: Sequence[float], shares: Sequence[float]) -> list[float]:
    """Divide a length by shares, but give nobody less than they need while there is enough.

    When there is too little, those with shares are squeezed first.
    """
    room, needed = max(0, room), sum(needs)
    if needed > room:
        fixed = sum(need for need, share in zip(needs, shares, strict=True) if not share)
        if room - fixed <= room * _LEAST_FOR_GROWERS:
            return [need * room / needed for need in needs]
        squeeze = (room - fixed) / (needed - fixed)
        return [n * squeeze if share else n for n, share in zip(needs, shares, strict=True)]
    lengths = list(needs)
    growers = [n for n, share in enumerate(shares) if share]
    spare, shares_left = room - needed + sum(needs[n] for n in growers), sum(shares)
    for n in sorted(growers, key=lambda n: needs[n] / shares[n], reverse=True):
        lengths[n] = max(needs[n], spare * shares[n] / shares_left)
        spare, shares_left = spare - lengths[n], shares_left - shares[n]
    return lengths


def _present(ui: Interface, children: Children) -> list[Element]:
    shows_optional = ui.density.shows_optional
    return [child for child in children if child and (shows_optional or not child.optional)]


@define(eq=False)
class _Stack(Element):
    """The base of rows and columns. It caches its measurements, as its parents all ask."""

    children: Children
    gap: Gap = Gap.USUAL
    pack: Packing = field(default="start", kw_only=True)
    _lengths: dict[tuple[Density, float], list[float]] = field(factory=dict, init=False)

    def _gaps(self, ui: Interface, count: int) -> float:
        return self.gap * ui.density.gaps * max(0, count - 1)

    def _spans(
        self, ui: Interface, children: list[Element], needs: list[float], room: float
    ) -> list[tuple[Element, float, float]]:
        """Give each child its offset and its length."""
        room -= self._gaps(ui, len(children))
        lengths = share_out(room, needs, [child.grow for child in children])
        offset, spans = (room - sum(lengths)) * _SPARE_BEFORE[self.pack], []
        for child, length in zip(children, lengths, strict=True):
            spans.append((child, offset, length))
            offset += length + self.gap * ui.density.gaps
        return spans


@define(eq=False)
class Row(_Stack):
    """Children from left to right."""

    def _widths(self, ui: Interface) -> list[float]:
        if (key := (ui.density, 0)) not in self._lengths:
            self._lengths[key] = [child.needed_width(ui) for child in _present(ui, self.children)]
        return self._lengths[key]

    def content_width(self, ui: Interface) -> float:
        widths = self._widths(ui)
        return sum(widths) + self._gaps(ui, len(widths))

    def content_height(self, ui: Interface, width: float) -> float:
        spans = self._spans(ui, _present(ui, self.children), self._widths(ui), width)
        return max((child.needed_height(ui, length) for child, _, length in spans), default=0)

    def draw(self, ui: Interface, box: Box) -> None:
        for child, x, w in self._spans(ui, _present(ui, self.children), self._widths(ui), box.w):
            place = Box(box.x + x, box.y, w, box.h)
            if not child.fills_row:
                place = place.centred(w, child.needed_height(ui, w))
            child.draw(ui, place)


@define(eq=False)
class Column(_Stack):
    """Children from top to bottom."""

    def _heights(self, ui: Interface, width: float) -> list[float]:
        if (key := (ui.density, width)) not in self._lengths:
            children = _present(ui, self.children)
            self._lengths[key] = [child.needed_height(ui, width) for child in children]
        return self._lengths[key]

    def content_width(self, ui: Interface) -> float:
        return max((child.needed_width(ui) for child in _present(ui, self.children)), default=0)

    def content_height(self, ui: Interface, width: float) -> float:
        heights = self._heights(ui, width)
        return sum(heights) + self._gaps(ui, len(heights))

    def draw(self, ui: Interface, box: Box) -> None:
        heights = self._heights(ui, box.w)
        for child, y, h in self._spans(ui, _present(ui, self.children), heights, box.h):
            child.draw(ui, Box(box.x, box.y + y, box.w, h))


@define(eq=False)
class Grid(Element):
    """Cells of one size, filled row by row."""

    children: Children
    across: int
    gap: Gap = Gap.TIGHT

    def content_width(self, ui: Interface) -> float:
        widest = max((child.needed_width(ui) for child in _present(ui, self.children)), default=0)
        return widest * self.across + self.gap * ui.density.gaps * (self.across - 1)

    def content_height(self, ui: Interface, width: float) -> float:
        children, gap = _present(ui, self.children), self.gap * ui.density.gaps
        if not children:
            return 0
        cell_width = (width + gap) / self.across - gap
        tallest = max(child.needed_height(ui, cell_width) for child in children)
        return math.ceil(len(children) / self.across) * (tallest + gap) - gap

    def draw(self, ui: Interface, box: Box) -> None:
        children = _present(ui, self.children)
        down = max(1, math.ceil(len(children) / self.across))
        cells = box.grid(self.across, down, self.gap * ui.density.gaps)
        for child, cell in zip(children, cells, strict=False):
            child.draw(ui, cell)


@define(eq=False)
class Wrapper(Element):
    """An element round one child."""

    child: Element

    def insets(self, ui: Interface) -> tuple[float, float]:
        """Measure the room at each side of the child, and that above and below it."""
        return 0, 0

    def content_width(self, ui: Interface) -> float:
        return self.child.needed_width(ui) + 2 * self.insets(ui)[0]

    def content_height(self, ui: Interface, width: float) -> float:
        across, down = self.insets(ui)
        return self.child.needed_height(ui, width - 2 * across) + 2 * down


@define(eq=False)
class Panel(Wrapper):
    """A child with padding, in a frame from `data/art/frames` or in none."""

    frame: str | None = "inset"
    padding: Gap = Gap.USUAL

    def insets(self, ui: Interface) -> tuple[float, float]:
        padding = self.padding * ui.density.gaps
        across, down = _FRAME_BORDER if self.frame else (0, 0)
        return across + padding, down + padding * _PADDING_DOWN

    def draw(self, ui: Interface, box: Box) -> None:
        if self.frame:
            ui.frame(self.frame, box)
        self.child.draw(ui, box.inset(*self.insets(ui)))


@define(eq=False)
class Spacer(Element):
    """Empty room, which pushes its neighbours apart."""

    grow: float = field(default=1, kw_only=True)

    def draw(self, ui: Interface, box: Box) -> None:
        pass


@define(eq=False)
class FirstThatFits(Element):
    """Arrangements of the same thing, the best first. It needs only what the last one needs."""

    choices: Sequence[Element]

    def content_width(self, ui: Interface) -> float:
        return self.choices[-1].needed_width(ui)

    def content_height(self, ui: Interface, width: float) -> float:
        return self.choices[-1].needed_height(ui, width)

    def draw(self, ui: Interface, box: Box) -> None:
        fitting = (choice for choice in self.choices[:-1] if choice.fits(ui, box))
        next(fitting, self.choices[-1]).draw(ui, box)


@define(eq=False)
class Fitted(Element):
    """A child that makes do with the room that it is given, at a density of its own."""

    child: Element

    def draw(self, ui: Interface, box: Box) -> None:
        show(ui, self.child, box)
