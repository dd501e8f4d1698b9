"""What the window must be told about a game that has others played inside it, as the voyage has."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from attrs import frozen

from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.presentation import Presentation
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.screen import Screen

# Makes a screen that looks at the outer game, and gives its orders.
Page = Callable[[App, Callable[[], Any], Callable[[Order], None]], Screen]


class Sign(NamedTuple):
    """What stands over an inner game, with the way to end that early."""

    icon: str
    text: str
    button: str  # the code of its words
    is_urged: bool
    question: str
    consequences: list[str]
    order: Order


@frozen(kw_only=True)
class Series(Presentation):
    """`Any` is the outer game's view. Its `stage` makes the inner game's from that."""

    steps: Mapping[str, str]  # pictures, by the code of the words for each step of a round
    page: Page  # for a stage that has no inner game
    report: Page  # a sheet over an inner game that has ended
    sign: Callable[[Words, Any], Sign]
    # The code of the sign to put up before an order that takes a while, if this one does.
    waiting: Callable[[Any, Order], str | None]
    draw_log: Callable[[Interface, Box, Any], None]
