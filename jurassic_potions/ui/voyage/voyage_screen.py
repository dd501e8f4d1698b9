"""The base of the voyage's own screens, which show its view, and give the ship its orders."""

from collections.abc import Callable
from functools import partial

from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.ui.board.panels.elements import Sized, captioned
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import Button, Element, Gap, Panel, Paragraph, Row, Text
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import MenuScreen
from jurassic_potions.ui.voyage import course, gear, inventory
from jurassic_potions.voyage.state import SHIP
from jurassic_potions.voyage.view import VoyageView

Look = Callable[[], VoyageView]
Give = Callable[[Order], None]  # it also runs the tick that carries the order out

_LARGEST = 1500, 900
_CARD_HEIGHT, _CARDS_SHARE = 290, 0.62  # at most, of the room between the head and the foot
_LABEL = 2.5  # a row's label is about as wide as this many of its pictures


class VoyageScreen(MenuScreen):
    """A screen with no way back, on which Escape opens the pause menu."""

    def uncovered(self) -> None:
        self.app.speaker.ambience("ship")

    def back(self) -> None:
        self.app.go.pause_menu()

    def menu_button(self) -> Button:
        return Button("menu", self.app.words("port.menu"), self.back, "menu")


class ChartTable(VoyageScreen):
    """A choice that is made on the chart's paper, under a list of what is aboard."""

    def __init__(self, app: App, look: Look, give: Give) -> None:
        super().__init__(app)
        self._look, self._give = look, give
        self.names = looks.names(look().tuning.island)

    def choosing(self, number: int) -> Action:
        return partial(self._give, Order(SHIP, "choose", amount=number))

    def draw_table(self, ui: Interface, title: str, note: str, last: Element | None = None) -> Box:
        """Draw the paper, the head and the foot, which may end in a button. Returns the rest."""
        gaps = ui.density.gaps
        room = ui.whole.centred(*_LARGEST).inset(Gap.MARGIN * gaps, Gap.WIDE)
        aboard = Sized(_aboard(ui.words, self._look()), grow=1)
        head = Row([Text(title, style.TITLE, style.WINE), aboard], Gap.WIDE)
        foot = Row([self.menu_button(), Sized(Paragraph(note, style.STRONG), grow=1), last])
        top, room = room.cut_top(head.needed_height(ui, room.w), Gap.TIGHT)
        bottom, room = room.cut_bottom(foot.needed_height(ui, room.w), Gap.USUAL * gaps)
        course.draw_paper(ui, ui.whole)
        head.draw(ui, top)
        foot.draw(ui, bottom)
        return room


def cards_and_sea(room: Box) -> tuple[Box, Box]:
    """Divide the table between a row of cards and the route above it."""
    return room.cut_bottom(min(_CARD_HEIGHT, room.h * _CARDS_SHARE))


def _aboard(words: Words, view: VoyageView) -> Element:
    kinds = [*(member.kind for member in view.crew), *[DETECTOR] * view.detectors]
    listed = {
        "crew": inventory.of_kinds(words, view.tuning.island, kinds),
        "chest": inventory.of_potions(words, view.chest),
        "gear": gear.tokens(words, view.outfit),
    }
    rows = [
        inventory.labelled_row(name, words(f"port.{name}"), tokens, grow=_LABEL + len(tokens))
        for name, tokens in listed.items()
        if tokens
    ]
    coins = captioned("icons/coin", str(view.coins), style.HEADING)
    return Panel(Row([coins, *rows], Gap.WIDE), padding=Gap.TIGHT)
