"""Modifiers on a kind's table: group speeds, ranks, doses and nightfall are written as these."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from attrs import Factory, evolve, fields, frozen, has

from jurassic_potions.island.world.kinds import Kind, Speeds, Trait

Record = TypeVar("Record", Kind, Speeds, Trait)

_SLOWEST_PACE = 1e-6  # a player's gear may ask for 0, and seconds are divided by it


@frozen(kw_only=True)
class Modifier:
    """Changes to a kind's numbers, by key. A key that the kind lacks is ignored.

    A key is a number of the kind (`sight`), of one of its traits (`tank`), or a terrain (`forest`)
    for its speed there. `pace` starts at 1, multiplies each speed and divides each key in seconds.
    """

    times: Mapping[str, float] = Factory(dict)
    plus: Mapping[str, float] = Factory(dict)
    at_most: Mapping[str, float] = Factory(dict)
    at_least: Mapping[str, float] = Factory(dict)


def modified(kind: Kind, modifiers: Sequence[Modifier]) -> Kind:
    """Apply modifiers to a kind: every `times`, then `plus`, `at_most`, `at_least` and the pace."""
    pace = max(_SLOWEST_PACE, modified_number("pace", 1.0, modifiers))
    return evolve(
        _record(kind, modifiers, pace),
        speed=_record(kind.speed, modifiers, pace),
        traits={key: _record(trait, modifiers, pace) for key, trait in kind.traits.items()},
    )


def _record(record: Record, modifiers: Sequence[Modifier], pace: float) -> Record:
    changes: dict[str, Any] = {}
    for key in (field.name for field in fields(type(record)) if field.init):
        number = getattr(record, key)
        if has(type(number)) and isinstance(record, Trait):  # such as a hold's loads
            changes[key] = _record(number, modifiers, pace)
        if type(number) not in (int, float):
            continue
        changes[key] = modified_number(key, number, modifiers)
        if isinstance(record, Speeds):
            changes[key] *= pace
        elif key.endswith("_seconds"):
            changes[key] /= pace
        elif isinstance(number, int):  # only whole cells, coins and loads count
            changes[key] = int(changes[key])
    return evolve(record, **changes)


def modified_number(key: str, number: float, modifiers: Sequence[Modifier]) -> float:
    number *= math.prod(modifier.times.get(key, 1) for modifier in modifiers)
    for modifier in modifiers:  # `sum` rounds differently from Python 3.12 on
        number += modifier.plus.get(key, 0)
    number = min([number, *(modifier.at_most.get(key, number) for modifier in modifiers)])
    return max([number, *(modifier.at_least.get(key, number) for modifier in modifiers)])
