"""The shop of a voyage, which starts from what is aboard and also buys back."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.levels.shop import Party
from jurassic_potions.ui.island.shop.sheet import ShopSheet
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.voyage import inventory
from jurassic_potions.ui.voyage.voyage_screen import Give, Look, VoyageScreen
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import SHIP

_BADGE = 17


class ShipShop(VoyageScreen, ShopSheet):
    see_through = False

    def __init__(self, app: App, look: Look, give: Give) -> None:
        view = look()
        assert view.destination
        assert view.market
        tuning = view.tuning.island
        super().__init__(app, tuning, SurveyPanel(app, view.destination.survey, tuning))
        self._look, self._give, self._island = look, give, view.destination
        self._open(view.market)
        self._weigh(view.basket)

    def _open(self, market: Market) -> None:
        self._market, self._recommended = market, market.recommended()

    def _weigh(self, basket: Party) -> None:
        market = self._market
        self.party = dict.fromkeys(market.party, 0) | basket
        self.coins_left = market.coins_with(basket)
        self.objection, self.weaknesses = market.objection(basket), market.weaknesses(basket)
        self._crew = market.crew_with(basket)
        self._is_unready = self.objection is not None or any(
            self._can(self._recommended, it.key) and not self._can(basket, it.key)
            for it in self._island.survey.needs()
        )
        self.default = "recommended" if self._is_unready else "land"

    def _can(self, party: Party, ability: str) -> bool:
        kinds = self._tuning.kinds
        return any(ability in kinds[it.kind].abilities for it in self._market.crew_with(party))

    def _catch_up(self) -> None:
        """Weighing a party is too slow for every frame, so it waits for a trade or a new tuning."""
        view = self._look()
        if not view.market:
            return
        if is_retuned := view.market != self._market:
            self._tuning = view.tuning.island
            self._open(view.market)
        if is_retuned or self.party != self.party | view.basket:
            self._weigh(view.basket)

    def choose(self, party: Party) -> None:
        basket = self._look().basket
        for ware, wanted in party.items():
            if change := wanted - basket.get(ware, 0):
                verb = "buy" if change > 0 else "sell"
                self._give(Order(SHIP, verb, target=ware, amount=abs(change)))
        self._catch_up()

    def cost_of_one_more(self, kind: str) -> int:
        """To keep one that was to be sold costs only what it would have brought."""
        return self.coins_left - self._market.coins_with(self.party | {kind: self.party[kind] + 1})

    def draw(self, ui: Interface) -> None:
        self._catch_up()
        words, view, island = ui.words, self._look(), self._island
        ui.scene("chart", ui.whole)
        body, foot = self.sheet(ui, words("port.shop", n=view.leg, all=view.legs_in_all))
        quota = words("port.quota", n=island.quota, all=sum(island.survey.herd.values()))
        time = words("port.time", time=clock_face(ticks(island.seconds)))
        body = self.draw_head(ui, body, f"{quota}  ·  {time}")
        row, body = body.cut_top(30 if body.h > 450 else 22, 4)
        chest, note = row.cut_left(row.w * 0.4, 8)
        potions = inventory.of_potions(words, view.chest)
        inventory.draw_labelled_row(
            ui, "chest", chest, words("port.chest"), potions, words("port.empty")
        )
        self._draw_note(ui, note, is_last=view.leg == view.legs_in_all)

        place, foot = self.menu_button(ui, foot).cut_right(220, 8)
        land = None if self.objection else partial(self._give, Order(SHIP, "land"))
        is_ready = not self._is_unready
        widgets.button(ui, "land", place, words("port.land"), land, "anchor", primary=is_ready)
        place = self.draw_wares(ui, body, foot)
        self.draw_recommendation(ui, place, self._recommended, primary=self._is_unready)
        if self._is_unready and self.party != self._recommended:
            ui.frame("focus", place.inset(-4))

    def _draw_note(self, ui: Interface, box: Box, *, is_last: bool) -> None:
        points = round(self._tuning.score.coin * self.coins_left)
        text = ui.words("shop.coins_count", n=points) if is_last else ui.words("port.coins_keep")
        ui.text(text, box, style.SMALL_STRONG, style.PINE, "right")

    def draw_stock(self, ui: Interface, kind: str, box: Box) -> Box:
        words, aboard = ui.words, self._market.party[kind]
        if not aboard:
            return box
        row, rest = box.cut_bottom(_BADGE, 1)
        label = words("port.aboard", n=aboard)
        place, row = row.cut_left(ui.width_of(label, style.SMALL_STRONG) + 1, 4)
        ui.text(label, place, style.SMALL_STRONG, style.PINE)
        ranks = [it.rank for it in self._crew if it.kind == kind and it.rank]
        price = self._market.resale_price(kind)
        text = words("port.resale", n=price) if price else words("port.no_resale")
        place, row = row.cut_right(min(row.w, ui.width_of(text, style.SMALL)))
        ui.text(text, place, style.SMALL, style.FADED_INK, "right")
        for n, rank in enumerate(ranks[: int(row.w // _BADGE)]):
            place, row = row.cut_left(_BADGE)
            inventory.draw_rank(ui, place, rank)
            ui.spot(f"rank:{kind}:{n}", place, hint=inventory.about_rank(words, self._tuning, rank))
        return rest
