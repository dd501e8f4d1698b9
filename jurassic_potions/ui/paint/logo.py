"""The game's name, as the title screen has it. It is all that the window's first frame shows."""

from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import Page

NAME = "Jurassic Potions"
SKY = style.rgb(0x251F38)


def draw(page: Page) -> tuple[Box, Box]:
    """Draw the logo. Returns the head of the page, where it stands, and the rest."""
    head, rest = page.whole.cut_top(page.whole.h * 0.27)
    lettering = style.LOGO._replace(size=min(style.LOGO.size, head.h * 0.46))
    x, y = head.centre
    page.tag(NAME, (x, y - 2), lettering, style.NIGHT, 0.6)
    page.tag(NAME, (x, y - 7), lettering, style.GOLD)
    return head, rest
