"""Elements that show something, and take no input."""

import math
from collections.abc import Callable

from attrs import define, field

from jurassic_potions.ui.layout.element import Element
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.scale import Size
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import LINE_SPACING, Align
from jurassic_potions.ui.paint.style import Colour, Lettering

_NARROWEST_PARAGRAPH = 8  # times the size of its lettering
_STAR_SPACING = 1.05
_SCENE_BORDER = 3
_KEYCAP_SIDE, _KEYCAP_RIM = 20, 3


def _icon_path(name: str) -> Picture:
    return f"icons/{name}"


@define(eq=False)
class Text(Element):
    """One line. In too narrow a box it shrinks, and then is cut short."""

    text: str
    lettering: Lettering = style.BODY
    colour: Colour = style.INK
    align: Align = "left"
    may_be_cut: bool = field(default=False, kw_only=True)  # if so, it asks for no width

    def content_width(self, ui: Interface) -> float:
        if self.may_be_cut:
            return 0
        return ui.width_of(self.text, ui.density.lettering(self.lettering))

    def content_height(self, ui: Interface, width: float) -> float:
        return ui.density.lettering(self.lettering).size * LINE_SPACING

    def draw(self, ui: Interface, box: Box) -> None:
        ui.text(self.text, box, ui.density.lettering(self.lettering), self.colour, self.align)


@define(eq=False)
class Paragraph(Text):
    """Wrapped lines, half way down their box. Past `most_lines` they shrink, and then are cut."""

    most_lines: float = field(default=math.inf, kw_only=True)

    def content_width(self, ui: Interface) -> float:
        lettering = ui.density.lettering(self.lettering)
        return min(ui.width_of(self.text, lettering) + 1, lettering.size * _NARROWEST_PARAGRAPH)

    def content_height(self, ui: Interface, width: float) -> float:
        lettering = ui.density.lettering(self.lettering)
        tallest = self.most_lines * lettering.size * LINE_SPACING
        return min(ui.height_of(self.text, width, lettering), tallest)

    def draw(self, ui: Interface, box: Box) -> None:
        lettering = ui.density.lettering(self.lettering)
        ui.paragraph(self.text, box, lettering, self.colour, self.align)


@define(eq=False)
class Image(Element):
    """A square picture in the middle of its box. Given room, it swells as far as `largest`."""

    picture: Picture
    size: Size = Size.ICON
    largest: Size | None = field(default=None, kw_only=True)
    alpha: float = field(default=1, kw_only=True)
    mirrored: bool = field(default=False, kw_only=True)
    silhouette: bool = field(default=False, kw_only=True)

    def content_width(self, ui: Interface) -> float:
        return self.size * ui.density.sizes

    def content_height(self, ui: Interface, width: float) -> float:
        return self.size * ui.density.sizes

    def draw(self, ui: Interface, box: Box) -> None:
        side = max(1, min(box.w, box.h, self.largest or self.size * ui.density.sizes))
        tint, alpha = ((0, 0, 0), 0.55) if self.silhouette else (style.WHITE, self.alpha)
        ui.picture(self.picture, box.centre, side, tint, alpha, mirrored=self.mirrored)


@define(eq=False)
class Icon(Image):
    """A picture from `data/art/icons`."""

    picture: Picture = field(converter=_icon_path)
    size: Size = Size.ICON


@define(eq=False)
class Stars(Element):
    """A row of stars, of which some are earned."""

    earned: int
    size: Size = Size.ICON
    count: int = 3

    def content_width(self, ui: Interface) -> float:
        return self.size * ui.density.sizes * self.count * _STAR_SPACING

    def content_height(self, ui: Interface, width: float) -> float:
        return self.size * ui.density.sizes

    def draw(self, ui: Interface, box: Box) -> None:
        for n, place in enumerate(box.centred(self.content_width(ui), box.h).columns(self.count)):
            star = "icons/star" if n < self.earned else "icons/star-empty"
            ui.picture(star, place.centre, max(1, min(place.w / _STAR_SPACING, place.h)))


@define(eq=False)
class Illustration(Element):
    """An illustration from `data/art/scenes`, with a border, cropped to fill its box."""

    name: str

    def draw(self, ui: Interface, box: Box) -> None:
        ui.fill(box, style.INK)
        if min(box.w, box.h) > 2 * _SCENE_BORDER:
            ui.scene(self.name, box.inset(_SCENE_BORDER))


@define(eq=False)
class Meter(Element):
    """A bar that is partly full, perhaps with a mark at some other share of its length."""

    fills_row = False

    share: float
    colour: Colour
    mark: float | None = None
    height: float = field(default=7, kw_only=True)

    def draw(self, ui: Interface, box: Box) -> None:
        ui.fill(box, style.INK)
        inside = box.inset(1)
        ui.fill(inside._replace(w=inside.w * min(1, max(0, self.share))), self.colour)
        if self.mark is not None:
            centre = box.x + box.w * self.mark, box.centre[1]
            ui.fill(Box.around(centre, 3, box.h * 1.5), style.INK)


@define(eq=False)
class Keycap(Element):
    """A key, at the left of its box. It has a keyboard's shape, so that a digit is no number."""

    fills_row = False

    key: str

    def content_width(self, ui: Interface) -> float:
        return max(_KEYCAP_SIDE, ui.width_of(self.key, style.TINY) + 4 * _KEYCAP_RIM)

    def content_height(self, ui: Interface, width: float) -> float:
        return _KEYCAP_SIDE

    def draw(self, ui: Interface, box: Box) -> None:
        cap = box._replace(w=min(box.w, self.content_width(ui)))
        ui.frame("key", cap)
        face = cap.inset(_KEYCAP_RIM, 0).cut_bottom(_KEYCAP_RIM)[1]
        ui.text(self.key, face, style.TINY, style.INK, "centre")


@define(eq=False)
class Divider(Element):
    """A level line."""

    fills_row = False

    colour: Colour = style.TAN
    height: float = field(default=1, kw_only=True)

    def draw(self, ui: Interface, box: Box) -> None:
        ui.fill(box, self.colour)


@define(eq=False)
class Custom(Element):
    """A box for a function to draw in. It needs only the `width` and `height` that it is given."""

    paint: Callable[[Interface, Box], object]

    def draw(self, ui: Interface, box: Box) -> None:
        self.paint(ui, box)
