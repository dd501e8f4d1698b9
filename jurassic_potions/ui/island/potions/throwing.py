"""The choice of who throws a potion, and what they then go back to (I27)."""

import math
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.tuning import Potion
from jurassic_potions.island.world.unit_views import MemberView

_WORTH_SAYING = 2  # seconds that another thrower would save


def stock(view: IslandView) -> dict[str, int]:
    """Return how many bottles the party has of each potion, in the tuning's order."""
    counts = Counter(key for member in view.party.values() for key in member.potions)
    return {key: counts[key] for key in view.tuning.potions if counts[key]}


def carriers(view: IslandView, key: str) -> list[MemberView]:
    return [member for member in view.party.values() if key in member.potions]


def is_drunk(potion: Potion) -> bool:
    """Tell whether a potion works only on its user, so that there is nothing to aim at."""
    return not (potion.radius or potion.throw_cells or potion.affects_dinosaurs)


def by_best_carrier(view: IslandView, order: Order, selected: Sequence[str]) -> Order:
    """Give an order to somebody selected, or else to the soonest with a bottle to spare."""
    key = str(order.potion)

    def rank(member: MemberView) -> tuple[bool, bool, float]:
        plan = view.preview(member.name, evolve(order, unit=member.name))
        return plan is None, not _has_to_spare(member, key), plan.seconds if plan else math.inf

    able = carriers(view, key)
    able = [member for member in able if member.name in selected] or able
    return evolve(order, unit=min(able, key=rank).name)


def orders_to_resume(member: MemberView, key: str) -> list[Order]:
    """List a member's queue, less any throw for which it would then have no bottle."""
    spare = _has_to_spare(member, key)
    return [order for order in member.orders if spare or order.potion != key]


def _has_to_spare(member: MemberView, key: str) -> bool:
    return member.potions.count(key) > sum(order.potion == key for order in member.orders)


def sooner_carrier(view: IslandView, order: Order, seconds: float) -> tuple[str, float] | None:
    """Find a carrier whose throw would land well before this one, and how soon it would."""
    others = (member.name for member in carriers(view, str(order.potion)))
    throws = {name: view.throw(name, evolve(order, unit=name)) for name in others}
    times = {name: throw.seconds for name, throw in throws.items() if throw}
    best = min(times, key=times.__getitem__, default=None)
    return (best, times[best]) if best and times[best] + _WORTH_SAYING <= seconds else None
