"""The preview of a potion's throw: when it lands, and on whom (I27)."""

import math
from collections.abc import Iterable, Mapping

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.grid import Cell
from jurassic_potions.island.world.geometry import within
from jurassic_potions.island.world.tuning import Potion
from jurassic_potions.island.world.unit_views import DinosaurView, MemberView
from jurassic_potions.island.world.units import Mood, State


@frozen(kw_only=True)
class Throw:
    at: Cell  # where it lands
    seconds: float  # until it does, the walk included
    hits: tuple[str, ...]  # the units that it is sure to reach
    may_miss: tuple[str, ...]  # those that are within its radius now, but may be gone by then
    brief: Mapping[str, float]  # the seconds for which it would hold those that soon shake it off
    unmoved: tuple[str, ...]  # the dinosaurs within its radius on which it has no effect


def preview_throw(
    potion: Potion, at: Cell, now: int, lands_at: int, units: Iterable[MemberView | DinosaurView]
) -> Throw:
    is_sure, brief, unmoved = {}, {}, []
    for unit in units:
        if not (_is_meant_for(unit, potion) and within(unit.at, at, potion.radius)):
            continue
        if isinstance(unit, DinosaurView):
            if not (seconds := potion.seconds_on(unit.tuning)):
                unmoved.append(unit.name)
                continue
            if seconds < potion.seconds:
                brief[unit.name] = seconds
        steps = _most_steps(unit, now, lands_at)
        farthest = abs(unit.at[0] - at[0]) + steps, abs(unit.at[1] - at[1]) + steps
        is_sure[unit.name] = within(farthest, (0, 0), potion.radius)
    return Throw(
        at=at,
        seconds=(lands_at - now) / TICKS_PER_SECOND,
        hits=tuple(name for name in is_sure if is_sure[name]),
        may_miss=tuple(name for name in is_sure if not is_sure[name]),
        brief=brief,
        unmoved=tuple(unmoved),
    )


def _is_meant_for(unit: MemberView | DinosaurView, potion: Potion) -> bool:
    if isinstance(unit, MemberView):
        return potion.affects_party
    return potion.affects_dinosaurs and unit.state is State.FREE


def _most_steps(unit: MemberView | DinosaurView, now: int, until: int) -> int:
    """Count the steps that a unit could take up to a tick, if it is given no new order."""
    if isinstance(unit, MemberView):
        still_until = until + 1 if unit.holds or not unit.orders else now
    else:
        is_rooted = unit.mood not in (Mood.ENTRANCED, Mood.CORNERED)
        still_until = unit.chance_until if unit.chance_until and is_rooted else now
    quickest = min(unit.tuning.speed.ticks.values(), default=math.inf)
    return max(0, math.ceil((until + 1 - max(still_until, unit.arrives_at)) / quickest))
