"""A cache of elements, as laying out every panel on every frame would slow the frames."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, ParamSpec

from attrs import define, field

from jurassic_potions.ui.layout import Element
from jurassic_potions.ui.layout.interface import Interface, Spot
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.canvas import QuadMark
from jurassic_potions.ui.paint.page import Written
from jurassic_potions.ui.shell.app import App

P = ParamSpec("P")


class _Drawn(NamedTuple):
    """All that drawing an element added to a frame."""

    circumstances: object
    mark: QuadMark
    quads: bytes
    spots: list[Spot]
    cards: list[Box]
    written: list[Written]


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
        circumstances, drawn = (box, ui.density, ui.listening, pointer), self._drawn
        if drawn and drawn.circumstances == circumstances and ui.repeat(drawn.mark, drawn.quads):
            ui.spots += drawn.spots
            ui.cards += drawn.cards
            ui.written += drawn.written
            return
        mark, spots, cards, written = ui.mark(), len(ui.spots), len(ui.cards), len(ui.written)
        self.child.draw(ui, box)
        added = ui.spots[spots:], ui.cards[cards:], ui.written[written:]
        if not ui.is_rough:
            self._drawn = _Drawn(circumstances, mark, ui.quads_since(mark), *added)


class ElementCache:
    """Elements by name. Each stands until its basis, the language or the settings change.

    A cached element may draw pictures and text, but no texture of its own, and may not clip.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self._elements: dict[Hashable, _Cached] = {}

    def get(self, name: Hashable, basis: object, make: Callable[[], Element]) -> Element:
        """Return an element, made anew if `basis`, which is all that it depends on, has changed."""
        app = self._app
        basis = basis, app.ui.words, app.ui.scale, app.settings
        if (cached := self._elements.get(name)) is None or cached.basis != basis:
            child = make()
            cached = self._elements[name] = _Cached(child, basis, grow=child.grow)
        return cached

    def call(
        self, name: Hashable, make: Callable[P, Element], *args: P.args, **kwargs: P.kwargs
    ) -> Element:
        """Return the element of a function that depends on nothing but its arguments."""
        return self.get(name, (args, kwargs), lambda: make(*args, **kwargs))
