"""Buttons and the like, drawn in boxes that are cut by hand. The elements replace them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from attrs import define

from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.layout.overlays import WARNING as WARNING
from jurassic_potions.ui.layout.overlays import tooltip as tooltip
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour, Lettering

T = TypeVar("T")

ROW = 40  # a button's usual height
GAP = 8
KEYCAP = 20  # a key's usual height


def pressable(
    ui: Interface,
    name: str,
    box: Box,
    action: Action | None,
    hint: str = "",
    *,
    primary: bool = False,
    chosen: bool = False,
    hides: tuple[str, ...] = (),
) -> Box:
    """A button's face, greyed if it has no action. Returns the room inside it."""
    lit = ui.spot(name, box, action, hint, hides)
    face = ("primary" if primary else "button") + ("-lit" if lit else "")
    ui.frame("chosen" if chosen else face if action else "disabled", box)
    return Box(box.x + 6, box.y + 2, box.w - 12, box.h - 6)


def button(
    ui: Interface,
    name: str,
    box: Box,
    label: str,
    action: Action | None,
    icon: str | None = None,
    hint: str = "",
    *,
    primary: bool = False,
    chosen: bool = False,
    lettering: Lettering = style.BUTTON,
) -> None:
    inside = pressable(ui, name, box, action, hint, primary=primary, chosen=chosen)
    if icon:
        side = min(inside.h - 4, 26)
        gap = 7 if label else 0
        inside = inside.centred(side + gap + ui.width_of(label, lettering), inside.h)
        place, inside = inside.cut_left(min(side, inside.w), gap)
        ui.picture(f"icons/{icon}", place.centre, side, alpha=1 if action else 0.45)
    if label:
        ui.text(label, inside, lettering, style.INK if action else style.FADED_INK, "centre")


def choice(
    ui: Interface,
    name: str,
    box: Box,
    options: Mapping[T, str],
    current: T,
    choose: Callable[[T], object],
    hints: Mapping[T, str] | None = None,
) -> None:
    """A row of buttons, of which one is chosen."""
    for (value, label), place in zip(options.items(), box.columns(len(options), 4), strict=True):
        button(
            ui,
            f"{name}:{value}",
            place,
            label,
            partial(choose, value),
            hint=(hints or {}).get(value, ""),
            chosen=value == current,
            lettering=style.STRONG,
        )


def stepper(
    ui: Interface, name: str, box: Box, value: str, less: Action | None, more: Action | None
) -> None:
    left, rest = box.cut_left(box.h)
    right, middle = rest.cut_right(box.h)
    button(ui, f"{name}:less", left, "", less, "minus")
    ui.text(value, middle.inset(3, 0), style.STRONG, align="centre")
    button(ui, f"{name}:more", right, "", more, "plus")


def field(ui: Interface, name: str, box: Box, text: str, *, typing: bool, action: Action) -> None:
    ui.spot(name, box, action)
    ui.frame("field", box)
    inside = box.inset(10, 8)
    ui.text(text, inside, style.STRONG)
    if typing:
        x = inside.x + min(inside.w, ui.width_of(text, style.STRONG) + 1)
        ui.fill(Box(x, inside.y, 2, inside.h), style.RED)


def meter(ui: Interface, box: Box, share: float, colour: Colour) -> None:
    ui.fill(box, style.INK)
    inside = box.inset(1)
    ui.fill(inside.cut_left(inside.w * min(1, max(0, share)))[0], colour)


def keycap_width(ui: Interface, key: str) -> float:
    return max(KEYCAP, ui.width_of(key, style.TINY) + 12)


def keycap(ui: Interface, box: Box, key: str) -> None:
    """A key, at the left of the box. It has a keyboard's shape, so that a digit is no number."""
    cap = box.cut_left(min(box.w, keycap_width(ui, key)))[0]
    ui.frame("key", cap)
    ui.text(key, cap.inset(3, 0).cut_bottom(3)[1], style.TINY, style.INK, "centre")


def stars(ui: Interface, centre: Point, size: float, earned: int) -> None:
    for n in range(3):
        place = centre[0] + (n - 1) * size * 1.05, centre[1]
        ui.picture("icons/star" if n < earned else "icons/star-empty", place, size)


def portrait(
    ui: Interface, picture: Picture, centre: Point, size: float, *, is_known: bool
) -> None:
    """A picture, or its silhouette."""
    tint, alpha = (style.WHITE, 1) if is_known else ((0, 0, 0), 0.55)
    ui.picture(picture, centre, size, tint, alpha)


@define
class Pager:
    """Shows a long list a page at a time, which suits the keyboard as well as the wheel."""

    page: int = 0

    def turn(self, pages: int) -> None:
        self.page += pages

    def place(
        self,
        ui: Interface,
        items: Sequence[T],
        box: Box,
        controls: Box,
        *,
        height: float,
        across: int = 1,
        gap: float = 4,
    ) -> list[tuple[T, Box]]:
        """The items of this page with their boxes. They run down each column in turn."""
        down = max(1, int((box.h + gap) // (height + gap)))
        pages = max(1, -(-len(items) // (down * across)))
        self.page = max(0, min(self.page, pages - 1))
        if pages > 1:
            back, number, on = controls.centred(170, controls.h).columns(3, 4)
            earlier, later = partial(self.turn, -1), partial(self.turn, 1)
            button(ui, "page:back", back, "", earlier if self.page else None, "back")
            ui.text(f"{self.page + 1} / {pages}", number, style.STRONG, align="centre")
            button(ui, "page:on", on, "", later if self.page < pages - 1 else None, "next")
        if pages == 1 and across > 1:  # share a short list out evenly, and give it more air
            down = max(1, -(-len(items) // across))
            height = min(height * 1.5, (box.h + gap) / down - gap)
        columns = box.cut_top(down * (height + gap) - gap)[0].columns(across, 16)
        places = [place for column in columns for place in column.rows(down, gap)]
        return list(zip(items[self.page * len(places) :], places, strict=False))
