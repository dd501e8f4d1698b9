"""The shop of a voyage, which starts from what is aboard and also buys back."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.levels.shop import Party
from jurassic_potions.ui.board.panels.elements import Line, Sized
from jurassic_potions.ui.island.shop.sheet import ShopSheet
from jurassic_potions.ui.island.shop.survey_panel import SurveyPanel
from jurassic_potions.ui.layout import Button, Element, Gap, Hinted, Row, Text
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.text import joined
from jurassic_potions.ui.voyage import gear, inventory
from jurassic_potions.ui.voyage.voyage_screen import Give, Look, VoyageScreen
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import SHIP

_STOCK_HEIGHT, _CHEST_HEIGHT, _MOST_RANKS = 16, 26, 4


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
        self._assess(view.basket)

    def _open(self, market: Market) -> None:
        self._market, self._recommended = market, market.recommended()

    def _assess(self, basket: Party) -> None:
        market = self._market
        self.party = dict.fromkeys(market.party, 0) | basket
        self.coins_left = market.coins_with(basket)
        self.objection, self.weaknesses = market.objection(basket), market.weaknesses(basket)
        self._crew = market.crew_with(basket)
        self._is_unready = self.objection is not None or any(
            self._can(self._recommended, need.key) and not self._can(basket, need.key)
            for need in self._island.survey.needs()
        )
        self.default = "recommended" if self._is_unready else "land"

    def _can(self, party: Party, ability: str) -> bool:
        kinds = self._tuning.kinds
        return any(
            ability in kinds[member.kind].abilities for member in self._market.crew_with(party)
        )

    def _catch_up(self) -> None:
        """Assess the party after a trade or a new tuning, as that is too slow for every frame."""
        view = self._look()
        if not view.market:
            return
        if is_retuned := view.market != self._market:
            self._tuning = view.tuning.island
            self._open(view.market)
        if is_retuned or self.party != self.party | view.basket:
            self._assess(view.basket)

    def choose(self, party: Party) -> None:
        basket = self._look().basket
        for ware, wanted in party.items():
            if change := wanted - basket.get(ware, 0):
                verb = "buy" if change > 0 else "sell"
                self._give(Order(SHIP, verb, target=ware, amount=abs(change)))
        self._catch_up()

    def cost_of_one_more(self, kind: str) -> int:
        """Return the cost. To keep one that was to be sold costs only what it would bring."""
        return self.coins_left - self._market.coins_with(self.party | {kind: self.party[kind] + 1})

    def draw(self, ui: Interface) -> None:
        self._catch_up()
        words, view, island = ui.words, self._look(), self._island
        ui.scene("chart", ui.whole)
        quota = words("port.quota", n=island.quota, all=sum(island.survey.herd.values()))
        time = words("port.time", time=clock_face(ticks(island.seconds)))
        potions = inventory.of_potions_to_land(words, view)
        chest = inventory.labelled_row("chest", words("port.chest"), potions, words("port.empty"))
        pieces = gear.tokens(words, view.outfit)
        worn = Sized(inventory.token_row("gear", pieces), grow=0.5) if pieces else None
        points = round(self._tuning.score.coin * self.coins_left)
        is_last = view.leg == view.legs_in_all
        coins = words("shop.coins_count", n=points) if is_last else words("port.coins_keep")
        note = Line(coins, style.SMALL_STRONG, style.PINE, "right", grow=2.6)
        land = None if self.objection else partial(self._give, Order(SHIP, "land"))
        buttons = (
            self.menu_button(),
            self.recommend_button(self._recommended, primary=self._is_unready),
            Button("land", words("port.land"), land, "anchor", primary=not self._is_unready),
        )
        title = words("port.shop", n=view.leg, all=view.legs_in_all)
        self.draw_shop(
            ui,
            title,
            joined(quota, time),
            Row([chest, worn, note], height=_CHEST_HEIGHT),
            buttons,
        )
        if (
            self._is_unready
            and self.party != self._recommended
            and (spot := ui.named("recommended"))
        ):
            ui.frame("focus", spot.box.inset(-Gap.TIGHT))

    def stock_line(self, kind: str) -> Element | None:
        words, aboard = self.app.words, self._market.party[kind]
        if not aboard:
            return None
        ranks = [member.rank for member in self._crew if member.kind == kind and member.rank]
        badges = [
            Hinted(
                inventory.rank_badge(rank),
                f"rank:{kind}:{n}",
                inventory.about_rank(words, self._tuning, rank),
            )
            for n, rank in enumerate(ranks[:_MOST_RANKS])
        ]
        price = self._market.resale_price(kind)
        resale = words("port.resale", n=price) if price else words("port.no_resale")
        parts = [
            Text(words("port.aboard", n=aboard), style.SMALL_STRONG, style.PINE),
            Sized(Row(badges, Gap.NONE), grow=1),
            Text(resale, style.SMALL, style.FADED_INK),
        ]
        return Sized(Row(parts, Gap.TIGHT), height=_STOCK_HEIGHT)
