"""What every shop looks like: the wares with their prices, advice on the party, and a way on."""

from functools import partial

from jurassic_potions.engine.messages import Message
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_MOST_ROWS = 5
_TWO_ROWS = 46  # the height in which a name fits over the buttons


class ShopSheet(Sheet):
    """A subclass keeps the party and the purse, and lays these parts out."""

    party: shop.Party
    coins_left: int
    objection: Message | None
    weaknesses: list[Message]

    def __init__(self, app: App, tuning: IslandTuning, survey: SurveyPanel | None) -> None:
        super().__init__(app)
        self._tuning, self._survey = tuning, survey
        self.names, self._pager = looks.names(tuning), widgets.Pager()
        self.size = (1268, 704) if survey else (1180, 690)

    def choose(self, party: shop.Party) -> None:
        raise NotImplementedError

    def cost_of_one_more(self, kind: str) -> int:
        return shop.price(self._tuning, kind)

    def draw_stock(self, ui: Interface, kind: str, box: Box) -> Box:
        """Whatever more there is to say of a ware beside a survey. Returns the rest of its box."""
        return box

    def _buy(self, kind: str, count: int) -> None:
        self.choose(self.party | {kind: self.party[kind] + count})
        self.app.speaker.play("coin")

    def draw_head(self, ui: Interface, body: Box, task: str) -> Box:
        """The survey, the task and the purse. Returns the rest of the body."""
        if self._survey:
            place, body = body.cut_left(350 if body.w > 1100 else 262, 12)
            self._survey.draw(ui, place)
        row, body = body.cut_top(28, 4)
        purse, row = row.cut_right(230 if body.w > 700 else 190, 8)
        place, purse = purse.cut_right(28, 6)
        ui.picture("icons/coin", place.centre, 26)
        ui.text(ui.words("shop.left", n=self.coins_left), purse, style.HEADING, align="right")
        ui.text(task, row, style.STRONG)
        return body

    def draw_wares(self, ui: Interface, body: Box, foot: Box) -> Box:
        """With the advice under them. Returns the place for the recommendation's button."""
        advice, body = body.cut_bottom(36, 2)
        self._draw_advice(ui, advice)
        wares = shop.wares(self._tuning)
        down = min(_MOST_ROWS, -(-len(wares) // 2))
        place, foot = (
            foot.cut_right(280, 8) if len(wares) > 2 * down else (foot.centred(280, foot.h), foot)
        )
        height = (body.h + 5) / down - 5.01
        for kind, box in self._pager.place(ui, wares, body, foot, height=height, across=2, gap=5):
            (self._draw_narrow_ware if self._survey else self._draw_ware)(ui, kind, box)
        return place

    def draw_recommendation(
        self, ui: Interface, box: Box, party: shop.Party, *, primary: bool = False
    ) -> None:
        label, take = ui.words("shop.recommended"), partial(self.choose, party)
        is_so = self.party == party
        widgets.button(ui, "recommended", box, label, take, "star", primary=primary, chosen=is_so)

    def _draw_advice(self, ui: Interface, box: Box) -> None:
        doubts = [self.objection] if self.objection else self.weaknesses[:2]
        place, box = box.cut_left(26, 8)
        ui.picture("icons/warning" if doubts else "icons/tick", place.centre, 24)
        text = " ".join(map(ui.words.message, doubts)) or ui.words("shop.sound_party")
        ui.paragraph(text, box, style.STRONG, style.WINE if doubts else style.PINE, middle=True)

    def _figures(self, ui: Interface, kind: str) -> str:
        return "  ·  ".join(map(ui.words.message, shop.figures(self._tuning, kind)))

    def _draw_till(self, ui: Interface, kind: str, tag: Box, counter: Box) -> None:
        count, price = self.party[kind], shop.price(self._tuning, kind)
        place, tag = tag.cut_left(18, 4)
        ui.picture("icons/coin", place.centre, 18)
        ui.text(str(price), tag, style.STRONG)
        less = partial(self._buy, kind, -1) if count else None
        more = (
            partial(self._buy, kind, 1) if self.cost_of_one_more(kind) <= self.coins_left else None
        )
        widgets.stepper(ui, kind, counter, str(count), less, more)

    def _draw_narrow_ware(self, ui: Interface, kind: str, box: Box) -> None:
        """Beside a survey. What there is no room for is told to the pointer."""
        words, roomy = ui.words, box.h > 84 and box.w > 380
        name, about = words.name(kind), looks.about(words, self._tuning, kind)
        untold = [name, *([] if roomy else [about]), self._figures(ui, kind)]
        ui.frame("inset", box)
        place, rest = box.inset(8, 8 if roomy else 3).cut_left(min(76, box.h - 12, box.w / 4), 8)
        ui.picture(looks.picture_of(self._tuning, kind), place.centre, place.w)
        # A note keeps off every spot, so one on each whole ware would drive it over the purse.
        ui.spot(f"ware:{kind}", place, hint="\n".join(untold))
        rest = self.draw_stock(ui, kind, rest)
        if roomy:
            till, rest = rest.centred(rest.w, 94).cut_top(32, 2)
            head, till = till.cut_left(till.w - 170, 4)
            ui.paragraph(about, rest, middle=True)
            counter, tag = till.cut_right(104, 4)
        elif rest.h >= _TWO_ROWS:
            head, till = rest.centred(rest.w, 54).cut_top(min(22, rest.h * 0.42))
            counter, tag = till.cut_right(96, 4)
        else:
            counter, label = rest.cut_right(88, 2)
            counter, (head, tag) = counter.centred(counter.w, 28), label.rows(2)
        ui.text(name, head, style.BUTTON if roomy else style.STRONG)
        self._draw_till(ui, kind, tag, counter)

    def _draw_ware(self, ui: Interface, kind: str, box: Box) -> None:
        words, numbers = ui.words, self._figures(ui, kind)
        roomy = box.h > 90
        ui.spot(f"ware:{kind}", box, hint="" if roomy else f"{words.name(kind)}\n{numbers}")
        ui.frame("inset", box)
        place, rest = box.inset(8, 5 if roomy else 3).cut_left(min(80, box.h - 14), 8)
        ui.picture(looks.picture_of(self._tuning, kind), place.centre, place.w)
        till, rest = rest.cut_right(104, 8)
        tag, counter = till.centred(till.w, 56).cut_top(22, 2)
        self._draw_till(ui, kind, tag.inset(22, 0), counter)
        head, rest = rest.cut_top(24 if roomy else 19)
        ui.text(words.name(kind), head, style.BUTTON if roomy else style.STRONG)
        if roomy:
            facts, rest = rest.cut_bottom(32)
            ui.paragraph(numbers, facts, style.SMALL_STRONG, style.PINE, middle=True)
        ui.paragraph(
            looks.about(words, self._tuning, kind),
            rest,
            style.BODY if roomy else style.SMALL,
            middle=True,
        )
