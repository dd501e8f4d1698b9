"""What floats over a screen: a tooltip, and the sign that asks the player to wait."""

from jurassic_potions.ui.layout import (
    Column,
    Gap,
    Icon,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
    show_centred,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.placing import clear_place

WARNING = "! "  # begins a line of a tooltip that should stand out
WINDOW_MARGIN = 2

_WIDEST_LINE = 290
_DIMMING = 0.55


def dim(ui: Interface) -> None:
    """Darken all that has been drawn so far."""
    ui.fill(ui.whole, style.NIGHT, _DIMMING)


def waiting_sign(ui: Interface, text: str) -> None:
    dim(ui)
    sign = Row([Icon("hourglass", Size.BADGE), Text(text, style.HEADING, style.WINE)], Gap.WIDE)
    show_centred(ui, Panel(Panel(sign, None), "page", Gap.MARGIN), ui.whole)


def tooltip(ui: Interface, near: Box, text: str, icon: str | None = None) -> None:
    """Draw a note by a box, clear of every button and card. Its first line is a heading."""
    heading, *rest = text.split("\n")
    lines = [Paragraph(heading, style.SMALL_STRONG, style.GOLD), *map(_line, rest)]
    widest = max(ui.width_of(line.text, line.lettering) for line in lines) + 2
    column = Column(lines, Gap.NONE, pack="centre", width=min(widest, _WIDEST_LINE))
    note = Panel(Row([Icon(icon) if icon else None, column]), "dark", Gap.TIGHT)
    width = note.needed_width(ui)
    box = Box(near.x, near.bottom + Gap.TIGHT, width, note.needed_height(ui, width))
    clear_of = (near, *ui.controls)
    if box.bottom > ui.whole.bottom or any(map(box.overlaps, clear_of)):
        box = box._replace(y=near.centre[1] - box.h / 2)  # so that it ends up level with it
    note.draw(ui, clear_place(box, ui.whole.inset(WINDOW_MARGIN), clear_of, tuple(ui.faces)))


def _line(text: str) -> Paragraph:
    if text.startswith(WARNING):
        return Paragraph(text, style.SMALL_STRONG, style.PALE_RED)
    return Paragraph(text, style.SMALL, style.CREAM)
