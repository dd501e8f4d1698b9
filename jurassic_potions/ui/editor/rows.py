"""The rows that the editor's pages are made of."""

from collections.abc import Iterator, Sequence

from attrs import define

from jurassic_potions.ui.board.panels.elements import Line, Painted, Sized, Tile, button_frames
from jurassic_potions.ui.editor.kits.kit import FormOption, Sticker
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Gap,
    Grid,
    Icon,
    PageButtons,
    Paging,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.text import shortened

_LABEL_SHARE, _CONTROL_SHARE = 4, 7
_LONGEST_LABEL = 110
_SQUARE = 29


@define(eq=False)
class HeadingRow(Column):
    """A row that is never left alone at the foot of a page."""


@define(eq=False)
class PagedRows(Element):
    """Rows of any heights, as many at a time as fit."""

    paging: Paging
    rows: Sequence[Element]

    def draw(self, ui: Interface, box: Box) -> None:
        gap, buttons = Gap.TIGHT * ui.density.gaps, PageButtons(self.paging, small=True)
        heights = [row.needed_height(ui, box.w) + gap for row in self.rows]
        foot, above = box.cut_bottom(buttons.needed_height(ui, box.w))
        room = box.h + gap if sum(heights) <= box.h + gap else above.h
        starts = [0]
        for n in range(1, len(heights)):
            if sum(heights[starts[-1] : n + 1]) > room:
                has_heading = isinstance(self.rows[n - 1], HeadingRow) and n - 1 > starts[-1]
                starts.append(n - has_heading)
        self.paging.pages, self.paging.item = len(starts), min(self.paging.item, len(starts) - 1)
        first, end = [*starts, len(heights)][self.paging.item :][:2]
        Column(self.rows[first:end], Gap.TIGHT).draw(ui, box._replace(h=room))
        buttons.draw(ui, foot)


def heading(text: str, button: Element | None = None) -> Element:
    title = Paragraph(text, style.BUTTON, style.WINE, grow=1)
    return HeadingRow([Row([title, button], Gap.TIGHT)])


def note(text: str, colour: style.Colour = style.FADED_INK) -> Element:
    return Paragraph(text, style.SMALL, colour)


def labelled(label: str, control: Element, button: Element | None = None) -> Element:
    """Make a row of a form. The labels of all its rows have the same width."""
    name = _Share(Paragraph(label, style.SMALL_STRONG), grow=_LABEL_SHARE)
    control.grow = 1
    return Row([name, _Share(Row([control, button], Gap.TIGHT), grow=_CONTROL_SHARE)], Gap.TIGHT)


@define(eq=False)
class _Share(Sized):
    """A child that asks for no width, but for all the height that it then needs."""

    def content_height(self, ui: Interface, width: float) -> float:
        return self.child.needed_height(ui, width)


def picture_of(sticker: Sticker | None, size: Size = Size.ICON) -> Element | None:
    return Painted(sticker.draw, size) if sticker else None


def option_card(name: str, option: FormOption, action: Action, *, chosen: bool = False) -> Element:
    text = Paragraph(shortened(option.label, _LONGEST_LABEL), style.SMALL_STRONG, grow=1)
    face = Row([picture_of(option.sticker), text], Gap.TIGHT, height=Size.ICON)
    return Card(face, name, action, option.hint, chosen=chosen)


def text_field(name: str, text: str, prompt: str, action: Action) -> Element:
    """Show the start of a text, or a prompt if there is none, to be clicked on and typed."""
    colour = style.INK if text else style.FADED_INK
    shown = Paragraph(shortened(text, _LONGEST_LABEL) or prompt, style.SMALL_STRONG, colour)
    return Tile(Panel(shown, None), name, action, frame="field")


def square_button(name: str, icon: str, action: Action | None, hint: str = "") -> Element:
    """Make a button that is narrower than the usual one, as a form's row may have three."""
    frames = button_frames(chosen=False) if action else ("disabled", None)
    face = Icon(icon, Size.TINY, alpha=1 if action else 0.45)
    tile = Tile(face, name, action, hint, *frames, width=_SQUARE, height=_SQUARE)
    return Column([tile], pack="centre")


def square_gap() -> Element:
    return Spacer(grow=0, width=_SQUARE)


def wide_button(name: str, label: str, action: Action | None, icon: str = "plus") -> Button:
    return Button(name, label, action, icon, small=True)


def captioned_tile(
    name: str, picture: Element | None, label: str, action: Action, hint: str, chosen: bool
) -> Element:
    """Make a button of a picture with a word under it."""
    face = Column([picture, Line(label, style.TINY, align="centre")], Gap.NONE, pack="centre")
    return Tile(Panel(face, None, Gap.TIGHT), name, action, hint, *button_frames(chosen=chosen))


def in_rows(cells: Sequence[Element], across: int) -> Iterator[Element]:
    """Yield a grid a row at a time, so that a page may end after any of them."""
    for first in range(0, len(cells), across):
        yield Grid(cells[first : first + across], across)
