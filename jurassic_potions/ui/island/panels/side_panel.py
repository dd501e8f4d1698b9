"""The arrangement of the panel beside the island."""

from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.board.panels.order_panel import OrderPanel
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.panels.bottles import bottle_row
from jurassic_potions.ui.island.panels.party import card_sized, roster, selection_card
from jurassic_potions.ui.layout import Column, Element, FirstThatFits, Fitted, Gap
from jurassic_potions.ui.shell.app import App


class IslandSidePanel:
    def __init__(self, app: App, cache: ElementCache) -> None:
        self._app, self._cache, self._orders = app, cache, OrderPanel()
        self._news: Element | None = None
        self._selected_at_news: list[str] = []

    def contents(
        self,
        view: IslandView,
        commander: IslandCommander | None,
        log: Element,
        news: Element | None,
        height: float,
    ) -> Element:
        """Arrange the panel. In a short one, news hides the selection until that changes."""
        words, cache = self._app.words, self._cache
        party = (
            roster(words, cache, view, commander, height),
            bottle_row(words, cache, view, commander),
        )
        selection = buttons = None
        if commander:
            selection = selection_card(words, cache, view, commander, height)
            buttons = self._orders.panel(cache, commander)

        def with_card(card: Element | None) -> Element:
            rest = Sized(Column([buttons, log], Gap.TIGHT), grow=1)
            return Column([*party, card, rest], Gap.TIGHT)

        if news is None:
            return with_card(selection)
        selected = commander.selected if commander else []
        if news is not self._news:
            self._news, self._selected_at_news = news, selected
        card = card_sized(news, height)
        in_full = Column([*party, selection, buttons, card, Sized(log, grow=1)], Gap.TIGHT)
        in_short = with_card(card if selected == self._selected_at_news else selection)
        return Sized(FirstThatFits([in_full, Fitted(in_short)]))
