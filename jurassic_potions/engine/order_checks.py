"""Checks that an order is well formed. Its `Verb` says whether the rules allow it."""

import math
from collections.abc import Mapping
from typing import Any

import attrs

from jurassic_potions.engine.jobs import Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.rules import Rules, V
from jurassic_potions.engine.world import A, W

LONGEST_WAIT_SECONDS = 10**6

_DETAILS = [field.name for field in attrs.fields(Order) if field.default is None]


def fault_in(order: Order, rules: Rules[W, A, V], world: W) -> Message | None:
    """Say why an order is malformed, if it is."""
    yours = [actor.name for actor in world.actors() if actor.yours]
    if order.unit not in yours and (inner := rules.inner(world)):
        return fault_in(order, *inner)
    if order.unit not in yours:
        return say("order.not_yours", unit=order.unit, units=", ".join(yours))
    return fault_in_form(order, rules.verbs) or rules.check_targets(world, order)


def fault_in_form(order: Order, verbs: Mapping[str, Verb[Any, Any]]) -> Message | None:
    """Say what is wrong with an order's verb or keys, whoever and whatever it names."""
    verb = verbs.get(order.do)
    if verb is None:
        return say("order.unknown", do=order.do, verbs=", ".join(verbs))
    for detail in _DETAILS:
        given = getattr(order, detail) is not None
        if not given and detail in verb.needs:
            return say("order.needs", do=order.do, key=detail)
        if given and detail not in verb.needs + verb.may:
            return say("order.does_not_take", do=order.do, key=detail)
    seconds = order.seconds or 0
    if not (math.isfinite(seconds) and 0 <= seconds <= LONGEST_WAIT_SECONDS):
        return say("order.bad_seconds", most=LONGEST_WAIT_SECONDS)
    if order.amount is not None and order.amount < 1:
        return say("order.bad_amount")
    return None
