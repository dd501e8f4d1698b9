"""The base of every element, and the two ways to show one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from attrs import define

from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.scale import DENSITIES
from jurassic_potions.ui.paint.box import Box

_ROUNDING = 0.5


@define(kw_only=True, eq=False)
class Element:
    """A part of a screen, for one frame. A subclass measures its contents, and draws them."""

    fills_row: ClassVar[bool] = True  # if not, it keeps its own height in a taller row

    grow: float = 0
    width: float = 0
    height: float = 0
    optional: bool = False

    def content_width(self, ui: Interface) -> float:
        return 0

    def content_height(self, ui: Interface, width: float) -> float:
        return 0

    def draw(self, ui: Interface, box: Box) -> None:
        raise NotImplementedError

    def needed_width(self, ui: Interface) -> float:
        return max(self.width, self.content_width(ui))

    def needed_height(self, ui: Interface, width: float) -> float:
        return max(self.height, self.content_height(ui, width))

    def fits(self, ui: Interface, box: Box) -> bool:
        return (
            self.needed_width(ui) <= box.w + _ROUNDING
            and self.needed_height(ui, box.w) <= box.h + _ROUNDING
        )


@define(eq=False)
class Composite(Element):
    """An element that is made of others."""

    def compose(self, ui: Interface) -> Element:
        raise NotImplementedError

    def content_width(self, ui: Interface) -> float:
        return self.compose(ui).needed_width(ui)

    def content_height(self, ui: Interface, width: float) -> float:
        return self.compose(ui).needed_height(ui, width)

    def draw(self, ui: Interface, box: Box) -> None:
        self.compose(ui).draw(ui, box)


def show(ui: Interface, element: Element, box: Box) -> None:
    """Draw an element over the whole of a box, at the loosest density at which it fits."""
    with _tightened_until(ui, lambda: element.fits(ui, box)):
        element.draw(ui, box)


def show_centred(
    ui: Interface, element: Element, room: Box, width: float = 0, height: float = 0
) -> None:
    """Draw an element in the middle of the room, at that size or as much larger as it needs."""

    def widened() -> Box:
        return room.centred(max(width, element.needed_width(ui)), room.h)

    with _tightened_until(ui, lambda: element.fits(ui, widened())):
        box = widened()
        element.draw(ui, box.centred(box.w, max(height, element.needed_height(ui, box.w))))


@contextmanager
def _tightened_until(ui: Interface, fits: Callable[[], bool]) -> Iterator[None]:
    outer = ui.density
    for tighter in DENSITIES[DENSITIES.index(outer) + 1 :]:
        if fits():
            break
        ui.density = tighter
    yield
    ui.density = outer
