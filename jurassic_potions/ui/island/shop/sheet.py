"""The sheet of every shop: the wares with their prices, advice on the party, and a way on."""

import math
from collections.abc import Sequence
from functools import partial

from attrs import evolve

from jurassic_potions.engine.messages import Message
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board.panels.elements import Line, Sized, captioned
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    FirstThatFits,
    Gap,
    Hinted,
    Icon,
    Image,
    PageButtons,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Stepper,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.text import joined

_MOST_ROWS = 5
_WARE_HEIGHT, _WAY_ON_WIDTH = 100, 180
_STEPPER_WIDTH, _NARROW_STEPPER_WIDTH = 128, 100
_SURVEY_WIDTH, _SURVEY_SHARE = 250, 0.41  # of the width of the rest
_ABOUT_SIZE, _FIGURES_HEIGHT = (230, 28), 24  # the least that each is shown in


class ShopSheet(Sheet):
    """A shop's layout. A subclass keeps the party and the purse."""

    party: shop.Party
    coins_left: int
    objection: Message | None
    weaknesses: list[Message]

    def __init__(self, app: App, tuning: IslandTuning, survey: SurveyPanel | None) -> None:
        super().__init__(app)
        self._tuning, self._survey = tuning, survey
        self.names, self._paging = looks.names(tuning), Paging()
        self.width, self.least_height = (1268, 704) if survey else (1180, 690)

    def choose(self, party: shop.Party) -> None:
        raise NotImplementedError

    def cost_of_one_more(self, kind: str) -> int:
        return shop.price(self._tuning, kind)

    def stock_line(self, kind: str) -> Element | None:
        """Make a line with whatever more there is to say of a ware."""
        return None

    def _buy(self, kind: str, count: int) -> None:
        self.choose(self.party | {kind: self.party[kind] + count})
        self.app.speaker.play("coin")

    def draw_shop(
        self,
        ui: Interface,
        title: str,
        task: str,
        note: Element | None,
        buttons: tuple[Button, Button, Button],
    ) -> None:
        """Draw the sheet. The buttons are the way back, the recommendation and the way on."""
        wares, purse = shop.wares(self._tuning), ui.words("shop.left", n=self.coins_left)
        down = min(_MOST_ROWS, math.ceil(len(wares) / 2))
        shelves = PagedList(
            self._paging, wares, self._ware, across=2, row_height=_WARE_HEIGHT, least_rows=down
        )
        head = Row([Line(task, style.STRONG, grow=1), Text(purse, style.HEADING), Icon("coin")])
        main = Column([head, note, Sized(shelves, grow=1), self._advice()], Gap.TIGHT)
        survey = None
        if self._survey:
            survey = Sized(self._survey.panel(), width=_SURVEY_WIDTH, grow=_SURVEY_SHARE)
        back, recommend, go_on = buttons
        go_on.width = _WAY_ON_WIDTH
        pages = PageButtons(self._paging) if len(wares) > 2 * down else None
        foot = [Row([back], grow=1), pages, recommend, Row([go_on], pack="end", grow=1)]
        self.draw_sheet(ui, title, Row([survey, Sized(main, grow=1)]), foot)

    def recommend_button(self, party: shop.Party, *, primary: bool = False) -> Button:
        label, take = self.app.words("shop.recommended"), partial(self.choose, party)
        return Button(
            "recommended", label, take, "star", primary=primary, chosen=self.party == party
        )

    def _advice(self) -> Element:
        words = self.app.words
        warnings = [self.objection] if self.objection else self.weaknesses[:2]
        text = " ".join(map(words.message, warnings)) or words("shop.sound_party")
        icon, colour = ("warning", style.WINE) if warnings else ("tick", style.PINE)
        return Row(
            [Icon(icon), Sized(Paragraph(text, style.STRONG, colour), grow=1)], height=Size.BADGE
        )

    def _ware(self, kind: str) -> Element:
        """Make a ware's card. What there is no room for is told to the pointer."""
        words, count, tuning = self.app.words, self.party[kind], self._tuning
        name, about = words.name(kind), looks.about(words, tuning, kind)
        figures = joined(*map(words.message, shop.figures(tuning, kind)))
        less = partial(self._buy, kind, -1) if count else None
        can_afford = self.cost_of_one_more(kind) <= self.coins_left
        more = partial(self._buy, kind, 1) if can_afford else None
        stepper = Stepper(kind, str(count), less, more, width=_NARROW_STEPPER_WIDTH)
        price = captioned("icons/coin", str(shop.price(tuning, kind)), size=Size.TINY)
        picture = Image(looks.picture_of(tuning, kind), Size.BADGE, largest=Size.LARGE)

        def card(lines: Sequence[Element | None], *untold: str, share: float = 4.5) -> Element:
            # A note keeps off every spot, so one on each whole ware would drive it over the purse.
            hint = "\n".join([name, *untold]) if untold else ""
            face = Hinted(picture, f"ware:{kind}", hint, grow=1)
            return Row([face, Column(lines, Gap.NONE, pack="centre", grow=share)], Gap.TIGHT)

        width, height = _ABOUT_SIZE
        head = Row([Line(name, style.BUTTON, grow=1), price, evolve(stepper, width=_STEPPER_WIDTH)])
        story = Sized(Paragraph(about), width=width, height=height, grow=1)
        brief = Row(
            [Column([Line(name, style.STRONG), price], Gap.NONE, grow=1), stepper], Gap.TIGHT
        )
        if self._survey:
            stock = self.stock_line(kind)
            choices = [card([head, story, stock], figures), card([brief, stock], about, figures)]
        else:
            numbers = Sized(
                Paragraph(figures, style.SMALL_STRONG, style.PINE), height=_FIGURES_HEIGHT
            )
            text = Column(
                [Line(name, style.STRONG), Sized(Paragraph(about, style.SMALL), grow=1)],
                Gap.NONE,
                grow=1,
            )
            till = Column(
                [Row([Spacer(), price, Spacer()], Gap.NONE), stepper], Gap.NONE, pack="centre"
            )
            choices = [
                card([head, story, numbers]),
                card([Row([text, till], Gap.TIGHT, grow=1)], figures, share=8),
            ]
        return Panel(FirstThatFits(choices), padding=Gap.TIGHT)
