"""Small things that several menus are made of."""

from typing import NamedTuple

from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


class Button(NamedTuple):
    """One of a row, before it has its place."""

    name: str
    label: str
    icon: str
    action: Action | None
    hint: str = ""

    def draw(self, ui: Interface, box: Box, default: str | None = None) -> None:
        """`default` is the name of the one that Enter presses."""
        name, label, icon, action, hint = self
        widgets.button(ui, name, box, label, action, icon, hint, primary=name == default)


def framed_scene(ui: Interface, game: str, box: Box) -> None:
    ui.fill(box, style.INK)
    ui.scene(game, box.inset(3))


def under_label(ui: Interface, box: Box, code: str) -> Box:
    """Write a label at the top of the box. Returns the rest."""
    place, rest = box.cut_top(22, 2)
    ui.text(ui.words(code), place, style.STRONG, style.WINE)
    return rest
