"""Elements for the panels round a board, which must keep still while their contents change."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum

from attrs import define, field

from jurassic_potions.ui.layout import Element, Gap, Image, Row, Size, Text
from jurassic_potions.ui.layout.containers import Wrapper
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

_TILE_RIM, _BACKDROP_RIM = 3, 2
_PICTURE_IN_A_DOT = 0.85  # as a share of the badge's side
_DOT_ROUND_A_BADGE = 1.35


@define(eq=False)
class Line(Text):
    """A line of text that asks for no width, and so shrinks rather than move its neighbours."""

    may_be_cut: bool = field(default=True, kw_only=True)


@define(eq=False)
class Tag(Text):
    """A few letters over a picture, which never shrink."""

    lettering: style.Lettering = style.TAG
    colour: Colour = style.CREAM

    def draw(self, ui: Interface, box: Box) -> None:
        ui.tag(self.text, box.centre, self.lettering, self.colour)


@define(eq=False)
class Painted(Element):
    """A square picture that a function draws, given its centre and its side."""

    paint: Callable[[Interface, Point, float], object]
    size: Size = Size.ICON
    largest: Size | None = field(default=None, kw_only=True)

    def content_width(self, ui: Interface) -> float:
        return self.size * ui.density.sizes

    def content_height(self, ui: Interface, width: float) -> float:
        return self.size * ui.density.sizes

    def draw(self, ui: Interface, box: Box) -> None:
        side = min(box.w, box.h, self.largest or self.size * ui.density.sizes)
        self.paint(ui, box.centre, max(1, side))


@define(eq=False)
class Sized(Element):
    """A child that needs only the `width` and `height` given here, whatever it holds."""

    child: Element

    def draw(self, ui: Interface, box: Box) -> None:
        self.child.draw(ui, box)


@define(eq=False)
class Tile(Wrapper):
    """A child to click on or point at, in a thin frame or in none."""

    name: str
    action: Action | None = None
    hint: str = ""
    frame: str | None = None
    lit_frame: str | None = None  # in its place, under the pointer
    hides: tuple[str, ...] = field(default=(), kw_only=True)  # see `Spot`

    def insets(self, ui: Interface) -> tuple[float, float]:
        return (_TILE_RIM, _TILE_RIM) if self.frame else (0, 0)

    def draw(self, ui: Interface, box: Box) -> None:
        is_lit = ui.spot(self.name, box, self.action, self.hint, self.hides) and self.action
        if frame := self.lit_frame if is_lit and self.lit_frame else self.frame:
            ui.frame(frame, box)
        self.child.draw(ui, box.inset(*self.insets(ui)))


def button_frames(*, chosen: bool) -> tuple[str, str]:
    """Return the frames of a tile that looks like a button."""
    return ("chosen", "chosen") if chosen else ("button", "button-lit")


@define(eq=False)
class Backdrop(Wrapper):
    """A child on a tinted frame or, with no frame, on a plain colour."""

    frame: str | None
    colour: Colour = style.WHITE
    alpha: float = 1
    rim: Colour | None = field(default=None, kw_only=True)
    is_card: bool = field(default=False, kw_only=True)  # which notes keep off

    def draw(self, ui: Interface, box: Box) -> None:
        if not self.frame:
            ui.fill(box, self.colour, self.alpha)
        elif self.rim:
            ui.frame(self.frame, box, self.rim)
            ui.frame(self.frame, box.inset(_BACKDROP_RIM), self.colour, self.alpha)
        else:
            ui.frame(self.frame, box, self.colour, self.alpha)
        if self.is_card:
            ui.cards.append(box)
        self.child.draw(ui, box)


class Corner(Enum):
    """A place in a box, as shares of its width and its height."""

    TOP_LEFT = 0, 0
    TOP_RIGHT = 1, 0
    MIDDLE = 0.5, 0.5
    BOTTOM_LEFT = 0, 1
    BOTTOM_RIGHT = 1, 1


@define(eq=False)
class Badged(Wrapper):
    """A child with small elements over its corners."""

    badges: Mapping[Corner, Element | None]
    overhang: float = field(default=0, kw_only=True)

    def draw(self, ui: Interface, box: Box) -> None:
        self.child.draw(ui, box)
        x, y, w, h = box.inset(-self.overhang)
        for corner, badge in self.badges.items():
            if badge:
                (across, down), width = corner.value, badge.needed_width(ui)
                height = badge.needed_height(ui, width)
                badge.draw(
                    ui, Box(x + across * (w - width), y + down * (h - height), width, height)
                )


@define(eq=False)
class AsManyAsFit(Element):
    """A column that leaves out the children for which there is no room."""

    children: Sequence[Element]

    def draw(self, ui: Interface, box: Box) -> None:
        for child in self.children:
            if (height := child.needed_height(ui, box.w)) > box.h:
                return
            place, box = box.cut_top(height, Gap.TIGHT)
            child.draw(ui, place)


def dot_badge(picture: Picture, size: Size = Size.TINY) -> Element:
    """Make a picture on a pale dot, which shows over anything."""

    def paint(ui: Interface, centre: Point, side: float) -> None:
        ui.picture("effects/dot", centre, side * _DOT_ROUND_A_BADGE, style.CREAM)
        ui.picture(picture, centre, side * _PICTURE_IN_A_DOT)

    return Painted(paint, size)


def captioned(
    picture: Picture,
    text: str,
    lettering: style.Lettering = style.STRONG,
    colour: Colour = style.INK,
    size: Size = Size.ICON,
) -> Element:
    """Make a picture with a line of text to its right."""
    return Row([Image(picture, size), Text(text, lettering, colour, grow=1)], Gap.TIGHT)
