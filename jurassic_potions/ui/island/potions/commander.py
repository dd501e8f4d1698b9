"""The clicks and keys that throw a potion, or hand one over."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from jurassic_potions.engine.orders import Order
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import State
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.commander import Command, Commander, Intent, Target
from jurassic_potions.ui.board.memo import Memo
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.island.potions import throwing
from jurassic_potions.ui.shell.app import App


def _after(last: str | None, keys: Iterable[str]) -> str | None:
    """Return the key that follows another, or the first. Nothing follows the last."""
    listed = list(dict.fromkeys(keys))
    return next(iter(listed[listed.index(last) + 1 :] if last in listed else listed), None)


class BottleCommander(Commander[IslandView]):
    """The part of the island's commander that has a bottle in hand."""

    def __init__(
        self, app: App, look: Callable[[], IslandView], give: Callable[[Order], object]
    ) -> None:
        super().__init__(app, look, give)
        self._memo = Memo()
        self.thrower: str | None = None  # of the bottle in hand, where it was last aimed

    def units(self) -> Mapping[str, MemberView]:
        return self.view.party

    def _chosen(self, able: type[Ability] | None = None) -> list[MemberView]:
        """List the selection, or those of it who have an ability."""
        party = self.view.party
        members = (party[name] for name in self._selected if name in party)
        return [member for member in members if not able or member.tuning.has(able)]

    def _intent(self, icon: str, code: str, orders: Iterable[Order], **args: Any) -> Intent:
        return Intent(icon, self.app.words(code, **args), tuple(orders))

    def _bottle_commands(self) -> Iterable[Command]:
        if throwing.stock(self.view):
            yield Command("use", partial(self._next_bottle, self.bottle_in_hand))
        if any(member.potions for member in self._chosen()):
            yield Command("hand", partial(self._next_gift, self.bottle_in_hand))

    def key(self, action: str | None, press: Press) -> None:
        if action == "next_unit" and (key := self.bottle_in_hand):
            self._selected = [self.thrower] if self.thrower else self._selected
            self.select_next([carrier.name for carrier in throwing.carriers(self.view, key)])
        else:
            super().key(action, press)

    @property
    def bottle_in_hand(self) -> str | None:
        return self.aiming.item if self.aiming else None

    def select(self, names: Iterable[str], *, adding: bool = False) -> None:
        """Select some units. A bottle stays in hand if one of them carries its like."""
        aiming, self.thrower = self.aiming, None
        super().select(names, adding=adding)
        if aiming and any(aiming.item in member.potions for member in self._chosen()):
            self.aiming = aiming

    def pick(self, name: str) -> None:
        if self._is_handing:
            self.carry_out(self.intent(Target(self.view.party[name].at, name)))
        else:
            super().pick(name)

    @property
    def _is_handing(self) -> bool:
        return self.aiming is not None and self.aiming.action == "hand"

    def take_bottle(self, key: str) -> None:
        """Take up the bottle whose button was clicked on. A second click puts it back."""
        if self.bottle_in_hand == key:
            self.aiming = None
        elif self._is_handing:
            self._aim_gift(key)
        elif throwing.is_drunk(self.view.tuning.potions[key]):
            self.choose(Command("use", partial(self._use, key, None)))
        else:
            self._aim_bottle(key)

    def _next_bottle(self, last: str | None) -> None:
        """Take up the next bottle. Even a drink waits for a click, so that it can be skipped."""
        if key := _after(last, throwing.stock(self.view)):
            self._aim_bottle(key)

    def _next_gift(self, last: str | None) -> None:
        if key := _after(last, (key for member in self._chosen() for key in member.potions)):
            self._aim_gift(key)

    def _aim_gift(self, key: str) -> None:
        self.choose(Command("hand", aimed=partial(self._hand, key), item=key))

    def _hand(self, key: str, target: Target) -> Intent:
        taker = self.view.party.get(target.name or "")
        if not throwing.carriers(self.view, key):
            return self.cannot("bottle.none_left")
        if taker is None or not taker.is_person:
            return self.cannot("intent.pick_person")
        order = self._by_best_carrier(Order("", "hand", potion=key, target=taker.name))
        if order.unit == taker.name:
            return self.cannot("intent.pick_person")
        return self._with_a_bottle("intent.hand", order, whom=taker.name)

    def _aim_bottle(self, key: str) -> None:
        if not self.selected:
            self.select(carrier.name for carrier in throwing.carriers(self.view, key)[:1])
        self.choose(Command("use", aimed=partial(self._use, key), item=key))

    def _use(self, key: str, target: Target | None) -> Intent:
        view = self.view
        if not throwing.carriers(view, key):
            return self.cannot("bottle.none_left")
        if target is None or throwing.is_drunk(view.tuning.potions[key]):
            code, order = "intent.drink", Order("", "use", potion=key)
        elif target.name in view.party or self._is_free(target.name):
            code, order = "intent.throw", Order("", "use", potion=key, target=target.name)
        else:
            code, order = "intent.throw", Order("", "use", potion=key, to=target.cell)
        return self._with_a_bottle(code, self._by_best_carrier(order))

    def _with_a_bottle(self, code: str, order: Order, **args: str) -> Intent:
        """Give a carrier an order at once. They then go back to what they were doing."""
        key, self.thrower = str(order.potion), order.unit
        rest = throwing.orders_to_resume(self.view.party[order.unit], key)
        orders = [order] if self.app.ui.shift else [order, *rest]
        name = bottles.name_of(self.app.words, key)
        return self._intent(order.do, code, orders, who=order.unit, potion=name, **args)

    def _is_free(self, name: str | None) -> bool:
        dinosaur = self.view.dinosaurs.get(name or "")
        return dinosaur is not None and dinosaur.state is State.FREE

    def _by_best_carrier(self, order: Order) -> Order:
        view = self.view
        able = [
            (carrier.name, carrier.orders) for carrier in throwing.carriers(view, str(order.potion))
        ]
        choose = partial(throwing.by_best_carrier, view, order, self.selected)
        return self._memo.get("carrier", view.tick, (order, able, self.selected), choose)
