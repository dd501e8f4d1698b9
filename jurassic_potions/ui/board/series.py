"""The presentation of a game that has others played inside it, as the voyage has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from attrs import frozen

from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.play.games.crews import CrewChoice
from jurassic_potions.ui.board.presentation import Presentation
from jurassic_potions.ui.board.worn import Emblem
from jurassic_potions.ui.layout import Element
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.screen import Screen

# Makes a screen that looks at the outer game, and gives its orders.
StageScreen = Callable[[App, Callable[[], Any], Callable[[Order], None]], Screen]
# Likewise, for a sheet that also has a maker of the inner game's setbacks.
ReportScreen = Callable[
    [App, Callable[[], Any], Callable[[Order], None], Callable[[], Element | None]], Screen
]
DrawLog = Callable[[Interface, Box, Any], None]  # from the outer game's view


class SeriesStrip(NamedTuple):
    """The strip over an inner game's board, with the button that ends that game early."""

    icon: str
    text: str
    button: str  # the code of its words
    is_urged: bool
    question: str
    consequences: list[str]
    order: Order
    emblems: tuple[Emblem, ...] = ()  # of the gear that is aboard


class CrewForm(Protocol):
    choice: CrewChoice

    def form(self) -> Element: ...


@frozen(kw_only=True)
class Series(Presentation):
    """A series' presentation. `Any` is its own view, from which `scene` takes the inner game's."""

    steps: Mapping[str, str]  # pictures, by the code of the words for each step of a round
    page: StageScreen  # for a stage that has no inner game
    report: ReportScreen  # a sheet over an inner game that has ended
    strip: Callable[[Words, Any], SeriesStrip]
    # The code of the sign to put up before an order that takes a while, if this one does.
    waiting: Callable[[Any, Order], str | None]
    draw_log: DrawLog
    crew_form: Callable[[App, CrewChoice], CrewForm]  # from the choice to begin with
    emblems: Callable[[Words, CrewChoice], Sequence[Emblem]]
    news_of: Callable[[Words, str], str]  # something that the player has unlocked, by its key
