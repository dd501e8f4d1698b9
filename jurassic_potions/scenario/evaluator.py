"""The one evaluator of conditions: for goals, triggers, the usual wins, stars and quotas."""

import operator
from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import distance
from jurassic_potions.scenario.conditions import YOURS, When
from jurassic_potions.scenario.world import AnyScenarioWorld


class Share(NamedTuple):
    """How much of one key of a condition is done."""

    done: int
    needed: int
    is_time: bool = False  # it is in whole seconds


def holds(world: AnyScenarioWorld, when: When, now: int, key: str = "") -> bool:
    """Tell whether all of a condition's keys hold once `now` ticks have run, `never` apart.

    `key` says under which goal or trigger its events have been counted.
    """
    if (start := world.start_of(when)) is None:
        return False
    if when.seconds is not None and now < start + ticks(when.seconds):
        return False
    return all(starmap(operator.ge, _counts(world, when, key)))


def is_met(world: AnyScenarioWorld, when: When) -> bool:
    """Judge, between ticks, a condition that counts no events and is no part of the level."""
    return holds(world, when, world.tick) != when.never


def share_done(world: AnyScenarioWorld, when: When, key: str) -> Share:
    """Return, between ticks, the figure that best shows how far a condition has got."""
    start = world.start_of(when)
    shares = [Share(done, needed) for done, needed in _counts(world, when, key)]
    if when.seconds is not None:
        passed = 0 if start is None else (world.tick - start) // TICKS_PER_SECOND
        shares.append(Share(passed, -(-ticks(when.seconds) // TICKS_PER_SECOND), is_time=True))
    wanting = (share for share in shares if share.done < share.needed)
    share = next(wanting, shares[0] if shares else Share(0, 1))
    return share._replace(done=max(0, min(share.done, share.needed)))


def _counts(world: AnyScenarioWorld, when: When, key: str) -> Iterator[tuple[int, int]]:
    """Yield how much is done and how much is needed, for each key that counts something."""
    if when.event:
        mark = world.progress.get(key)
        yield mark.events if mark else 0, when.count
    for name, least in when.minimums.items():
        yield world.measure(name), least
    if place := when.at:
        near = (actor for actor in world.actors() if actor.at)
        there = (actor for actor in near if distance(actor.cell, place) <= when.within)
        units = sum((when.unit or YOURS) in world.labels_of(actor) for actor in there)
        yield units, when.units_needed
