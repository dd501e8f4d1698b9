"""Screens that can be worked with the keyboard, and the sheets of parchment that most menus are."""

from collections.abc import Sequence

from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.controls.keys import DEFAULTS
from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Column,
    Divider,
    Element,
    Gap,
    PageButtons,
    Paging,
    Panel,
    Row,
    Text,
    show_centred,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.screen import Screen

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

_WINDOW_MARGIN = 6
_MOST_FOR_TITLE = 0.5  # of a sheet's width
_BACK_WIDTH, _MAIN_BUTTON_WIDTH, _TAB_WIDTH = 130, 190, 220


class MenuScreen(Screen):
    """A screen on which the arrows and Tab move, Enter presses, and Escape goes back."""

    default: str | None = None  # the spot that Enter presses when the keyboard is on none

    def __init__(self, app: App) -> None:
        self.app = app

    def back(self) -> None:
        self.app.pop()

    def key(self, press: Press) -> None:
        ui = self.app.ui
        if press.key == "escape":
            self.back()
        elif press.key == "tab":
            ui.focus_next(-1 if press.shift else 1)
        elif press.key in ARROWS:
            ui.focus_towards(ARROWS[press.key])
        elif press.key in ("pageup", "pagedown"):
            self.scroll(1 if press.key == "pagedown" else -1)
        elif press.key == "enter" and (spot := ui.named(ui.focus) or ui.named(self.default)):
            self.app.activate(spot)

    def scroll(self, pages: int) -> None:
        if spot := self.app.ui.named("page:on" if pages > 0 else "page:back"):
            self.app.activate(spot)


class Sheet(MenuScreen):
    """A page of parchment with a title, over the game or the title's picture."""

    see_through = True
    width: float = 900  # or as much as the window has
    least_height: float = 0  # for a sheet whose body should not change its size, such as a list

    def draw_sheet(
        self, ui: Interface, title: str | Element, body: Element, foot: Sequence[Element | None]
    ) -> None:
        """Draw the page, as tall as its contents. The foot is a row, usually of buttons."""
        if isinstance(title, str):
            title = Text(title, style.TITLE, style.WINE, "centre", may_be_cut=True)
        head = Column([title, Divider(height=2)], Gap.NONE)
        body.grow = 1
        page = Panel(Column([head, body, Row(foot, pack="centre")]), "page", Gap.MARGIN)
        show_centred(ui, page, ui.whole.inset(_WINDOW_MARGIN), self.width, self.least_height)

    def title_between(self, left: Element, title: str, right: Element | None = None) -> Element:
        """Make a title with a small control in each corner."""
        corners = Row([left], grow=1), Row([right], pack="end", grow=1)
        # A player's title may be of any length, and the controls must keep their room.
        spare = min(self.width, self.app.ui.whole.w) * _MOST_FOR_TITLE
        width = min(spare, self.app.ui.width_of(title, style.TITLE))
        text = Text(title, style.TITLE, style.WINE, "centre", may_be_cut=True, width=width)
        return Row([corners[0], text, corners[1]])

    def back_button(self) -> Button:
        return Button("back", self.app.words("menu.back"), self.back, "back", width=_BACK_WIDTH)

    def foot_with(self, main: Button, middle: Element | None = None) -> list[Element]:
        """Make a foot with Back at its left, and the sheet's main button at its right."""
        main.width = _MAIN_BUTTON_WIDTH
        return [self.back_button(), Row([middle], pack="centre", grow=1), main]

    def paged_foot(self, paging: Paging, corner: Element | None = None) -> list[Element]:
        """Make a foot with the page buttons in its middle, and perhaps something at its right."""
        left, right = Row([self.back_button()], grow=1), Row([corner], pack="end", grow=1)
        return [left, PageButtons(paging), right]


class TabbedSheet(Sheet):
    """A sheet with a row of tabs, each of which may run to several pages."""

    name: str  # the tabs' words are `<name>.tab.<tab>`, and the key for `<name>` closes the sheet
    tabs: tuple[str, ...]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab, self.paging = self.tabs[0], Paging()

    def turn_to(self, tab: str) -> None:
        self.tab, self.paging = tab, Paging()

    def key(self, press: Press) -> None:
        if self.name in DEFAULTS and press.key == self.app.keymap.key_for(self.name):
            self.back()
        else:
            super().key(press)

    def draw_tabbed_sheet(
        self, ui: Interface, title: str, page: Element, corner: Element | None = None
    ) -> None:
        """Draw the tabs over the open one's page, whose `PagedList` should use `self.paging`."""
        labels = {tab: ui.words(f"{self.name}.tab.{tab}") for tab in self.tabs}
        tabs = Choice(self.name, labels, self.tab, self.turn_to, width=_TAB_WIDTH * len(labels))
        page.grow = 1
        body = Column([Row([tabs], pack="centre"), page])
        self.draw_sheet(ui, title, body, self.paged_foot(self.paging, corner))
