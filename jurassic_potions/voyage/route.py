"""The whole chart of a voyage, which its seed settles before any island is generated (V2)."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from attrs import frozen

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.generators import wild
from jurassic_potions.island.world.level import Shape
from jurassic_potions.voyage.stops import Stop, all_stops, outcomes
from jurassic_potions.voyage.tuning import MOST_LANES, LegPlan, VoyageTuning

T = TypeVar("T")

FIRST_LANES = (0, 1)
# By how many islands a leg and the next have: the two that each of the former leads to.
_FORKS = {
    (2, 2): ((0, 1), (0, 1)),
    (2, 3): ((0, 1), (1, 2)),
    (3, 3): ((0, 1), (0, 2), (1, 2)),
    (3, 2): ((0, 1), (0, 1), (0, 1)),
}


@frozen(kw_only=True)
class Place:
    """An island on the chart."""

    lane: int  # among its leg's islands, from the north and from 0
    shape: Shape
    stop: Stop | None  # on the way to it
    malfoy: bool  # whether he lands there
    beast: str | None
    leads_to: tuple[int, ...]  # lanes of the next leg


Route = tuple[tuple[Place, ...], ...]  # each leg's islands


def route_for(seed: int, difficulty: Difficulty, tuning: VoyageTuning) -> Route:
    return _plot(seed, tuning.at(difficulty).legs, tuple(beasts_of(tuning.island)), tuning.stops)


@lru_cache(maxsize=8)  # every view has the route
def _plot(seed: int, plans: tuple[LegPlan, ...], beasts: tuple[str, ...], has_stops: bool) -> Route:
    chance = Chance.of(seed, "voyage/route")
    shapes, stops = chance.shuffled(wild.SHAPES), chance.shuffled(all_stops().values())
    beast = chance.pick(beasts) if beasts and plans[-1].beast else None
    widths = [2 if leg in (1, len(plans)) else MOST_LANES for leg in range(1, len(plans) + 1)]
    route: list[tuple[Place, ...]] = []
    for leg, (plan, width) in enumerate(zip(plans, widths, strict=True), 1):
        is_last = leg == len(plans)
        suited = wild.shapes_for(beast) if beast and is_last else shapes
        landings = chance.shuffled(range(width))[: plan.malfoy]
        places: list[Place] = []
        for lane in range(width):
            stop = None
            if has_stops and leg > 1:
                taken = [place.stop.kind for place in places if place.stop]
                others = (stop for stop in stops if stop.kind not in taken)
                stop = _deal(stops, [s for s in others if _fits(s, lane in landings, is_last)])
            places.append(
                Place(
                    lane=lane,
                    shape=_deal(shapes, _freshest(suited, places, route)),
                    stop=stop,
                    malfoy=lane in landings,
                    beast=beast if is_last else None,
                    leads_to=() if is_last else _FORKS[width, widths[leg]][lane],
                )
            )
        route.append(tuple(places))
    return tuple(route)


def _deal(deck: list[T], allowed: Iterable[T]) -> T:
    """Take the top card of those allowed, and put it at the bottom, so that repeats come late."""
    card = min(allowed, key=deck.index)
    deck.append(deck.pop(deck.index(card)))
    return card


def _freshest(
    shapes: list[Shape], beside: list[Place], route: list[tuple[Place, ...]]
) -> list[Shape]:
    """List the shapes for a leg's next island that a ship is least likely to have just seen."""
    seen = defaultdict(float, {place.shape: math.inf for place in beside})
    lanes = {len(beside)}
    for legs_ago, places in enumerate(reversed(route), 1):
        before = [place for place in places if lanes.intersection(place.leads_to)]
        for place in before:
            seen[place.shape] += 1 / legs_ago / len(before)
        lanes = {place.lane for place in before}
    least = min(seen[shape] for shape in shapes)
    return [shape for shape in shapes if seen[shape] == least]


def _fits(stop: Stop, has_malfoy: bool, is_last: bool) -> bool:
    """Tell whether all that a stop may do would matter there. The last pay buys nothing."""
    return not any(
        effects.malfoy is has_malfoy or (is_last and effects.pay != 1)
        for option in stop.options
        for effects in outcomes(option)
    )
