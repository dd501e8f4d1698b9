"""A cache of elements, as laying out every panel on every frame would slow the frames."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, ParamSpec, TypeVar

from attrs import define, field

from jurassic_potions.ui.layout import Element
from jurassic_potions.ui.layout.interface import Interface, Spot
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.canvas import QuadMark
from jurassic_potions.ui.paint.page import Written
from jurassic_potions.ui.shell.app import App

P = ParamSpec("P")
T = TypeVar("T")


class _Drawn(NamedTuple):
    """All that some drawing added to a frame."""

    circumstances: object
    result: Any
    mark: QuadMark
    quads: bytes
    spots: list[Spot]
    cards: list[Box]
    written: list[Written]


def _replayed(
    ui: Interface, last: _Drawn | None, circumstances: object, draw: Callable[[], object]
) -> _Drawn:
    """Add a drawing to the frame again if its circumstances are the same, or else draw afresh."""
    circumstances = circumstances, ui.density, ui.listening
    if last and last.circumstances == circumstances and ui.repeat(last.mark, last.quads):
        ui.spots += last.spots
        ui.cards += last.cards
        ui.written += last.written
        return last
    mark, spots, cards, written = ui.mark(), len(ui.spots), len(ui.cards), len(ui.written)
    result = draw()
    added = ui.quads_since(mark), ui.spots[spots:], ui.cards[cards:], ui.written[written:]
    return _Drawn(None if ui.is_rough else circumstances, result, mark, *added)


@define(eq=False)
class _Cached(Element):
    """A child that is measured once, and drawn again from its quads while its box is the same."""

    child: Element
    basis: object
    _sizes: dict[Hashable, float] = field(factory=dict, init=False)
    _drawn: _Drawn | None = field(default=None, init=False)

    def content_width(self, ui: Interface) -> float:
        if (key := ui.density) not in self._sizes:
            self._sizes[key] = self.child.needed_width(ui)
        return self._sizes[key]

    def content_height(self, ui: Interface, width: float) -> float:
        if (key := (ui.density, width)) not in self._sizes:
            self._sizes[key] = self.child.needed_height(ui, width)
        return self._sizes[key]

    def draw(self, ui: Interface, box: Box) -> None:
        pointer = ui.pointer if ui.pointer and box.contains(ui.pointer) else None
        self._drawn = _replayed(ui, self._drawn, (box, pointer), lambda: self.child.draw(ui, box))


class ElementCache:
    """Elements by name. Each stands until its basis, the language or the settings change.

    A cached element may draw pictures and text, but no texture of its own, and may not clip.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self._elements: dict[Hashable, _Cached] = {}
        self._drawings: dict[Hashable, _Drawn] = {}

    def get(self, name: Hashable, basis: object, make: Callable[[], Element]) -> Element:
        """Return an element, made anew if `basis`, which is all that it depends on, has changed."""
        app = self._app
        basis = basis, app.ui.words, app.ui.scale, app.settings
        if (cached := self._elements.get(name)) is None or cached.basis != basis:
            child = make()
            cached = self._elements[name] = _Cached(child, basis, grow=child.grow)
        return cached

    def replay(self, ui: Interface, name: Hashable, basis: object, draw: Callable[[], T]) -> T:
        """Call a function that draws, or else repeat what it drew and returned for this basis."""
        basis = basis, ui.words, ui.scale, self._app.settings
        drawn = self._drawings[name] = _replayed(ui, self._drawings.get(name), basis, draw)
        result: T = drawn.result
        return result

    def call(
        self, name: Hashable, make: Callable[P, Element], *args: P.args, **kwargs: P.kwargs
    ) -> Element:
        """Return the element of a function that depends on nothing but its arguments."""
        return self.get(name, (args, kwargs), lambda: make(*args, **kwargs))
