"""Previews of orders, in cells, time and fuel. Each order and each ability says its own part."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.abilities.table import VERBS
from jurassic_potions.island.world.traits import abilities_of
from jurassic_potions.island.world.traveller import NoWayError, Traveller


@frozen(kw_only=True)
class Plan:
    """The journey for one order, if the unknown proves flat and its target stays where it is."""

    order: Order
    route: tuple[Cell, ...]  # the cells to be entered, in turn
    end: Cell  # where the unit will then stand
    seconds: float  # clearing and bridging included
    fuel: int = 0  # burnt on the way
    to_clear: tuple[Cell, ...] = ()  # the forest that will become road
    to_bridge: tuple[Cell, ...] = ()  # the river that will be bridged
    material: int = 0  # used by those bridges
    dry_at: Cell | None = None  # where the fuel runs out, if it does before the end
    can_return: bool = True  # whether the fuel will also last back to the base


def follow_queue(traveller: Traveller, then: Order | None = None) -> list[Plan | None]:
    """Preview each queued order. `then` would join the queue, and may change how the last ends."""
    member, plans = traveller.member, list[Plan | None]()
    for order, next_order in zip(member.orders, (*member.orders[1:], then), strict=False):
        traveller.next_order = next_order
        plans.append(follow(traveller, order, () if plans else member.route))
    traveller.next_order = None
    return plans


def follow(traveller: Traveller, order: Order, under_way: Sequence[Cell] = ()) -> Plan | None:
    """Move a traveller on by one order. None, and it stays as it was, if there is no way."""
    cargo, load = traveller.cargo, traveller.load
    traveller.begin(under_way)
    try:
        if (verb := VERBS.get(order.do)) and verb.preview:
            verb.preview(traveller, order)
    except NoWayError:
        traveller.carry(cargo, load)
        return None
    route = tuple(traveller.route)
    costs: dict[str, Any] = {}
    for ability in abilities_of(traveller.kind):
        costs |= ability.preview_route(traveller, route)
    ticks = traveller.chart.ticks_along(traveller.kind.key, route)
    traveller.arrive()
    seconds = ticks / TICKS_PER_SECOND + (order.seconds or 0)
    return Plan(order=order, route=route, end=traveller.at, seconds=seconds, **costs)
