"""What screens are built from. A screen says what it holds, and this package places it.

Make the elements afresh in each `draw`, from the screen's state, and `show` them in a box:

    name = Text(unit.name, style.HEADING, grow=1)
    sell = Button("sell", words("shop.sell"), self._sell, "coin") if unit.is_for_sale else None
    head = Row([Image(unit.picture, Size.BADGE), name, sell])
    show(ui, Panel(Column([head, Meter(unit.fuel / unit.tank, style.LEAF)]), "card"), box)

A `Sheet` calls `draw_sheet(ui, title, body, foot)` instead. See `menus/best_games.py`.

Sizes
    An element needs as much room as its contents do. Every element also takes these keywords:
    `grow`      its share of the parent's room: across in a `Row`, and down in a `Column`.
                Those with no share get what they need. A `Paragraph` in a row wants one.
    `width`, `height`   the least that it needs, to line it up with others or to keep it still.
    `optional`  whether it is left out when room is short.
    A child fills its parent the other way, but a control in a row keeps its own height.
    A child that is None is skipped. Gaps and padding come from `Gap`, and pictures' sizes from
    `Size`.

Small windows and large text
    A screen never asks how much room there is. `show` tries each `Density` until the element fits:
    tighter gaps, then no optional parts, then smaller lettering. Failing that, everything is
    squeezed. Where a small box needs another arrangement, offer both to `FirstThatFits`.
    A part inside `Fitted` tightens alone, so that the rest stays still when that part changes.

The elements
    containers  `Row`, `Column`, `Grid`, `Panel`, `Spacer`, `FirstThatFits`, `Fitted`
    content     `Text`, `Paragraph`, `Image`, `Icon`, `Stars`, `Illustration`, `Meter`, `Keycap`,
                `Divider`, and `Custom`, which hands its box to a function that draws a chart
    controls    `Button`, `Card`, `Choice`, `Stepper`, `Field`, `Hinted`, `Labelled`
    paging      `PagedList` and `PageButtons`, which share a `Paging` that the screen keeps

Text that a player wrote may be of any length: use `may_be_cut` or `most_lines`.
A part that several screens use is a function that returns an element.
"""

from jurassic_potions.ui.layout.containers import (
    Column,
    FirstThatFits,
    Fitted,
    Grid,
    Panel,
    Row,
    Spacer,
)
from jurassic_potions.ui.layout.content import (
    Custom,
    Divider,
    Icon,
    Illustration,
    Image,
    Keycap,
    Meter,
    Paragraph,
    Stars,
    Text,
)
from jurassic_potions.ui.layout.controls import (
    Button,
    Card,
    Choice,
    Field,
    Hinted,
    Labelled,
    Stepper,
)
from jurassic_potions.ui.layout.element import Element, show, show_centred
from jurassic_potions.ui.layout.paging import PageButtons, PagedList, Paging
from jurassic_potions.ui.layout.scale import Gap, Size

__all__ = [
    "Button", "Card", "Choice", "Column", "Custom", "Divider", "Element", "Field", "FirstThatFits",
    "Fitted", "Gap", "Grid", "Hinted", "Icon", "Illustration", "Image", "Keycap", "Labelled",
    "Meter", "PageButtons", "PagedList", "Paging", "Panel", "Paragraph", "Row", "Size", "Spacer",
    "Stars", "Stepper", "Text", "show", "show_centred",
]  # fmt: skip
