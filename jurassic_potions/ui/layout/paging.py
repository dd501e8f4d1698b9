"""Long lists, a page at a time, which suits the keyboard as well as the wheel."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from attrs import define, field

from jurassic_potions.ui.layout.containers import Row
from jurassic_potions.ui.layout.content import Text
from jurassic_potions.ui.layout.controls import Button
from jurassic_potions.ui.layout.element import Composite, Element
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.layout.scale import Density, Gap
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

T = TypeVar("T")

_MOST_STRETCH = 1.7  # of a row's height, to fill the page
_PAGE_BUTTON_WIDTH = 52


@define
class Paging:
    """Where a list is open. The screen keeps this, and the list fills it in as it is drawn."""

    item: int = 0  # the index of one that is showing, and stays so if the window is resized
    per_page: int = 1
    pages: int = 1

    @property
    def page(self) -> int:
        return self.item // self.per_page

    def turn(self, pages: int) -> None:
        self.item = max(0, self.page + pages) * self.per_page

    def fit(self, count: int, per_page: int) -> range:
        """Divide so many items into pages. Returns the indexes of those on the open page."""
        self.per_page, self.pages = per_page, max(1, math.ceil(count / per_page))
        self.item = max(0, min(self.item, count - 1))
        return range(count)[self.page * per_page :][:per_page]

    @property
    def turns(self) -> tuple[Action | None, Action | None]:
        """Return the actions that turn back and on, where there is a page that way."""
        back = partial(self.turn, -1) if self.page else None
        return back, partial(self.turn, 1) if self.page < self.pages - 1 else None

    @property
    def label(self) -> str:
        return f"{self.page + 1} / {self.pages}"


@define(eq=False)
class PagedList(Element, Generic[T]):
    """As many items as fit, down each column in turn. Every row is as tall as the tallest.

    Given a `row_height`, it makes elements only for the items that are showing.
    """

    paging: Paging
    items: Sequence[T]
    element_of: Callable[[T], Element]
    across: int = field(default=1, kw_only=True)
    gap: Gap = field(default=Gap.TIGHT, kw_only=True)
    row_height: float = field(default=0, kw_only=True)
    least_rows: int = field(default=1, kw_only=True)
    most_rows: float = field(default=math.inf, kw_only=True)
    grow: float = field(default=1, kw_only=True)
    _row_heights: dict[tuple[Density, float], float] = field(factory=dict, init=False)

    def _columns(self, ui: Interface, box: Box) -> list[Box]:
        return box.columns(self.across, Gap.WIDE * ui.density.gaps)

    def _row_height(self, ui: Interface, width: float) -> float:
        if self.row_height:
            return self.row_height
        if (key := (ui.density, width)) not in self._row_heights:
            column = self._columns(ui, Box(0, 0, width, 0))[0]
            heights = [self.element_of(item).needed_height(ui, column.w) for item in self.items]
            self._row_heights[key] = max([1, *heights])
        return self._row_heights[key]

    def content_height(self, ui: Interface, width: float) -> float:
        gap = self.gap * ui.density.gaps
        return self.least_rows * (self._row_height(ui, width) + gap) - gap

    def draw(self, ui: Interface, box: Box) -> None:
        count, gap = len(self.items), self.gap * ui.density.gaps
        height = self._row_height(ui, box.w)
        down = max(self.least_rows, int(min(self.most_rows, (box.h + gap) / (height + gap))))
        if self.across > 1:  # share a short list out evenly
            down = max(1, min(down, math.ceil(count / self.across)))
        box = box._replace(h=min(box.h, down * (height * _MOST_STRETCH + gap) - gap))
        places = [place for column in self._columns(ui, box) for place in column.rows(down, gap)]
        for index, place in zip(self.paging.fit(count, len(places)), places, strict=False):
            self.element_of(self.items[index]).draw(ui, place)


@define(eq=False)
class PageButtons(Composite):
    """The buttons that turn a list's pages, if it has several. They must come after the list."""

    paging: Paging
    small: bool = field(default=False, kw_only=True)

    def compose(self, ui: Interface) -> Element:
        (earlier, later), width = self.paging.turns, _PAGE_BUTTON_WIDTH
        parts = [
            Button("page:back", "", earlier, "back", small=self.small, width=width),
            Text(self.paging.label, style.STRONG, align="centre", width=width),
            Button("page:on", "", later, "next", small=self.small, width=width),
        ]
        return Row(parts, Gap.TIGHT, pack="centre")

    def draw(self, ui: Interface, box: Box) -> None:
        if self.paging.pages > 1:
            self.compose(ui).draw(ui, box)
